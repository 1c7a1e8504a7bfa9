"""The sides of a game, and what each has in store."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.fields import Fields, Record
from fracas.core.named import Named
from fracas.core.pieces import NOBODY


@final
class Faction(Named):
    """A side as the scenario describes it; `help` is its goal. No player runs a `wild` one."""

    def __init__(self, name: str, title: str, goal: str, wild: bool = False) -> None:
        super().__init__(name, title, goal)
        self.wild: Final = wild


@final
@mypyc_attr(acyclic=True)
class Side(Record):
    def __init__(self) -> None:
        self.area: i64 = 0
        """Which of the board's starting areas is this side's."""
        self.loot: i64 = 0
        self.grenades: i64 = 0

    def fields(self, f: Fields) -> None:
        self.area = f.number("area", self.area)
        self.loot = f.number("loot", self.loot)
        self.grenades = f.number("grenades", self.grenades)


def leaders(scores: dict[int, int]) -> list[int]:
    """The sides that share the highest score."""
    best = max(scores.values())
    return [side for side, score in scores.items() if score == best]


def sole_leader(scores: dict[int, int]) -> i64:
    """NOBODY in a tie."""
    sides = leaders(scores)
    if len(sides) == 1:
        return sides[0]
    return NOBODY
