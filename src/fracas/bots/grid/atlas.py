"""What a player learns from studying a map: how far things are on foot, and what sees what."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.places import place_at
from fracas.grid import sight
from fracas.grid.ground import HINDERING, WALK
from fracas.grid.routes import BARRED, ONWARD
from fracas.grid.setup import GridSetup
from fracas.grid.squares import DIRECTIONS, HERE, distance, step
from fracas.grid.terrain import Terrain

SLOW_STEP: Final = 3
"""What a step that ends the move is reckoned to cost."""
CUT_OFF: Final = 1 << 20


# A bearing is how a square stands towards a centre, packed into one integer.


def apart(bearing: i64) -> i64:
    return bearing & 63


def line_in(bearing: i64) -> i64:
    """The line of fire from the square to the centre, leaving figures aside."""
    return bearing >> 6 & 7


def line_out(bearing: i64) -> i64:
    return bearing >> 9 & 7


def is_adjacent(bearing: i64) -> bool:
    return bearing >> 12 & 1 != 0


def is_cover(bearing: i64) -> bool:
    return bearing >> 13 & 1 != 0


def walk(bearing: i64) -> i64:
    """How far the centre is on foot. Where there is no way, twice its range."""
    return bearing >> 14


@final
class Atlas:
    """Bearings on the printed map. Each centre's are worked out when first needed."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain: Final = terrain
        ground = terrain.ground
        self.squares: Final = vec[i64](
            [place_at(x, y) for y in range(ground.height) for x in range(ground.width)]
        )
        self._bearings = vec[vec[i64]]([vec[i64]() for _ in self.squares])

    def bearings(self, centre: i64) -> vec[i64]:
        """One for each square, by its index."""
        index = self.terrain.ground.index(centre)
        if len(self._bearings[index]) == 0:
            self._bearings[index] = self._take_bearings(centre)
        return self._bearings[index]

    def _take_bearings(self, centre: i64) -> vec[i64]:
        ground = self.terrain.ground
        walks = self._walks_to(centre)
        bearings = vec[i64](capacity=len(walks))
        for square in self.squares:
            on_foot = walks[ground.index(square)]
            if on_foot == CUT_OFF:
                on_foot = 2 * distance(square, centre)
            bearing = distance(square, centre) | on_foot << 14
            bearing |= sight.line_of_fire(ground, None, square, centre) << 6
            bearing |= sight.line_of_fire(ground, None, centre, square) << 9
            bearing |= i64(self.terrain.adjacent(square, centre)) << 12
            bearing |= i64(ground.has(square, HINDERING)) << 13
            bearings = append(bearings, bearing)
        return bearings

    def _walks_to(self, goal: i64) -> vec[i64]:
        ground, routes = self.terrain.ground, self.terrain.routes(WALK)
        walks = vec[i64]([CUT_OFF] * len(self.squares))
        walks[ground.index(goal)] = 0
        queue = [goal]
        for square in queue:
            for towards in range(DIRECTIONS):
                before = step(square, DIRECTIONS - 1 - towards)
                if towards == HERE or not ground.contains(before):
                    continue
                sort = routes.sort(before, towards)
                length = walks[ground.index(square)] + (1 if sort == ONWARD else SLOW_STEP)
                if sort != BARRED and length < walks[ground.index(before)]:
                    walks[ground.index(before)] = length
                    queue.append(before)
        return walks


def atlas_of(setup: GridSetup) -> Atlas:
    atlas = setup.bot_tables
    if not isinstance(atlas, Atlas):
        atlas = setup.bot_tables = Atlas(setup.map.terrain)
    return atlas
