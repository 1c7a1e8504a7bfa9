"""Results for other programs: data frames, CSV and JSON Lines."""

import csv
import io
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from fracas.core.documents import Document
from fracas.core.errors import BadInput, FracasError

FORMULA_STARTS = ("=", "+", "-", "@")
File = str | os.PathLike[str]


def frame(rows: list[Document]) -> Any:
    try:
        import pandas
    except ImportError:
        raise FracasError("a data frame needs pandas: pip install pandas") from None
    return pandas.DataFrame(rows)


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode()


def csv_table(rows: list[Document]) -> bytes:
    return csv_lines([rows[0].keys(), *(row.values() for row in rows)])


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula. After an apostrophe it shows it."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell


def check_writable(path: Path) -> None:
    """To be asked before a long run, so that its results are not lost at the end."""
    with _naming(path), TemporaryFile(dir=path.parent):
        if path.is_dir():
            raise BadInput(f"cannot write {path}: it is a folder")


@contextmanager
def writer(path: File | None) -> Iterator[Callable[[bytes], None]]:
    """With no path, what is written goes nowhere."""

    def write(data: bytes) -> None:
        with _naming(path):
            file.write(data)

    with _naming(path):
        file = open(path or os.devnull, "wb")  # noqa: SIM115
    try:
        yield write
    finally:
        with _naming(path):
            file.close()


@contextmanager
def _naming(path: File | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
