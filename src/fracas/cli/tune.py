"""`fracas tune`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from fracas.cli import options as shared
from fracas.core.errors import BadInput

FORM = "KEY=LOW..HIGH"
NOT_REACHED = 1


def tune(
    scenario: shared.Scenario,
    vary: Annotated[list[str], Option(metavar=FORM, help="A range to search. Repeatable.")],
    target: Annotated[
        str, Option(metavar="SIDE=RATE", help="How often that side should win: 0.5 or 50%.")
    ],
    out: Annotated[
        Path | None,
        Option("-o", "--out", metavar="FILE", help="Write the scenario with the values found."),
    ] = None,
    games: Annotated[
        int, Option("-n", "--games", metavar="GAMES", help="For each finalist, and to confirm.")
    ] = 2000,
    tolerance: Annotated[
        str, Option(metavar="RATE", help="How far from the target is near enough.")
    ] = "2%",
    seed: shared.Seed = None,
    bots: shared.Bots = None,
    settings: shared.Settings = None,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    as_json: shared.AsJson = False,
    data: shared.DataFolder = None,
) -> None:
    """Find values that give a side a wanted win rate, and confirm them on fresh seeds."""
    from fracas.cli.running import Running
    from fracas.cli.summary import print_tuning
    from fracas.formats.library import use_data_folder
    from fracas.lab import tuning
    from fracas.lab.trials import Tuning

    use_data_folder(data)
    side, equals, rate = target.partition("=")
    if not equals:
        raise BadInput(f"--target {target} must be of the form SIDE=RATE")
    with Running[Tuning](None) as run:
        tuning.tune(
            scenario,
            {key: _range(key, text) for key, text in shared.varied(vary, FORM).items()},
            {side.strip(): _rate(rate)},
            games,
            seed,
            tolerance=_rate(tolerance),
            out=out,
            bots=shared.seats(bots),
            settings=shared.assigned(settings),
            workers=workers,
            cluster=cluster,
            progress=run.advance,
        )
    run.show(as_json, print_tuning)
    run.finish()
    reached = bool(run.found and run.found.reached)
    if out:
        typer.echo(f"Wrote {out}." if reached else f"{out} was not written.", err=True)
    if not reached:
        raise typer.Exit(NOT_REACHED)


def _range(key: str, text: str) -> tuple[Any, Any]:
    low, dots, high = text.partition("..")
    if not dots:
        raise BadInput(f"--vary {key}={text} must be of the form {FORM}")
    return shared.value_of(low), shared.value_of(high)


def _rate(text: str) -> float:
    number = text.strip().removesuffix("%")
    try:
        return float(number) / (100 if "%" in text else 1)
    except ValueError:
        raise BadInput(f"a rate is written as 0.5 or 50%, not {text!r}") from None
