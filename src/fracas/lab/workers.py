"""Sharing a run's games out in short slices, and taking them back in order.

A slice depends on nothing but its games' numbers, so it can be played anywhere, and played again
if its worker dies.
"""

import logging
import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import redirect_stdout
from functools import cache
from itertools import islice
from threading import Event, Lock
from time import monotonic
from typing import Self, TypeVar

import loky
from loky.process_executor import ShutdownExecutorError

import fracas
from fracas.core.errors import BadInput, FracasError
from fracas.lab.cluster import Cluster
from fracas.lab.plan import Plan, check_count
from fracas.lab.playing import Slice, play_slice
from fracas.lab.results import COMPILED
from fracas.lab.tether import tie_to

MOST_WORKERS = 256
SLICE_SECONDS = 0.1
TRIAL_SECONDS = 0.25
"""How long to play in this process before judging how big the job is."""
WORTH_A_POOL_SECONDS = 1.5
SLICES_AHEAD = 4
"""For each worker: enough that none waits, and few enough that memory stays flat."""
MOST_DEATHS = 3
"""Of workers while one slice is awaited. More means that the slice itself kills them."""

T = TypeVar("T")


class Cancelled(FracasError):
    """Another thread has called `Crew.cancel`, or has ended the program."""


class Slicer(Iterator[range]):
    """Cuts the games into slices, sized by how long the last one took."""

    def __init__(self, games: range) -> None:
        self.cut, self.end = games.start, games.stop
        self.size = 1
        self.seconds_a_game = 0.0

    def __next__(self) -> range:
        start, self.cut = self.cut, min(self.cut + self.size, self.end)
        if start == self.end:
            raise StopIteration
        return range(start, self.cut)

    def learn(self, games: int, seconds: float) -> None:
        self.seconds_a_game = max(seconds / games, 1e-6)
        self.size = max(1, min(games * 4, int(SLICE_SECONDS / self.seconds_a_game)))

    def seconds_left(self) -> float:
        return (self.end - self.cut) * self.seconds_a_game


class Pool:
    """Loky spawns fresh interpreters without running the caller's script, which needs no guard."""

    lost = (BrokenExecutor,)

    def __init__(self, workers: int) -> None:
        self.workers = workers
        self.executor = loky.ProcessPoolExecutor(
            workers, initializer=tie_to, initargs=(os.getpid(),)
        )

    def size(self) -> int:
        return self.workers

    def submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        try:
            future: Future[T] = self.executor.submit(work, *arguments)
        except ShutdownExecutorError:
            raise Cancelled("the program is ending") from None
        return future

    def close(self) -> None:
        self.executor.shutdown(kill_workers=True)


class Crew:
    """Whoever plays the games of one or more plans: this process, a pool or a cluster.

    Unless told how many workers, it uses every core once the job proves big enough to pay. A crew
    that is `apart` never plays in this process.
    """

    def __init__(
        self, workers: int | None = None, cluster: str | None = None, apart: bool = False
    ) -> None:
        if workers is not None:
            check_count("workers", workers, MOST_WORKERS)
            if cluster is not None:
                raise BadInput("give workers or a cluster, not both: a cluster has its own")
        self.workers = workers
        self.cluster = cluster
        self.apart = apart or cluster is not None
        self._pool: Pool | Cluster | None = None
        self._cancelled = Event()
        self._seconds_here = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._dismiss()

    def cancel(self) -> None:
        self._cancelled.set()

    def play(self, plan: Plan, games: range) -> Generator[Slice, None, None]:
        if self.cluster is None:
            _warn_once_if_slow()
        slicer = Slicer(games)
        while self._plays_here(plan, slicer) and (numbers := next(slicer, None)):
            played, seconds = _timed(plan, numbers)
            slicer.learn(len(numbers), seconds)
            self._seconds_here += seconds
            yield played
        if slicer.cut < slicer.end:
            yield from self._pooled(plan, slicer)

    def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Have a worker do something else that is slow."""
        return self._awaited(self._hired().submit(work, *arguments))

    def _plays_here(self, plan: Plan, slicer: Slicer) -> bool:
        # Workers never run the main script, so they cannot import a bot that is defined there.
        if any(name.startswith("__main__:") for name in plan.bots.values()):
            if self.apart:
                raise BadInput("a cluster cannot import a bot from __main__; put it in a module")
            return True
        if self.apart or self._pool:
            return False
        if (self.workers or loky.cpu_count()) == 1:
            return True
        is_small = self._seconds_here + slicer.seconds_left() <= WORTH_A_POOL_SECONDS
        return self.workers is None and (self._seconds_here <= TRIAL_SECONDS or is_small)

    def _pooled(self, plan: Plan, slicer: Slicer) -> Iterator[Slice]:
        owed: deque[range] = deque()
        pending: deque[Future[tuple[Slice, float]]] = deque()
        deaths = 0
        while True:
            pool = self._hired()
            try:
                owed += islice(slicer, max(0, pool.size() * SLICES_AHEAD - len(owed)))
                if not owed:
                    return
                for games in list(islice(owed, len(pending), None)):
                    pending.append(pool.submit(_in_worker, plan, games, fracas.__version__))
                played, seconds = self._awaited(pending.popleft())
            except pool.lost as error:
                if (deaths := deaths + 1) == MOST_DEATHS:
                    hint = "run with one worker to see why"
                    raise FracasError(f"a worker process died, time after time; {hint}") from error
                self._dismiss()
                pending.clear()
                continue
            deaths = 0
            slicer.learn(len(owed.popleft()), seconds)
            yield played

    def _awaited(self, future: Future[T]) -> T:
        while not self._cancelled.is_set():
            if wait([future], timeout=SLICE_SECONDS).done or future.cancelled():
                return future.result()
        raise Cancelled("cancelled")

    def _hired(self) -> Pool | Cluster:
        if self._pool is None and self.cluster is not None:
            self._pool = Cluster(self.cluster)
        self._pool = self._pool or Pool(self.workers or loky.cpu_count())
        return self._pool

    def _dismiss(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close()


_ONE_AT_A_TIME = Lock()
"""A Dask worker may have threads, and games in one process share tables and `random`."""


def _in_worker(plan: Plan, games: range, version: str) -> tuple[Slice, float]:
    """Standard output belongs to the caller, whatever a bot prints."""
    if version != fracas.__version__:
        raise FracasError(f"a worker has Fracas {fracas.__version__}, and this is {version}")
    with _ONE_AT_A_TIME, redirect_stdout(sys.stderr):
        return _timed(plan, games)


def _timed(plan: Plan, games: range) -> tuple[Slice, float]:
    started = monotonic()
    return play_slice(plan, games), monotonic() - started


@cache
def _warn_once_if_slow() -> None:
    if not COMPILED:
        logging.getLogger("fracas").warning(
            "The engine is running as plain Python, which is much slower."
            " Given a C compiler, `pip install .` in the Fracas folder compiles it."
        )
