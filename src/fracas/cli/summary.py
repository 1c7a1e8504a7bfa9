"""A run on the terminal: its progress, then its results."""

from collections import Counter

from rich import box, progress
from rich.console import Console
from rich.table import Column, Table

from fracas.lab.results import Results, wilson


def _console(stderr: bool = False) -> Console:
    """Names from users' files are text, never markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


class ProgressBar:
    """Keeps the results so far, and shows a bar if standard error is a terminal."""

    def __init__(self, games: int) -> None:
        self.results: Results | None = None
        console = _console(stderr=True)
        self._bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        self._task = self._bar.add_task("", total=games)

    @property
    def played(self) -> int:
        return self.results.games if self.results else 0

    def advance(self, results: Results) -> None:
        self.results = results
        self._bar.update(self._task, completed=results.games)

    def __enter__(self) -> None:
        self._bar.start()

    def __exit__(self, *error: object) -> None:
        if not self._bar.disable:
            self._bar.stop()


def print_summary(results: Results) -> None:
    console = _console()
    plan, games = results.plan, results.games
    played = "1 game" if games == 1 else f"{games:,} games"
    console.print(f"{plan.scenario.title or plan.scenario.id}: {played}, seed {plan.seed}")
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
    rows = [(f"{s} wins", results.plan.bots.get(s, ""), won) for s, won in results.wins.items()]
    undecided = {"draw": results.draws, "stalemate": results.stalemates}
    rows += [(outcome, "", count) for outcome, count in undecided.items() if count]
    for outcome, bot, count in rows:
        rate, low, high = wilson(count, results.games)
        table.add_row(outcome, bot, f"{count:,}", f"{rate:.1%}", f"{low:.1%} to {high:.1%}")
    return table


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} ({count:,})" for name, count in counter.items())
