import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.web import new_match

from fracas import BadInput
from fracas.match.match import Match
from fracas.match.store import VERSION, Missing, Stale, Store, StoreError


def tamper(store, statement, *values):
    with closing(sqlite3.connect(store.path)) as db, db:
        return db.execute(statement, values).fetchall()


def test_the_store_is_versioned_and_in_wal_mode(lobby):
    assert tamper(lobby.store, "PRAGMA journal_mode") == [("wal",)]
    assert tamper(lobby.store, "PRAGMA user_version") == [(1,)]


def test_a_store_from_a_later_release_is_refused(lobby):
    tamper(lobby.store, "PRAGMA user_version = 99")
    with pytest.raises(StoreError, match="store format 99"):
        Store(lobby.store.path)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "games.sqlite"
    path.write_text("shopping list\n" * 50)
    with pytest.raises(StoreError, match=r"games\.sqlite"):
        Store(path)
    assert path.read_text() == "shopping list\n" * 50


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET position = x'00ff' WHERE match = ?",
        "UPDATE steps SET events = 'text' WHERE match = ?",
        "DELETE FROM steps WHERE match = ?",
        "UPDATE matches SET scenario = x'' WHERE id = ?",
        "UPDATE matches SET summary = '[' WHERE id = ?",
    ],
)
def test_a_damaged_game_harms_no_other(lobby, damage):
    broken, whole = new_match(lobby), new_match(lobby)
    tamper(lobby.store, damage, broken.id)
    with pytest.raises(BadInput, match="damaged"):
        Match(lobby.store, broken.id)
    assert len(lobby.store.listings()) == 2
    Match(lobby.store, whole.id).play(["west"])
    lobby.delete(broken.id)
    with pytest.raises(Missing):
        Match(lobby.store, broken.id)


def test_an_answer_that_cannot_be_written_is_not_kept(lobby):
    id = new_match(lobby).id
    refuse = "BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
    tamper(lobby.store, f"CREATE TRIGGER no_room {refuse}")
    with pytest.raises(StoreError, match="disk is full"), lobby.match(id) as match:
        match.play(["west"])
    with lobby.match(id) as match:
        assert (match.revision, match.game.question.kind) == (0, "area")


def test_two_servers_on_one_store_cannot_both_answer(lobby):
    first = new_match(lobby)
    second = Match(lobby.store, first.id)
    first.play(["west"])
    with pytest.raises(Stale):
        second.play(["east"])
    assert Match(lobby.store, first.id).game.events == first.game.events


def test_a_full_disk_refuses_the_answer_and_every_game_goes_on_once_there_is_room(lobby):
    """SQLite gives the same error at its own page limit as on a full disk."""
    id, other = (new_match(lobby, seats={"horde": "person"}).id for _ in range(2))
    lobby.store._db.execute("PRAGMA max_page_count = 1")
    kept = 0
    with pytest.raises(StoreError, match="disk is full"):
        for _ in range(200):
            with lobby.match(id) as match:
                match.play([str(match.game.question.default)])
            kept += 1
    assert Match(lobby.store, other).game.question.kind == "area"
    lobby.store._db.execute("PRAGMA max_page_count = 100000")
    for each, revision in ((id, kept), (other, 0)):
        with lobby.match(each) as match:
            match.play([str(match.game.question.default)])
            assert match.revision == revision + 1


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_store_of_every_version_opens_and_plays_on(tmp_path, version):
    """These files were written by the release of their version, and are never made again."""
    path = shutil.copy(Path(__file__).with_name(f"store-{version}.sqlite"), tmp_path)
    with closing(Store(Path(path))) as store:
        matches = [Match(store, listing.id) for listing in store.listings()]
        assert {match.setup.document["id"] for match in matches} == {"horde", "hunt"}
        for match in matches:
            assert match.game_after(0).round == 0 < match.game.round
            actions = match.game.actions
            while match.game.actions < actions + 5:
                match.advance()
                if match.awaits_person:
                    match.play([str(match.game.question.default)])
