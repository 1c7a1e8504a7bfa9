"""Putting what was found in the library or a folder, with no duplicates and no lost edits."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Protocol

import tomli_w

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import files
from fracas.formats.content import plural
from fracas.formats.importers.findings import Finding
from fracas.formats.library import Held

OUTCOMES = ("kept", "updated", "added", "unchanged")
"""A figure with several point values reports the first that applies to any of them."""
STAMP = re.compile(r"# Imported by Fracas as (\w+)\n")


class Shelf(Protocol):
    def held(self, kind: str, id: str) -> Held | None: ...

    def put(self, kind: str, id: str, document: Document, origin: str) -> None: ...


def digest(document: Document) -> str:
    return hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:16]


def store(findings: Iterable[Finding], shelf: Shelf, replace: bool = False) -> list[Document]:
    """Returns the report that `fracas import --json` prints."""
    report, placer = [], _Placer(shelf, replace)
    for finding in findings:
        entry: Document = {"kind": finding.kind, "name": finding.name, "ok": not finding.error}
        if finding.error:
            entry["error"] = finding.error
        else:
            outcomes = dict(placer.place(finding, id) for id in finding.documents)
            entry |= {"ids": list(outcomes), "outcome": min(outcomes.values(), key=OUTCOMES.index)}
        report.append(entry | {"not_modelled": finding.not_modelled(), "notes": finding.notes})
    return report


class _Placer:
    """Different things that share a name get serial numbers."""

    def __init__(self, shelf: Shelf, replace: bool) -> None:
        self.shelf = shelf
        self.replace = replace
        self.written: set[tuple[str, str]] = set()
        self.passed: dict[tuple[str, str, bool], dict[str, int]] = defaultdict(dict)
        """For each id, the serials known to be taken, by origin, so that none is tried twice."""

    def place(self, finding: Finding, wanted: str) -> tuple[str, str]:
        """Returns the id and the outcome."""
        kind, document = finding.kind, finding.documents[wanted]
        origin, passed = digest(document), self.passed[kind, wanted, finding.catalogued]
        for serial in count(passed.get(origin, len(passed) + 1)):
            id = wanted if serial == 1 else f"{wanted}_{serial}"
            held = self.shelf.held(kind, id)
            if held is None or held.origin == origin:
                break
            if (kind, id) not in self.written and (finding.catalogued or not held.origin):
                break
            passed.setdefault(held.origin, serial)
        self.written.add((kind, id))
        if held == Held(origin, edited=False):
            return id, "unchanged"
        if held and held.edited and not self.replace:
            return id, "kept"
        self.shelf.put(kind, id, document, origin)
        return id, "updated" if held else "added"


class Folder:
    """Our own TOML files. The first line of each records what was imported, to show edits by."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, kind: str, id: str) -> Path:
        return self.folder / plural(kind) / f"{id}.toml"

    def held(self, kind: str, id: str) -> Held | None:
        path = self.path(kind, id)
        try:
            text = path.read_text(encoding="utf-8-sig", errors="replace")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from None
        stamp = STAMP.match(text)
        origin, _, written = stamp[1].partition("_") if stamp else ("", "", "")
        return Held(origin, edited=written != digest({"text": text.partition("\n")[2]}))

    def put(self, kind: str, id: str, document: Document, origin: str) -> None:
        path, text = self.path(kind, id), tomli_w.dumps(document)
        stamped = f"# Imported by Fracas as {origin}_{digest({'text': text})}\n{text}"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Waiting for the disk is worth it only where there is an older file to lose.
            with path.open("x", encoding="utf-8") as file:
                file.write(stamped)
        except OSError as error:
            if not path.is_file():
                raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
            files.write_text(path, stamped)
