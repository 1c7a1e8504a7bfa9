"""`make bench`: what is measured, the targets, and the report."""

import os
import platform
from functools import partial
from importlib.metadata import version
from typing import Annotated, NamedTuple

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table

from bench import copying, environments, openspiel, ours
from bench.reporting import ENGINE, verdict
from bench.timing import Subject, measure
from fracas.formats.content import shipped
from fracas.lab.results import COMPILED

MOST_MEGABYTES = 150
SMALL_ARMY, LARGE_ARMY = 500, 5000
SIM_TARGETS = {"horde": {"random": 2.0, "scripted": 0.4}, "hunt": {"random": 1.5, "scripted": 0.4}}
PYTHON_LOOP_TARGET = 2.0
CHESS_GOAL = 2.0
ENVIRONMENT_TARGET = 25
MOST_CLONES = 2
COPYING_SHARE = 0.01
"""Of a sample's time. Playing the games to find the positions takes the rest."""


class Row(NamedTuple):
    subject: Subject
    against: Subject
    target: float | None = None


def their_loops(game: str) -> tuple[Subject, Subject]:
    return (
        Subject(f"{game}, C++ loop", partial(openspiel.cpp_loop, game)),
        Subject(f"{game}, Python loop", partial(openspiel.python_loop, game)),
    )


def our_sim(scenario: str, bot: str, **settings: object) -> Subject:
    return Subject(
        _name(scenario, f"sim {bot}", settings), partial(ours.sim, scenario, settings, bot)
    )


def our_loop(scenario: str, **settings: object) -> Subject:
    name = _name(scenario, "Python loop", settings)
    return Subject(name, partial(ours.python_loop, scenario, settings))


def _name(scenario: str, how: str, settings: ours.Settings) -> str:
    return ", ".join([scenario, how, *(f"{key}={value}" for key, value in settings.items())])


def rows_against(cpp: Subject, python: Subject) -> list[Row]:
    """The targets hold for the shipped defaults."""
    rows = [Row(our_sim("horde", bot), cpp, least) for bot, least in SIM_TARGETS["horde"].items()]
    rows.append(Row(our_loop("horde"), python, PYTHON_LOOP_TARGET))
    rows += [Row(our_sim("horde", bot, first_wave=7), cpp) for bot in SIM_TARGETS["horde"]]
    rows.append(Row(our_loop("horde", first_wave=7), python))
    rows += [Row(our_sim("hunt", bot), cpp, least) for bot, least in SIM_TARGETS["hunt"].items()]
    return rows


def army_sizes() -> dict[str, tuple[Subject, Subject]]:
    return {
        bot: (our_sim("hunt", bot, points=SMALL_ARMY), our_sim("hunt", bot, points=LARGE_ARMY))
        for bot in SIM_TARGETS["hunt"]
    }


def _table(first: str, *figures: str) -> Table:
    return Table(first, *(Column(name, justify="right") for name in figures), box=box.MARKDOWN)


def _spread(subject: Subject) -> str:
    return f"{min(subject.rates) / 1000:.0f}k to {max(subject.rates) / 1000:.0f}k"


def yardstick_table(subjects: list[Subject]) -> Table:
    table = _table("OpenSpiel", "decisions/s", "range")
    for subject in subjects:
        table.add_row(subject.name, f"{subject.rate:,.0f}", _spread(subject))
    return table


def speed_table(rows: list[Row]) -> Table:
    table = _table("Fracas", "actions/s", "range", "attacks", "x backgammon", "target")
    for subject, against, target in rows:
        ratio = subject.rate / against.rate
        table.add_row(
            subject.name,
            f"{subject.rate:,.0f}",
            _spread(subject),
            f"{subject.attack_share:.0%}",
            f"{ratio:.2f}",
            verdict(f"{target:g}", ratio >= target) if target else "",
        )
    return table


def chess_table(rows: list[Row], chess: Subject) -> Table:
    table = _table("Fracas", "x chess, C++ loop", "goal")
    for subject in [row.subject for row in rows if row.subject.name.endswith("sim random")]:
        ratio = subject.rate / chess.rate
        table.add_row(subject.name, f"{ratio:.2f}", verdict(f"{CHESS_GOAL:g}", ratio >= CHESS_GOAL))
    return table


def growth_table(armies: dict[str, tuple[Subject, Subject]]) -> Table:
    sizes = (f"{points:,} points" for points in (SMALL_ARMY, LARGE_ARMY))
    table = _table("hunt, microseconds an action", *sizes, "growth", "at most")
    linear = LARGE_ARMY / SMALL_ARMY
    for bot, (small, large) in armies.items():
        growth = small.rate / large.rate
        costs = (f"{1e6 / army.rate:.1f}" for army in (small, large))
        table.add_row(bot, *costs, f"{growth:.1f}", verdict(f"{linear:g}", growth <= linear))
    return table


def environment_table(chess: Subject, scenarios: list[Subject]) -> Table:
    table = _table("environment", "steps/s", "x chess", "target")
    table.add_row(chess.name, f"{chess.rate:,.0f}")
    for subject in scenarios:
        ratio = subject.rate / chess.rate
        met = verdict(ENVIRONMENT_TARGET, ratio >= ENVIRONMENT_TARGET)
        table.add_row(subject.name, f"{subject.rate:,.0f}", f"{ratio:.0f}", met)
    return table


def copying_table(clones: dict[str, list[Subject]], copies: dict[str, list[Subject]]) -> Table:
    table = _table("microseconds (x backgammon)", *copying.WAYS, "first copy, at most")
    for name, ways in clones.items():
        table.add_row(name, *(f"{1e6 / way.rate:.1f}" for way in ways))
    for name, ways in copies.items():
        pairs = zip(ways, clones["backgammon"], strict=True)
        ratios = {way.name: theirs.rate / way.rate for way, theirs in pairs}
        cells = [f"{1e6 / way.rate:.1f} ({ratios[way.name]:.2f})" for way in ways]
        table.add_row(name, *cells, verdict(MOST_CLONES, ratios["first copy"] <= MOST_CLONES))
    return table


def for_bot_authors(rounds: int, seconds: float) -> list[Table]:
    chess = environments.theirs()
    scenarios = [environments.ours(name) for name in shipped("scenario")]
    measure([chess, *scenarios], rounds, seconds)
    clones = {name: copying.subjects(copying.theirs(name)) for name in ("backgammon", "chess")}
    copies = {name: copying.subjects(copying.ours(name)) for name in ("duel", "horde", "hunt")}
    copies["horde, with events"] = copying.subjects(copying.ours("horde", record=True))
    ways = [way for engine in (clones | copies).values() for way in engine]
    measure(ways, rounds, seconds * COPYING_SHARE)
    return [environment_table(chess, scenarios), copying_table(clones, copies)]


def main(
    rounds: Annotated[int, typer.Option(min=1, help="Samples of each figure.")] = 5,
    seconds: Annotated[float, typer.Option(min=0.01, help="CPU time of a sample.")] = 0.5,
    memory_games: Annotated[int, typer.Option(min=2, help="Games before memory is read.")] = 2000,
) -> None:
    console = Console(width=120, markup=False, highlight=False)
    console.print(
        f"Fracas {ENGINE}, OpenSpiel {version('open_spiel')}, PettingZoo {version('pettingzoo')},"
        f" Python {platform.python_version()}, {platform.machine()}."
        f" Medians of {rounds} samples of {seconds:g} CPU seconds."
    )
    peak = ours.worker_megabytes("horde", memory_games if COMPILED else 2)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    backgammon, chess = their_loops("backgammon"), their_loops("chess")
    theirs = [*backgammon, *chess]
    rows, armies = rows_against(*backgammon), army_sizes()
    sized = [army for pair in armies.values() for army in pair]
    measure([*theirs, *(row.subject for row in rows), *sized], rounds, seconds)

    console.print(yardstick_table(theirs), speed_table(rows), chess_table(rows, chess[0]))
    console.print(growth_table(armies))
    console.print(*for_bot_authors(rounds, seconds))
    met = verdict(f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)
    console.print(f"A worker's peak memory: {peak:.0f} MB ({met}).")


if __name__ == "__main__":
    typer.run(main)
