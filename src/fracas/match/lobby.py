"""All the matches in a store: starting them, and lending each to one thread at a time."""

import random
import threading
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from weakref import WeakValueDictionary

from fracas.api.game import Game
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.core.rng import Rng, seeded
from fracas.core.setup import Setup
from fracas.match.match import Match, settle, summarise, waves_begun
from fracas.match.positions import new_referee, position_of
from fracas.match.seats import HUMANS, OWNER, PERSON, SEATS, STAND_IN, Visitor
from fracas.match.store import Step, Store

KEPT_OPEN = 256


class Lobby:
    """With a `seed`, the games that it starts are the same on every run."""

    def __init__(self, store: Store, seed: int | None = None) -> None:
        self.store = store
        self._chance = random.SystemRandom() if seed is None else random.Random(seed)
        self._open: OrderedDict[str, Match] = OrderedDict()
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._guard = threading.Lock()

    @contextmanager
    def match(self, id: str, visitor: Visitor = OWNER) -> Iterator[Match]:
        with self._guard:
            lock = self._locks.setdefault(id, threading.Lock())
        with lock:
            with self._guard:
                kept = self._open.pop(id, None)
            match = kept or Match(self.store, id)
            match.visitor = visitor
            # Any other error drops the match, so that the next request sees what is on disk.
            try:
                yield match
            except IllegalAnswer:
                self._keep(match)
                raise
            self._keep(match)

    def _keep(self, match: Match) -> None:
        with self._guard:
            self._open[match.id] = match
            if len(self._open) > KEPT_OPEN:
                self._open.popitem(last=False)

    def start(self, setup: Setup, given: Mapping[str, str]) -> str:
        """A side with no seat given is a person's if it is the first, and otherwise a bot's."""
        sides = [setup.factions[side].name for side in setup.players]
        for side, seat in given.items():
            if side not in sides:
                raise BadInput(unknown("side", side, sides))
            if seat not in SEATS:
                raise BadInput(unknown("player", seat, SEATS))
        seats = {side: given.get(side, PERSON if side == sides[0] else STAND_IN) for side in sides}
        game = Game(new_referee(setup, self._fresh_dice()))
        game.referee.start()
        settle(game, [side for side in sides if seats[side] in HUMANS], asks_routine=False)
        return self._create(game, seats, [Step(position_of(game), game.referee.settled_events())])

    def retry_wave(self, match: Match) -> str:
        """A new match that is this one up to the start of its latest wave, with fresh dice."""
        starts = [step for step, events in enumerate(match.history) if waves_begun(events)]
        if not starts:
            raise IllegalAnswer("No wave has begun in this game.")
        game = match.game_after(starts[-1])
        game.referee.battle.answers.rng = self._fresh_dice()
        positions = [self.store.position(match.id, step) for step in range(starts[-1])]
        steps = list(map(Step, [*positions, position_of(game)], match.history))
        return self._create(game, match.seats, steps)

    def delete(self, id: str) -> None:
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
                and [side for side, seat in summary.seats.items() if seat in HUMANS] == match.people
            ),
            default=0,
        )

    def _fresh_dice(self) -> Rng:
        return seeded(self._chance.getrandbits(96))

    def _create(self, game: Game, seats: dict[str, str], steps: list[Step]) -> str:
        id = f"{self._chance.getrandbits(64):016x}"
        self.store.create(id, game.referee.battle.setup.document, summarise(game, seats), steps)
        return id
