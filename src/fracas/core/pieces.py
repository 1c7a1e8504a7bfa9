"""The pieces of a game, as far as every rule set agrees on them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.choices import PIECE, choice_of
from fracas.core.fields import Fields, Record
from fracas.core.named import Named
from fracas.core.places import NOWHERE

NOBODY: Final = -1
"""In place of a piece's or a side's index."""


class Profile(Named):
    """What is printed on a piece's card. Each rule set adds its own values."""

    def __init__(self, name: str, title: str, points: i64, health: i64) -> None:
        super().__init__(name, title)
        self.points: Final = points
        self.health: Final = health
        """The wounds that remove the piece."""
        self.index: i64 = 0
        self.unique = False
        """Whether the scenario fields just one, whose id then needs no number."""
        self.alone = False
        """Whether it fields just one at a time, so that players need no number."""
        self.reused_after: list[int] = []
        """How many had been fielded each time that the same miniatures come on again."""


@mypyc_attr(acyclic=True)
class Piece(Record):
    """One miniature. It is mustered off the table, enters, and may be removed for good."""

    def __init__(self, profile: Profile, side: i64, index: i64, number: i64) -> None:
        self.profile: Final = profile
        self.owner: Final = side
        self.side = side
        """The side that it acts for: its owner, except for a moment under another's control."""
        self.index: Final = index
        self.number: Final = number
        self.choice: Final = choice_of(PIECE, index)
        self.at: i64 = NOWHERE
        self.wounds: i64 = 0
        self.free_moves: i64 = 0
        self.removed = False
        self.wild = False
        """Whether it is a creature, which the rules run."""
        self.unit: i64 = 0
        """The number of the unit that a creature arrived in."""
        self.quarry: i64 = NOBODY
        """The piece that a creature has attacked, and keeps to."""

    def fields(self, f: Fields) -> None:
        self.at = f.number("at", self.at)
        self.wounds = f.number("wounds", self.wounds)
        self.free_moves = f.number("free_moves", self.free_moves)
        self.removed = f.flag("removed", self.removed)
        if self.wild:
            self.unit = f.number("unit", self.unit)
            self.quarry = f.number("quarry", self.quarry)

    @property
    def id(self) -> str:
        return self.profile.name if self.profile.unique else f"{self.profile.name}-{self.number}"

    @property
    def label(self) -> int:
        """The number that players know it by."""
        number = int(self.number)
        return number - max([0, *[count for count in self.profile.reused_after if count < number]])

    @property
    def title(self) -> str:
        return self.profile.title if self.profile.alone else f"{self.profile.title} {self.label}"

    def is_standing(self) -> bool:
        return self.at != NOWHERE

    def health_left(self) -> i64:
        return self.profile.health - self.wounds
