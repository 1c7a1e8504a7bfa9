"""The grid's side of the contract with scenario blocks, as far as it needs no coordinates."""

from mypy_extensions import i64

from fracas.core.pieces import NOBODY, Piece
from fracas.core.questions import Question
from fracas.grid import explain, objects, turns
from fracas.grid.figures import Figure
from fracas.grid.state import GridState
from fracas.grid.strike import CLOSE_COMBAT, RANGED_COMBAT, Strike


class GridFight(GridState):
    def areas_chosen(self) -> None:
        if self.grid.has_objects:
            for side in sorted(self.setup.players, key=lambda side: side < self.first):
                self.then(objects.PLACE_OBJECTS, side)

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

    def strike_at(self, piece: Piece, target: Piece) -> Strike | None:
        figure, victim = self.figure(piece.index), self.figure(target.index)
        for strike in (CLOSE_COMBAT, RANGED_COMBAT):
            if strike.target_obstacle(self, figure, victim) is None:
                return strike
        return None

    def activate(self, piece: Piece, hunting: Piece) -> None:
        self.was_held = False
        self.log.activated(piece, hunting)

    def assault(self, piece: Piece, target: Piece) -> None:
        strike = self.strike_at(piece, target)
        if strike is not None:
            strike.perform(self, self.figure(piece.index), target.choice, False)
            self.attack = None
            self.count_action(strike, True)
