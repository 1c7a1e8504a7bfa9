"""What a rule asks when it needs a choice or a die."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fracas.core import dice
from fracas.core.choices import FACES, NO_CHOICE, NUMBER, PLACE, choice_of, sort_of, value_of
from fracas.core.named import Named
from fracas.core.pieces import Piece
from fracas.core.places import Places
from fracas.core.rng import Rng


@final
class Topic:
    """A kind of question.

    The prompt may mention `{side}`, `{piece}`, `{about}` and `{amount}`. A routine question
    has an obvious answer, its default, which a screen may give without asking. One that
    `ends_turn` is asked even with one option, in a scenario that holds its turns. One that
    `insists` always is.
    """

    def __init__(
        self,
        kind: str,
        prompt: str,
        routine: bool = False,
        ends_turn: bool = False,
        insists: bool = False,
    ) -> None:
        self.kind: Final = kind
        self.prompt: Final = prompt
        self.routine: Final = routine
        self.ends_turn: Final = ends_turn
        self.insists: Final = insists


ROLL: Final = Topic("roll", "{side}: roll {amount}d6 ({about}).")
TURN: Final = Topic("piece", "{side}: choose who acts next, or end the turn.", ends_turn=True)
ACTION: Final = Topic("action", "Choose an action for {piece}.")
GO_ON: Final = Topic("go_on", "Go on.")


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Question:
    """One thing to pick: any of `choices`, then any of `places`."""

    def __init__(
        self, topic: Topic, side: i64, piece: Piece | None = None, about: Named | None = None
    ) -> None:
        self.topic: Final = topic
        self.side: Final = side
        self.piece: Final = piece
        self.about: Final = about
        self.choices = vec[i64]()
        self.places: Places | None = None
        self.preferred: i64 = NO_CHOICE
        self.amount: i64 = 0
        self.labels: list[str] | None = None
        """What each number stands for, where the numbers are not plain amounts."""

    def add(self, choice: i64) -> None:
        if len(self.choices) == 0:
            self.choices = vec[i64](capacity=8)
        self.choices = append(self.choices, choice)

    def add_default(self, choice: i64) -> None:
        self.add(choice)
        self.preferred = choice

    def add_labelled(self, labels: list[str]) -> None:
        """Offer a number for each label."""
        self.labels = labels
        for index in range(len(labels)):
            self.add(choice_of(NUMBER, index))

    def size(self) -> i64:
        if self.topic is ROLL:
            return i64(6 ** int(self.amount))
        places = self.places
        return len(self.choices) + (i64(0) if places is None else places.size())

    def is_forced(self) -> bool:
        """Whether there is just one option."""
        places = self.places
        if places is None or len(self.choices) > 1:
            return len(self.choices) == 1 and not self.topic.insists
        return places.is_empty() if len(self.choices) else places.is_single()

    def at(self, index: i64) -> i64:
        if index < len(self.choices):
            return self.choices[index]
        places = self.places
        if places is None:
            return choice_of(FACES, dice.nth_throw(index, self.amount))
        return choice_of(PLACE, places.at(index - len(self.choices)))

    def any_option(self, rng: Rng) -> i64:
        if self.topic is ROLL:
            return choice_of(FACES, dice.throw(rng, self.amount))
        places = self.places
        if places is not None and len(self.choices) == 0:
            return choice_of(PLACE, places.any(rng))
        return self.at(rng.below(self.size()))

    def allows(self, choice: i64) -> bool:
        if sort_of(choice) == FACES:
            faces = dice.unpack(value_of(choice))
            return (
                self.topic is ROLL
                and len(faces) == self.amount
                and all(1 <= face <= 6 for face in faces)
            )
        places = self.places
        if places is not None and sort_of(choice) == PLACE:
            return places.has(value_of(choice))
        return choice in self.choices

    def default(self) -> i64:
        return self.at(0) if self.preferred == NO_CHOICE else self.preferred
