"""One game, with a person or a bot in each seat."""

import logging
import time
import zlib
from collections.abc import Callable, Collection
from itertools import chain

from fracas.api.bots import bot
from fracas.api.game import Game
from fracas.core.choices import DONE
from fracas.core.documents import Document
from fracas.core.errors import BadInput, FracasError, IllegalAnswer
from fracas.core.pieces import NOBODY
from fracas.core.questions import TURN, Question
from fracas.core.setup import Setup
from fracas.formats.assembly import assemble
from fracas.formats.checking import checked
from fracas.formats.scenario import Scenario
from fracas.match.positions import dice_state, game_at, position_of
from fracas.match.seats import FRIEND, HUMANS, OWNER, PERSON, STAND_IN
from fracas.match.store import Missing, Stale, Step, Store, StoreError, Summary

logger = logging.getLogger(__name__)


class Match:
    """Every change is on disk before its method returns.

    After any error but `IllegalAnswer` the match may be ahead of the store: open it afresh.
    """

    def __init__(self, store: Store, id: str) -> None:
        self.store = store
        self.id = id
        self.visitor = OWNER
        """Whom the match is lent to. They can act for their own sides only."""
        self.asks_routine = False
        """Whether people are asked even the questions that have an obvious answer."""
        self.mishap = ""
        """What went wrong with a bot in the latest change, if anything did."""
        try:
            scenario, self.revision, summary = store.header(id)
            self.setup: Setup = assemble(checked(Scenario, scenario, "its scenario"))
            self.seats = summary.seats
            self.history = store.events(id)
            """The events of each stored step."""
            self._restore()
        except (Missing, StoreError):
            raise
        except (ValueError, LookupError, TypeError, zlib.error) as error:
            raise BadInput(f"This game is damaged and cannot be opened ({error}).") from None

    def _restore(self) -> None:
        self.position = self.store.position(self.id, len(self.history) - 1)
        self.game = game_at(self.setup, self.position, list(chain(*self.history)))
        seed = int(self.id, 16) + self.revision
        self._bots = {
            side: bot(STAND_IN if name in HUMANS else name, seed, seat=self.game.sides.index(side))
            for side, name in self.seats.items()
        }

    def game_after(self, step: int) -> Game:
        """The game as it stood after an earlier step."""
        if not 0 <= step < len(self.history):
            raise BadInput(f"step must be from 0 to {len(self.history) - 1}, not {step}")
        position = self.store.position(self.id, step)
        return game_at(self.setup, position, list(chain(*self.history[: step + 1])))

    @property
    def people(self) -> list[str]:
        return [side for side, seat in self.seats.items() if seat in HUMANS]

    @property
    def own_sides(self) -> list[str]:
        return self.visitor.sides(self.seats)

    @property
    def asked(self) -> str | None:
        """The side that the game is waiting for."""
        question = self.game.question
        return None if question is None else question.side

    @property
    def awaits_person(self) -> bool:
        """Whether the question is the visitor's to answer."""
        return self.asked in self.own_sides

    @property
    def awaits_bot(self) -> bool:
        return self.asked is not None and self.asked not in self.people

    @property
    def can_undo(self) -> bool:
        return self.awaits_person and self.position["undo_by"] == self.asked

    def expect(self, revision: int) -> None:
        if revision != self.revision:
            raise Stale

    def play(self, answers: list[str]) -> None:
        """A person's answers, which the caller has checked, as one step."""
        side = self._person()
        for answer in answers:
            self.game.answer(answer)
        self._store([self._settled_step(side)])

    def hand_over(self, kinds: Collection[str], for_everyone: bool, once: bool = False) -> None:
        """Have a bot answer for a person, for as long as the questions are of these kinds."""
        side = self._person()
        own = self.own_sides if for_everyone else [side]
        others = [other for other in self.people if other not in own]
        battle = self.game.referee.battle
        steps = battle.steps

        def goes_on() -> bool:
            question = None if once and battle.steps != steps else self.game.question
            return question is not None and question.kind in kinds and question.side not in others

        if not goes_on():
            raise IllegalAnswer("There is nothing to set up now.")
        self._let_bots_answer(goes_on)
        self._store([self._settled_step(side)])

    def advance(self, seconds: float = 0) -> None:
        """Let the bots take one action, and more for as long as `seconds` last."""
        deadline = time.monotonic() + seconds
        steps: list[Step] = []
        while self.awaits_bot and (not steps or time.monotonic() < deadline):
            steps.append(self._bot_step())
        if steps:
            self._store(steps)

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalAnswer("Nothing can be taken back past a die or the other side's action.")
        self.history.pop()
        self._restore()
        self._store([])

    def concede(self) -> None:
        """For the person who is being asked or, on another's turn, the visitor's side."""
        if not self.own_sides:
            raise IllegalAnswer("You are only watching this game.")
        self.game.concede(self._person() if self.awaits_person else self.own_sides[0])
        self._store([self._settled_step(None)])

    def give_away(self, number: int) -> None:
        """With several people playing, the owner stops playing a seat whose link is in use."""
        for side in list(self.seats)[number : number + 1]:
            if self.seats[side] == PERSON and len(self.people) > 1:
                self.seats[side] = FRIEND
                self._store([])

    def _person(self) -> str:
        if self.asked is None or not self.awaits_person:
            raise IllegalAnswer("It is not your move." if self.asked else "The game is over.")
        return self.asked

    def _bot_step(self) -> Step:
        referee, seen = self.game.referee, len(self.game.events)
        steps = referee.battle.steps

        def goes_on() -> bool:
            acted = referee.battle.steps != steps and len(self.game.events) > seen
            return self.awaits_bot and (referee.in_step or not acted)

        self._let_bots_answer(goes_on)
        return self._settled_step(None)

    def _let_bots_answer(self, goes_on: Callable[[], bool]) -> None:
        """A bot that fails must not end a person's game: the question takes its default."""
        while (question := self.game.question) is not None and goes_on():
            answer: object = question.default
            if len(question.options) > 1:
                try:
                    chosen = self._bots[question.side].choose(self.game)
                    if refusal := self.game.why_not(chosen):
                        raise FracasError(refusal)
                    answer = chosen
                except Exception:
                    logger.exception("The bot for %s failed at: %s", question.side, question.prompt)
                    self.mishap = f"The bot for {question.side} failed, and a plain move was made."
            self.game.answer(answer)

    def _settled_step(self, by: str | None) -> Step:
        settle(self.game, self.people, self.asks_routine)
        rolled = dice_state(self.game) != self.position["generator"]
        self.position = position_of(self.game, None if rolled else by)
        events = self.game.referee.settled_events()[sum(map(len, self.history)) :]
        self.history.append(events)
        return Step(self.position, events)

    def _store(self, steps: list[Step]) -> None:
        keep = len(self.history) - len(steps)
        self.store.update(self.id, self.revision, summarise(self.game, self.seats), keep, steps)
        self.revision += 1


def settle(game: Game, people: Collection[str], asks_routine: bool) -> None:
    """Answer the questions that are not worth anyone's time."""
    while (question := game.question) is not None:
        asked, is_person = question.asked, question.side in people
        if asked.size() == 1:
            if is_person and _deserves_a_look(asked):
                return
        elif not (is_person and question.routine and not asks_routine):
            return
        game.answer(question.default)


def _deserves_a_look(question: Question) -> bool:
    """A turn waits to be ended, and a lone target waits for its odds to be seen."""
    return question.topic is TURN or (question.topic.kind == "target" and question.at(0) != DONE)


def waves_begun(events: list[Document]) -> list[int]:
    return [event["wave"] for event in events if event["type"] == "wave_started"]


def summarise(game: Game, seats: dict[str, str]) -> Summary:
    battle, waves = game.referee.battle, waves_begun(game.events)
    scenario = battle.setup.document
    return Summary(
        scenario=scenario["id"],
        title=scenario["title"] or scenario["id"],
        seats=seats,
        round=game.round,
        wave=max(waves, default=0),
        from_first_wave=min(waves, default=1) == 1,
        over=battle.over,
        winner=None if battle.winner == NOBODY else battle.setup.factions[battle.winner].title,
    )
