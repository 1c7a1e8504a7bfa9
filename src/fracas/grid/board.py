"""Where the figures stand. Rules about distance reach the map through these queries."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING, PHASE, WALK, is_on_foot, slowing
from fracas.grid.power import STICKY
from fracas.grid.sight import line_of_fire
from fracas.grid.squares import Squares, distance
from fracas.grid.terrain import Terrain


@final
class Board:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.figures = vec[Figure]()
        """Those on the map, in the order mustered. A change makes a new list, so loops are safe."""
        self.occupied = terrain.no_squares()

    def lay_out(self, figures: vec[Figure]) -> None:
        self.figures = figures
        self.occupied = self.terrain.no_squares()
        for figure in figures:
            self.occupied.add(figure.at)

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
        return line_of_fire(self.terrain.ground, self.occupied, figure.at, square)

    def destinations(self, figure: Figure, speed: i64, way: i64) -> Squares:
        """Where a move can end, given that the figure breaks away from anyone now next to it."""
        stops = self._stops(figure, speed, way)
        if way == PHASE and stops.size() == 0:
            squares = self.terrain.within(speed, figure.at)
        else:
            squares = self.terrain.routes(way).reach(figure.at, speed, stops)
        self.keep_free(squares)
        squares.add(figure.at)
        return squares

    def path(self, figure: Figure, to: i64, speed: i64, way: i64) -> vec[i64]:
        return self.terrain.routes(way).path(figure.at, to, self._stops(figure, speed, way))

    def _stops(self, figure: Figure, speed: i64, way: i64) -> Squares:
        """The squares that the figure cannot go on from."""
        stops = self.terrain.no_squares()
        for enemy in self.figures:
            if enemy.side == figure.side or distance(enemy.at, figure.at) > speed:
                continue
            if is_on_foot(way):
                stops.add(enemy.at)
            if (is_on_foot(way) or enemy.has(STICKY)) and not self.adjacent(figure, enemy):
                stops.add_towards(enemy.at, self.terrain.around(enemy.at))
        return stops
