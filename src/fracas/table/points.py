"""T4: the one formula that prices every piece. The docs publish it."""

import math
from typing import Final

from fracas.core.documents import Document
from fracas.table.traits import trait_of
from fracas.table.volley import limited

SCALE: Final = 11.35
PER_MOVE: Final = 2.0
PER_PIERCE: Final = 0.2
PER_RANGE: Final = 1 / 12
LONG_RANGE: Final = 6
PER_LONG_RANGE: Final = 1 / 8


def _with_traits(worth: float, traits: list[str]) -> float:
    return worth * (100 + sum([int(trait_of(text).price) for text in traits])) / 100


def _firepower(weapon: Document) -> float:
    reach: float = weapon["range"]
    distance = 1 + reach * PER_RANGE + max(reach - LONG_RANGE, 0) * PER_LONG_RANGE
    worth: float = weapon["dice"] * (1 + weapon["pierce"] * PER_PIERCE) * distance
    return _with_traits(worth, weapon["traits"])


def price(piece: Document) -> int:
    """The points of a checked piece document."""
    hits: float = (7 - int(limited(piece["skill"]))) / 6
    attack = hits * sum([_firepower(weapon) for weapon in piece["weapons"]])
    toughness: float = piece["wounds"] * 6 / (int(limited(piece["armour"])) - 1)
    base: float = SCALE * math.sqrt(attack * toughness) + PER_MOVE * piece["move"]
    return max(round(_with_traits(base, piece["traits"])), 1)
