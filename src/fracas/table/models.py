"""Models, their cards and their weapons."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fracas.core.fields import Fields
from fracas.core.named import Named
from fracas.core.pieces import Piece, Profile
from fracas.table.geometry import BDD, is_within, length
from fracas.table.trait import Trait

ENGAGEMENT: Final[i64] = BDD // 4
"""T9: enemies whose bases are this close are engaged."""


@final
class Weapon(Named):
    """A `reach` of 0 is melee."""

    def __init__(
        self, name: str, title: str, reach: i64, dice: i64, pierce: i64, traits: list[Trait]
    ) -> None:
        super().__init__(name, title)
        self.range: Final = reach
        self.dice: Final = dice
        self.pierce: Final = pierce
        self.traits: Final = vec[Trait](traits)


@final
class Card(Profile):
    def __init__(
        self,
        name: str,
        title: str,
        points: i64,
        size: i64,
        reach: i64,
        move: i64,
        skill: i64,
        armour: i64,
        wounds: i64,
        weapons: list[Weapon],
        traits: list[Trait],
    ) -> None:
        super().__init__(name, title, points, wounds)
        self.size: Final = size
        self.radius: Final = size * BDD // 4
        self.reach: Final = reach
        """The defining distance."""
        self.move: Final = move
        self.skill: Final = skill
        self.armour: Final = armour
        self.weapons: Final = vec[Weapon](weapons)
        self.traits: Final = vec[Trait](traits)
        self.flies = False
        self.strides = False
        self.scouting: i64 = 0
        self.emblem = ""


@final
@mypyc_attr(acyclic=True)
class Model(Piece):
    def __init__(self, card: Card, side: i64, index: i64, number: i64) -> None:
        super().__init__(card, side, index, number)
        self.card: Final = card
        self.radius: Final = card.radius
        self.activated = False
        """Whether it has had its activation this turn."""
        self.weapons = card.weapons
        """Those on its card, and any that it has been given."""
        self.range: i64 = 0
        self.has_melee = False
        self.arm(card.weapons)

    def fields(self, f: Fields) -> None:
        super().fields(f)
        self.activated = f.flag("activated", self.activated)

    def arm(self, weapons: vec[Weapon]) -> None:
        self.weapons = weapons
        self.range = 0
        self.has_melee = False
        for weapon in weapons:
            self.range = max(self.range, weapon.range)
            self.has_melee = self.has_melee or weapon.range == 0

    # T2: distances run from base edge to base edge. Each is asked as if it stood at `spot`.

    def gap(self, spot: i64, other: "Model") -> i64:
        return length(other.at - spot) - self.radius - other.radius

    def is_within(self, spot: i64, other: "Model", gap: i64) -> bool:
        return is_within(other.at - spot, self.radius + other.radius + gap)

    def touches(self, spot: i64, other: "Model") -> bool:
        """Whether it is close enough for melee."""
        return self.is_within(spot, other, ENGAGEMENT)
