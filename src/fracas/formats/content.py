"""Finding content by its id, shipped or in the library, or by its path."""

import os
from functools import cache
from pathlib import Path

from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.formats import library
from fracas.formats.checking import snake
from fracas.formats.files import parse_toml, read_toml

SHIPPED = Path(__file__).parent.parent / "content"


def plural(kind: str) -> str:
    return "armies" if kind == "army" else f"{kind}s"


def _folder(kind: str) -> Path:
    return SHIPPED / plural(kind)


def is_path(reference: str) -> bool:
    return bool({"/", "\\", "."} & set(reference))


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
    others = ["an id from your library"] * (kind in library.KINDS) + ["a file"] * bool(folder)
    hint = f"; or give {' or '.join(others)}" if others else ""
    raise BadInput(unknown(kind, reference, shipped(kind)) + hint)


def find(kind: str, reference: str, folder: Path | None) -> tuple[Document, str]:
    """The document, and what errors call it.

    The library comes first, so that a printed dial kept under a stand-in's id replaces it.
    """
    if kind not in library.KINDS:
        path = locate(kind, reference, folder)
        return read(path), label(path)
    is_fixed = kind != "figure" and reference in shipped(kind)
    if not (is_fixed or is_path(reference)):
        with library.opened() as shelf:
            if document := shelf.get(kind, str(snake(reference))):
                return document, f"{reference} (in your library)"
    file, marked, wanted = reference.rpartition("#")
    if not (marked and folder and os.path.isfile(folder / os.path.expanduser(file))):
        file, wanted = reference, ""
    path = locate(kind, file, folder)
    if path.suffix.lower() == ".toml":
        return read(path), label(path)
    from fracas.formats.importers.reading import read_one

    return read_one(kind, path, wanted), label(path)


@cache
def shipped_documents(kind: str) -> dict[str, Document]:
    return {id: read(locate(kind, id, None)) for id in shipped(kind)}


def read(path: Path) -> Document:
    if path.is_relative_to(SHIPPED):
        return parse_toml(path.read_text(encoding="utf-8"), path.stem)
    return read_toml(path)


def label(path: Path) -> str:
    """What errors call the file."""
    return path.stem if path.is_relative_to(SHIPPED) else str(path)
