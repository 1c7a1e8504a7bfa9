"""T4: the one formula that prices every piece. The docs publish it, and how it was fitted."""

import math
from typing import Final

from fracas.core.documents import Document
from fracas.table.traits import trait_of
from fracas.table.volley import limited

# The reference piece
POINTS: Final = 50
ATTACK: Final = 2.2
MOVE: Final = 3
TOUGHNESS: Final = 6

LEAST_ATTACK: Final = 0.5
LEAST_MOVE: Final = 1.0
"""Even an unarmed or rooted piece is worth something."""


def _with_traits(worth: float, traits: list[str]) -> float:
    return worth * (100 + sum([int(trait_of(text).price) for text in traits])) / 100


def _firepower(weapon: Document) -> float:
    reach: float = weapon["range"]
    distance = reach / 5 + max(reach - 6, 0) / 10 if reach else 1.0
    worth: float = weapon["dice"] * (1 + weapon["pierce"] / 4) * distance
    return _with_traits(worth, weapon["traits"])


def price(piece: Document) -> int:
    """The points of a checked piece document."""
    hits = (7 - int(limited(piece["skill"]))) / 6
    attack = max(hits * sum([_firepower(weapon) for weapon in piece["weapons"]]), LEAST_ATTACK)
    move: float = max(piece["move"], LEAST_MOVE)
    toughness: float = piece["wounds"] * 6 / (int(limited(piece["armour"])) - 1)
    share = math.cbrt(attack / ATTACK * move / MOVE) * math.pow(toughness / TOUGHNESS, 0.45)
    return round(_with_traits(POINTS * share, piece["traits"]))
