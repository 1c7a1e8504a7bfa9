"""The `fracas` program."""

from typing import Annotated

import typer

from fracas import __version__
from fracas.cli.authoring import check, new, schema, sheet
from fracas.cli.compare import compare
from fracas.cli.importing import import_files
from fracas.cli.play import play
from fracas.cli.sim import sim
from fracas.cli.tune import tune
from fracas.core.errors import FracasError

BAD_INPUT = 2

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    # Usage errors quote what was typed, which must not be read as markup.
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play)
app.command()(sim)
app.command()(compare)
app.command()(tune)
app.command()(new)
app.command()(check)
app.command()(schema)
app.command()(sheet)
app.command("import")(import_files)


def _show_version(wanted: bool) -> None:
    if wanted:
        from fracas.lab.results import COMPILED

        typer.echo(f"fracas {__version__} ({'compiled' if COMPILED else 'plain Python'})")
        raise typer.Exit


@app.callback()
def fracas(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A referee, opponent and balance lab for tabletop skirmish scenarios."""


def main() -> None:
    try:
        app(prog_name="fracas")
    except FracasError as error:
        typer.echo(f"Error: {error}", err=True)
        raise SystemExit(BAD_INPUT) from None
