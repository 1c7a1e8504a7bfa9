"""How boldly a side should play, judged from what the scenario asks of it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.bots.grid import weights
from fracas.bots.grid.weights import GridStyle
from fracas.bots.grid.worth import harm
from fracas.bots.roles import role_of, rounds_dragged
from fracas.grid.figures import Figure
from fracas.grid.power import TIRELESS
from fracas.grid.state import GridState


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Stance:
    def __init__(self, battle: GridState, side: i64, styles: list[GridStyle]) -> None:
        style, dragged = styles[role_of(battle, side)], rounds_dragged(battle, side)
        caution: i64 = style.caution
        pull: i64 = style.pull
        patience = 100 * max(weights.PATIENCE - dragged, 0) // weights.PATIENCE
        self.style: Final = style
        self.caution: Final = caution
        self.fear: Final = caution * style.threat * patience // 10_000
        """The share of the enemy's likely damage that counts against a square."""
        self.pull: Final = pull + weights.IMPATIENCE * max(dragged - (1 if pull else 4), 0)
        self.tempo: Final = patience * style.tempo // 100
        self.thrift: Final = patience * style.thrift // 100

    def cost_of_acting(self, figure: Figure) -> i64:
        if figure.tokens == 0:
            return self.style.token
        if figure.has(TIRELESS):
            return self.style.second_token
        return self.style.second_token + harm(figure, 1) * self.caution * self.style.push // 10_000
