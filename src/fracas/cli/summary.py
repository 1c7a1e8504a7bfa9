"""A run on the terminal: its progress, then its results."""

import json
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Generic, Self, TypeVar

import typer
from rich import box, progress
from rich.console import Console
from rich.table import Column, Table

from fracas.lab import verdict
from fracas.lab.comparison import Comparison, label
from fracas.lab.plan import Plan
from fracas.lab.results import Results
from fracas.lab.tuning import Tuning

INTERRUPTED = 130
TRIALS_SHOWN = 12

Findings = TypeVar("Findings", Results, Comparison, Tuning)


def _console(stderr: bool = False) -> Console:
    """Names from users' files are text, never markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


class Running(Generic[Findings]):
    """Keeps the findings so far, and shows a bar if standard error is a terminal.

    Ctrl-C ends the block quietly. Whatever a user's bot prints goes to standard error.
    """

    def __init__(self, games: int | None) -> None:
        self.found: Findings | None = None
        self.interrupted = False
        self.games = games
        self._console = _console(stderr=True)
        self._bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=self._console,
            transient=True,
        )
        self._task = self._bar.add_task("", total=games)
        self._stack = ExitStack()

    def advance(self, found: Findings) -> None:
        self.found = found
        self._bar.update(self._task, completed=found.games)

    def __enter__(self) -> Self:
        self._stack.enter_context(redirect_stdout(sys.stderr))
        if self._console.is_terminal:
            self._stack.enter_context(self._bar)
        return self

    def __exit__(self, kind: type[BaseException] | None, *error: object) -> bool:
        self._stack.close()
        self.interrupted = kind is KeyboardInterrupt
        if self.interrupted:
            planned = f" of {self.games:,}" if self.games else ""
            played = self.found.games if self.found else 0
            print(f"Stopped after {played:,}{planned} games.", file=sys.stderr)
        return self.interrupted

    def show(self, as_json: bool, in_words: Callable[[Findings], None]) -> None:
        if self.found and as_json:
            print(json.dumps(self.found.to_dict(), indent=2, default=str), flush=True)
        elif self.found:
            in_words(self.found)

    def report(self, path: Path | None) -> None:
        """After Ctrl-C it has no replays, which would take too long to play again."""
        if path and isinstance(self.found, Results | Comparison):
            from fracas.web.lab.report import write_report

            with redirect_stdout(sys.stderr):
                write_report(self.found, path, replays=not self.interrupted)
                print(f"Wrote {path}.")

    def finish(self) -> None:
        if self.interrupted:
            raise typer.Exit(INTERRUPTED)


def _heading(plan: Plan, games: int) -> str:
    played = "1 game" if games == 1 else f"{games:,} games"
    return f"{plan.scenario.title or plan.scenario.id}: {played}, seed {plan.seed}"


def print_comparison(comparison: Comparison) -> None:
    console, side = _console(), next(iter(comparison.plan.bots))
    numbers = (Column(title, justify="right") for title in (f"{side} wins", "Change"))
    table = Table(Column("Variant", overflow="fold"), *numbers, box=box.SIMPLE_HEAD)
    for index, variant in enumerate(comparison.variants):
        change = str(comparison.difference(side, index)) if index else "the baseline"
        table.add_row(variant.label, str(variant.results.win_rates[side]), change)
    console.print(_heading(comparison.plan, comparison.games), table, sep="\n")
    console.print(verdict.of_comparison(comparison).headline)
    console.print(f"Intervals are at 95%. {verdict.caveat(comparison.plan)}")


def print_tuning(tuning: Tuning) -> None:
    console = _console()
    numbers = (Column(title, justify="right") for title in ("Games", f"{tuning.side} wins"))
    table = Table(Column("Tried", overflow="fold"), *numbers, box=box.SIMPLE_HEAD)
    for point in sorted(sorted(tuning.trials, key=tuning.miss)[:TRIALS_SHOWN]):
        results = tuning.trials[point]
        rate = results.win_rates[tuning.side]
        table.add_row(label(tuning.values_at(point)), f"{results.games:,}", str(rate))
    console.print(_heading(tuning.plan, tuning.games), table, sep="\n")
    if tuning.illegal:
        console.print(f"Passed over {len(tuning.illegal)} that the scenario does not allow.")
    console.print(tuning.verdict(), soft_wrap=True)
    console.print(verdict.caveat(tuning.plan))


def print_summary(results: Results) -> None:
    console = _console()
    games = results.games
    console.print(_heading(results.plan, games))
    console.print(_outcomes(results))
    console.print(f"Endings: {_counts(results.reasons)}.")
    if results.waves:
        last = Counter({f"wave {wave}": n for wave, n in sorted(results.last_wave.items())})
        console.print(f"Ended in: {_counts(last)}.")
        console.print(f"Waves: {results.waves:,} played, {results.withdrawals:,} withdrew.")
    console.print(
        f"An average game: {results.rounds / games:.1f} rounds,"
        f" {results.actions / games:.1f} actions, {results.attacks / games:.1f} of them attacks."
    )


def _outcomes(results: Results) -> Table:
    numbers = (Column(title, justify="right") for title in ("Games", "Rate", "95% interval"))
    table = Table("Outcome", "Bot", *numbers, box=box.SIMPLE_HEAD)
    for row in results.table("outcomes"):
        outcome = f"{row['side']} wins" if row["side"] else row["outcome"]
        interval = f"{row['low']:.1%} to {row['high']:.1%}"
        table.add_row(outcome, row["bot"], f"{row['games']:,}", f"{row['rate']:.1%}", interval)
    return table


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} ({count:,})" for name, count in counter.items())
