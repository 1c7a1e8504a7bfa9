"""`fracas compare`."""

import re
from math import prod
from pathlib import Path
from typing import Annotated

from typer import Option

from fracas.cli import options as shared

FORM = "KEY=A,B,..."


def compare(
    scenario: shared.Scenario,
    vary: Annotated[
        list[str],
        Option(metavar=FORM, help="Values to try; a list goes in [brackets]. Repeatable."),
    ],
    games: Annotated[
        int, Option("-n", "--games", metavar="GAMES", help="How many of each combination.")
    ] = 1000,
    seed: shared.Seed = None,
    bots: shared.Bots = None,
    settings: shared.Settings = None,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    as_json: shared.AsJson = False,
    events: shared.Events = None,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Write a row for each combination and side.")
    ] = None,
    report: shared.Report = None,
    data: shared.DataFolder = None,
) -> None:
    """Play every combination of some values on the same seeds, and print the differences."""
    from fracas.cli.running import Running
    from fracas.cli.summary import print_comparison
    from fracas.formats.library import use_data_folder
    from fracas.lab import comparison
    from fracas.lab.exporting import check_writable, csv_table, writer

    use_data_folder(data)
    for path in filter(None, (report, csv)):
        check_writable(path)
    axes = {key: _values(text) for key, text in shared.varied(vary, FORM).items()}
    with Running[comparison.Comparison](games * prod(map(len, axes.values()))) as run:
        comparison.compare(
            scenario,
            axes,
            games,
            seed,
            bots=shared.seats(bots),
            settings=shared.assigned(settings),
            workers=workers,
            cluster=cluster,
            events=events,
            progress=run.advance,
        )
    run.show(as_json, print_comparison)
    if run.found:
        with writer(csv) as write:
            write(csv_table(run.found.table()))
    run.report(report)
    run.finish()


def _values(text: str) -> list[object]:
    """Commas part them, except within brackets, braces or quotes."""
    words = re.findall(r'(?:\[[^\]]*\]|\{[^}]*\}|"[^"]*"|[^,])+', text)
    return [shared.value_of(word) for word in words if word.strip()]
