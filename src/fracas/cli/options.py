"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

SCENARIO_HELP = "A shipped scenario's id, or a scenario file."

Scenario = Annotated[str, Argument(help=SCENARIO_HELP)]
Seed = Annotated[
    int | None, Option(metavar="S", help="Play the same games again.  [default: a new seed]")
]
Bots = Annotated[
    list[str] | None,
    Option(
        "--bot",
        metavar="SIDE=BOT",
        help="random, greedy, scripted, search, search:N (N is its budget of work) or"
        " package.module:Class. Without SIDE=, it plays every other side. Repeatable."
        "  [default: scripted]",
    ),
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="A setting or a dotted path. Repeatable."),
]
Workers = Annotated[
    int | None, Option(metavar="N", help="How many processes.  [default: all cores]")
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
]
AsJson = Annotated[bool, Option("--json", help="Print the results as JSON.")]
Events = Annotated[
    Path | None, Option(metavar="FILE", help="Write every game's events, as JSON Lines.")
]
Report = Annotated[
    Path | None, Option(metavar="FILE.html", help="Write a page with a verdict and charts.")
]
DataFolder = Annotated[
    Path | None,
    Option(
        "--data", metavar="DIR", help="Where your library and games are kept.", show_default=False
    ),
]


def seats(bots: list[str] | None) -> dict[str, str]:
    pairs = (text.rpartition("=") for text in bots or [])
    return {side.strip() or "*": name.strip() for side, _, name in pairs}


def assigned(settings: list[str] | None) -> dict[str, object]:
    from fracas.formats.settings import parse_assignment

    return dict(map(parse_assignment, settings or []))


def varied(assignments: list[str], form: str) -> dict[str, str]:
    """What follows each `--vary KEY=`."""
    from fracas.core.errors import BadInput
    from fracas.lab.varying import check_not_fixed

    parts = [text.partition("=") for text in assignments]
    for key, equals, _ in parts:
        if not equals:
            raise BadInput(f"--vary {key} must be of the form {form}")
    check_not_fixed([key.strip() for key, _, _ in parts], [])
    return {key.strip(): values for key, _, values in parts}


def value_of(text: str) -> object:
    return assigned([f"value={text}"])["value"]
