"""In live play the search bot stops by the clock, which the engine itself never reads."""

from time import monotonic

from fracas.api.bots import Bot, BuiltInBot, bot, stream_of
from fracas.bots.players import searching_within
from fracas.bots.search.allowance import MOST_BUDGET, Allowance

SECONDS_A_TURN = 1.0
HINT_BUDGET = 50
"""A hint is worked out in the server itself, so it has to be quick."""


class Clock(Allowance):
    def __init__(self, budget: int = MOST_BUDGET) -> None:
        super().__init__(budget)
        self._deadline = 0.0

    def open(self, searches: int) -> None:
        self._deadline = monotonic() + SECONDS_A_TURN / searches

    def is_spent(self, steps: int) -> bool:
        return steps >= self.steps or monotonic() >= self._deadline


def live_bot(name: str, seed: int, seat: int) -> Bot:
    if name == "search":
        return BuiltInBot(searching_within(stream_of(seed, seat), Clock()))
    return bot(name, seed, seat=seat)


def adviser(seed: int) -> Bot:
    return BuiltInBot(searching_within(stream_of(seed, 0), Clock(HINT_BUDGET)))
