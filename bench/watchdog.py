"""Bounds on the time and memory of a long run, which may meet a loop that never ends."""

import faulthandler
import resource
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bench.reporting import megabytes

MOST_MEMORY = 2_000_000_000


def limit_memory() -> None:
    """Past the limit, an allocation raises MemoryError."""
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def peak_megabytes() -> int:
    """Of this process, or of any that it has waited for."""
    whose = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    return round(megabytes(max(resource.getrusage(who).ru_maxrss for who in whose)))


@contextmanager
def deadline(seconds: float, doing: str) -> Iterator[None]:
    """Compiled code heeds no signal, so a stall ends the process, below a line that names it."""
    print(f"{doing:<40}", end="\r", file=sys.stderr, flush=True)
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
