"""Verbs that record what the players have settled at the table, without playing it through."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import NO_CHOICE, NUMBER, NUMBERS, choice_of, value_of
from fracas.core.pieces import NOBODY, Piece
from fracas.core.questions import Question, Topic
from fracas.core.setup import Setup
from fracas.core.tasks import Task
from fracas.grid.action import Action
from fracas.grid.figures import Figure
from fracas.grid.state import GridState

WHICH_PIECE: Final = Topic("recorded", "{about}: choose the piece.", insists=True)
HOW_MUCH: Final = Topic("amount", "How much damage did {piece} take?", insists=True)
CAUSE: Final = "table"


class Shortcut(Task):
    def pieces(self, battle: Battle) -> list[Piece]:
        """Those that it could be about."""
        return [piece for piece in battle.pieces if piece.is_standing()]

    def record(self, battle: Battle, piece: Piece) -> None:
        """What it does."""

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        question = Question(WHICH_PIECE, battle.first, None, self)
        for piece in self.pieces(battle):
            question.add(piece.choice)
        return question if question.size() else None

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        if choice != NO_CHOICE:
            self.record(battle, battle.pieces[value_of(choice)])


@final
class KnockOut(Shortcut):
    def __init__(self) -> None:
        super().__init__("knock_out", "Knock out", "A piece has been knocked out or destroyed.")

    def record(self, battle: Battle, piece: Piece) -> None:
        battle.wound(piece, piece.health_left(), CAUSE, NOBODY)
        battle.close_action()


@final
class Damage(Shortcut):
    def __init__(self) -> None:
        super().__init__("damage", "Damage", "A piece has taken damage, after all reductions.")

    def record(self, battle: Battle, piece: Piece) -> None:
        question = Question(HOW_MUCH, battle.first, piece, self)
        for amount in range(1, min(piece.health_left() + 1, NUMBERS)):
            question.add(choice_of(NUMBER, amount))
        battle.wound(piece, value_of(battle.ask(question)), CAUSE, NOBODY)
        battle.close_action()


@final
class _AnyAction(Action):
    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        self.declare(battle, figure, free)


@final
class Acted(Shortcut):
    """On the grid. It costs an action and gives a token, with any pushing damage."""

    def __init__(self, setup: Setup) -> None:
        super().__init__("acted", "Acted", "A figure has taken an action, and gets a token.")
        self.action: Final = setup.add_task(_AnyAction("tracker.act", self.title, kind=self.name))

    def pieces(self, battle: Battle) -> list[Piece]:
        grid = cast(GridState, battle)
        return [
            figure
            for figure in grid.board.figures
            if figure.side == grid.active and self.action.cost_obstacle(grid, figure) is None
        ]

    def record(self, battle: Battle, piece: Piece) -> None:
        self.action.run(battle, piece.index, NO_CHOICE)
