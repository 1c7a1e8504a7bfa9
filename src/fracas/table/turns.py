"""Turns and activations (T5, T6)."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import DONE, END_TURN, NO_CHOICE, PIECE, sort_of, value_of
from fracas.core.pieces import NOBODY, Piece
from fracas.core.questions import TURN, Question, Topic
from fracas.core.tasks import Bookkeeping, Narrowing, Task
from fracas.table.actions import BASIC_ACTIONS
from fracas.table.models import Model
from fracas.table.state import TableState
from fracas.table.vanishing import RETURN

ACTION: Final = Topic("action", "Choose an action for {piece}, or be done.", ends_turn=True)


def _is_ready(piece: Piece, side: i64) -> bool:
    return piece.side == side and not piece.removed and not cast(Model, piece).activated


def _first_ready(battle: TableState, side: i64) -> i64:
    for piece in battle.pieces:
        if _is_ready(piece, side):
            return piece.index
    return NOBODY


def hand_over(battle: TableState, last: i64) -> None:
    """Plan the next activation, for the first side after `last` that has a piece left."""
    sides = len(battle.sides)
    chosen: i64 = NOBODY
    for offset in range(sides, 0, -1):
        side = (last + offset) % sides
        if battle.setup.factions[side].wild:
            continue
        if _first_ready(battle, side) != NOBODY:
            chosen = side
        elif not battle.has_finisher:
            battle.has_finisher = True
            battle.first = side
    if chosen != NOBODY:
        battle.then(CHOOSE_PIECE, chosen)


@final
class StartRound(Bookkeeping):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        table = cast(TableState, battle)
        table.open_round()
        table.passing = 0
        table.has_finisher = False
        for piece in table.pieces:
            if not piece.removed:
                table.refresh(piece)
        hand_over(table, table.first + len(table.sides) - 1)
        table.then(END_ROUND)
        table.then(self)


@final
class EndRound(Bookkeeping):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        battle.close_round()


@final
class ChoosePiece(Narrowing):
    """A side that ends its turn still activates its pieces in turn, but they do nothing."""

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        if cast(TableState, battle).passing >> subject & 1:
            return None
        question = Question(TURN, subject)
        for piece in battle.pieces:
            if _is_ready(piece, subject):
                question.add(piece.choice)
        if len(question.choices) == 0:
            return None
        battle.add_offers(question)
        question.add_default(END_TURN)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        table = cast(TableState, battle)
        if choice == NO_CHOICE and _first_ready(table, subject) == NOBODY:
            # A correction has taken its last piece away.
            hand_over(table, subject)
        elif choice in (END_TURN, NO_CHOICE):
            _pass_the_rest(table, subject)
            _activate(table, table.model(_first_ready(table, subject)), acts=False)
        elif sort_of(choice) == PIECE:
            _activate(table, table.model(value_of(choice)), acts=True)
        else:
            table.then(table.setup.tasks[value_of(choice)], subject)
            table.then(self, subject)


def _pass_the_rest(battle: TableState, side: i64) -> None:
    one: i64 = 1
    battle.passing |= one << side


def _activate(battle: TableState, model: Model, acts: bool) -> None:
    model.activated = True
    battle.active = model.index
    battle.can_move = battle.can_act = acts
    battle.has_moved = False
    battle.log.activated(model)
    if not model.is_standing():
        battle.then(RETURN, model.index)
    if acts:
        battle.then(CHOOSE_ACTION, model.index)
    else:
        _end_activation(battle, model)


def _end_activation(battle: TableState, model: Model) -> None:
    battle.active = NOBODY
    hand_over(battle, model.side)


@final
class ChooseAction(Narrowing):
    """Outside the fighting there is no activation, and this picks one free action."""

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        table = cast(TableState, battle)
        model = table.model(subject)
        question = Question(ACTION, model.side, model)
        if model.is_standing():
            for action in BASIC_ACTIONS:
                if action.refusal(table, model) is None:
                    question.add(action.choice)
            for trait in model.card.traits:
                for action in trait.actions:
                    if action.refusal(table, model) is None:
                        question.add(action.choice)
        if table.active != NOBODY:
            if not table.mapped:
                table.add_offers(question)
            question.add_default(DONE)
            if table.setup.holds_turns:
                question.add(END_TURN)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        table = cast(TableState, battle)
        if choice == END_TURN:
            _pass_the_rest(table, table.pieces[subject].side)
        if choice in (DONE, END_TURN):
            _end_activation(table, table.model(subject))
            return
        table.then(table.setup.tasks[value_of(choice)], subject)
        if table.active != NOBODY:
            table.then(self, subject)


START_ROUND: Final = StartRound("start_round")
END_ROUND: Final = EndRound("end_round")
CHOOSE_PIECE: Final = ChoosePiece("choose_piece")
CHOOSE_ACTION: Final = ChooseAction("choose_action")
STAGES: Final[list[Task]] = [START_ROUND, END_ROUND, CHOOSE_PIECE, CHOOSE_ACTION, RETURN]
