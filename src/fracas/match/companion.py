"""A game at a real table. Dice are typed or rolled on request, and each move waits to be made."""

from collections.abc import Callable, Iterable

from fracas.api.game import Game
from fracas.core import dice
from fracas.core.documents import Document
from fracas.core.questions import GO_ON, ROLL
from fracas.match.playing import Play, is_obvious
from fracas.match.positions import position_of
from fracas.match.seats import Seating
from fracas.match.store import Step

DEEDS = {"entered", "action", "moved", "terrain_placed", "item_dropped", "item_taken", "bought"}
"""The events that somebody has to carry out on the table."""
OUTCOMES = {"damaged", "healed", "removed", "terrain_destroyed"}


def report_of(game: Game, position: Document) -> list[Document]:
    """The events that the screen has on show: those since the last tap."""
    settled = len(game.referee.settled_events())
    return game.events[max(settled - position["companion"]["report"], 0) :]


def first_step(game: Game, seating: Seating) -> Step:
    """Of a game that is ready for a real table, and has just been started or loaded."""
    assert seating.companion is not None
    pace = {"kind": seating.companion.kind, "report": 0}
    return CompanionPlay(game, seating, position_of(game) | {"companion": pace}, 0).step()


class CompanionPlay(Play):
    """A step runs up to a person's question, a roll to be typed, or a move to be made.

    At that last the position is held: nothing goes on until a tap.
    """

    def __init__(self, game: Game, seating: Seating, position: Document, settled: int) -> None:
        super().__init__(game, seating, position, settled)
        self._pace: Document = position["companion"]
        self._news = settled
        """Where the events begin that nobody has yet been shown."""
        self._report = settled - self._pace["report"]
        self._is_held = False

    def tapped(self) -> None:
        """The report on show has been read."""
        self._report = len(self.game.events)

    def say(self, answers: Iterable[object]) -> None:
        for answer in answers:
            self._pass_formalities()
            self.game.answer(answer)
        fresh = {event["type"] for event in self.game.events[self._news :]}
        if not (self.game.referee.in_step or fresh & (OUTCOMES | {"rolled"})):
            self._news = len(self.game.events)
            if not self._asks_person():
                self._report = self._news

    def roll(self) -> None:
        """With the game's own generator, so that undoing a roll and asking again gives the same."""
        referee = self.game.referee
        assert referee.question is not None
        self.game.answer(
            dice.unpack(dice.throw(referee.battle.answers.rng, referee.question.amount))
        )

    def corrected(self, was_held: bool) -> None:
        """The table shows it already. A step under way may have changed, and is told again."""
        self._report = min(self._report, self._settled)
        self._news = len(self.game.referee.settled_events())
        if was_held:
            self.hold()

    def hold(self) -> None:
        self._is_held = self.game.result is None

    def step(self, by: str | None = None) -> Step:
        self._run_on()
        events = self._close()
        report = self._settled - self._report
        pace = {"held": self._is_held, "passing": self.awaits_bot(), "report": report}
        return Step(position_of(self.game) | {"companion": self._pace | pace}, events)

    def awaits_bot(self) -> bool:
        return not (self._is_held or self._asks_person())

    def bot_step(self, fault: str = "") -> Step:
        while self._run_on():
            self._let_bot_answer(fault)
        return self.step()

    def let_bots_answer(self, goes_on: Callable[[], bool], fault: str = "") -> None:
        """For a person, who then has all of it to carry out."""
        while goes_on():
            self._let_bot_answer(fault)
            self._pass_formalities()
        if DEEDS & {event["type"] for event in self.game.events[self._news :]}:
            self.hold()

    def _pass_formalities(self) -> None:
        while (asked := self.game.referee.question) is not None:
            if asked.topic is GO_ON:
                self.game.referee.answer(asked.default())
            elif asked.topic is ROLL and self._rolls_itself():
                self.roll()
            else:
                return

    def _run_on(self) -> bool:
        """Returns whether it stopped for a bot to choose."""
        while not self._is_held and (question := self.game.question) is not None:
            topic = question.asked.topic
            if not self.game.referee.in_step and self._has_news():
                self.hold()
            elif topic is ROLL and self._rolls_itself():
                self.roll()
            elif topic is GO_ON or is_obvious(question, self._people, self.seating.askers):
                self.game.answer(question.default)
            else:
                return not self._asks_person()
        return False

    def _rolls_itself(self) -> bool:
        assert self.seating.companion is not None
        question, rolls = self.game.question, self.seating.companion.rolls
        own = question is not None and question.side in self._people
        return rolls == "app" or (rolls == "own" and not own)

    def _asks_person(self) -> bool:
        """Or asks nothing, since the game is over."""
        question = self.game.question
        if question is None or question.asked.topic is ROLL:
            return True
        return question.side in self._people and question.asked.topic is not GO_ON

    def _has_news(self) -> bool:
        """What a person's own action came to can share the screen with their next question."""
        if not self.game.referee.paced:
            return False
        pieces, has_outcome = self.game.pieces, False
        for event in self.game.events[self._news :]:
            if event["type"] in DEEDS and ("side" in event or "piece" in event):
                side = event.get("side") or pieces[event["piece"]].side
                if side not in self._people and event.get("cause", "move") == "move":
                    return True
            has_outcome |= (
                event["type"] in OUTCOMES | {"rolled"} and event.get("purpose") != "spawn"
            )
        return has_outcome and not self._asks_person()
