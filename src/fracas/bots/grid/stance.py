"""How boldly a side should play, judged from what the scenario asks of it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.bots.grid import weights
from fracas.bots.grid.worth import harm
from fracas.grid.figures import Figure
from fracas.grid.power import TIRELESS
from fracas.grid.state import GridState
from fracas.scenario.waves import Waves


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Stance:
    def __init__(self, battle: GridState, side: i64) -> None:
        caution: i64 = weights.CAUTION
        pull: i64 = weights.PULL
        thrift: i64 = 50
        dragged = battle.quiet
        for block in battle.setup.blocks:
            if isinstance(block, Waves):
                # A wave gains nothing by waiting, and nothing by being shot at from afar.
                if block.side == side:
                    caution, pull = weights.CAUTION_EXPENDABLE, weights.PULL_EXPENDABLE
                    dragged = max(dragged, battle.counters[block.rounds] // 2)
                elif battle.counters[block.number] < len(block.waves):
                    caution, pull, thrift = weights.CAUTION_SURVIVING, weights.PULL_SURVIVING, 100
                else:
                    pull, thrift = weights.PULL_SURVIVING, 25
        patience = 100 * max(weights.PATIENCE - dragged, 0) // weights.PATIENCE
        self.caution: Final = caution
        self.fear: Final = caution * weights.THREAT * patience // 10_000
        """The share of the enemy's likely damage that counts against a square."""
        self.pull: Final = pull + weights.IMPATIENCE * max(dragged - (1 if pull else 4), 0)
        self.tempo: Final = weights.TEMPO * patience // 100
        self.thrift: Final = thrift * patience // 100
        """The share of a weapon's or grenade's worth that is lost by spending it now."""

    def cost_of_acting(self, figure: Figure) -> i64:
        if figure.tokens == 0:
            return weights.TOKEN
        if figure.has(TIRELESS):
            return weights.SECOND_TOKEN
        return weights.SECOND_TOKEN + harm(figure, 1) * self.caution * weights.PUSH // 10_000
