"""`fracas import`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.options import DataFolder
from fracas.core.documents import Document
from fracas.core.errors import BadInput

LISTED = 200
"""In a longer import, only the entries that need attention are listed."""
KEPT = "Your edited copy was kept. To overwrite it, use --replace."


def import_files(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="HCUnits JSON, HCRealms BBCode, HCMaps JSON or Army Forge."
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option("-o", "--out", metavar="DIR", help="Write TOML files here, not the library."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite what you have edited since importing it.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    data: DataFolder = None,
) -> None:
    """Add figures, maps and armies to your library. The format is recognised by itself."""
    from rich.console import Console
    from rich.progress import track

    from fracas.formats import library
    from fracas.formats.importers import reading, storing

    folder = library.use_data_folder(data)
    findings, passed_over, errors = [], [], []
    console = Console(stderr=True)
    bar = track(files, "Reading", console=console, transient=True, disable=not console.is_terminal)
    for path in bar:
        try:
            found = reading.read_file(path)
        except BadInput as error:
            errors.append(str(error))
        else:
            findings += found.findings
            passed_over += found.passed_over
    if out:
        report = storing.store(findings, storing.Folder(out), replace)
    else:
        with library.opened(writing=bool(findings)) as shelf:
            report = storing.store(findings, shelf, replace)

    if as_json:
        typer.echo(json.dumps(report, indent=2))
    elif report:
        _show(report, str(out or f"the library in {folder}"))
    if passed_over:
        names = ", ".join(passed_over[: LISTED // 10]) + ", ..." * (len(passed_over) > LISTED // 10)
        typer.echo(f"Passed over {len(passed_over)} that are not figures: {names}", err=True)
    if errors := errors + [entry["error"] for entry in report if not entry["ok"]]:
        raise BadInput("\n".join(errors))


def _show(report: list[Document], where: str) -> None:
    stored = [entry for entry in report if entry["ok"]]
    for entry in stored:
        notes = entry["notes"] + [KEPT] * (entry["outcome"] == "kept")
        if notes or len(report) <= LISTED:
            typer.echo(f"{entry['kind']} {entry['name']}: {', '.join(entry['ids'])}")
            if entry["not_modelled"]:
                notes.append(f"Not modelled: {'; '.join(entry['not_modelled'])}")
            typer.echo("".join(f"    {note}\n" for note in notes), nl=False)
    counts = Counter(entry.get("outcome", "failed") for entry in report)
    typer.echo(f"{', '.join(f'{n} {outcome}' for outcome, n in counts.items())}: {where}")
    if partial := sum(bool(entry["not_modelled"]) for entry in stored):
        typer.echo(f"{partial} with rules that are not modelled. Their cards show the text.")
