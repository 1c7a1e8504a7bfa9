"""The lab at scale, timed as a user would: whole commands, from start to exit."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Annotated, NamedTuple

import loky
import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table

from bench.reporting import ENGINE, megabytes, verdict

SCENARIOS = ("horde", "hunt")
LEAST_SPEED_UP = 1.8
MOST_REPORT_COST = 0.5
MOST_SECONDS = 120
MOST_GROWTH = 0.1
"""More memory than this, for a hundred times the games, is not the same."""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of the command and its workers."""
    megabytes: float
    """The peak of whichever of them was largest."""


def sim(scenario: str, games: int, workers: int, *more: object) -> Cost:
    words = ["sim", scenario, "-n", games, "--seed", 1, "--workers", workers, *more]
    started = monotonic()
    command = [sys.executable, "-m", "fracas", *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        _, status, usage = os.wait4(process.pid, 0)
        seconds = monotonic() - started
        if status:
            raise SystemExit(process.communicate()[1].decode())
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes(usage.ru_maxrss))


def main(
    games: Annotated[int, typer.Option(min=2, help="In each timed run.")] = 10_000,
    memory_games: Annotated[int, typer.Option(min=200, help="In the longer run.")] = 100_000,
) -> None:
    table = Table("lab", Column("figure", justify="right"), "target", box=box.MARKDOWN)

    def row(what: str, figure: str, target: str, met: bool) -> None:
        table.add_row(what, figure, verdict(target, met))

    with TemporaryDirectory() as folder:
        report = ("--report", Path(folder, "report.html"))
        for name in SCENARIOS:
            one, two, told = sim(name, games, 1), sim(name, games, 2), sim(name, games, 2, *report)
            what = f"{name}, {games:,} scripted games on two workers"
            seconds = two.seconds * 10_000 / games
            row(what, f"{two.seconds:.1f} s", f"10,000 in {MOST_SECONDS} s", seconds < MOST_SECONDS)
            gain, cost = one.seconds / two.seconds, told.cpu_seconds / two.cpu_seconds - 1
            what = f"{name}, two workers against one"
            row(what, f"{gain:.2f} x", f"{LEAST_SPEED_UP}", gain >= LEAST_SPEED_UP)
            what = f"{name}, the CPU time that --report adds"
            row(what, f"{cost:.0%}", f"{MOST_REPORT_COST:.0%}", cost <= MOST_REPORT_COST)
        sizes = (memory_games // 100, memory_games)
        few, many = (sim("horde", n, 2, "--bot", "greedy", *report).megabytes for n in sizes)
    what = f"peak memory with --report, {sizes[0]:,} and {sizes[1]:,} greedy games of horde"
    row(what, f"{few:.0f}, {many:.0f} MB", "the same", many <= few * (1 + MOST_GROWTH))
    console = Console(width=120, markup=False, highlight=False)
    console.print(
        f"Fracas {ENGINE}, {loky.cpu_count()} cores, which must be otherwise idle.", table
    )


if __name__ == "__main__":
    typer.run(main)
