"""A run on the terminal: its progress bar, Ctrl-C, and where its results go."""

import json
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Generic, Self, TypeVar

import typer
from rich import progress

from fracas.cli.summary import plain_console
from fracas.lab.comparison import Comparison
from fracas.lab.results import Results
from fracas.lab.trials import Tuning

INTERRUPTED = 130


Findings = TypeVar("Findings", Results, Comparison, Tuning)


class Running(Generic[Findings]):
    """Keeps the findings so far, and shows a bar if standard error is a terminal.

    Ctrl-C ends the block quietly. Whatever a user's bot prints goes to standard error.
    """

    def __init__(self, games: int | None) -> None:
        self.found: Findings | None = None
        self.interrupted = False
        self.games = games
        self._console = plain_console(stderr=True)
        self._bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=self._console,
            transient=True,
        )
        self._task = self._bar.add_task("", total=games)
        self._stack = ExitStack()

    def advance(self, found: Findings) -> None:
        self.found = found
        self._bar.update(self._task, completed=found.games)

    def __enter__(self) -> Self:
        self._stack.enter_context(redirect_stdout(sys.stderr))
        if self._console.is_terminal:
            self._stack.enter_context(self._bar)
        return self

    def __exit__(self, kind: type[BaseException] | None, *error: object) -> bool:
        self._stack.close()
        self.interrupted = kind is KeyboardInterrupt
        if self.interrupted:
            planned = f" of {self.games:,}" if self.games else ""
            played = self.found.games if self.found else 0
            print(f"Stopped after {played:,}{planned} games.", file=sys.stderr)
        return self.interrupted

    def show(self, as_json: bool, in_words: Callable[[Findings], None]) -> None:
        if self.found and as_json:
            print(json.dumps(self.found.to_dict(), indent=2, default=str), flush=True)
        elif self.found:
            in_words(self.found)

    def report(self, path: Path | None) -> None:
        """After Ctrl-C it has no replays, which would take too long to play again."""
        if path and isinstance(self.found, Results | Comparison):
            from fracas.web.lab.report import write_report

            with redirect_stdout(sys.stderr):
                write_report(self.found, path, replays=not self.interrupted)
                print(f"Wrote {path}.")

    def finish(self) -> None:
        if self.interrupted:
            raise typer.Exit(INTERRUPTED)
