"""`python -m bench.server`: from an answer to its new view, with one game and with many."""

import random
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import psutil
import typer

from bench.players import Browser, Player, Server
from bench.reporting import ENGINE, verdict

ALONE_SECONDS, CROWDED_SECONDS = 0.05, 0.1
MOST_MEGABYTES = 500
ANSWER_EVERY = 2.0
SHOWN_FOR = 0.6
"""How long a page takes to animate a step of the other side's."""


@dataclass
class Run:
    server: Server
    games: int
    every: float
    seconds: float
    waits: list[float] = field(default_factory=list)
    stored: list[bool] = field(default_factory=list)
    cpu_at_start: float = 0

    def __post_init__(self) -> None:
        self.process = psutil.Process(self.server.process.pid)
        self.owner = Browser(self.server, self.server.token)
        self.lock = threading.Lock()
        self.ready = threading.Barrier(self.games, self._start)

    def cpu(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def _start(self) -> None:
        self.cpu_at_start, self.start = self.cpu(), time.perf_counter()

    def sit(self, number: int, chance: random.Random) -> Player:
        with self.lock:
            self.owner.connection.close()
            return Player(self.server, *self.owner.new_game(number), chance)

    def play(self, number: int) -> None:
        """Keeps one game going, and starts another whenever that ends."""
        chance = random.Random(number)
        try:
            player = self.sit(number, chance)
            with self.lock:
                player.set_up()
        except Exception:
            self.ready.abort()
            raise
        self.ready.wait()
        player.connection.close()
        due, end = self.start + chance.uniform(0, self.every), self.start + self.seconds
        while (due := self._play_out(player, due, end)) < end:
            player = self.sit(number := number + 1, chance)

    def _play_out(self, player: Player, due: float, end: float) -> float:
        with player.listen() as news:
            while due < end and player.view["awaits"] != "nobody":
                if player.view["awaits"] == "bot":
                    player.wait_for(news)
                    skips = due - time.perf_counter() < SHOWN_FOR
                    player.catch_up(skips)
                    time.sleep(0 if skips else SHOWN_FOR)
                    continue
                time.sleep(max(due - time.perf_counter(), 0))
                revision, sent = player.view["revision"], time.perf_counter()
                player.answer()
                self.waits.append(time.perf_counter() - sent)
                self.stored.append(player.view["revision"] != revision)
                player.ask_odds()
                due = max(due + self.every, time.perf_counter())
        return due


def measure(games: int, every: float, seconds: float, target: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            run = Run(server, games, every, seconds)
            with ThreadPoolExecutor(games) as threads:
                list(threads.map(run.play, range(games)))
            cpu = run.cpu() - run.cpu_at_start
            family = [run.process, *run.process.children(recursive=True)]
            megabytes = sum(process.memory_info().rss for process in family) / 1e6
        finally:
            server.kill()
    median, p95 = statistics.median(run.waits), statistics.quantiles(run.waits, n=20)[-1]
    print(
        f"{games} at once: {len(run.waits) / seconds:.0f} answers a second,"
        f" {statistics.mean(run.stored):.0%} of them written to disk."
        f"\n  answer to view: median {median * 1e3:.1f} ms, p95 {p95 * 1e3:.1f} ms"
        f" (under {verdict(round(target * 1e3), p95 < target)})"
        f"\n  server CPU for each answer, with its share of the bots' steps:"
        f" {cpu / len(run.waits) * 1e3:.1f} ms"
        f"\n  memory, with the bots' workers: {megabytes:.0f} MB"
        f" (under {verdict(MOST_MEGABYTES, megabytes < MOST_MEGABYTES)})"
    )


def main(
    games: Annotated[int, typer.Option(min=1, max=250, help="Live at once.")] = 200,
    seconds: Annotated[float, typer.Option(min=1, max=3600, help="With that many.")] = 60,
) -> None:
    print(f"The server over loopback, {ENGINE}.")
    measure(1, 0.02, seconds / 4, ALONE_SECONDS)
    measure(games, ANSWER_EVERY, seconds, CROWDED_SECONDS)


if __name__ == "__main__":
    typer.run(main)
