"""Sharing a run's games out in short slices, and taking them back in order."""

import os
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import redirect_stdout
from itertools import islice
from time import monotonic

import loky

from fracas.core.errors import FracasError
from fracas.lab.plan import Plan
from fracas.lab.playing import Slice, play_slice
from fracas.lab.tether import tie_to

SLICE_SECONDS = 0.1
TRIAL_SECONDS = 0.25
"""How long to play in this process before judging how big the job is."""
WORTH_A_POOL_SECONDS = 1.5
SLICES_AHEAD = 3
"""For each worker: enough that none waits, and few enough that memory stays flat."""


class Slicer(Iterator[range]):
    """Cuts the games into slices, sized by how long the last one took."""

    def __init__(self, games: int) -> None:
        self.games = games
        self.cut = 0
        self.size = 1
        self.seconds_a_game = 0.0

    def __next__(self) -> range:
        start, self.cut = self.cut, min(self.cut + self.size, self.games)
        if start == self.games:
            raise StopIteration
        return range(start, self.cut)

    def learn(self, games: int, seconds: float) -> None:
        self.seconds_a_game = max(seconds / games, 1e-6)
        self.size = max(1, min(games * 4, int(SLICE_SECONDS / self.seconds_a_game)))

    def seconds_left(self) -> float:
        return (self.games - self.cut) * self.seconds_a_game


def play_all(plan: Plan, games: int, workers: int | None) -> Generator[Slice, None, None]:
    """Unless told how many workers, use every core once the job proves big enough to pay."""
    slicer = Slicer(games)
    count = min(workers or loky.cpu_count(), games)
    # Workers never run the main script, so they cannot import a bot that is defined there.
    if count == 1 or any(name.startswith("__main__:") for name in plan.bots.values()):
        yield from _here(plan, slicer)
        return
    if workers is None:
        trial_ends = monotonic() + TRIAL_SECONDS
        for played in _here(plan, slicer):
            yield played
            if monotonic() > trial_ends and slicer.seconds_left() > WORTH_A_POOL_SECONDS:
                break
        else:
            return
    yield from _pooled(plan, slicer, count)


def _here(plan: Plan, slicer: Slicer) -> Iterator[Slice]:
    for games in slicer:
        played, seconds = _timed(plan, games)
        slicer.learn(len(games), seconds)
        yield played


def _pooled(plan: Plan, slicer: Slicer, workers: int) -> Iterator[Slice]:
    """Loky spawns fresh interpreters without running the caller's script, which needs no guard."""
    pool = loky.ProcessPoolExecutor(workers, initializer=tie_to, initargs=(os.getpid(),))
    pending: deque[Future[tuple[Slice, float]]] = deque()
    try:
        while True:
            for games in islice(slicer, workers * SLICES_AHEAD - len(pending)):
                pending.append(pool.submit(_in_worker, plan, games))
            if not pending:
                return
            played, seconds = pending[0].result()
            pending.popleft()
            slicer.learn(played.totals.games, seconds)
            yield played
    except BrokenExecutor as error:
        raise FracasError("a worker process died; run with one worker to see why") from error
    finally:
        pool.shutdown(kill_workers=bool(pending))


def _in_worker(plan: Plan, games: range) -> tuple[Slice, float]:
    """Standard output belongs to the caller, whatever a bot prints."""
    with redirect_stdout(sys.stderr):
        return _timed(plan, games)


def _timed(plan: Plan, games: range) -> tuple[Slice, float]:
    started = monotonic()
    return play_slice(plan, games), monotonic() - started
