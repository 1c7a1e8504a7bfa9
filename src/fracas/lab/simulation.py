"""`fracas.simulate`."""

import logging
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from numbers import Integral
from time import process_time

from fracas.core.errors import BadInput
from fracas.lab.plan import Bots, make_plan
from fracas.lab.results import COMPILED, Results
from fracas.lab.totals import Totals
from fracas.lab.workers import play_all

MOST_GAMES = 1_000_000_000
MOST_WORKERS = 256


def simulate(
    scenario: str | os.PathLike[str],
    games: int = 1000,
    seed: int | None = None,
    *,
    bots: Bots | None = None,
    settings: Mapping[str, object] | None = None,
    workers: int | None = None,
    events: str | os.PathLike[str] | None = None,
    progress: Callable[[Results], object] | None = None,
) -> Results:
    """Have bots play a scenario many times. A seed gives the same games for any `workers`.

    `bots` is one name for every side or a name by side; the default is `scripted`. `events` is
    a file to write as JSON Lines. `progress` is given the results so far, several times a second.
    """
    _check_count("games", games, MOST_GAMES)
    if workers is not None:
        _check_count("workers", workers, MOST_WORKERS)
    started = process_time()
    plan = make_plan(scenario, settings, bots, seed, record=events is not None)
    totals = Totals(cpu_seconds=process_time() - started)
    with _writer(events) as write, closing(play_all(plan, games, workers)) as slices:
        _warn_once_if_slow()
        for played in slices:
            write(played.events)
            totals += played.totals
            if progress:
                progress(Results.of(plan, totals))
    return Results.of(plan, totals)


def _check_count(what: str, count: object, most: int) -> None:
    if not isinstance(count, Integral) or not 1 <= int(count) <= most:
        raise BadInput(f"the number of {what} must be from 1 to {most:,}, not {count!r}")


@contextmanager
def _writer(path: str | os.PathLike[str] | None) -> Iterator[Callable[[bytes], object]]:
    try:
        with open(path or os.devnull, "wb") as file:
            yield file.write
    except OSError as error:
        if path is None:
            raise
        raise BadInput(f"cannot write {os.fspath(path)}: {error.strerror}") from error


@cache
def _warn_once_if_slow() -> None:
    if not COMPILED:
        logging.getLogger("fracas").warning(
            "The engine is running as plain Python, which is much slower."
            " Given a C compiler, `pip install .` in the Fracas folder compiles it."
        )
