"""Where a rule's answers and dice come from: the tape, a bot, the generator, or a pause."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fracas.core import dice
from fracas.core.choices import FACES, NO_CHOICE, choice_of, sort_of, value_of
from fracas.core.named import Named
from fracas.core.questions import ROLL, Question
from fracas.core.rng import Rng

if TYPE_CHECKING:
    from fracas.core.battle import Battle


@mypyc_attr(allow_interpreted_subclasses=True)
class Answerer:
    """Answers a side's questions on the spot. It must pick a legal choice and change nothing."""

    @abstractmethod
    def pick(self, battle: Battle, question: Question) -> i64: ...


@final
class Throw(Named):
    """What a roll that is asked for is about."""

    def __init__(self, purpose: str, needed: i64, again: bool) -> None:
        super().__init__(purpose, purpose.replace("_", " "))
        self.needed: Final = needed
        """The lowest total that succeeds, or 0. Of one die that has it, nothing else matters."""
        self.again: Final = again
        """Whether it takes the place of the roll before."""


class Pause(Exception):
    """Unwinds a step that has reached a question which nobody present can answer."""


class Misfit(Exception):
    """The tape does not answer what the step asks, so the rules have changed since."""


@final
class Answers:
    def __init__(self, sides: i64) -> None:
        self.rng = Rng(0, 0, 0, 0)
        self.by_hand = False
        """Whether a roll is a question, in place of a draw from the generator."""
        self.seats: list[Answerer | None] = [None] * sides
        self.asks_all = False
        """Whether even a question with one option is put to its seat."""
        self.taping = True
        self.tape = vec[i64]()
        """The answers and dice of the step under way."""
        self.played: i64 = 0
        self.pending: Question | None = None

    def is_replaying(self) -> bool:
        return self.played < len(self.tape)

    def on_the_spot(self, battle: Battle, question: Question, always: bool) -> i64:
        """The answer if it is forced or a bot is seated, and otherwise NO_CHOICE."""
        if not (always or self.asks_all) and question.is_forced():
            return question.at(0)
        seat = self.seats[question.side]
        return i64(NO_CHOICE) if seat is None else seat.pick(battle, question)

    def ask(self, battle: Battle, question: Question) -> i64:
        if self.is_replaying():
            choice = self._replay()
            if not question.allows(choice):
                raise Misfit
            return choice
        choice = self.on_the_spot(battle, question, always=False)
        if choice == NO_CHOICE and self._is_wild(battle, question):
            choice = question.default()
        if choice == NO_CHOICE:
            self.pending = question
            raise Pause
        self._record(choice)
        return choice

    def _is_wild(self, battle: Battle, question: Question) -> bool:
        """Nobody chooses for a wild side, though somebody may have to roll its dice."""
        return question.topic is not ROLL and battle.setup.factions[question.side].wild

    def throw(
        self, battle: Battle, purpose: str, side: i64, count: i64, needed: i64, again: bool
    ) -> i64:
        if self.by_hand:
            question = Question(ROLL, side, None, Throw(purpose, needed, again))
            question.amount = count
            return value_of(self.ask(battle, question))
        if self.is_replaying():
            choice = self._replay()
            if sort_of(choice) != FACES or dice.at_least(value_of(choice), 1) != count:
                raise Misfit
            return value_of(choice)
        faces = dice.throw(self.rng, count)
        self._record(choice_of(FACES, faces))
        return faces

    def _replay(self) -> i64:
        self.played += 1
        return self.tape[self.played - 1]

    def _record(self, choice: i64) -> None:
        if self.taping:
            self.tape = append(self.tape, choice)
            self.played += 1
