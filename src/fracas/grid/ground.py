"""What is on each square of a map, and the rules for crossing from one to the next."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.places import ROW, place_at, x_of, y_of
from fracas.grid.routes import BARRED, LAST, ONWARD

# A cell is a square's features, with its height above them.
BLOCKING: Final = 1
HINDERING: Final = 2
WATER: Final = 4
WALL_EAST: Final = 8
WALL_SOUTH: Final = 16
INDOOR: Final = 32
STAIRS: Final = 64
OBJECT: Final = 128
HEIGHT: Final = 8
FEATURES: Final = {
    "blocking": BLOCKING,
    "hindering": HINDERING,
    "water": WATER,
    "wall_east": WALL_EAST,
    "wall_south": WALL_SOUTH,
    "indoor": INDOOR,
    "stairs": STAIRS,
}
"""By the names that programs see."""

# The ways of moving
WALK: Final = 0
LEAP: Final = 1
PHASE: Final = 2
SWIM: Final = 3
"""Walking, with water as clear."""
WAYS: Final = 4


def is_on_foot(way: i64) -> bool:
    return way in (WALK, SWIM)


def slowing(way: i64) -> i64:
    """The features that end a move on entry, and halve one that starts in them."""
    if way == WALK:
        return HINDERING | WATER
    return HINDERING if way == SWIM else 0


@final
class Ground:
    def __init__(self, width: i64, height: i64, cells: vec[i64], stairs: vec[i64]) -> None:
        self.width: Final = width
        self.height: Final = height
        self.cells: Final = cells
        self.stairs: Final = stairs
        """Squares, two by two."""

    def copy(self) -> "Ground":
        return Ground(self.width, self.height, self.cells[:], self.stairs)

    def contains(self, square: i64) -> bool:
        return x_of(square) < self.width and 0 <= y_of(square) < self.height

    def index(self, square: i64) -> i64:
        return y_of(square) * self.width + x_of(square)

    def cell(self, square: i64) -> i64:
        return self.cells[self.index(square)]

    def has(self, square: i64, features: i64) -> bool:
        return self.cell(square) & features != 0

    def alter(self, square: i64, add: i64, take: i64 = 0) -> None:
        self.cells[self.index(square)] = self.cell(square) & ~take | add

    def level(self, square: i64) -> i64:
        return self.cell(square) >> HEIGHT

    def is_clear(self, square: i64) -> bool:
        return not self.has(square, BLOCKING | HINDERING | WATER)

    def wall_between(self, a: i64, b: i64) -> bool:
        """For two squares that share an edge."""
        return self.has(min(a, b), WALL_EAST if y_of(a) == y_of(b) else WALL_SOUTH)

    def is_walled(self, square: i64) -> bool:
        return (
            self.has(square, WALL_EAST | WALL_SOUTH)
            or (x_of(square) > 0 and self.has(square - 1, WALL_EAST))
            or (y_of(square) > 0 and self.has(square - ROW, WALL_SOUTH))
        )

    def are_stairs(self, a: i64, b: i64) -> bool:
        if self.has(a, STAIRS):
            for index in range(len(self.stairs)):
                if self.stairs[index] == a and self.stairs[index ^ 1] == b:
                    return True
        return False

    def is_open(self, a: i64, b: i64) -> bool:
        """Whether neither a wall nor a closed corner parts two neighbours."""
        if x_of(a) == x_of(b) or y_of(a) == y_of(b):
            return not self.wall_between(a, b)
        return self._is_open_via(a, place_at(x_of(a), y_of(b)), b) or self._is_open_via(
            a, place_at(x_of(b), y_of(a)), b
        )

    def _is_open_via(self, a: i64, flank: i64, b: i64) -> bool:
        return not (
            self.has(flank, BLOCKING) or self.wall_between(a, flank) or self.wall_between(flank, b)
        )

    def step_sort(self, way: i64, a: i64, b: i64) -> i64:
        """What the step between two neighbours is. A diagonal takes the kinder way round."""
        if way == PHASE:
            return ONWARD
        if is_on_foot(way) and self.level(a) != self.level(b) and not self.are_stairs(a, b):
            return BARRED
        if x_of(a) == x_of(b) or y_of(a) == y_of(b):
            return self._enter(way, a, a, b)
        return max(
            self._round(way, a, place_at(x_of(a), y_of(b)), b),
            self._round(way, a, place_at(x_of(b), y_of(a)), b),
        )

    def _round(self, way: i64, a: i64, flank: i64, b: i64) -> i64:
        if is_on_foot(way) and self.level(flank) > max(self.level(a), self.level(b)):
            return BARRED
        return min(self._enter(way, a, a, flank), self._enter(way, a, flank, b))

    def _enter(self, way: i64, start: i64, a: i64, b: i64) -> i64:
        """Crossing the edge from `a` to `b`, in a step that began on `start`."""
        if way == LEAP and not (self.has(a, INDOOR) or self.has(b, INDOOR)):
            return ONWARD
        if self.has(b, BLOCKING) or self.wall_between(a, b):
            return BARRED
        slow = slowing(way)
        return LAST if self.has(b, slow) and not self.has(start, slow) else ONWARD
