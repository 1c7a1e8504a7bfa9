"""`fracas sim`."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from fracas.cli.importing import DataFolder

INTERRUPTED = 130


def sim(
    scenario: Annotated[str, Argument(help="A shipped scenario's id, or a scenario file.")],
    games: Annotated[
        int, Option("-n", "--games", metavar="GAMES", help="How many games to play.")
    ] = 1000,
    seed: Annotated[
        int | None, Option(metavar="S", help="Play the same games again.  [default: a new seed]")
    ] = None,
    bots: Annotated[
        list[str] | None,
        Option(
            "--bot",
            metavar="SIDE=BOT",
            help="random, greedy, scripted or package.module:Class. Without SIDE=, it plays"
            " every other side. Repeatable.  [default: scripted]",
        ),
    ] = None,
    settings: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="A setting or a dotted path. Repeatable."),
    ] = None,
    workers: Annotated[
        int | None, Option(metavar="N", help="How many processes.  [default: all cores]")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON.")] = False,
    events: Annotated[
        Path | None, Option(metavar="FILE", help="Write every game's events, as JSON Lines.")
    ] = None,
    data: DataFolder = None,
) -> None:
    """Have bots play a scenario many times, and print who wins."""
    from fracas.cli.summary import ProgressBar, print_summary
    from fracas.formats.library import use_data_folder
    from fracas.formats.settings import parse_assignment
    from fracas.lab.simulation import simulate

    use_data_folder(data)
    bar = ProgressBar(games)
    try:
        # Whatever a user's bot prints must not get into the JSON.
        with redirect_stdout(sys.stderr), bar:
            simulate(
                scenario,
                games,
                seed,
                bots=dict(map(_seat, bots or [])),
                settings=dict(map(parse_assignment, settings or [])),
                workers=workers,
                events=events,
                progress=bar.advance,
            )
    except KeyboardInterrupt:
        typer.echo(f"Stopped after {bar.played:,} of {games:,} games.", err=True)
    if bar.results and as_json:
        typer.echo(json.dumps(bar.results.to_dict(), indent=2))
    elif bar.results:
        print_summary(bar.results)
    if bar.played < games:
        raise typer.Exit(INTERRUPTED)


def _seat(text: str) -> tuple[str, str]:
    side, _, name = text.rpartition("=")
    return side.strip() or "*", name.strip()
