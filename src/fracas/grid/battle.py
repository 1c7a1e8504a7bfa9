"""A game on a map: the space answers from its board."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.items import Item
from fracas.core.pieces import Piece
from fracas.core.places import Places
from fracas.grid import demolition, knockback, objects, sight
from fracas.grid.attack import Attack
from fracas.grid.figures import Figure
from fracas.grid.squares import MAX_SIDE, Squares
from fracas.grid.wild import GridWilds


@final
class GridBattle(GridWilds):
    def area(self, side: i64, leeway: i64 = 0) -> Squares:
        """A side's starting area, and every square within `leeway` of it."""
        squares = self.board.terrain.no_squares()
        for square in self.grid.map.areas[self.sides[side].area].listed():
            squares.add_within(self.area_growth + leeway, square)
        return squares

    def _room(self, side: i64, leeway: i64) -> Squares:
        squares = self.area(side, leeway)
        self.board.keep_free(squares)
        return squares

    def areas_chosen(self) -> None:
        """If any force does not fit, every area grows."""
        for side in self.setup.players:
            force = len([piece for piece in self.pieces if piece.side == side])
            while self._room(side, 0).size() < force and self.area_growth < MAX_SIDE:
                self.area_growth += 1
        if self.log.on:
            for side in self.setup.players:
                squares = [self.setup.point(square) for square in self.area(side).listed()]
                self.log.for_side("area_chosen", side, {"squares": squares})
        super().areas_chosen()

    def entry_places(self, piece: Piece, leeway: i64) -> Places:
        return self._room(piece.side, leeway)

    def overflow_places(self, piece: Piece) -> Places:
        leeway: i64 = 1
        while self._room(piece.side, leeway).size() == 0 and leeway < MAX_SIDE:
            leeway += 1
        return self._room(piece.side, leeway)

    def object_sites(self) -> Squares:
        terrain = self.board.terrain
        squares = terrain.within(MAX_SIDE, 0)
        for square in squares.listed():
            squares.put(square, terrain.ground.is_clear(square))
        for side in self.setup.players:
            squares.exclude(self.area(side))
        return squares

    def is_beside(self, a: Figure, b: Figure) -> bool:
        return self.board.adjacent(a, b)

    def is_hindered(self, shooter: Figure, target: Figure) -> bool:
        return self.board.line_of_fire(shooter, target.at) == sight.HINDERED

    def stands_in(self, figure: Figure, marker: str) -> bool:
        return self.has_marker(figure.at, marker)

    def struck(self, attack: Attack) -> Figure | None:
        return self.board.figure_at(attack.centre)

    def caught(self, square: i64, source: str, central: Figure | None = None) -> vec[Figure]:
        return self.board.on_or_beside(square)

    def holders(self, figure: Figure) -> vec[Figure]:
        return self.board.beside(figure, friends=False)

    def object_at(self, square: i64) -> Item:
        return next(item for item in objects.lying(self) if item.at == square)

    def carry(self, figure: Figure, path: vec[i64], cause: str) -> None:
        figure.immune = False
        self.board.shift(figure, path[-1])
        self.log.moved(figure, path, cause)

    def push(self, figure: Figure, origin: i64, squares: i64) -> i64:
        return knockback.slide(self, figure, origin, squares)

    def destroy(self, origin: i64, square: i64) -> None:
        demolition.destroy(self, origin, square)
