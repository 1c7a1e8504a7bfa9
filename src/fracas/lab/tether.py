"""Ties a worker's life to its parent's. It imports little, so that it takes hold at once."""

import os
import signal
import time
from threading import Thread


def tie_to(parent: int) -> None:
    # Ctrl-C reaches every process in a terminal, and the parent alone acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        Thread(target=_leave_with, args=(parent,), daemon=True).start()


def _leave_with(parent: int) -> None:
    """A parent that is killed cannot stop its workers, which would wait for work for ever."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
