"""Taking a friend along on a move."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import value_of
from fracas.core.questions import Question, Topic
from fracas.grid import objects
from fracas.grid.figures import Figure
from fracas.grid.power import CARRIES, FURIOUS, TINY, UNWIELDY
from fracas.grid.squares import Squares
from fracas.grid.state import GridState

CARRY: Final = "carry"
SET_DOWN: Final = Topic("set_down", "Carry: choose where {piece} is set down.")
BURDEN: Final = 2


def obstacle(battle: GridState, figure: Figure, friend: Figure) -> str | None:
    """Why one figure cannot carry another."""
    if friend.side != figure.side or not battle.may_adjoin(figure, friend):
        return "only an adjacent friend can be carried"
    if friend.has(FURIOUS) or objects.held_by(battle, friend) is not None:
        return "nobody with Battle Fury or an object can be carried"
    if _is_pocketed(figure, friend):
        return None
    if not figure.has(CARRIES):
        return "only a smaller, tiny friend can be carried by this figure"
    if friend.has(UNWIELDY) or friend.size() > figure.size():
        return "no flier, transporter, duo or larger figure can be carried"
    return None


def _is_pocketed(figure: Figure, friend: Figure) -> bool:
    return friend.has(TINY) and not figure.has(TINY)


def burden(figure: Figure, passenger: Figure) -> i64:
    """The penalty to speed."""
    return 0 if _is_pocketed(figure, passenger) else BURDEN


def room_beside(battle: GridState, square: i64, figure: Figure, passenger: Figure) -> Squares:
    """Where the passenger could be set down, were its carrier on that square."""
    board = battle.board
    squares, others = board.terrain.no_squares(), board.occupied.copy()
    others.discard(figure.at)
    others.discard(passenger.at)
    squares.add_towards(square, board.terrain.around(square))
    squares.exclude(others)
    squares.exclude(board.terrain.blocking)
    return battle.offered(squares)


def set_down(battle: GridState, figure: Figure, passenger: Figure) -> None:
    question = Question(SET_DOWN, figure.side, passenger)
    question.places = room_beside(battle, figure.at, figure, passenger)
    battle.carry(passenger, vec[i64]([passenger.at, value_of(battle.ask(question))]), CARRY)
    passenger.acted = True
