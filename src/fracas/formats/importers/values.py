"""Reading loose values: other tools store numbers as text, and scrape their words from pages."""

import html
import re
import unicodedata
from functools import lru_cache
from typing import Any

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats.checking import LONGEST_TITLE

REMEMBERED = 512
"""A collection repeats the same few values and names many thousands of times."""


def words(value: object, longest: int = LONGEST_TITLE) -> str:
    """One line of printable text. Exports are scraped from web pages, entities and all."""
    text = _tidy(str(value)) if isinstance(value, str | int | float) else ""
    return text if len(text) <= longest else text[: longest - 1] + "…"


@lru_cache(maxsize=REMEMBERED)
def _tidy(text: str) -> str:
    composed = unicodedata.normalize("NFC", html.unescape(text))
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", composed).split())


def key_of(value: object) -> str:
    """`Leap/Climb`, `S.H.I.E.L.D.` and `forceField` as `leapclimb`, `shield` and `forcefield`."""
    return _key(str(value or ""))


@lru_cache(maxsize=REMEMBERED)
def _key(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


def whole(value: object) -> int | None:
    """A number, which may have been stored as text or written as `4+`."""
    return _number(str(value))


@lru_cache(maxsize=REMEMBERED)
def _number(text: str) -> int | None:
    found = re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.0*|\+)?", text.strip())
    return int(found[1]) if found else None


def needed(value: object, what: str) -> int:
    if (number := whole(value)) is None:
        raise BadInput(f"{what} must be a whole number, not {value!r:.40}")
    return number


def members(record: Document, key: str) -> list[Any]:
    value = record.get(key) or []
    if not isinstance(value, list):
        raise BadInput(f"{key} must be a list, not {value!r:.40}")
    return value


def records(record: Document, key: str) -> list[Document]:
    for number, member in enumerate(found := members(record, key), 1):
        if not isinstance(member, dict):
            raise BadInput(f"{key}.{number} must be an object, not {member!r:.40}")
    return found


def part(record: Document, key: str) -> Document:
    value = record.get(key)
    return value if isinstance(value, dict) else {}
