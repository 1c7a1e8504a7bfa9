"""The library together with what is shipped, as the pages look things up in it."""

from typing import TypeVar

from fracas.core.documents import Document
from fracas.formats import content, library
from fracas.formats.checking import Model, checked
from fracas.formats.library import Listing, Search
from fracas.match.store import Missing

M = TypeVar("M", bound=Model)


def search(wanted: Search, limit: int, skip: int = 0) -> tuple[list[Listing], int]:
    with library.opened() as shelf:
        shelf.include(wanted.kind, content.shipped_documents(wanted.kind))
        return shelf.search(wanted, limit, skip)


def is_owned(kind: str, id: str) -> bool:
    with library.opened() as shelf:
        return shelf.held(kind, id) is not None


def is_known(kind: str, id: str) -> bool:
    return id in content.shipped(kind) or is_owned(kind, id)


def fetch(model: type[M], kind: str, id: str) -> M:
    if not is_known(kind, id):
        raise Missing(f"Your library has no {kind} called {id[:60]!r}.")
    return checked(model, *content.find(kind, id, None))


def stand_ins() -> dict[str, Document]:
    """As shipped, whether or not a printed dial has replaced them."""
    figures = content.shipped_documents("figure")
    return {id: figure for id, figure in figures.items() if figure.get("stand_in")}
