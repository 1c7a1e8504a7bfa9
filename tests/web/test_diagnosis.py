"""Damage to a database is explained, and is told apart from the faults of the program."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest
from support import owned, web

from fracas.formats import library
from fracas.formats.importers import reading, storing
from fracas.match import history

CROWD = dict.fromkeys("abcdefg", "person")


def tamper(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, values)


def packed(value):
    return zlib.compress(json.dumps(value).encode())


@pytest.fixture
def match(lobby):
    match = web.new_match(lobby)
    match.play(["west"])
    match.advance()
    return match


@pytest.mark.parametrize(
    ("damage", "value", "page"),
    [
        ("UPDATE steps SET position = ? WHERE number = 0", b"\0", "?step=0"),
        ("UPDATE steps SET position = ? WHERE number = 0", packed({"moment": {}}), "/save"),
        ("UPDATE steps SET position = substr(position, 1, ?) WHERE number = 0", 20, "/save"),
        ("UPDATE steps SET events = ?", packed([{"type": "damaged", "piece": "nobody"}]), ""),
        ("DELETE FROM steps WHERE number = ?", 0, ""),
        ("UPDATE matches SET revision = ?", "x", ""),
        ("UPDATE matches SET summary = json_set(summary, '$.round', ?)", "x", ""),
        ("UPDATE matches SET summary = json_remove(summary, ?)", "$.seats.horde", ""),
        ("UPDATE matches SET summary = json_patch(summary, ?)", json.dumps({"seats": CROWD}), ""),
        ("UPDATE matches SET summary = CAST(? AS TEXT), played = 1e300", b"\xff", ""),
    ],
    ids=range(10),
)
def test_a_damaged_game_says_so_and_can_be_deleted(lobby, client, match, damage, value, page):
    tamper(lobby.store.path, damage, value)
    reply = client.get(f"/api/games/{match.id}{page}")
    assert reply.status_code == 400
    assert reply.json()["error"].startswith("This game is damaged")
    assert match.id in client.get("/").text
    client.post(f"/api/games/{match.id}/delete", json={})
    assert lobby.store.listings() == []


def test_a_fault_of_the_program_is_not_blamed_on_the_game(client, match, monkeypatch):
    monkeypatch.setattr("fracas.web.view.live_view", lambda match: {}["a slip"])
    with pytest.raises(KeyError, match="a slip"):
        client.get(f"/api/games/{match.id}")


def test_an_upload_whose_steps_would_be_too_large_in_full_is_refused(client, match, monkeypatch):
    save = client.get(f"/api/games/{match.id}/save").json()
    monkeypatch.setattr(history, "LARGEST_IN_FULL", 100_000)
    assert client.post("/api/saves", json=save).status_code == 200
    save["history"]["steps"] += [{}] * 1000
    assert "over 100,000 bytes" in client.post("/api/saves", json=save).json()["error"]


@pytest.mark.parametrize(
    ("first", "cause"), [(0, "events name a piece that it lacks"), (1, "pieces are not the game's")]
)
def test_an_upload_whose_history_has_other_pieces_is_refused(client, match, first, cause):
    match.hand_over(["place"], for_everyone=False)
    save = client.get(f"/api/games/{match.id}/save").json()
    earlier = save["state"] | {"pieces": save["state"]["pieces"][first:2]}
    save["history"]["steps"] = [{"fields": earlier, "events": len(save["events"])}]
    assert cause in client.post("/api/saves", json=save).json()["error"]


@pytest.mark.parametrize("text", ["{", "[1]", "[" * 5000], ids=["cut", "a list", "deep"])
def test_a_damaged_figure_in_the_library_is_named(client, data_folder, text):
    with library.opened(writing=True) as shelf:
        (entry,) = storing.store(reading.read_text(owned.BBCODE, "post").findings, shelf)
    tamper(data_folder / "library.sqlite", "UPDATE documents SET json = ?", text)
    reply = client.get(f"/api/library/figure/{entry['ids'][0]}")
    assert reply.status_code == 400
    assert f"{entry['ids'][0]} (in your library)" in reply.json()["error"]
