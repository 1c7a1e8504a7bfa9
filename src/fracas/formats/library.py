"""The user's own figures, maps and armies: one SQLite file in the data folder."""

import json
import os
import re
import sqlite3
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats.checking import snake
from fracas.formats.files import parse_json
from fracas.formats.table import Army

DATA_VARIABLE = "FRACAS_DATA"
KINDS = ("figure", "map", "army")
VERSION = 1
"""Of the tables. Each document also states the version of its own format."""
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    kind TEXT, id TEXT, name TEXT, source TEXT, points INTEGER, range INTEGER,
    words TEXT, keywords TEXT, powers TEXT, origin TEXT, edited INTEGER,
    PRIMARY KEY (kind, id)
);
CREATE TABLE IF NOT EXISTS documents (kind TEXT, id TEXT, json TEXT, PRIMARY KEY (kind, id));
PRAGMA user_version = {VERSION};
COMMIT;
"""
HEADER_BYTES = 28
"""SQLite's header, up to and including its count of changes."""
PATIENCE_SECONDS = 30


class Held(NamedTuple):
    origin: str
    """A digest of the document as it was imported. Empty if it never was."""
    edited: bool


class Listing(NamedTuple):
    id: str
    name: str
    source: str
    points: int | None
    range: int


@dataclass(frozen=True)
class Search:
    kind: str = "figure"
    text: str = ""
    """Each of its words must be in the name, the source or a keyword."""
    keywords: Sequence[str] = ()
    """Any one of them will do."""
    power: str = ""
    least: int | None = None
    most: int | None = None
    most_range: int | None = None


def data_folder() -> Path:
    chosen = os.environ.get(DATA_VARIABLE)
    return Path(chosen).expanduser() if chosen else user_data_path("fracas", appauthor=False)


def use_data_folder(folder: Path | None) -> Path:
    """For `--data`. It goes in the environment so that worker processes find it too."""
    if folder is not None:
        os.environ[DATA_VARIABLE] = str(folder.expanduser().absolute())
    return data_folder()


def _path() -> Path:
    return data_folder() / "library.sqlite"


def revision() -> object:
    """Differs after any change, by any process. It is cheap enough to ask before every game."""
    try:
        with _path().open("rb", buffering=0) as file:
            return file.name, os.fstat(file.fileno()).st_mtime_ns, file.read(HEADER_BYTES)
    except OSError:
        return None


@contextmanager
def opened(writing: bool = False) -> Iterator["Library"]:
    """What is written is kept only if the block ends well. Reading creates no file."""
    path = _path()
    try:
        if writing:
            path.parent.mkdir(parents=True, exist_ok=True)
        place = path if writing or path.exists() else ":memory:"
        with closing(sqlite3.connect(place, PATIENCE_SECONDS)) as database, database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise BadInput(f"{path}: is version {version}, and this Fracas reads {VERSION}")
            if version < VERSION:
                database.executescript(SCHEMA)
            if writing:
                database.execute("BEGIN IMMEDIATE")
            yield Library(database)
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise BadInput(f"{path}: the library cannot be used: {error}") from None


class Library:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def get(self, kind: str, id: str) -> Document | None:
        query = "SELECT json FROM documents WHERE kind = ? AND id = ?"
        row = self.database.execute(query, (kind, id)).fetchone()
        if row is None:
            return None
        source = f"{id} (in your library)"
        document = parse_json(str(row[0]), source)
        if not isinstance(document, dict):
            raise BadInput(f"{source}: is damaged. Remove it, or import it again")
        return document

    def held(self, kind: str, id: str) -> Held | None:
        query = "SELECT origin, edited FROM entries WHERE kind = ? AND id = ?"
        row = self.database.execute(query, (kind, id)).fetchone()
        return Held(row[0], bool(row[1])) if row else None

    def put(
        self, kind: str, id: str, document: Document, origin: str, edited: bool = False
    ) -> None:
        """The document has been checked."""
        row = (kind, id, *_columns(id, document), origin, edited)
        self.database.execute(f"REPLACE INTO entries VALUES ({', '.join('?' * len(row))})", row)
        self.database.execute(
            "REPLACE INTO documents VALUES (?, ?, ?)", (kind, id, json.dumps(document))
        )

    def edit(self, kind: str, id: str, document: Document) -> None:
        """No later import will replace it unasked."""
        held = self.held(kind, id)
        self.put(kind, id, document, held.origin if held else "", edited=True)

    def remove(self, kind: str, id: str) -> None:
        self.database.execute("DELETE FROM entries WHERE kind = ? AND id = ?", (kind, id))
        self.database.execute("DELETE FROM documents WHERE kind = ? AND id = ?", (kind, id))

    def include(self, kind: str, documents: dict[str, Document]) -> None:
        """Have searches find these too, unless the library has their ids. Nothing is stored."""
        self.database.execute(
            "CREATE TEMP TABLE IF NOT EXISTS guests AS SELECT * FROM entries LIMIT 0"
        )
        for id, document in documents.items():
            if not self.held(kind, id):
                row = (kind, id, *_columns(id, document), "", False)
                self.database.execute(
                    f"INSERT INTO guests VALUES ({', '.join('?' * len(row))})", row
                )

    def search(self, search: Search, limit: int = -1, skip: int = 0) -> tuple[list[Listing], int]:
        """A page of matches in order of name, and how many there are in all."""
        tests: list[tuple[str, object]] = [
            ("kind = ?", search.kind),
            *(("instr(words, ?)", word) for word in _searchable(search.text).split()),
            ("instr(powers, ?)", _tagged([search.power]) if search.power else None),
            ("points >= ?", search.least),
            ("points <= ?", search.most),
            ("range <= ?", search.most_range),
        ]
        where = [test for test, value in tests if value is not None]
        values = [value for _, value in tests if value is not None]
        if search.keywords:
            where.append(f"({' OR '.join(['instr(keywords, ?)'] * len(search.keywords))})")
            values += [_tagged([keyword]) for keyword in search.keywords]
        self.include(search.kind, {})
        matches = (
            "FROM (SELECT * FROM entries UNION ALL SELECT * FROM guests) "
            f"WHERE {' AND '.join(where)}"
        )
        (total,) = self.database.execute(f"SELECT count(*) {matches}", values).fetchone()
        rows = self.database.execute(
            f"SELECT id, name, source, points, range {matches} "
            "ORDER BY name COLLATE NOCASE, points, id LIMIT ? OFFSET ?",
            [*values, limit, skip],
        )
        return [Listing(*row) for row in rows], total


def _columns(id: str, document: Document) -> tuple[object, ...]:
    """What searches look at is kept apart from the documents, so that they have little to scan."""
    name, source = document.get("name") or id, document.get("source", "")
    keywords = document.get("keywords", [])
    powers = {name for click in document.get("dial", []) for name in click.get("powers", [])}
    powers.update(document.get("symbols", []), filter(None, [document.get("team")]))
    return (
        name,
        source,
        Army.model_validate(document).cost() if "pieces" in document else document.get("points"),
        document.get("range", 0),
        _searchable(" ".join([name, id, source, *keywords])),
        _tagged(keywords),
        _tagged(sorted(powers)),
    )


def _searchable(text: str) -> str:
    """`S.H.I.E.L.D.` is found by `shield`, and `Spider-Man` by `spider man`."""
    bare = re.sub("[.'\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return str(snake(bare)).replace("_", " ")


def _tagged(names: Sequence[str]) -> str:
    return "|" + "".join(f"{_searchable(name)}|" for name in names)
