"""A map as it now stands, with the tables that make rules about it quick."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.places import ROW
from fracas.grid import sight
from fracas.grid.ground import BLOCKING, HINDERING, OBJECT, WALL_EAST, WALL_SOUTH, WAYS, Ground
from fracas.grid.routes import Routes, no_routes
from fracas.grid.squares import DIRECTIONS, HERE, MAX_SIDE, Squares, direction, distance, step

# What can happen to a square. Saves hold these numbers.
RUBBLE: Final = 0
BREACH_EAST: Final = 1
BREACH_SOUTH: Final = 2
HINDERING_MARKER: Final = 3
BLOCKING_MARKER: Final = 4
LOOSE_OBJECT: Final = 5


def change(square: i64, what: i64) -> i64:
    return square << 3 | what


@final
class Terrain:
    """Stands for one state of the map for good, so games share it. `revised` makes the next one."""

    def __init__(self, printed: Ground, before: "Terrain | None" = None) -> None:
        self.printed: Final = printed
        self.ground: Final = printed.copy()
        self.changes = vec[i64]()
        if before is None:
            self.neighbours = vec[i64]([0] * len(printed.cells))
            """For each square, a bit for each direction in which the next is adjacent."""
            self._routes = vec[Routes]([no_routes(printed.height)] * WAYS)
            self._stale = vec[Squares]([_everywhere(printed)] * WAYS)
            """For each way of moving, the squares whose routes have yet to be worked out."""
            self.blocking = Squares(printed.width, printed.height)
            self.solid = Squares(printed.width, printed.height)
            """Blocking squares, and those with an object, or a wall on an edge."""
            self.shelter = Squares(printed.width, printed.height)
            """Hindering squares, and those beside blocking terrain or a wall."""
        else:
            self.neighbours = before.neighbours[:]
            self._routes = before._routes[:]
            self._stale = before._stale[:]
            self.blocking = before.blocking.copy()
            self.solid = before.solid.copy()
            self.shelter = before.shelter.copy()
        self._unchanged: Final[Terrain | None] = None if before is None else before._first()
        """The printed map's, whose views serve wherever nothing in them has been `_touched`."""
        self._touched: Final = Squares(printed.width, printed.height)
        self._views: Final[dict[int, Squares]] = {}
        self._routed = vec[bool]([False] * WAYS)

    def _first(self) -> "Terrain":
        return self if self._unchanged is None else self._unchanged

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

    def sees(self, a: i64, b: i64) -> bool:
        """Leaving figures aside."""
        return not sight.is_blocked(sight.line_of_fire(self.ground, None, a, b))

    def in_view(self, reach: i64, centre: i64) -> Squares:
        """The squares within reach that the centre sees. The set is shared: do not change it."""
        if self._unchanged is not None and not self._touched.has_within(reach, centre):
            return self._unchanged.in_view(reach, centre)
        key = int(centre * MAX_SIDE + reach)
        if key not in self._views:
            squares = self.within(reach, centre)
            for square in squares.listed():
                squares.put(square, self.sees(centre, square))
            self._views[key] = squares
        return self._views[key]

    def around(self, square: i64) -> i64:
        return self.neighbours[self.ground.index(square)]

    def adjacent(self, a: i64, b: i64) -> bool:
        return distance(a, b) == 1 and self.around(a) >> direction(a, b) & 1 != 0

    def routes(self, way: i64) -> Routes:
        """Worked out when first needed, since most games use only some of the ways."""
        if not self._routed[way]:
            ground, stale, routes = self.ground, self._stale[way], self._routes[way].copy()
            for square in stale.listed():
                for towards in range(DIRECTIONS):
                    other = step(square, towards)
                    if towards != HERE and stale.has(other):
                        routes.set(square, towards, ground.step_sort(way, square, other))
            self._routes[way] = routes
            self._routed[way] = True
        return self._routes[way]

    def _shared(self, changes: vec[i64]) -> i64:
        """How many of these changes, from the first, are its own."""
        count: i64 = 0
        most = min(len(changes), len(self.changes))
        while count < most and changes[count] == self.changes[count]:
            count += 1
        return count

    def has_just(self, changes: vec[i64]) -> bool:
        return len(changes) == len(self.changes) and self._shared(changes) == len(changes)

    def revised(self, changes: vec[i64]) -> "Terrain":
        """The printed map with these changes, in place of the present ones."""
        shared = self._shared(changes)
        terrain = Terrain(self.printed, self)
        terrain.changes = changes
        for one in changes:
            terrain._apply(one >> 3, one & 7)
        _add_touched(terrain._touched, changes)
        stale = self.no_squares()
        _add_touched(stale, changes[shared:])
        _add_touched(stale, self.changes[shared:])
        terrain.survey(stale)
        for way in range(WAYS):
            terrain._stale[way] = stale if self._routed[way] else stale.union(self._stale[way])
        return terrain

    def _apply(self, square: i64, what: i64) -> None:
        ground = self.ground
        if what == RUBBLE:
            ground.alter(square, HINDERING, BLOCKING)
        elif what == HINDERING_MARKER:
            ground.alter(square, HINDERING)
        elif what == LOOSE_OBJECT:
            ground.alter(square, HINDERING | OBJECT)
        elif what == BLOCKING_MARKER:
            ground.alter(square, BLOCKING)
        else:
            ground.alter(square, 0, WALL_EAST if what == BREACH_EAST else WALL_SOUTH)
            self._litter(square)
            self._litter(_beyond(square, what))

    def _litter(self, square: i64) -> None:
        if self.ground.is_clear(square):
            self.ground.alter(square, HINDERING)

    def survey(self, squares: Squares) -> None:
        """Work the tables out afresh for some squares."""
        ground = self.ground
        for square in squares.listed():
            neighbours: i64 = 0
            walled = ground.is_walled(square)
            sheltered = walled or ground.has(square, HINDERING)
            for towards in range(DIRECTIONS):
                other = step(square, towards)
                if towards == HERE or not ground.contains(other):
                    continue
                if ground.level(square) == ground.level(other) and ground.is_open(square, other):
                    neighbours |= 1 << towards
                    sheltered = sheltered or ground.has(other, BLOCKING)
            self.neighbours[ground.index(square)] = neighbours
            self.blocking.put(square, ground.has(square, BLOCKING))
            self.solid.put(square, ground.has(square, BLOCKING | OBJECT) or walled)
            self.shelter.put(square, sheltered)


def surveyed(printed: Ground) -> Terrain:
    terrain = Terrain(printed)
    terrain.survey(_everywhere(printed))
    return terrain


def _everywhere(ground: Ground) -> Squares:
    squares = Squares(ground.width, ground.height)
    squares.add_box(0, 0, ground.width - 1, ground.height - 1)
    return squares


def _add_touched(squares: Squares, changes: vec[i64]) -> None:
    """Both ends of every step that these changes could bear on."""
    for one in changes:
        squares.add_within(1, one >> 3)
        if one & 7 == BREACH_EAST or one & 7 == BREACH_SOUTH:
            squares.add_within(1, _beyond(one >> 3, one & 7))


def _beyond(square: i64, breach: i64) -> i64:
    return square + (1 if breach == BREACH_EAST else ROW)
