"""Printed values, with their replacements and modifiers."""

from typing import Final

from mypy_extensions import i64

from fracas.grid.figures import Figure
from fracas.grid.power import RANGE
from fracas.grid.state import GridState

MOST_MODIFIED: Final = 3


def clamped(bonus: i64) -> i64:
    return max(-MOST_MODIFIED, min(bonus, MOST_MODIFIED))


def modified(value: i64, bonus: i64) -> i64:
    return max(value + clamped(bonus), 0)


def halved(value: i64) -> i64:
    return (value + 1) // 2


def range_of(battle: GridState, figure: Figure, at_least: i64 = 0) -> i64:
    return max(modified(figure.card.range, battle.modifier(figure, RANGE)), at_least)


def half_range(battle: GridState, figure: Figure) -> i64:
    return modified(halved(figure.card.range), battle.modifier(figure, RANGE))
