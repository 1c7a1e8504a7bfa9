"""A map as it now stands, with the tables that make rules about it quick."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.places import ROW, place_at
from fracas.grid.ground import BLOCKING, HINDERING, WALL_EAST, WALL_SOUTH, WAYS, Ground
from fracas.grid.routes import Routes, no_routes
from fracas.grid.squares import DIRECTIONS, HERE, Squares, direction, distance, step

# What can happen to a square. Saves hold these numbers.
RUBBLE: Final = 0
BREACH_EAST: Final = 1
BREACH_SOUTH: Final = 2
HINDERING_MARKER: Final = 3
BLOCKING_MARKER: Final = 4


def change(square: i64, what: i64) -> i64:
    return square << 3 | what


@final
class Terrain:
    """Never changes once built, so games share it. `revised` makes the next one."""

    def __init__(self, printed: Ground, before: "Terrain | None" = None) -> None:
        self.printed: Final = printed
        self.ground: Final = printed.copy()
        self.changes = vec[i64]()
        if before is None:
            self.neighbours = vec[i64]([0] * len(printed.cells))
            """For each square, a bit for each direction in which the next is adjacent."""
            self.routes = vec[Routes]([no_routes(printed.height) for _ in range(WAYS)])
            self.blocking = Squares(printed.width, printed.height)
            self.solid = Squares(printed.width, printed.height)
            """Blocking squares, and those with a wall on an edge."""
            self.shelter = Squares(printed.width, printed.height)
            """Hindering squares, and those beside blocking terrain or a wall."""
        else:
            self.neighbours = before.neighbours[:]
            self.routes = vec[Routes]([routes.copy() for routes in before.routes])
            self.blocking = before.blocking.copy()
            self.solid = before.solid.copy()
            self.shelter = before.shelter.copy()

    def no_squares(self) -> Squares:
        return Squares(self.ground.width, self.ground.height)

    def within(self, reach: i64, centre: i64) -> Squares:
        squares = self.no_squares()
        squares.add_within(reach, centre)
        return squares

    def solid_within(self, reach: i64, centre: i64) -> Squares:
        squares = self.within(reach, centre)
        squares.keep(self.solid)
        return squares

    def around(self, square: i64) -> i64:
        return self.neighbours[self.ground.index(square)]

    def adjacent(self, a: i64, b: i64) -> bool:
        return distance(a, b) == 1 and self.around(a) >> direction(a, b) & 1 != 0

    def revised(self, changes: vec[i64]) -> "Terrain":
        """The printed map with these changes, in place of the present ones."""
        if _same(changes, self.changes):
            return self
        terrain = Terrain(self.printed, self)
        terrain.changes = changes
        for one in changes:
            terrain._apply(one >> 3, one & 7)
        stale = self.no_squares()
        for y in range(self.ground.height):
            for x in range(self.ground.width):
                if terrain.ground.cell(place_at(x, y)) != self.ground.cell(place_at(x, y)):
                    stale.add_within(1, place_at(x, y))
        terrain.survey(stale)
        return terrain

    def _apply(self, square: i64, what: i64) -> None:
        ground = self.ground
        if what == RUBBLE:
            ground.alter(square, HINDERING, BLOCKING)
        elif what == HINDERING_MARKER:
            ground.alter(square, HINDERING)
        elif what == BLOCKING_MARKER:
            ground.alter(square, BLOCKING)
        else:
            ground.alter(square, 0, WALL_EAST if what == BREACH_EAST else WALL_SOUTH)
            self._litter(square)
            self._litter(square + (1 if what == BREACH_EAST else ROW))

    def _litter(self, square: i64) -> None:
        if self.ground.is_clear(square):
            self.ground.alter(square, HINDERING)

    def survey(self, squares: Squares) -> None:
        """Work the tables out afresh for some squares."""
        ground = self.ground
        for square in squares.listed():
            neighbours: i64 = 0
            sheltered = ground.has(square, HINDERING) or ground.is_walled(square)
            for towards in range(DIRECTIONS):
                other = step(square, towards)
                if towards == HERE or not ground.contains(other):
                    continue
                if ground.level(square) == ground.level(other) and ground.is_open(square, other):
                    neighbours |= 1 << towards
                    sheltered = sheltered or ground.has(other, BLOCKING)
                for way in range(WAYS):
                    self.routes[way].set(square, towards, ground.step_sort(way, square, other))
            self.neighbours[ground.index(square)] = neighbours
            self.blocking.put(square, ground.has(square, BLOCKING))
            self.solid.put(square, ground.has(square, BLOCKING) or ground.is_walled(square))
            self.shelter.put(square, sheltered)


def surveyed(printed: Ground) -> Terrain:
    terrain = Terrain(printed)
    terrain.survey(terrain.within(max(printed.width, printed.height), 0))
    return terrain


def _same(a: vec[i64], b: vec[i64]) -> bool:
    return len(a) == len(b) and all(a[index] == b[index] for index in range(len(a)))
