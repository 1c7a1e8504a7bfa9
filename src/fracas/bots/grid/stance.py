"""How boldly a side should play, judged from what the scenario asks of it."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.grid import weights
from fracas.bots.grid.worth import harm, has
from fracas.grid.figures import Figure
from fracas.grid.powers import POWERS
from fracas.grid.state import GridState
from fracas.scenario.waves import Waves

WILLPOWER: Final = POWERS["willpower"]


@final
class Stance:
    def __init__(self, battle: GridState, side: i64) -> None:
        caution: i64 = weights.CAUTION
        pull: i64 = weights.PULL
        thrift: i64 = 50
        for block in battle.setup.blocks:
            if isinstance(block, Waves):
                if block.side == side:
                    caution, pull = weights.CAUTION_EXPENDABLE, weights.PULL_EXPENDABLE
                elif battle.counters[block.number] < len(block.waves):
                    caution, pull, thrift = weights.CAUTION_SURVIVING, weights.PULL_SURVIVING, 100
                else:
                    pull, thrift = weights.PULL_SURVIVING, 25
        patience = max(weights.PATIENCE - battle.quiet, 0)
        self.caution: Final = caution
        self.fear: Final = caution * weights.THREAT * patience // (100 * weights.PATIENCE)
        """The percentage of the enemy's likely damage that counts against a square."""
        self.pull: Final = pull + weights.IMPATIENCE * max(battle.quiet - 1, 0)
        self.thrift: Final = thrift * patience // weights.PATIENCE
        """The percentage of a weapon's or grenade's worth that is lost by spending it now."""

    def cost_of_acting(self, figure: Figure) -> i64:
        if figure.tokens == 0:
            return weights.TOKEN
        if has(figure, WILLPOWER):
            return weights.SECOND_TOKEN
        return weights.SECOND_TOKEN + harm(figure, 1) * self.caution * weights.PUSH // 10_000
