"""The grid's side of the contract with scenario blocks."""

from typing import final

from mypy_extensions import i64

from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import Places
from fracas.core.questions import Question
from fracas.grid import explain, objects, turns
from fracas.grid.figures import Figure
from fracas.grid.squares import MAX_SIDE, Squares
from fracas.grid.wild import WildState


@final
class GridBattle(WildState):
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
        if self.grid.has_objects:
            for side in sorted(self.setup.players, key=lambda side: side < self.first):
                self.then(objects.PLACE_OBJECTS, side)

    def entry_places(self, piece: Piece, leeway: i64) -> Places:
        return self._room(piece.side, leeway)

    def overflow_places(self, piece: Piece) -> Places:
        leeway: i64 = 1
        while self._room(piece.side, leeway).size() == 0 and leeway < MAX_SIDE:
            leeway += 1
        return self._room(piece.side, leeway)

    def enter(self, piece: Piece, at: i64) -> None:
        piece.at = at
        figure = self.figure(piece.index)
        self.sides[piece.side].grenades += figure.card.grenades
        self.lay_out()
        self.log.entered(piece)
        if figure.card.feats or self.grid.assigned_feats:
            for name in figure.card.feats + self._assigned_to(figure):
                self.give_feat(figure, name)

    def _assigned_to(self, figure: Figure) -> list[str]:
        earlier = self.pieces[: figure.index]
        twins = [one for one in earlier if one.profile is figure.card and one.side == figure.side]
        return self.grid.assigned_feats.get((figure.side, figure.card.name, len(twins) + 1), [])

    def refresh(self, piece: Piece) -> None:
        self.figure(piece.index).tokens = 0

    def start_fighting(self, opening: bool) -> None:
        for figure in self.board.figures:
            figure.immune = opening
        self.then(turns.START_ROUND)

    def stop_fighting(self) -> None:
        self.agenda.clear()
        self.active = NOBODY
        self.actions_left = 0
        self.end_effects(self.effects.copy())

    def can_act_freely(self, piece: Piece) -> bool:
        return turns.can_act(self, self.figure(piece.index))

    def act_freely(self, piece: Piece) -> None:
        self.then(turns.CHOOSE_ACTION, piece.index)

    def why_not(self, question: Question, choice: i64) -> str | None:
        return explain.why_not(self, question, choice)
