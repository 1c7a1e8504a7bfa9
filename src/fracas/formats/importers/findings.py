"""What an importer hands back, and the few readers of loose values that they all use."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import grid, table
from fracas.formats.checking import Model, checked, snake

MODELS: dict[str, type[Model]] = {"figure": grid.Figure, "map": grid.Map, "army": table.Army}
LONGEST_TITLE = 120
LONGEST_PROSE = 4000
REMEMBERED = 512
"""A collection repeats the same few values and names many thousands of times."""
LONGEST_STEM = 44
"""It leaves room in an id for a price and a serial number."""


@dataclass
class Finding:
    """One figure, map or army in a file. A figure has a document for each of its point values."""

    kind: str
    name: str
    documents: dict[str, Document] = field(default_factory=dict)
    """By the id that each would like."""
    notes: list[str] = field(default_factory=list)
    error: str = ""
    catalogued: bool = False
    """Whether the id holds a collector's number, so that it always means the same thing."""

    def add(self, stem: str, tail: object, document: Document) -> None:
        """Whatever the name, the id is letters, digits and underscores: a safe file name."""
        letters = re.sub(r"[^\x20-\x7e]|[.']", "", unicodedata.normalize("NFKD", stem))
        short = str(snake(letters))[:LONGEST_STEM] or self.kind
        model = checked(MODELS[self.kind], document, "")
        self.documents[str(snake(f"{short} {tail}"))] = stored_form(model)

    def not_modelled(self) -> list[str]:
        rules = [rule for one in self.documents.values() for rule in one.get("not_modelled", [])]
        return list(dict.fromkeys(rule["name"] for rule in rules))


@dataclass
class Reading:
    findings: list[Finding] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    """Records that are neither figures, maps nor armies."""

    def attempt(self, kind: str, name: str, place: str, fill: Callable[[Finding], None]) -> None:
        """A bad entry becomes a finding with an error, so that the rest are still read."""
        finding = Finding(kind, name)
        try:
            fill(finding)
        except BadInput as error:
            finding = Finding(kind, name, error=f"{place}: {error}")
        self.findings.append(finding)


def stored_form(model: Model) -> Document:
    """As short as a hand-written file, and with its version."""
    return model.model_dump(include={"format"}) | model.model_dump(
        mode="json", exclude_defaults=True
    )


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


def unplayed(name: str, text: str) -> Document:
    return {"name": words(name), "text": words(text, LONGEST_PROSE)}


def distinct(rules: Iterable[Document]) -> list[Document]:
    return list({(rule["name"], rule["text"]): rule for rule in rules}.values())
