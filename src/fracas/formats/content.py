"""Finding a scenario, figure, map or weapon by its shipped id or its path."""

import os
from functools import cache
from pathlib import Path

from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.formats.checking import snake
from fracas.formats.files import parse_toml, read_toml

SHIPPED = Path(__file__).parent.parent / "content"


def _folder(kind: str) -> Path:
    return SHIPPED / ("armies" if kind == "army" else f"{kind}s")


@cache
def shipped(kind: str) -> tuple[str, ...]:
    """The ids of one kind of content, such as `map`."""
    return tuple(sorted(path.stem for path in _folder(kind).glob("*.toml")))


def locate(kind: str, reference: str, folder: Path | None) -> Path:
    """A path is taken from `folder`. With no folder, only shipped content can be named."""
    if snake(reference) in shipped(kind) and not {"/", "\\"} & set(reference):
        return _folder(kind) / f"{snake(reference)}.toml"
    if folder is not None:
        path = folder / os.path.expanduser(reference)
        if path.suffix or os.path.isfile(path):
            return path
    raise BadInput(unknown(kind, reference, shipped(kind)) + ("; or give a file" if folder else ""))


def read(path: Path) -> Document:
    if path.is_relative_to(SHIPPED):
        return parse_toml(path.read_text(encoding="utf-8"), path.stem)
    return read_toml(path)


def label(path: Path) -> str:
    """What errors call the file."""
    return path.stem if path.is_relative_to(SHIPPED) else str(path)
