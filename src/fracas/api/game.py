"""The game object that programs, the command line and the server all drive."""

import os
import pickle
from copy import deepcopy
from importlib import import_module
from operator import index
from pathlib import Path
from typing import Any, Final, SupportsIndex, final

from mypy_extensions import i64

from fracas.api.options import Option, Question, choice_for
from fracas.api.pieces import PieceView, Result
from fracas.api.view import View
from fracas.core import wording
from fracas.core.choices import NO_CHOICE
from fracas.core.documents import Document
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.core.pieces import NOBODY
from fracas.core.referee import Referee, Snapshot
from fracas.core.rng import Rng, seeded

CONCEDED: Final = "conceded"


@final
class Unopened:
    """A copy that nobody has looked at yet: a snapshot, which it may share, and its own dice."""

    def __init__(self, snapshot: Snapshot, rng: Rng) -> None:
        self.snapshot: Final = snapshot
        self.rng: Final = rng


@final
class Game:
    """Get one from `fracas.new_game`, `fracas.position` or `fracas.load`."""

    def __init__(self, state: Referee | Unopened) -> None:
        self._state = state
        self._copied: Snapshot | None = None
        """What the latest copy was made from. It serves again until the game changes."""
        self._has_borrowed_events = False

    @property
    def referee(self) -> Referee:
        """The engine, which is no part of the public interface."""
        self._copied = None  # The caller may change anything.
        return self._opened()

    @referee.setter
    def referee(self, referee: Referee) -> None:
        self._state, self._copied = referee, None

    def _opened(self) -> Referee:
        state = self._state
        if isinstance(state, Unopened):
            self._state = state = state.snapshot.reopen(state.rng)
        return state

    @property
    def question(self) -> Question | None:
        """What the game is waiting for, or None once it is over."""
        referee = self._opened()
        asked = referee.question
        return None if asked is None else Question(referee.battle, asked)

    def answer(self, answer: object) -> None:
        """Give an option or its text, `[x, y]` for a place, or a list of faces for a roll."""
        state = self._state
        if (
            isinstance(state, Unopened)
            and isinstance(answer, Option)
            and answer.asked is state.snapshot.question
        ):
            self._state = state.snapshot.after(answer.choice, state.rng)
        else:
            self._opened().answer(self._legal(answer))

    def _legal(self, answer: object) -> i64:
        referee = self._opened()
        battle, asked = referee.battle, referee.question
        if asked is None:
            raise IllegalAnswer("the game is over")
        if isinstance(answer, Option) and answer.asked is asked:
            return answer.choice
        choice = choice_for(battle, asked, answer)
        if choice == NO_CHOICE or not asked.allows(choice):
            raise IllegalAnswer(wording.refusal(battle, asked, choice, str(answer)[:60]))
        return choice

    def why_not(self, answer: object) -> str | None:
        """Why an answer would be illegal, or None if it would not."""
        try:
            self._legal(answer)
        except IllegalAnswer as error:
            return str(error)
        return None

    @property
    def result(self) -> Result | None:
        battle = self.referee.battle
        if not battle.over:
            return None
        return Result(None if battle.winner == NOBODY else self.sides[battle.winner], battle.reason)

    @property
    def actions(self) -> int:
        """How many non-free actions have been taken."""
        return self.referee.battle.actions

    @property
    def round(self) -> int:
        return self.referee.battle.round

    @property
    def events(self) -> list[Document]:
        log = self.referee.battle.log
        if self._has_borrowed_events:
            self._has_borrowed_events = False
            log.events = pickle.loads(pickle.dumps(log.events))  # A deep copy, and the quickest.
        return log.events

    @property
    def settings(self) -> Document:
        return deepcopy(self.referee.battle.setup.settings)

    @property
    def sides(self) -> list[str]:
        return [faction.name for faction in self.referee.battle.setup.factions]

    @property
    def pieces(self) -> dict[str, PieceView]:
        return {piece.id: PieceView(self, piece.index) for piece in self.referee.battle.pieces}

    @property
    def view(self) -> View:
        """The rest of the position: sides, items, terrain, distances, odds and goals."""
        return View(self)

    def copy(self, seed: SupportsIndex | None = None) -> "Game":
        """An independent game with the same dice to come or, given a seed, with fresh ones."""
        state = self._state
        if isinstance(state, Unopened):
            snapshot, rng = state.snapshot, state.rng
        else:
            snapshot, rng = self._snapshot(state), state.battle.answers.rng
        twin = Game(Unopened(snapshot, rng.copy() if seed is None else seeded(index(seed))))
        twin._has_borrowed_events = self._has_borrowed_events
        return twin

    def stand_in(self, rng: Rng) -> "Game":
        """What a user's bot is shown: a copy with fresh dice, whose old events are its own too."""
        twin = self.copy(int(rng.word()) << 32 | int(rng.word()))
        twin._has_borrowed_events = True
        return twin

    def _snapshot(self, referee: Referee) -> Snapshot:
        snapshot = self._copied
        if snapshot is None or snapshot.question is not referee.question:
            self._copied = snapshot = Snapshot(referee, referee.battle.log.on)
        return snapshot

    def concede(self, side: str) -> None:
        """End the game. With two players, the other wins."""
        battle = self.referee.battle
        players = [self.sides[player] for player in battle.setup.players]
        if side not in players:
            raise BadInput(unknown("side", side, players))
        if battle.over:
            raise IllegalAnswer("the game is over")
        others = [player for player in battle.setup.players if self.sides[player] != side]
        self.referee.call_off(others[0] if len(others) == 1 else NOBODY, CONCEDED)

    def do(self, piece: object, kind: str, **details: Any) -> None:
        """Play one whole action, with the dice given. See `fracas.api.orders.Order`."""
        self._state = import_module("fracas.api.orders").play(self, piece, kind, details).referee

    def end_turn(self, dice: list[int] | None = None) -> None:
        """End the turn, taking the default at each question until the next side can act."""
        self._state = import_module("fracas.api.orders").end_turn(self, dice).referee

    def save(self, path: str | os.PathLike[str]) -> None:
        import_module("fracas.formats.saves").write(Path(path), self.referee)

    def _repr_svg_(self) -> str:
        return str(import_module("fracas.draw").svg(self))

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return unpickle, (import_module("fracas.formats.saves").dump(self.referee),)

    def __repr__(self) -> str:
        name = self.referee.battle.setup.document["id"]
        return f"<Game of {name}, round {self.round}: {self.question or self.result}>"


def unpickle(save: Document) -> Game:
    return Game(import_module("fracas.formats.saves").restore(save))
