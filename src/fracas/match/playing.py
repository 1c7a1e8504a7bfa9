"""Moving a game on, a step at a time. Nothing here touches the store, so a worker can run it."""

import logging
from collections.abc import Callable, Collection

from fracas.api import options
from fracas.api.bots import Bot
from fracas.api.game import Game
from fracas.core.choices import DONE
from fracas.core.documents import Document
from fracas.core.errors import FracasError
from fracas.core.questions import TURN, Question
from fracas.match.pacing import live_bot
from fracas.match.positions import dice_state, position_of
from fracas.match.seats import HUMANS, STAND_IN, Seating, people_in
from fracas.match.store import Step

logger = logging.getLogger(__name__)


class Play:
    def __init__(self, game: Game, seating: Seating, position: Document, settled: int) -> None:
        """`position` is the last that was stored, and `settled` counts the events up to it."""
        self.game = game
        self.seating = seating
        self._people = people_in(seating.seats)
        self._dice = position["generator"]
        self._settled = settled
        self._bots: dict[str, Bot] = {}
        self._faults: dict[str, str] = {}

    def step(self, by: str | None = None) -> Step:
        """Close the step. `by` may take it back, unless a die was rolled."""
        settle(self.game, self._people, self.seating.askers)
        dice = dice_state(self.game)
        position = position_of(self.game, by if dice == self._dice else None)
        self._dice = dice
        return Step(position, self._close())

    def _close(self) -> list[Document]:
        """The events of the step."""
        events = self.game.referee.settled_events()[self._settled :]
        self._settled += len(events)
        events += [self._note(side, fault) for side, fault in self._faults.items()]
        self._faults.clear()
        return events

    def awaits_bot(self) -> bool:
        return self.game.question is not None and self.game.question.side not in self._people

    def bot_step(self, fault: str = "") -> Step:
        """One action. With a `fault` the bots are not consulted."""
        referee, seen = self.game.referee, len(self.game.events)
        steps = referee.battle.steps

        def goes_on() -> bool:
            acted = referee.battle.steps != steps and len(self.game.events) > seen
            return self.awaits_bot() and (referee.in_step or not acted)

        self.let_bots_answer(goes_on, fault)
        return self.step()

    def let_bots_answer(self, goes_on: Callable[[], bool], fault: str = "") -> None:
        while self.game.question is not None and goes_on():
            self._let_bot_answer(fault)

    def _let_bot_answer(self, fault: str) -> None:
        """A bot that fails must not end a person's game: the question takes its default."""
        question = self.game.question
        assert question is not None
        answer: object = question.default
        if fault:
            self._faults[question.side] = fault
        elif len(question.options) > 1:
            try:
                answer = self._choice(question.side)
            except Exception:
                logger.exception("The bot for %s failed at: %s", question.side, question.prompt)
                self._faults[question.side] = "failed"
        self.game.answer(answer)

    def _choice(self, side: str) -> object:
        if side not in self._bots:
            seat, number = self.seating.seats[side], self.game.sides.index(side)
            self._bots[side] = live_bot(
                STAND_IN if seat in HUMANS else seat, self.seating.seed, number
            )
        chosen = self._bots[side].choose(self.game)
        if refusal := self.game.why_not(chosen):
            raise FracasError(refusal)
        return chosen

    def _note(self, side: str, fault: str) -> Document:
        title = self.game.referee.battle.setup.factions[self.game.sides.index(side)].title
        text = f"The bot for {title} {fault}, so a plain move was made for it."
        return {"type": "note", "rule": "bot", "text": text}


def settle(game: Game, people: Collection[str], askers: Collection[str] = ()) -> None:
    """Answer the questions that are not worth anyone's time."""
    while (question := game.question) is not None and is_obvious(question, people, askers):
        game.answer(question.default)


def is_obvious(
    question: options.Question, people: Collection[str], askers: Collection[str]
) -> bool:
    is_person = question.side in people
    if question.asked.size() == 1:
        return not (is_person and _deserves_a_look(question.asked))
    return is_person and question.routine and question.side not in askers


def _deserves_a_look(question: Question) -> bool:
    """A turn waits to be ended, and a lone target waits for its odds to be seen."""
    topic = question.topic
    return topic.insists or topic is TURN or (topic.kind == "target" and question.at(0) != DONE)
