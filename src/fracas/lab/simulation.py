"""`fracas.simulate`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from time import process_time

from fracas.lab.exporting import File, csv_lines, writer
from fracas.lab.plan import MOST_GAMES, Bots, Plan, Settings, Source, check_count, make_plan
from fracas.lab.playing import Slice
from fracas.lab.results import Results
from fracas.lab.totals import Row, Totals
from fracas.lab.workers import Crew


def simulate(
    scenario: Source,
    games: int = 1000,
    seed: int | None = None,
    *,
    bots: Bots | None = None,
    settings: Settings | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    statistics: bool = False,
    keep_games: bool = False,
    events: File | None = None,
    csv: File | None = None,
    progress: Callable[[Results], object] | None = None,
    crew: Crew | None = None,
) -> Results:
    """Have bots play a scenario many times. A seed gives the same games for any `workers`.

    `bots` is one name for every side or a name by side; the default is `scripted`. `cluster` is
    the address of a Dask scheduler. `statistics` gathers what a report needs, and `keep_games` a
    row for each game. `events` is a file to write as JSON Lines, and `csv` one for those rows.
    `progress` is given the results so far, several times a second.
    """
    check_count("games", games, MOST_GAMES)
    crew = crew or Crew(workers, cluster)
    started = process_time()
    plan = make_plan(scenario, settings, bots, seed)
    plan = replace(plan, record=events is not None, statistics=statistics)
    results = Results.of(plan, Totals(cpu_seconds=process_time() - started))
    results.rows = [] if keep_games else None
    with crew, writer(events) as write_events, writer(csv) as write_csv:
        write_csv(csv_lines([Row._fields]))
        for results, played in gather(crew, results, games):  # noqa: B020
            write_events(played.events)
            if csv is not None:
                write_csv(csv_lines(played.rows))
            if progress:
                progress(results)
    return results


def no_games(plan: Plan) -> Results:
    return Results.of(plan, Totals())


def gather(crew: Crew, results: Results, games: int) -> Iterator[tuple[Results, Slice]]:
    """Play on until there are that many games in all. Gives the results after each slice."""
    for played in crew.play(results.plan, range(results.games, games)):
        results = results.plus(played.totals, played.statistics)
        if results.rows is not None:
            results.rows += played.rows
        yield results, played
