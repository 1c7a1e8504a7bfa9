"""A handful of six-sided dice, packed into one integer."""

from typing import Final

from mypy_extensions import i64

from fracas.core.rng import Rng

HANDFUL: Final = 18
"""The most dice in one throw. A larger pool is thrown in several."""


def throw(rng: Rng, count: i64) -> i64:
    faces: i64 = 0
    for _die in range(count):
        faces = faces << 3 | rng.below(6) + 1
    return faces


def pack(dice: list[int]) -> i64:
    faces: i64 = 0
    for die in dice:
        faces = faces << 3 | i64(die)
    return faces


def unpack(faces: i64) -> list[int]:
    dice: list[int] = []
    while faces:
        dice.insert(0, faces & 7)
        faces >>= 3
    return dice


def nth_throw(index: i64, count: i64) -> i64:
    """One of the 6**count ways that `count` dice can fall."""
    faces: i64 = 0
    for die in range(count):
        faces |= index % 6 + 1 << 3 * die
        index //= 6
    return faces


def total(faces: i64) -> i64:
    pips: i64 = 0
    while faces:
        pips += faces & 7
        faces >>= 3
    return pips


def at_least(faces: i64, needed: i64) -> i64:
    """How many of the dice show `needed` or more."""
    count: i64 = 0
    while faces:
        if faces & 7 >= needed:
            count += 1
        faces >>= 3
    return count


def is_double(pair: i64) -> bool:
    return pair >> 3 == pair & 7
