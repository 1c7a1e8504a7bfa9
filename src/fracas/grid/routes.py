"""Which steps a way of moving allows, and where a run of them can lead."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.places import x_of, y_of
from fracas.grid.squares import DIRECTIONS, HERE, Squares, step

# What a step is, from worst to best
BARRED: Final = 0
LAST: Final = 1
"""Allowed, but it ends the move."""
ONWARD: Final = 2

STOPPED: Final = -1
"""In place of the speed that is left, when a move has been brought to an end."""


@final
class Routes:
    """For each row and direction, a mask of the squares from which that step can be taken."""

    def __init__(self, allowed: vec[i64], onward: vec[i64]) -> None:
        self.allowed: Final = allowed
        self.onward: Final = onward

    def copy(self) -> "Routes":
        return Routes(self.allowed[:], self.onward[:])

    def set(self, square: i64, towards: i64, sort: i64) -> None:
        index = y_of(square) * DIRECTIONS + towards
        one: i64 = 1
        bit = one << x_of(square)
        self.allowed[index] = self.allowed[index] & ~bit | bit * i64(sort != BARRED)
        self.onward[index] = self.onward[index] & ~bit | bit * i64(sort == ONWARD)

    def sort(self, square: i64, towards: i64) -> i64:
        index = y_of(square) * DIRECTIONS + towards
        return (self.allowed[index] >> x_of(square) & 1) + (self.onward[index] >> x_of(square) & 1)

    def reach(self, start: i64, speed: i64, stops: Squares) -> Squares:
        """Where up to `speed` steps lead, if stepping onto any of `stops` ends the move."""
        reached = Squares(stops.width, len(stops.rows))
        reached.add(start)
        for steps in range(speed - 1):
            _spread(reached, self.onward, stops, y_of(start), steps)
        if speed > 0:
            _spread(reached, self.allowed, None, y_of(start), speed - 1)
        return reached

    def speed_left(self, start: i64, end: i64, speed: i64, stops: Squares) -> i64:
        """After the shortest way there that does not end the move. STOPPED if there is none."""
        reached = Squares(stops.width, len(stops.rows))
        reached.add(start)
        for steps in range(speed):
            _spread(reached, self.onward, stops, y_of(start), steps)
            if reached.has(end):
                return speed - steps - 1
        return STOPPED

    def path(self, start: i64, end: i64, stops: Squares) -> vec[i64]:
        """A shortest path, both ends included, to a square that is within reach."""
        rings = [Squares(stops.width, len(stops.rows))]
        rings[0].add(start)
        while end != start and self._step_back(end, rings[-1], LAST, start) == end:
            rings.append(rings[-1].copy())
            _spread(rings[-1], self.onward, stops, y_of(start), len(rings))
        backwards = [end]
        while backwards[-1] != start:
            sort = LAST if len(backwards) == 1 else ONWARD
            backwards.append(self._step_back(backwards[-1], rings.pop(), sort, start))
        path = vec[i64]()
        for square in reversed(backwards):
            path = append(path, square)
        return path

    def _step_back(self, square: i64, ring: Squares, sort: i64, start: i64) -> i64:
        """The square of `ring` that leads here most directly from the start, else `square`."""
        best, least = square, -1
        for towards in range(DIRECTIONS):
            before = step(square, DIRECTIONS - 1 - towards)
            if towards != HERE and ring.has(before) and self.sort(before, towards) >= sort:
                span = (x_of(before) - x_of(start)) ** 2 + (y_of(before) - y_of(start)) ** 2
                if best == square or span < least:
                    best, least = before, span
        return best


def no_routes(height: i64) -> Routes:
    return Routes(vec[i64]([0] * (height * DIRECTIONS)), vec[i64]([0] * (height * DIRECTIONS)))


def _spread(squares: Squares, masks: vec[i64], stops: Squares | None, y: i64, extent: i64) -> None:
    """Grow a set, which lies within `extent` rows of row `y`, by one step, a row at a time."""
    rows = squares.rows
    top, bottom = max(y - extent, 0), min(y + extent, len(rows) - 1)
    open_above: i64 = i64(-1) if stops is None or top == 0 else ~stops.rows[top - 1]
    down: i64 = 0
    for line in range(top, bottom + 1):
        row = rows[line]
        at = line * DIRECTIONS
        up = (row & masks[at]) >> 1 | row & masks[at + 1] | (row & masks[at + 2]) << 1
        along = (row & masks[at + 3]) >> 1 | (row & masks[at + 5]) << 1
        open_here: i64 = i64(-1) if stops is None else ~stops.rows[line]
        if line:
            rows[line - 1] |= up & open_above
        rows[line] = row | (along | down) & open_here
        down = (row & masks[at + 6]) >> 1 | row & masks[at + 7] | (row & masks[at + 8]) << 1
        open_above = open_here
    if down:
        rows[bottom + 1] |= down if stops is None else down & ~stops.rows[bottom + 1]
