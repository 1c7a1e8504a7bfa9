"""Matches on disk, in SQLite. A write has reached the disk by the time it returns."""

import json
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from fracas.core.documents import Document
from fracas.core.errors import BadInput, FracasError
from fracas.core.fields import LARGEST
from fracas.formats import saves
from fracas.formats.checking import faults_in
from fracas.formats.scenario import MOST_SIDES
from fracas.match.commits import Change, Committer
from fracas.match.seats import Companion

VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS matches (
    id TEXT PRIMARY KEY,
    scenario BLOB NOT NULL,
    revision INTEGER NOT NULL,
    summary TEXT NOT NULL,
    played REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS steps (
    match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    position BLOB NOT NULL,
    events BLOB NOT NULL,
    PRIMARY KEY (match, number)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
ADD_STEP = "INSERT INTO steps VALUES (?, ?, ?, ?)"
COPY_STEPS = (
    "INSERT INTO steps SELECT ?, number, position, events FROM steps WHERE match = ? AND number < ?"
)
PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON")
SUMMARY = "CAST(summary AS BLOB)"
"""As text, one summary that is not UTF-8 would fail the whole query."""
LARGEST_BLOB = 50_000_000
LATEST = 2**35
"""In seconds since 1970. Every system can show a date before this."""


class StoreError(FracasError):
    """The disk or the database has failed. Nothing was changed."""


class Missing(FracasError):
    """There is no such match."""


class Damaged(BadInput):
    """One match cannot be read. The others are unharmed."""

    def __init__(self, cause: object) -> None:
        super().__init__(f"This game is damaged and cannot be opened ({cause!s:.300}).")


class Stale(FracasError):
    """The match has moved on since the sender last saw it."""

    def __init__(self) -> None:
        super().__init__("The game had moved on, so that was not played.")


@dataclass(frozen=True)
class Summary:
    """What a list of games shows, so that it need open none."""

    scenario: str
    title: str
    seats: Annotated[dict[str, str], Field(max_length=MOST_SIDES)]
    round: int = 0
    wave: int = 0
    from_first_wave: bool = True
    over: bool = False
    winner: str | None = None
    companion: Companion | None = None
    """None for a game that is played on the screen."""


@dataclass(frozen=True)
class Listing:
    id: str
    played: float
    summary: Summary | None
    """None if it is damaged."""


@dataclass(frozen=True)
class Step:
    """A position that play has stopped at, and the events settled on the way there."""

    position: Document
    events: list[Document]


class _Position(BaseModel):
    """What every stored position has."""

    moment: Document
    generator: saves.Generator
    undo_by: str | None


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{path}: cannot keep games here ({error})") from None
        with self._reporting_failure():
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise StoreError(
                    f"{path}: this is store format {version}, and this Fracas reads {VERSION}"
                )
            for pragma in PRAGMAS:
                self._db.execute(f"PRAGMA {pragma}")
            if version < VERSION:
                self._db.executescript(SCHEMA)
            # Reading has a connection of its own, so that it never waits for the disk to sync.
            self._reader = sqlite3.connect(path, check_same_thread=False)
        self._reading = threading.Lock()
        self._committer = Committer(self._db)

    def close(self) -> None:
        self._reader.close()
        self._db.close()

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise StoreError(f"{self.path}: cannot read or write games ({error})") from None

    def _commit(self, change: Change) -> None:
        with self._reporting_failure():
            self._committer.commit(change)

    def create(
        self,
        id: str,
        scenario: Document,
        summary: Summary,
        steps: list[Step],
        after: tuple[str, int] = ("", 0),
    ) -> None:
        """`after` is another match, and how many of its steps are to come before these."""
        row = (id, _packed(scenario), json.dumps(asdict(summary)), time.time())
        step_rows = _step_rows(id, after[1], steps)

        def change(db: sqlite3.Connection) -> None:
            db.execute("INSERT INTO matches VALUES (?, ?, 0, ?, ?)", row)
            db.execute(COPY_STEPS, (id, *after))
            db.executemany(ADD_STEP, step_rows)

        self._commit(change)

    def update(
        self, id: str, revision: int, summary: Summary, keep: int, steps: list[Step]
    ) -> None:
        """Keep the first steps and add more, provided that the match is still at `revision`."""
        values = (json.dumps(asdict(summary)), time.time(), id, revision)
        step_rows = _step_rows(id, keep, steps)

        def change(db: sqlite3.Connection) -> None:
            changed = db.execute(
                "UPDATE matches SET revision = revision + 1, summary = ?, played = ?"
                " WHERE id = ? AND revision = ?",
                values,
            )
            if changed.rowcount == 0:
                raise Stale
            db.execute("DELETE FROM steps WHERE match = ? AND number >= ?", (id, keep))
            db.executemany(ADD_STEP, step_rows)

        self._commit(change)

    def delete(self, id: str) -> None:
        self._commit(lambda db: db.execute("DELETE FROM matches WHERE id = ?", (id,)))

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._reporting_failure(), self._reading:
            return self._reader.execute(query, values).fetchall()

    def header(self, id: str) -> tuple[str, int, Summary]:
        """A match's resolved scenario as JSON, its revision and its summary."""
        rows = self._rows(f"SELECT scenario, revision, {SUMMARY} FROM matches WHERE id = ?", id)
        if not rows:
            raise Missing("There is no such game. It may have been deleted.")
        scenario, revision, summary = rows[0]
        if not (isinstance(revision, int) and 0 <= revision < LARGEST):
            raise Damaged(f"its revision is {revision!r}")
        with _reporting_damage():
            return _inflated(scenario).decode(), revision, _read_summary(summary)

    def is_companion(self, id: str) -> bool:
        rows = self._rows(f"SELECT {SUMMARY} FROM matches WHERE id = ?", id)
        return any((summary := _summary(text)) and summary.companion for (text,) in rows)

    def events(self, id: str) -> list[list[Document]]:
        """Step by step."""
        rows = self._rows("SELECT number, events FROM steps WHERE match = ? ORDER BY number", id)
        if [number for number, _ in rows] != list(range(len(rows))):
            raise Damaged("a step is missing")
        with _reporting_damage():
            return [list(from_json(_inflated(events))) for _, events in rows]

    def position(self, id: str, number: int) -> Document:
        rows = self._rows("SELECT position FROM steps WHERE match = ? AND number = ?", id, number)
        if not rows:
            raise Damaged("a step is missing")
        with _reporting_damage():
            position: Document = from_json(_inflated(rows[0][0]))
            _Position.model_validate(position)
        return position

    def listings(self) -> list[Listing]:
        """The most recently played first."""
        played = f"max(0, min(CAST(played AS REAL), {LATEST}))"
        rows = self._rows(f"SELECT id, {played}, {SUMMARY} FROM matches ORDER BY 2 DESC")
        return [Listing(str(id), played or 0, _summary(summary)) for id, played, summary in rows]


def _step_rows(id: str, first: int, steps: list[Step]) -> list[tuple[str, int, bytes, bytes]]:
    return [
        (id, number, _packed(step.position), _packed(step.events))
        for number, step in enumerate(steps, first)
    ]


_read_summary = TypeAdapter(Summary).validate_json


def _summary(text: bytes) -> Summary | None:
    try:
        return _read_summary(text)
    except ValueError:
        return None


def _packed(data: object) -> bytes:
    return zlib.compress(to_json(data))


def _inflated(blob: bytes) -> bytes:
    """Its checksum shows any damage by the disk."""
    inflater = zlib.decompressobj()
    data = inflater.decompress(blob, LARGEST_BLOB)
    if not inflater.eof:
        raise ValueError("a part of it is cut off, or too large")
    return data


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise Damaged(next(faults_in(error))) from None
    except (ValueError, TypeError, zlib.error) as error:
        raise Damaged(error) from None
