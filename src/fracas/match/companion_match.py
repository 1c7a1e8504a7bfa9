"""A match at a real table: any phone with a seat acts for everyone, and any step can be undone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from fracas.api.corrections import correct
from fracas.core.documents import Document
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.core.questions import ROLL
from fracas.match.companion import CompanionPlay, report_of
from fracas.match.match import Match
from fracas.match.seats import Companion, Rolls


class CompanionMatch(Match):
    companion: Companion

    @property
    def own_sides(self) -> list[str]:
        return self.people if super().own_sides else []

    @property
    def is_held(self) -> bool:
        """Whether it waits for a move to be made on the table."""
        return bool(self.position["companion"]["held"])

    @property
    def awaits_dice(self) -> bool:
        asked = self.game.referee.question
        return asked is not None and asked.topic is ROLL and not self.is_held

    @property
    def awaits_person(self) -> bool:
        return super().awaits_person and not (self.is_held or self.awaits_dice)

    @property
    def awaits_bot(self) -> bool:
        return super().awaits_bot and not (self.is_held or self.awaits_dice)

    @property
    def report(self) -> list[Document]:
        return report_of(self.game, self.position)

    @property
    def can_undo(self) -> bool:
        return bool(self.own_sides) and self.stop_before(self.last_step) is not None

    def stop_before(self, step: int) -> int | None:
        """The latest earlier step that waited for a tap, and not for a bot."""
        return next(filter(self._is_stop, reversed(range(step))), None)

    def stop_after(self, step: int) -> int | None:
        return next(filter(self._is_stop, range(step + 1, len(self.history))), None)

    def _is_stop(self, step: int) -> bool:
        return not self.store.position(self.id, step)["companion"]["passing"]

    def undo(self, to: int | None = None) -> None:
        """Back by one tap, or to an earlier step."""
        self._require_seat()
        step = self.stop_before(self.last_step if to is None else min(to + 1, self.last_step))
        if step is None:
            raise IllegalAnswer("There is nothing to undo.")
        del self.history[step + 1 :]
        self._stand_at(self.store.position(self.id, step))
        self._store([])

    def play(self, answers: list[str]) -> None:
        self._person()
        play = self._play()
        with self._all_or_nothing():
            play.say(answers)
        self._add(play.step())

    def go_on(self) -> None:
        """The move on show has been made."""
        self._require_seat()
        if not self.is_held:
            raise IllegalAnswer("No move is waiting to be made.")
        self._add(self._play().step())

    def roll(self, faces: list[int] | None, after: Sequence[str] = ()) -> None:
        """The faces of real dice or, with None, the app's own. `after` is answered first."""
        self._require_seat()
        play = self._play()
        with self._all_or_nothing():
            for answer in after:
                self.game.answer(answer)
            if not self.awaits_dice:
                raise IllegalAnswer("No roll is called for.")
            if faces is None:
                play.roll()
            else:
                self.game.answer(faces)
        self._add(play.step())

    def concede_for(self, side: str) -> None:
        self._require_seat()
        if side not in self.people:
            raise IllegalAnswer(unknown("side", side, self.people))
        self.game.concede(side)
        self._add(self._play().step())

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        try:
            yield
        except IllegalAnswer:
            self._stand_at(self.position)
            raise

    def choose_rolls(self, rolls: Rolls) -> None:
        """A roll that is waiting stays the player's to make."""
        self._require_seat()
        self.companion = replace(self.companion, rolls=rolls)
        self._store([])

    def correct(self, what: str, value: object, of: str | None) -> None:
        self._require_seat()
        play, before = self._play(tapped=False), self.game.referee
        try:
            correct(self.game, what, value, of)
        except BadInput as error:
            raise IllegalAnswer(str(error)) from None
        if self.game.referee is not before:
            play.corrected(self.is_held)
            self._add(play.step())

    def give_away(self, number: int) -> None:
        """A second phone joins the first, and takes nothing from it."""

    def _require_seat(self) -> None:
        if not self.own_sides:
            raise IllegalAnswer("You are only watching this game.")

    def _play(self, tapped: bool = True) -> CompanionPlay:
        play = CompanionPlay(self.game, self.seating, self.position, sum(map(len, self.history)))
        if tapped:
            play.tapped()
        return play
