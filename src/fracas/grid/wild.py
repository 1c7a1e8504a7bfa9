"""Creatures on the grid. They act between rounds, so they spend no actions and take no tokens."""

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.choices import PLACE, choice_of
from fracas.core.pieces import Piece, Profile
from fracas.grid.fight import GridFight
from fracas.grid.figures import Figure
from fracas.grid.ground import WALK
from fracas.grid.movement import WALKING
from fracas.grid.routes import BARRED
from fracas.grid.squares import DIRECTIONS, HERE, MAX_SIDE, Squares, distance, step
from fracas.grid.values import range_of


class GridWilds(GridFight):
    """The part of `GridBattle` that brings creatures on and steers them."""

    def unit_places(
        self, profile: Profile, side: i64, count: i64, anchor: i64, clearance: i64
    ) -> vec[i64]:
        room = self.board.terrain.within(MAX_SIDE, anchor)
        self.board.keep_free(room)
        for figure in self.board.figures:
            room.exclude(self.board.terrain.within(max(clearance - 1, 0), figure.at))
        while room.size() >= count:
            equals = _nearest(room, anchor)
            unit = self._gather(equals[self.draw("spawn_spot", side, len(equals))], room, count)
            if len(unit) == count:
                return unit
        return vec[i64]()

    def _gather(self, first: i64, room: Squares, count: i64) -> vec[i64]:
        """Up to `count` squares that adjoin one another, which are taken out of `room`."""
        unit = vec[i64]([first])
        room.discard(first)
        index: i64 = 0
        while index < len(unit):
            for square in self.board.terrain.within(1, unit[index]).listed():
                fits = room.has(square) and self.board.terrain.adjacent(unit[index], square)
                if fits and len(unit) < count:
                    unit = append(unit, square)
                    room.discard(square)
            index += 1
        return unit

    def nearest_enemy(self, piece: Piece, attackable: bool) -> Piece | None:
        nearest: Figure | None = None
        for other in self.board.figures:
            if other.side == piece.side or (attackable and not self.can_attack(piece, other)):
                continue
            if nearest is None or distance(piece.at, other.at) < distance(piece.at, nearest.at):
                nearest = other
        return nearest

    def is_engaged(self, piece: Piece) -> bool:
        return self.board.is_based(self.figure(piece.index))

    def can_attack(self, piece: Piece, target: Piece) -> bool:
        return self.strike_at(piece, target) is not None

    def can_close_on(self, piece: Piece, target: Piece) -> bool:
        figure = self.figure(piece.index)
        return self._threatens(figure, self._closest(figure, target), target)

    def _threatens(self, figure: Figure, square: i64, target: Piece) -> bool:
        if self.board.terrain.adjacent(square, target.at):
            return True
        is_in_range = distance(square, target.at) <= range_of(self, figure)
        return is_in_range and self.board.has_line(square, target.at)

    def _closest(self, figure: Figure, target: Piece) -> i64:
        """The nearest square from which it could attack, or else the best one on the way."""
        squares = WALKING.destinations(self, figure)
        posts = self.board.terrain.no_squares()
        for square in squares.listed():
            if self._threatens(figure, square, target):
                posts.add(square)
        if posts.size():
            return _nearest(posts, figure.at)[0]
        return _nearest(self._best_on_foot(squares, target.at), target.at)[0]

    def _best_on_foot(self, squares: Squares, goal: i64) -> Squares:
        """Those of the squares that are the fewest steps from the goal, or all if none is."""
        terrain = self.board.terrain
        seen, ring = terrain.within(0, goal), terrain.within(0, goal)
        while ring.size():
            ring = self._one_step_from(ring)
            ring.exclude(seen)
            seen.include(ring)
            best = ring.copy()
            best.keep(squares)
            if best.size():
                return best
        return squares

    def _one_step_from(self, squares: Squares) -> Squares:
        reached, routes = self.board.terrain.no_squares(), self.board.terrain.routes(WALK)
        for square in squares.listed():
            for towards in range(DIRECTIONS):
                if towards != HERE and routes.sort(square, towards) != BARRED:
                    reached.add(step(square, towards))
        return reached

    def approach(self, piece: Piece, target: Piece) -> None:
        figure, start = self.figure(piece.index), piece.at
        square = self._closest(figure, target)
        if square != start:
            WALKING.perform(self, figure, choice_of(PLACE, square), False)
            if figure.at != start:
                self.count_action(WALKING, False)


def _nearest(squares: Squares, anchor: i64) -> vec[i64]:
    """All that are the least range from the anchor."""
    nearest = vec[i64]()
    for square in squares.listed():
        if len(nearest) == 0 or distance(square, anchor) < distance(nearest[0], anchor):
            nearest = vec[i64]([square])
        elif distance(square, anchor) == distance(nearest[0], anchor):
            nearest = append(nearest, square)
    return nearest
