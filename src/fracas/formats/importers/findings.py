"""What an importer hands back."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import grid, table
from fracas.formats.checking import LONGEST_PROSE, Model, checked, snake
from fracas.formats.importers.values import words

MODELS: dict[str, type[Model]] = {"figure": grid.Figure, "map": grid.Map, "army": table.Army}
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


def unplayed(name: str, text: str) -> Document:
    return {"name": words(name), "text": words(text, LONGEST_PROSE)}


def distinct(rules: Iterable[Document]) -> list[Document]:
    return list({(rule["name"], rule["text"]): rule for rule in rules}.values())
