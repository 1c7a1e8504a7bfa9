"""Where the figures stand. Rules about distance reach the map through these queries."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.grid import sight
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING, PHASE, WALK, is_on_foot, slowing
from fracas.grid.power import GIANT, SHARPSHOOTER, STICKY, TINY, TRICK_SHOT
from fracas.grid.squares import MAX_SIDE, Squares, distance
from fracas.grid.terrain import Terrain

SKY: Final = 10
"""Above the highest ground."""


@final
class Board:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._former = terrain
        self.figures = vec[Figure]()
        """Those on the map, in the order mustered. A change makes a new list, so loops are safe."""
        self.occupied = terrain.no_squares()
        self.has_odd_sizes = False
        """Whether any of them is ever other than normal in size."""

    def alter(self, changes: vec[i64]) -> None:
        """Make these the changes to the printed map."""
        if not self.terrain.has_just(changes):
            # Resuming a paused step goes back to the terrain before it, and then forward again.
            after = (
                self._former if self._former.has_just(changes) else self.terrain.revised(changes)
            )
            self._former, self.terrain = self.terrain, after

    def expect(self, terrain: Terrain) -> None:
        """Keep a terrain at hand, so that `alter` need not work it out."""
        if terrain is not self.terrain:
            self._former = terrain

    def lay_out(self, figures: vec[Figure]) -> None:
        self.figures = figures
        self.occupied = self.terrain.no_squares()
        qualities: i64 = 0
        for figure in figures:
            self.occupied.add(figure.at)
            qualities |= figure.card.qualities
        self.has_odd_sizes = qualities & (TINY | GIANT) != 0

    def shift(self, figure: Figure, to: i64) -> None:
        self.occupied.discard(figure.at)
        self.occupied.add(to)
        figure.at = to

    def figure_at(self, square: i64) -> Figure | None:
        for figure in self.figures:
            if figure.at == square:
                return figure
        return None

    def is_free(self, square: i64) -> bool:
        return not (self.occupied.has(square) or self.terrain.ground.has(square, BLOCKING))

    def keep_free(self, squares: Squares) -> None:
        squares.exclude(self.occupied)
        squares.exclude(self.terrain.blocking)

    def is_slowed(self, figure: Figure, way: i64 = WALK) -> bool:
        return self.terrain.ground.has(figure.at, slowing(way))

    def adjacent(self, a: Figure, b: Figure) -> bool:
        return self.terrain.adjacent(a.at, b.at)

    def in_close_reach(self, a: Figure, b: Figure, climbs: bool) -> bool:
        """Close attacks also work up and down stairs, and for a climber at any height."""
        if distance(a.at, b.at) != 1:
            return False
        ground = self.terrain.ground
        return self.adjacent(a, b) or (
            (climbs or ground.are_stairs(a.at, b.at)) and ground.is_open(a.at, b.at)
        )

    def is_based(self, figure: Figure) -> bool:
        """Whether an enemy is adjacent."""
        for other in self.figures:
            if other.side != figure.side and self.adjacent(figure, other):
                return True
        return False

    def beside(self, figure: Figure, friends: bool) -> vec[Figure]:
        found = vec[Figure]()
        for other in self.figures:
            if (other.side == figure.side) == friends and self.adjacent(figure, other):
                found = append(found, other)
        return found

    def on_or_beside(self, square: i64) -> vec[Figure]:
        found = vec[Figure]()
        for figure in self.figures:
            if figure.at == square or self.terrain.adjacent(square, figure.at):
                found = append(found, figure)
        return found

    def line_of_fire(self, figure: Figure, square: i64) -> i64:
        return self.trace(figure, square)[0]

    def sees(self, figure: Figure, square: i64) -> bool:
        return not sight.is_blocked(self.line_of_fire(figure, square))

    def has_line(self, a: i64, b: i64) -> bool:
        """As `sees`, from a square: every figure on the way blocks, whatever its size."""
        return not sight.is_blocked(sight.line_of_fire(self.terrain.ground, self.occupied, a, b))

    def trace(
        self, figure: Figure, square: i64, at_wall: bool = False, past: Figure | None = None
    ) -> tuple[i64, i64]:
        """As `sight.trace`, allowing for who looks at whom. The figure `past` does not block."""
        ground = self.terrain.ground
        if past is None and not (self.has_odd_sizes or figure.has(SHARPSHOOTER | TRICK_SHOT)):
            return sight.trace(ground, self.occupied, figure.at, square, at_wall)
        target = self.figure_at(square)
        # It is never worse for a giant to count as standing above everything.
        near = SKY if figure.has(GIANT) else ground.level(figure.at)
        far = SKY if target is not None and target.has(GIANT) else ground.level(square)
        is_trick = figure.has(TRICK_SHOT) and not self.is_based(figure)
        blockers = None if is_trick else self._blockers(figure, target, square, past)
        flat = near == far and near != SKY
        status, where = sight.trace_at(
            ground, blockers, figure.at, square, at_wall, min(near, far), flat
        )
        return sight.CLEAR if is_trick and status == sight.HINDERED else status, where

    def _blockers(
        self, figure: Figure, target: Figure | None, square: i64, past: Figure | None
    ) -> Squares:
        ground, blockers = self.terrain.ground, self.terrain.no_squares()
        least = figure.size() if target is None else max(figure.size(), target.size())
        if ground.level(figure.at) != ground.level(square):
            least = max(least, 1)
        lowest = min(ground.level(figure.at), ground.level(square))
        for other in self.figures:
            ignored = other is past or (figure.has(SHARPSHOOTER) and other.side != figure.side)
            if other.size() >= least and ground.level(other.at) >= lowest and not ignored:
                blockers.add(other.at)
        return blockers

    def destinations(self, figure: Figure, speed: i64, way: i64, dashes: bool) -> Squares:
        """Where a move can end, given that the figure breaks away from anyone now next to it."""
        stops = self._stops(figure, speed, way, dashes)
        if way == PHASE and stops.is_empty():
            squares = self.terrain.within(speed, figure.at)
        else:
            squares = self.terrain.routes(way).reach(figure.at, speed, stops)
        self.keep_free(squares)
        squares.add(figure.at)
        return squares

    def path(self, figure: Figure, to: i64, way: i64, dashes: bool) -> vec[i64]:
        stops = self._stops(figure, MAX_SIDE, way, dashes)
        return self.terrain.routes(way).path(figure.at, to, stops)

    def speed_left(self, figure: Figure, to: i64, speed: i64, way: i64, dashes: bool) -> i64:
        stops = self._stops(figure, MAX_SIDE, way, dashes)
        return self.terrain.routes(way).speed_left(figure.at, to, speed, stops)

    def _stops(self, figure: Figure, speed: i64, way: i64, dashes: bool) -> Squares:
        """The squares that the figure cannot go on from."""
        stops = self.terrain.no_squares()
        wary = is_on_foot(way) and not dashes
        for enemy in self.figures:
            if enemy.side == figure.side or distance(enemy.at, figure.at) > speed:
                continue
            if is_on_foot(way):
                stops.add(enemy.at)
            holds = wary or (enemy.has(STICKY) and not figure.has(GIANT))
            if holds and not self.adjacent(figure, enemy):
                stops.add_towards(enemy.at, self.terrain.around(enemy.at))
        return stops
