"""The commands for writing a scenario."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from fracas.cli import options as shared
from fracas.core.errors import BadInput

FAULTY = 2


def new(
    file: Annotated[Path, Argument(metavar="FILE", help="The .toml file to write.")],
    source: Annotated[
        str, Option("--from", metavar="SCENARIO", help=shared.SCENARIO_HELP)
    ] = "duel",
    data: shared.DataFolder = None,
) -> None:
    """Start a scenario file from another scenario."""
    from fracas.formats.library import use_data_folder
    from fracas.formats.starter import start_file

    use_data_folder(data)
    start_file(file, source)
    typer.echo(f"Wrote {file}. Edit it, then run: fracas check {file}")


def check(
    file: Annotated[str, Argument(metavar="FILE", help=shared.SCENARIO_HELP)],
    as_json: Annotated[bool, Option("--json", help="Print the faults as JSON.")] = False,
    data: shared.DataFolder = None,
) -> None:
    """List the mistakes in a scenario file, each with its line."""
    from fracas.formats.library import use_data_folder
    from fracas.formats.proofreading import proofread

    use_data_folder(data)
    faults = proofread(file)
    if as_json:
        report = {"file": file, "ok": not faults, "faults": [asdict(fault) for fault in faults]}
        typer.echo(json.dumps(report, indent=2))
    elif not faults:
        typer.echo(f"{file}: no faults found.")
    for fault in faults:
        parts = (f"{file}, line {fault.line}", fault.path, fault.message)
        typer.echo(": ".join(filter(None, parts)), err=True)
    if faults:
        raise typer.Exit(FAULTY)


def schema() -> None:
    """Print the JSON Schema of scenario files, for an editor."""
    from fracas.formats.schema import json_schema

    typer.echo(json.dumps(json_schema(), indent=1))


def sheet(
    scenario: shared.Scenario,
    out: Annotated[Path, Option("-o", "--out", metavar="FILE.html", help="The page to write.")],
    settings: shared.Settings = None,
    data: shared.DataFolder = None,
) -> None:
    """Write a printable page: the rules, the waves, the board and the cards."""
    from fracas.formats.files import write_text
    from fracas.formats.library import use_data_folder
    from fracas.formats.resolving import ScenarioFile
    from fracas.web.sheet.page import page

    if out.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"{out}: a sheet's name ends in .html")
    use_data_folder(data)
    write_text(out, page(ScenarioFile(scenario), shared.assigned(settings)))
    typer.echo(f"Wrote {out}. Open it in a browser to print it.")
