"""Points and vectors, in thousandths of a BDD.

A vector is packed like a place, so places and vectors add and subtract as plain integers.
Every test is exact, and with no side above `LARGEST_TABLE` no product overflows 64 bits.
"""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.places import ROW, place_at

BDD: Final = 1000
LARGEST_TABLE: Final = 48
LONGEST_RANGE: Final = 36
UNIT: Final = 1 << 14
"""The length of a vector that stands for a direction."""
HALF_ROW: Final = 1 << 19
"""Written out, since mypyc folds no constant that is worked out from another module's."""


def thousandths(bdd: float) -> i64:
    return round(bdd * BDD)


def vector(x: float, y: float) -> i64:
    return place_at(thousandths(x), thousandths(y))


def length_in_bdd(distance: i64) -> float:
    return int(distance) / BDD


def in_bdd(v: i64) -> list[float]:
    return [length_in_bdd(across(v)), length_in_bdd(down(v))]


def across(v: i64) -> i64:
    return (v + HALF_ROW & ROW - 1) - HALF_ROW


def down(v: i64) -> i64:
    return v + HALF_ROW >> 20


def dot(u: i64, v: i64) -> i64:
    return across(u) * across(v) + down(u) * down(v)


def cross(u: i64, v: i64) -> i64:
    return across(u) * down(v) - down(u) * across(v)


# By way of `int`, mypyc converts without making an object.


def _real(number: i64) -> float:
    return float(int(number))


def _whole(number: float) -> i64:
    return i64(int(number))


def length(v: i64) -> i64:
    """Rounded up, so that nothing measured with it is ever too long."""
    square = dot(v, v)
    root = _whole(math.sqrt(_real(square)))
    return root if root * root == square else root + 1


def is_within(v: i64, reach: i64) -> bool:
    return dot(v, v) <= reach * reach


def is_under(v: i64, reach: i64) -> bool:
    return dot(v, v) < reach * reach


def scaled(v: i64, times: i64, over: i64) -> i64:
    """Rounded toward zero, so that it is never too long and mirror images stay so."""
    x, y = across(v) * times, down(v) * times
    return place_at(x // over if x >= 0 else -(-x // over), y // over if y >= 0 else -(-y // over))


def toward(start: i64, goal: i64, reach: i64) -> i64:
    """The point `reach` along the line to the goal, or the goal if that is nearer."""
    span = length(goal - start)
    return goal if span <= reach else start + scaled(goal - start, reach, span)


def turned(v: i64, direction: i64) -> i64:
    """Rotated by the angle that a direction makes with east."""
    x, y, cos, sin = across(v), down(v), across(direction), down(direction)
    return place_at((x * cos - y * sin) // UNIT, (x * sin + y * cos) // UNIT)


def normal(v: i64) -> i64:
    """The direction at a right angle to a vector, on the side where `cross` is negative."""
    span = math.sqrt(_real(dot(v, v)))
    return place_at(_whole(_real(down(v) * UNIT) / span), _whole(_real(-across(v) * UNIT) / span))


def passes_near(start: i64, end: i64, point: i64, reach: i64) -> bool:
    """Whether any part of a line is less than `reach` from a point."""
    line, offset = end - start, point - start
    along, square = dot(line, offset), dot(line, line)
    if along <= 0:
        return is_under(offset, reach)
    if along >= square:
        return is_under(point - end, reach)
    aside = cross(line, offset)
    return aside * aside < reach * reach * square


def _compass() -> vec[i64]:
    quarter = [(UNIT, 0), (15136, 6269), (11585, 11585), (6269, 15136)]
    half = [place_at(x, y) for x, y in quarter] + [place_at(-y, x) for x, y in quarter]
    return vec[i64](half + [-direction for direction in half])


POINTS: Final = 16
COMPASS: Final = _compass()
"""Sixteen directions, from east round by south."""


def bearing(point: i64, reach: i64) -> i64:
    """The vector of that length toward a point of the compass."""
    return scaled(COMPASS[point & POINTS - 1], reach, UNIT)
