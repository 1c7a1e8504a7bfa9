"""A run's results as rows, for reports and data frames. Means are per game unless they say not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.core.setup import Setup
from fracas.formats.assembly import assemble
from fracas.grid.grenades import GRENADES
from fracas.lab.intervals import wilson
from fracas.scenario.census import MOST_ROUNDS, PIECE_COUNTS
from fracas.scenario.goals import scored_item
from fracas.scenario.objectives import objectives_of
from fracas.scenario.shop import Ware

if TYPE_CHECKING:
    from fracas.lab.results import Results


def outcomes(results: Results) -> Iterator[Document]:
    undecided = {"draw": results.draws, "stalemate": results.stalemates}
    counts = [("win", side, won) for side, won in results.wins.items()]
    for outcome, side, games in counts + [(name, "", n) for name, n in undecided.items() if n]:
        row = {"outcome": outcome, "side": side or None, "bot": results.plan.bots.get(side)}
        yield row | {"games": games} | wilson(games, results.games)._asdict()


def games(results: Results) -> Iterator[Document]:
    if results.rows is None:
        raise BadInput("the games were not kept: simulate with keep_games=True")
    return (row._asdict() for row in results.rows[: results.games])


def lengths(results: Results) -> Iterator[Document]:
    counts: Counter[tuple[int, str]] = Counter()
    for shape, count in results.statistics.shapes.items():
        counts[shape.rounds, shape.winner or ""] += count
    for (length, winner), count in sorted(counts.items()):
        yield {"rounds": length, "winner": winner or None, "games": count}


def measure_of(setup: Setup) -> str:
    """What the census takes for a side's score."""
    if objectives_of(setup):
        return "Score"
    item = scored_item(setup)
    return f"{setup.item_kinds[item].title} count" if item else "Health on the board"


def rounds(results: Results) -> Iterator[Document]:
    """Each side's mean score after each round, over the games that had that round."""
    statistics, left = results.statistics, results.games
    measure = measure_of(assemble(results.plan.scenario))
    ended = statistics.lengths()
    for number in range(1, min(max(ended), MOST_ROUNDS) + 1):
        left -= ended[number - 1]
        for side in results.plan.bots:
            mean = statistics.scores[number, side] / left
            yield {"round": number, "side": side, "games": left, "measure": measure, "mean": mean}


def waves(results: Results) -> Iterator[Document]:
    """`rate` is the share of all games in which the side that faces the waves outlasted this."""
    scenario, statistics = results.plan.scenario, results.statistics
    if not (scenario.waves and scenario.survival):
        return
    side, reached = scenario.survival.side, results.games
    for wave in range(scenario.waves.first, len(scenario.waves.totals()) + 1):
        survived = reached - results.last_wave[wave] + statistics.ended_in_wave[side, wave]
        standing = statistics.facing[wave, side] / reached if reached else None
        row = {"wave": wave, "reached": reached, "standing": standing, "survived": survived}
        yield row | wilson(survived, results.games)._asdict()
        reached -= results.last_wave[wave]


def pieces(results: Results) -> Iterator[Document]:
    """Damage, kills and survival are for each one fielded."""
    setup = assemble(results.plan.scenario)
    for faction in setup.factions:
        for profile in setup.profiles:
            fielded, fallen, dealt, taken, kills = (
                results.statistics.pieces[faction.name, profile.name, count]
                for count in PIECE_COUNTS
            )
            if fielded:
                yield {
                    "side": faction.name,
                    "piece": profile.name,
                    "title": profile.title,
                    "points": profile.points,
                    "fielded": fielded / results.games,
                    "dealt": dealt / fielded,
                    "taken": taken / fielded,
                    "kills": kills / fielded,
                    "survival": 1 - fallen / fielded,
                }


def purchases(results: Results) -> Iterator[Document]:
    """Uses and damage count every weapon of the kind, whether it was bought or not."""
    shop, statistics = results.plan.scenario.shop, results.statistics
    if shop is None:
        return
    tasks = assemble(results.plan.scenario).tasks
    titles = {task.what: task.title for task in tasks if isinstance(task, Ware)}
    for name, ware in shop.wares.items():
        weapons = [grenade.name for grenade in GRENADES] if ware.grenades else [ware.weapon or ""]
        uses = sum(statistics.uses[weapon] for weapon in weapons)
        damage = sum(statistics.damage[weapon] for weapon in weapons)
        buying = sum(n for (what, _), n in statistics.buying_games.items() if what == name)
        yield {
            "ware": name,
            "title": titles[name],
            "cost": ware.cost,
            "bought": statistics.bought[name] / results.games,
            "games": buying,
            "win_rate": statistics.buying_games[name, shop.side] / buying if buying else None,
            "uses": (statistics.bought[name] if ware.heal else uses) / results.games,
            "damage": damage / results.games,
            "healed": statistics.healing[name] / results.games,
        }


Table = Callable[["Results"], Iterator[Document]]
FROM_STATISTICS: list[Table] = [lengths, rounds, waves, pieces, purchases]
TABLES: dict[str, Table] = {rows.__name__: rows for rows in [outcomes, games, *FROM_STATISTICS]}


def table(results: Results, name: str) -> list[Document]:
    if name not in TABLES:
        raise BadInput(unknown("table", name, TABLES))
    if TABLES[name] in FROM_STATISTICS and not results.plan.statistics:
        raise BadInput(f"the table {name!r} needs statistics: simulate with statistics=True")
    return list(TABLES[name](results))
