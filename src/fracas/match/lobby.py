"""All the matches in a store: starting them, and lending each to one thread at a time."""

import logging
import random
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from fracas.api.game import Game
from fracas.core.documents import Document
from fracas.core.errors import BadInput, FracasError, IllegalAnswer, unknown
from fracas.core.rng import Rng, seeded
from fracas.core.setup import Setup
from fracas.match.companion import first_step
from fracas.match.companion_match import CompanionMatch
from fracas.match.match import Late, Match, summarise, waves_begun
from fracas.match.playing import settle
from fracas.match.positions import at_real_table, new_referee, position_of
from fracas.match.seats import (
    OWNER,
    PERSON,
    SEATS,
    STAND_IN,
    Companion,
    Seating,
    Visitor,
    people_in,
)
from fracas.match.store import Missing, Step, Store
from fracas.match.thinking import BotFault, Pool, Worker

KEPT_OPEN = 256


logger = logging.getLogger(__name__)


class Lobby:
    """With a `seed`, the games that it starts are the same on every run.

    With a `pool`, a match's bots move whenever it is given back on their turn.
    """

    def __init__(self, store: Store, seed: int | None = None, pool: Pool | None = None) -> None:
        self.store = store
        self.pool = pool
        self._chance = random.SystemRandom() if seed is None else random.Random(seed)
        self._open: OrderedDict[str, Match] = OrderedDict()
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._watchers: dict[str, list[Callable[[int], None]]] = {}
        self._thinking: set[str] = set()
        self._guard = threading.Lock()

    @contextmanager
    def match(self, id: str, visitor: Visitor = OWNER) -> Iterator[Match]:
        with self._lent(id) as match:
            match.visitor = visitor
            yield match
            self._wake(match)

    @contextmanager
    def _lent(self, id: str) -> Iterator[Match]:
        with self._lock_of(id):
            with self._guard:
                kept = self._open.pop(id, None)
            match = kept or self._opened(id)
            revision = match.revision
            # Any other error drops the match, so that the next request sees what is on disk.
            try:
                yield match
            except (IllegalAnswer, Late):
                self._keep(match)
                raise
            self._keep(match)
            if match.revision != revision:
                self._tell(id, match.revision)

    def _opened(self, id: str) -> Match:
        return (CompanionMatch if self.store.is_companion(id) else Match)(self.store, id)

    def _lock_of(self, id: str) -> threading.Lock:
        with self._guard:
            return self._locks.setdefault(id, threading.Lock())

    @contextmanager
    def watching(self, id: str, tell: Callable[[int], None]) -> Iterator[None]:
        """`tell` gets each new revision once it is on disk. It must not block."""
        with self._guard:
            self._watchers.setdefault(id, []).append(tell)
        try:
            yield
        finally:
            with self._guard:
                self._watchers[id].remove(tell)
                if not self._watchers[id]:
                    del self._watchers[id]

    def _tell(self, id: str, revision: int) -> None:
        with self._guard:
            for tell in self._watchers.get(id, ()):
                tell(revision)

    def _wake(self, match: Match) -> None:
        """The caller holds the match."""
        if self.pool and match.wants_bot and match.id not in self._thinking:
            self._thinking.add(match.id)
            job = match.id, match.revision, match.scenario, match.seating, match.position
            self.pool.submit(partial(self._think, *job))

    def _think(
        self, id: str, revision: int, scenario: str, seating: Seating, at: Document, worker: Worker
    ) -> None:
        """The match is free while its bot thinks, and may be conceded or deleted meanwhile."""
        steps, fault = [], ""
        try:
            steps = worker.think(scenario, seating, at)
        except BotFault as error:
            fault = str(error)
        if self.pool is None or self.pool.is_closed:
            return self._thinking.discard(id)
        try:
            with self.match(id) as match:
                self._thinking.discard(id)
                if match.revision == revision and fault:
                    logger.error("A bot %s in game %s.", fault, id)
                    match.advance(fault)
                elif match.revision == revision:
                    match.accept(steps)
        except Missing:
            self._thinking.discard(id)
        except Exception as error:
            self._thinking.discard(id)
            # The page shows this when it next asks, and its asking makes the bots try again.
            logger.error("The bots cannot go on in game %s: %s", id, error)
            with suppress(FracasError), self._lent(id) as match:
                match.mishap = f"The bot's move was not kept. {error}"

    def _keep(self, match: Match) -> None:
        with self._guard:
            self._open[match.id] = match
            if len(self._open) > KEPT_OPEN:
                self._open.popitem(last=False)

    def start(
        self, setup: Setup, given: Mapping[str, str], companion: Companion | None = None
    ) -> str:
        seats = _seats(setup, given, companion)
        game = Game(new_referee(setup, self.fresh_dice()))
        if companion:
            at_real_table(game.referee, companion.kind)
            game.referee.start()
            step = first_step(game, Seating(seats, 0, companion=companion))
            return self._create(game, seats, [step], companion)
        game.referee.start()
        settle(game, people_in(seats))
        return self._create(game, seats, [Step(position_of(game), game.referee.settled_events())])

    def retry_wave(self, match: Match) -> str:
        """A new match that is this one up to the start of its latest wave, with fresh dice."""
        starts = [step for step, events in enumerate(match.history) if waves_begun(events)]
        if not starts:
            raise IllegalAnswer("No wave has begun in this game.")
        return self._branch(match, starts[-1])

    def play_on(self, match: Match, step: int) -> str:
        """A new match that is a finished one up to a step, with fresh dice."""
        if match.game.result is None:
            raise IllegalAnswer("Only a finished game can be played on from an earlier step.")
        return self._branch(match, step)

    def _branch(self, match: Match, step: int) -> str:
        game = match.game_after(step)
        if game.question is None:
            raise IllegalAnswer("The game was over by then. Go back a step or more.")
        game.referee.battle.answers.rng = self.fresh_dice()
        last = Step(self.store.position(match.id, step) | position_of(game), match.history[step])
        seats = match.seats if match.people else match.seats | {game.question.side: PERSON}
        return self._create(game, seats, [last], match.companion, after=(match.id, step))

    def adopt(
        self,
        game: Game,
        given: Mapping[str, str],
        steps: list[Step],
        companion: Companion | None = None,
    ) -> str:
        """A new match from a game that was played elsewhere."""
        seats = _seats(game.referee.battle.setup, given, companion)
        return self._create(game, seats, steps, companion)

    def delete(self, id: str) -> None:
        with self._lock_of(id):
            self.store.delete(id)
            with self._guard:
                self._open.pop(id, None)

    def best_wave(self, match: Match) -> int:
        """The farthest that any game of this scenario has got from wave 1, with these people."""
        return max(
            (
                summary.wave
                for listing in self.store.listings()
                if (summary := listing.summary)
                and summary.scenario == match.setup.document["id"]
                and summary.from_first_wave
                and people_in(summary.seats) == match.people
            ),
            default=0,
        )

    def fresh_dice(self) -> Rng:
        return seeded(self._chance.getrandbits(96))

    def _create(
        self,
        game: Game,
        seats: dict[str, str],
        steps: list[Step],
        companion: Companion | None = None,
        after: tuple[str, int] = ("", 0),
    ) -> str:
        id, summary = f"{self._chance.getrandbits(64):016x}", summarise(game, seats, companion)
        self.store.create(id, game.referee.battle.setup.document, summary, steps, after)
        return id


def _seats(setup: Setup, given: Mapping[str, str], companion: Companion | None) -> dict[str, str]:
    """A side with no seat given is a person's if it is the first, and otherwise a bot's."""
    sides = [setup.factions[side].name for side in setup.players]
    for side, seat in given.items():
        if side not in sides:
            raise BadInput(unknown("side", side, sides))
        if seat not in SEATS:
            raise BadInput(unknown("player", seat, SEATS))
    if companion and companion.kind == "tracker":
        return dict.fromkeys(sides, PERSON)
    seats = {side: given.get(side, PERSON if side == sides[0] else STAND_IN) for side in sides}
    if companion and PERSON not in seats.values():
        raise BadInput("A game at a real table needs a person, to move the miniatures.")
    return seats
