"""Limits of rate."""

import time
from collections import OrderedDict
from collections.abc import Callable

BURST_SECONDS = 10
REMEMBERED = 10_000


class Rates:
    """A sender may use up to `BURST_SECONDS` of its allowance ahead of time."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._spent_until: OrderedDict[str, float] = OrderedDict()

    def allow(self, sender: str, per_second: float) -> bool:
        now = self._clock()
        until = max(self._spent_until.get(sender, now), now) + 1 / per_second
        if until > now + BURST_SECONDS:
            return False
        self._spent_until[sender] = until
        self._spent_until.move_to_end(sender)
        if len(self._spent_until) > REMEMBERED:
            self._spent_until.popitem(last=False)
        return True
