"""The hooks through which a rule set, or another block, calls a scenario's blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from fracas.core.items import Item
from fracas.core.pieces import Piece
from fracas.core.questions import Question

if TYPE_CHECKING:
    from fracas.core.battle import Battle


class Block:
    """A reusable part of a scenario. It keeps its state in the battle's counters.

    Blocks hear of each moment in the order that the scenario lists them. A hook may roll
    dice, but to ask a question it plans a task.
    """

    def game_started(self, battle: Battle) -> None:
        """The moment to plan set-up tasks."""

    def offer(self, battle: Battle, question: Question) -> None:
        """Add verbs that the questioned side may use, at no cost, between its actions."""

    def why_not(self, battle: Battle, question: Question, choice: i64) -> str | None:
        """Why one of this block's verbs is not on offer."""
        return None

    def piece_removed(self, battle: Battle, piece: Piece, at: i64) -> None:
        """A piece that stood `at` has just been knocked out or destroyed."""

    def item_taken(self, battle: Battle, item: Item, piece: Piece) -> None:
        """A piece has just picked an item up."""

    def action_ended(self, battle: Battle) -> None:
        """An action or an effect has resolved, with all that follows from it."""

    def round_ended(self, battle: Battle) -> None:
        """Every player has had a turn."""

    def wave_placed(self, battle: Battle) -> None:
        """A wave is on the table, and has not yet acted."""

    def wave_ended(self, battle: Battle, last: bool) -> None:
        """A wave is beaten or has withdrawn."""
