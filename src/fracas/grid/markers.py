"""Laying markers of smoke or rubble on the map."""

from typing import Final

from mypy_extensions import i64

from fracas.core.choices import DONE, value_of
from fracas.core.named import Named
from fracas.core.questions import Question, Topic
from fracas.grid.effects import Effect
from fracas.grid.figures import Figure
from fracas.grid.squares import Squares
from fracas.grid.state import GridState

MARKER: Final = Topic("marker", "{about}: place another marker ({amount} left), or be done.")


def next_marker(
    battle: GridState, figure: Figure, source: Named, squares: Squares, left: i64
) -> i64 | None:
    question = Question(MARKER, figure.side, figure, source)
    question.add(DONE)
    question.places = squares
    question.amount = left
    choice = battle.ask(question)
    return None if choice == DONE else value_of(choice)


def lay(battle: GridState, marker: Effect, square: i64, detail: str) -> None:
    marker.at = square
    marker.detail = detail
    battle.add_effect(marker)
