"""Writes that arrive together share one wait for the disk, which is most of what a write costs."""

import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import Future

Change = Callable[[sqlite3.Connection], object]
Pending = tuple[Change, Future[None]]


class Committer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._pending: list[Pending] = []
        self._is_writing = False
        self._turn = threading.Condition()

    def commit(self, change: Change) -> None:
        """Returns once the change is on disk. If it raises, nothing of it was kept."""
        outcome: Future[None] = Future()
        with self._turn:
            self._pending.append((change, outcome))
            self._turn.wait_for(lambda: outcome.done() or not self._is_writing)
            if outcome.done():
                return outcome.result()
            batch, self._pending, self._is_writing = self._pending, [], True
        try:
            self._write(batch)
        finally:
            with self._turn:
                self._is_writing = False
                self._turn.notify_all()
        return outcome.result()

    def _write(self, batch: list[Pending]) -> None:
        """If a batch fails, each change is tried alone, so that one cannot sink the rest."""
        try:
            with self.db:
                for change, _ in batch:
                    change(self.db)
        except Exception as error:
            if len(batch) == 1:
                return batch[0][1].set_exception(error)
            for pending in batch:
                self._write([pending])
        else:
            for _, outcome in batch:
                outcome.set_result(None)
