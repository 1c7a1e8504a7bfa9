"""A question and its options, as programs see them."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, final, overload

from mypy_extensions import i64, mypyc_attr

from fracas.core import dice, questions, wording
from fracas.core.battle import Battle
from fracas.core.choices import (
    FACES,
    NO,
    NO_CHOICE,
    NUMBER,
    PLACE,
    SORTS,
    YES,
    choice_of,
    sort_of,
    value_of,
)
from fracas.core.places import NOWHERE
from fracas.core.setup import Setup


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Option:
    """One legal answer. It prints as, and equals, text that `Game.answer` also accepts."""

    def __init__(self, battle: Battle, asked: questions.Question, choice: i64) -> None:
        self.battle: Final = battle
        self.asked: Final = asked
        self.choice: Final = choice

    @property
    def code(self) -> int:
        """Its meaning is fixed for the scenario and the kind of question.

        A point that is legal but not among the options has the code of the nearest that is.
        """
        choice, places = self.choice, self.asked.places
        if places is not None and sort_of(choice) == PLACE:
            choice = choice_of(PLACE, places.nearest(value_of(choice)))
        return wording.choice_code(self.battle, self.asked, choice)

    @property
    def sort(self) -> str:
        """`verb`, `piece`, `place`, `number` or `faces`."""
        return SORTS[sort_of(self.choice)]

    @property
    def value(self) -> object:
        """`[x, y]` for a place, a list for dice, a plain number, or else the text."""
        sort, value = sort_of(self.choice), value_of(self.choice)
        if sort == PLACE:
            return self.battle.setup.point(value)
        if sort == FACES:
            return dice.unpack(value)
        return value if sort == NUMBER and not self.asked.labels else str(self)

    def __str__(self) -> str:
        return wording.choice_text(self.battle, self.asked, self.choice)

    def __repr__(self) -> str:
        return f"<Option {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Option, str)) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Options:
    """A sequence that makes each option only when it is asked for."""

    def __init__(self, battle: Battle, asked: questions.Question) -> None:
        self.battle: Final = battle
        self.asked: Final = asked
        self.size: Final = asked.size()

    def __len__(self) -> int:
        return self.size

    @overload
    def __getitem__(self, index: int) -> Option: ...
    @overload
    def __getitem__(self, index: slice) -> list[Option]: ...
    def __getitem__(self, index: object) -> object:
        if isinstance(index, int) and 0 <= index < int(self.size):
            return self._at(index)
        found = range(int(self.size)).__getitem__(index)  # type: ignore[call-overload]
        return self._at(found) if isinstance(found, int) else [self._at(i) for i in found]

    def _at(self, index: i64) -> Option:
        return Option(self.battle, self.asked, self.asked.at(index))

    def __iter__(self) -> Iterator[Option]:
        return map(self._at, range(int(self.size)))

    def __reversed__(self) -> Iterator[Option]:
        return map(self._at, range(int(self.size) - 1, -1, -1))

    def __contains__(self, answer: object) -> bool:
        choice = choice_for(self.battle, self.asked, answer)
        return choice != NO_CHOICE and self.asked.allows(choice)

    def index(self, answer: object) -> int:
        return list(self).index(
            Option(self.battle, self.asked, choice_for(self.battle, self.asked, answer))
        )

    def count(self, answer: object) -> int:
        return 1 if self.__contains__(answer) else 0

    def __repr__(self) -> str:
        shown = ", ".join([str(self._at(index)) for index in range(min(self.size, 20))])
        return f"<{self.size} options: {shown}{', ...' if self.size > 20 else ''}>"


Sequence.register(Options)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Question:
    """What a game is waiting for."""

    def __init__(self, battle: Battle, asked: questions.Question) -> None:
        self.battle: Final = battle
        self.asked: Final = asked

    @property
    def options(self) -> Options:
        return Options(self.battle, self.asked)

    @property
    def default(self) -> Option:
        return Option(self.battle, self.asked, self.asked.default())

    @property
    def side(self) -> str:
        return self.battle.setup.factions[self.asked.side].name

    @property
    def kind(self) -> str:
        return self.asked.topic.kind

    @property
    def prompt(self) -> str:
        return wording.prompt(self.battle, self.asked)

    @property
    def routine(self) -> bool:
        """Whether the default is the obvious answer."""
        return self.asked.topic.routine

    @property
    def piece(self) -> str | None:
        """The id of the piece that the question is about."""
        return None if self.asked.piece is None else self.asked.piece.id

    @property
    def purpose(self) -> str | None:
        """What a roll is for, or the action or power that any other question belongs to."""
        return None if self.asked.about is None else self.asked.about.name

    @property
    def dice(self) -> int:
        """How many faces a roll needs."""
        return self.asked.amount if self.asked.topic is questions.ROLL else 0

    def __repr__(self) -> str:
        return f"<Question {self.kind}: {self.prompt}>"


def choice_for(battle: Battle, asked: questions.Question, answer: object) -> i64:
    """What an answer names, legal or not. NO_CHOICE if it names nothing."""
    if isinstance(answer, Option):
        if answer.battle.setup is battle.setup and answer.asked.labels is asked.labels:
            return answer.choice
        return wording.parse_choice(battle, asked, str(answer))
    if isinstance(answer, bool):
        return YES if answer else NO
    if not isinstance(answer, (list, tuple)):
        return wording.parse_choice(battle, asked, str(answer))
    if asked.topic is questions.ROLL:
        return wording.faces_choice([str(face) for face in answer])
    place = place_from(battle.setup, answer)
    return NO_CHOICE if place == NOWHERE else choice_of(PLACE, place)


def place_from(setup: Setup, point: Any) -> i64:
    """NOWHERE unless it is `[x, y]` on the board."""
    try:
        x, y = point
        return setup.place_of(float(x), float(y))
    except (TypeError, ValueError, OverflowError):
        return NOWHERE
