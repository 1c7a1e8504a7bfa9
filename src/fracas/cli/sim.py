"""`fracas sim`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from fracas.cli import options as shared


def sim(
    scenario: shared.Scenario,
    games: Annotated[
        int, Option("-n", "--games", metavar="GAMES", help="How many games to play.")
    ] = 1000,
    seed: shared.Seed = None,
    bots: shared.Bots = None,
    settings: shared.Settings = None,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    as_json: shared.AsJson = False,
    events: shared.Events = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row for each game.")] = None,
    report: shared.Report = None,
    data: shared.DataFolder = None,
) -> None:
    """Have bots play a scenario many times, and print who wins."""
    from fracas.cli.running import Running
    from fracas.cli.summary import print_summary
    from fracas.formats.library import use_data_folder
    from fracas.lab.exporting import check_writable
    from fracas.lab.results import Results
    from fracas.lab.simulation import simulate

    use_data_folder(data)
    if report:
        check_writable(report)
    with Running[Results](games) as run:
        simulate(
            scenario,
            games,
            seed,
            bots=shared.seats(bots),
            settings=shared.assigned(settings),
            workers=workers,
            cluster=cluster,
            statistics=report is not None,
            events=events,
            csv=csv,
            progress=run.advance,
        )
    run.show(as_json, print_summary)
    run.report(report)
    run.finish()
