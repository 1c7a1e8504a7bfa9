"""Plans to set against the favourite. No two of them open alike."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.search.puppets import Plan
from fracas.bots.search.sandbox import Sandbox
from fracas.bots.search.stage import Stage
from fracas.core.choices import PIECE, sort_of, value_of
from fracas.core.pieces import NOBODY
from fracas.core.questions import Question
from fracas.core.rng import Rng

# How often each sort of plan is drawn, in per cent of the draws that get that far
OBVIOUS: Final = 40
WHOLE_TURN: Final = 20
OTHER_PIECE: Final = 20

REPEATS: Final = 12
"""After this many in a row, the scripts are taken to have nothing new to offer."""


@final
class Proposals:
    def __init__(self, sandbox: Sandbox, question: Question, favourite: Plan, rng: Rng) -> None:
        stage = sandbox.rehearse(favourite)
        self.sandbox: Final = sandbox
        self.favourite: Final = favourite
        self.rng: Final = rng
        self.side: Final = question.side
        self.pieces: Final = _pieces(question)
        self.piece: Final = _first_piece(question, stage)
        """The one that the favourite acts with."""
        self.obvious: Final = _other_targets(favourite, stage)
        if self.piece != NOBODY and sandbox.repertoire.rests:
            self.obvious.append(Plan(favourite.style, [*favourite.benched, self.piece]))
        self.seen: Final = {tuple(stage.choices)}
        self.repeats: i64 = 0

    def are_spent(self) -> bool:
        return self.repeats >= REPEATS or not self.pieces

    def next(self) -> Plan | None:
        """None if the one drawn is nothing new."""
        plan = self._draw()
        if plan.benched is self.favourite.benched:
            opening = tuple(self.sandbox.rehearse(plan).choices)
            if opening in self.seen:
                self.repeats += 1
                return None
            self.seen.add(opening)
        self.repeats = 0
        return plan

    def _draw(self) -> Plan:
        rng, battle, repertoire = self.rng, self.sandbox.battle, self.sandbox.repertoire
        style, benched = self.favourite.style, self.favourite.benched
        if self.obvious and rng.below(100) < OBVIOUS:
            return self.obvious.pop(rng.below(len(self.obvious)))
        if rng.below(100) < WHOLE_TURN:
            return Plan(repertoire.varied(battle, self.side, rng, 0), benched)
        piece = self.piece
        if piece == NOBODY or rng.below(100) < OTHER_PIECE:
            piece = self.pieces[rng.below(len(self.pieces))]
        opener = repertoire.varied(battle, self.side, rng, 1 + rng.below(1000))
        return Plan(style, benched, opener, piece)


def _pieces(question: Question) -> list[int]:
    if question.piece is not None:
        return [question.piece.index]
    return [value_of(choice) for choice in question.choices if sort_of(choice) == PIECE]


def _first_piece(question: Question, stage: Stage) -> i64:
    if question.piece is not None:
        return question.piece.index
    if stage.choices and sort_of(stage.choices[0]) == PIECE:
        return value_of(stage.choices[0])
    return NOBODY


def _other_targets(favourite: Plan, stage: Stage) -> list[Plan]:
    for index in range(1, len(stage.choices)):
        if sort_of(stage.choices[index]) == PIECE:
            return [
                Plan(favourite.style, favourite.benched, target=other)
                for other in stage.options[index]
                if sort_of(other) == PIECE and other != stage.choices[index]
            ]
    return []
