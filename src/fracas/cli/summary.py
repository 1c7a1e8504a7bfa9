"""What a run found, in words and tables for the terminal."""

from collections import Counter

from rich import box
from rich.console import Console
from rich.table import Column, Table

from fracas.lab import verdict
from fracas.lab.comparison import Comparison
from fracas.lab.plan import Plan
from fracas.lab.results import Results
from fracas.lab.trials import Tuning
from fracas.lab.varying import label

TRIALS_SHOWN = 12


def plain_console(stderr: bool = False) -> Console:
    """Names from users' files are text, never markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _heading(plan: Plan, games: int) -> str:
    played = "1 game" if games == 1 else f"{games:,} games"
    return f"{plan.scenario.title or plan.scenario.id}: {played}, seed {plan.seed}"


def print_comparison(comparison: Comparison) -> None:
    console, side = plain_console(), next(iter(comparison.plan.bots))
    numbers = (Column(title, justify="right") for title in (f"{side} wins", "Change"))
    table = Table(Column("Variant", overflow="fold"), *numbers, box=box.SIMPLE_HEAD)
    for index, variant in enumerate(comparison.variants):
        change = str(comparison.difference(side, index)) if index else "the baseline"
        table.add_row(variant.label, str(variant.results.win_rates[side]), change)
    console.print(_heading(comparison.plan, comparison.games), table, sep="\n")
    console.print(verdict.of_comparison(comparison).headline)
    console.print(f"Intervals are at 95%. {verdict.caveat(comparison.plan)}")


def print_tuning(tuning: Tuning) -> None:
    console = plain_console()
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
    console = plain_console()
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
