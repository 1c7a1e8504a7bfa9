"""Squares, the directions between them, and sets of them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fracas.core.places import ROW, Places, place_at, x_of, y_of

MAX_SIDE: Final = 48
"""The longest side of a map. A row of squares has to fit in one machine word."""

# A direction is a cell of the 3 x 3 block round a square, counted in reading order.
DIRECTIONS: Final = 9
HERE: Final = 4


def sign(n: i64) -> i64:
    return 1 if n > 0 else -1 if n < 0 else 0


def gap(a: i64, b: i64) -> i64:
    return a - b if a > b else b - a


def distance(a: i64, b: i64) -> i64:
    """Range: diagonal steps count as one."""
    return max(gap(x_of(a), x_of(b)), gap(y_of(a), y_of(b)))


def distance_to_box(square: i64, top_left: i64, bottom_right: i64) -> i64:
    across = max(x_of(top_left) - x_of(square), x_of(square) - x_of(bottom_right))
    down = max(y_of(top_left) - y_of(square), y_of(square) - y_of(bottom_right))
    return max(max(across, down), 0)


def direction(origin: i64, target: i64) -> i64:
    """Anything off the origin's row and column lies diagonally."""
    return HERE + 3 * sign(y_of(target) - y_of(origin)) + sign(x_of(target) - x_of(origin))


def step(square: i64, towards: i64) -> i64:
    """The next square, which may be off the map."""
    return square + (towards // 3 - 1) * ROW + towards % 3 - 1


def square_name(square: i64) -> str:
    x = int(x_of(square))
    return f"{'A' if x >= 26 else ''}{chr(ord('A') + x % 26)}{y_of(square) + 1}"


def _count(row: i64) -> i64:
    row -= row >> 1 & 0x5555555555555555
    row = (row & 0x3333333333333333) + (row >> 2 & 0x3333333333333333)
    row = row + (row >> 4) & 0x0F0F0F0F0F0F0F0F
    row += row >> 8
    row += row >> 16
    return row + (row >> 32) & 0x7F


def _span(left: i64, right: i64) -> i64:
    one: i64 = 1
    return (one << right + 1) - (one << left)


def _first(row: i64) -> i64:
    return _count((row & -row) - 1)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Squares(Places):
    """A set of a map's squares, in reading order. Each row is a bit mask."""

    def __init__(self, width: i64, height: i64) -> None:
        self.width: Final = width
        self.rows: Final = vec[i64]([0] * height)

    def copy(self) -> "Squares":
        twin = Squares(self.width, len(self.rows))
        twin.include(self)
        return twin

    def has(self, place: i64) -> bool:
        x, y = x_of(place), y_of(place)
        return 0 <= y < len(self.rows) and x < self.width and self.rows[y] >> x & 1 != 0

    def add(self, square: i64) -> None:
        self.rows[y_of(square)] |= 1 << x_of(square)

    def discard(self, square: i64) -> None:
        self.rows[y_of(square)] &= ~(1 << x_of(square))

    def put(self, square: i64, member: bool) -> None:
        if member:
            self.add(square)
        else:
            self.discard(square)

    def add_towards(self, square: i64, directions: i64) -> None:
        """Add neighbours of a square: `directions` has a bit for each."""
        for y in range(y_of(square) - 1, y_of(square) + 2):
            if directions & 7:
                self.rows[y] |= (directions & 7) << x_of(square) >> 1
            directions >>= 3

    def has_within(self, reach: i64, centre: i64) -> bool:
        x, y, rows = x_of(centre), y_of(centre), self.rows
        span = _span(max(x - reach, 0), min(x + reach, self.width - 1))
        for line in range(max(y - reach, 0), min(y + reach + 1, len(rows))):
            if rows[line] & span:
                return True
        return False

    def add_within(self, reach: i64, centre: i64) -> None:
        x, y = x_of(centre), y_of(centre)
        right, bottom = min(x + reach, self.width - 1), min(y + reach, len(self.rows) - 1)
        self.add_box(max(x - reach, 0), max(y - reach, 0), right, bottom)

    def add_box(self, left: i64, top: i64, right: i64, bottom: i64) -> None:
        rows, span = self.rows, _span(left, right)
        for y in range(top, bottom + 1):
            rows[y] |= span

    def include(self, other: "Squares") -> None:
        rows, theirs = self.rows, other.rows
        for y in range(len(rows)):
            rows[y] |= theirs[y]

    def union(self, other: "Squares") -> "Squares":
        both = self.copy()
        both.include(other)
        return both

    def exclude(self, other: "Squares") -> None:
        rows, theirs = self.rows, other.rows
        for y in range(len(rows)):
            rows[y] &= ~theirs[y]

    def keep(self, other: "Squares") -> None:
        rows, theirs = self.rows, other.rows
        for y in range(len(rows)):
            rows[y] &= theirs[y]

    def size(self) -> i64:
        size: i64 = 0
        for row in self.rows:
            if row:
                size += _count(row)
        return size

    def is_empty(self) -> bool:
        return all(row == 0 for row in self.rows)

    def is_single(self) -> bool:
        return all(row & row - 1 == 0 for row in self.rows) and self.size() == 1

    def at(self, index: i64) -> i64:
        for y in range(len(self.rows)):
            row = self.rows[y]
            if row == 0:
                continue
            count = _count(row)
            if index < count:
                for _earlier in range(index):
                    row &= row - 1
                return place_at(_first(row), y)
            index -= count
        raise IndexError("there are not that many squares")

    def corners(self) -> tuple[i64, i64]:
        """The top left and bottom right of the smallest box that holds them all."""
        columns: i64 = 0
        top, bottom = len(self.rows), i64(0)
        for y in range(len(self.rows)):
            if self.rows[y]:
                columns |= self.rows[y]
                top, bottom = min(top, y), y
        right = self.width - 1
        while right > 0 and columns >> right == 0:
            right -= 1
        return place_at(_first(columns | 1 << right), top), place_at(right, bottom)

    def code(self, place: i64) -> i64:
        return y_of(place) * self.width + x_of(place)

    def nearest(self, place: i64) -> i64:
        return place

    def listed(self) -> vec[i64]:
        squares, rows = vec[i64]([0] * self.size()), self.rows
        count: i64 = 0
        for y in range(len(rows)):
            row, x = rows[y], i64(-1)
            while row:
                # Most sets are runs of squares, and the next of a run needs no search.
                x = x + 1 if row >> x + 1 & 1 else _first(row)
                squares[count] = place_at(x, y)
                count += 1
                row &= row - 1
        return squares
