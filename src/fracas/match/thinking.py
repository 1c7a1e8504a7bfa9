"""Bots think in other processes: compiled code holds the interpreter until it is done."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from multiprocessing.connection import Connection
from queue import SimpleQueue

from fracas.core.documents import Document
from fracas.match.positions import setup_from
from fracas.match.seats import Seating
from fracas.match.store import Step
from fracas.match.turns import bot_steps

KEPT_FREE = 2
MOST_WORKERS = 8
PONDERING = 0.5
"""After this many seconds a worker no longer counts as free, and another is started."""
PATIENCE = 30
STARTING_SECONDS = 120


class BotFault(Exception):
    """Its message goes on from "The bot"."""


class Worker:
    def __init__(self, pool: "Pool") -> None:
        self._pool = pool
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()

    def get_ready(self) -> None:
        """Done between jobs, so that no game waits for a process to start."""
        if self._pipe.closed:
            self._start()
        with suppress(EOFError, OSError):
            self._pipe.send(None)
            if self._pipe.poll(STARTING_SECONDS):
                self._pipe.recv()

    def think(self, scenario: str, seating: Seating, position: Document) -> list[Step]:
        try:
            self._pipe.send((scenario, seating, position))
            if self._pipe.poll(PONDERING) or self._pool.wait_long(self._pipe.poll):
                steps: list[Step] = self._pipe.recv()
                return steps
            fault = "ran out of time"
        except (EOFError, OSError):
            fault = "failed"
        self.stop()
        raise BotFault(fault)

    @property
    def is_stopped(self) -> bool:
        return self._pipe.closed

    def kill(self) -> None:
        self._process.kill()

    def stop(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()


class Pool:
    """Jobs are taken in turn. Each worker has a thread here, which waits on it."""

    def __init__(self, patience: float = PATIENCE) -> None:
        self.patience = patience
        self.is_closed = False
        self._jobs: SimpleQueue[Callable[[Worker], None] | None] = SimpleQueue()
        self._hired: dict[Worker, threading.Thread] = {}
        self._pondering = 0
        self._lock = threading.Lock()
        self._hire()

    def submit(self, job: Callable[[Worker], None]) -> None:
        self._jobs.put(job)

    def close(self) -> None:
        with self._lock:
            self.is_closed = True
        for worker in self._hired:
            self._jobs.put(None)
            worker.kill()
        for thread in self._hired.values():
            thread.join()

    def wait_long(self, poll: Callable[[float], bool]) -> bool:
        self._hire(pondering=1)
        try:
            return poll(self.patience - PONDERING)
        finally:
            self._hire(pondering=-1)

    def _hire(self, pondering: int = 0) -> None:
        with self._lock:
            self._pondering += pondering
            wanted = 0 if self.is_closed else min(self._pondering + KEPT_FREE, MOST_WORKERS)
            while len(self._hired) < wanted:
                worker = Worker(self)
                self._hired[worker] = threading.Thread(target=self._run, args=[worker], daemon=True)
                self._hired[worker].start()

    def _run(self, worker: Worker) -> None:
        worker.get_ready()
        while (job := self._jobs.get()) and not self.is_closed:
            job(worker)
            if worker.is_stopped and not self.is_closed:
                worker.get_ready()
        worker.stop()


def _serve(pipe: Connection) -> None:
    """Ends when the server does, however that goes, since the pipe then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    setup_for = lru_cache(maxsize=16)(setup_from)
    with suppress(EOFError, ConnectionError):
        while True:
            job = pipe.recv()
            pipe.send(job and bot_steps(setup_for(job[0]), *job[1:]))
