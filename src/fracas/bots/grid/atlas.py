"""What a player learns from studying a map: how far things are on foot, and what sees what."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.places import place_at
from fracas.grid import sight
from fracas.grid.ground import WALK
from fracas.grid.routes import BARRED, ONWARD
from fracas.grid.setup import GridSetup
from fracas.grid.squares import DIRECTIONS, HERE, distance, step
from fracas.grid.terrain import Terrain

SLOW_STEP: Final = 3
"""What a step that ends the move is reckoned to cost."""
CUT_OFF: Final = 10_000
"""Added to the range of a square from which there is no way on foot."""


@final
class Atlas:
    """Tables for the printed map, by a square's index. Each is worked out when first needed."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain: Final = terrain
        ground = terrain.ground
        self.squares: Final = vec[i64](
            [place_at(x, y) for y in range(ground.height) for x in range(ground.width)]
        )
        self._walks = vec[vec[i64]]([vec[i64]() for _ in self.squares])
        self._outlooks = vec[vec[i64]]([vec[i64]() for _ in self.squares])
        self._views = vec[vec[i64]]([vec[i64]() for _ in self.squares])

    def walks_to(self, goal: i64) -> vec[i64]:
        """How far it is on foot from each square."""
        index = self.terrain.ground.index(goal)
        if len(self._walks[index]) == 0:
            self._walks[index] = self._survey_walks(goal)
        return self._walks[index]

    def views_of(self, target: i64) -> vec[i64]:
        """The line of fire from each square, leaving figures aside."""
        ground = self.terrain.ground
        index = ground.index(target)
        if len(self._views[index]) == 0:
            self._views[index] = vec[i64](
                [sight.line_of_fire(ground, None, square, target) for square in self.squares]
            )
        return self._views[index]

    def views_from(self, origin: i64) -> vec[i64]:
        """The line of fire to each square, leaving figures aside."""
        ground = self.terrain.ground
        index = ground.index(origin)
        if len(self._outlooks[index]) == 0:
            self._outlooks[index] = vec[i64](
                [sight.line_of_fire(ground, None, origin, square) for square in self.squares]
            )
        return self._outlooks[index]

    def _survey_walks(self, goal: i64) -> vec[i64]:
        ground, routes = self.terrain.ground, self.terrain.routes[WALK]
        walks = vec[i64]([CUT_OFF + distance(square, goal) for square in self.squares])
        walks[ground.index(goal)] = 0
        queue = [goal]
        for square in queue:
            so_far = walks[ground.index(square)]
            for towards in range(DIRECTIONS):
                before = step(square, DIRECTIONS - 1 - towards)
                if towards == HERE or not ground.contains(before):
                    continue
                sort = routes.sort(before, towards)
                walk = so_far + (1 if sort == ONWARD else SLOW_STEP)
                if sort != BARRED and walk < walks[ground.index(before)]:
                    walks[ground.index(before)] = walk
                    queue.append(before)
        return walks


def atlas_of(setup: GridSetup) -> Atlas:
    atlas = setup.study
    if not isinstance(atlas, Atlas):
        atlas = setup.study = Atlas(setup.map.terrain)
    return atlas
