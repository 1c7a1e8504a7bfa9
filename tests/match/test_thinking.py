"""Bots on the server, in real worker processes."""

import time
from contextlib import closing

import pytest
from support.web import figure, match_at, new_match, shared_pool

from fracas.match.thinking import Pool
from fracas.match.turns import STEPS_AT_ONCE

PIECES = [figure("x", "red", [0, 0]), figure("y", "blue", [9, 5])]

pytestmark = pytest.mark.slow


def against(lobby, bot):
    """Opening a match is what sets its bot going."""
    id = match_at(lobby, PIECES, seats={"red": bot, "blue": "person"}).id
    with lobby.match(id):
        return id


def until(lobby, id, holds):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        with lobby.match(id) as match:
            if holds(match):
                return match
        time.sleep(0.02)
    raise TimeoutError


def notes(match):
    return [event["text"] for event in match.game.events if event["type"] == "note"]


def test_thinking_bots_hold_up_neither_another_game_nor_their_own_player(lobby):
    with closing(Pool(patience=600)) as lobby.pool:
        stuck = [against(lobby, "support.guests:Sleeper") for _ in range(2)]
        match = until(lobby, against(lobby, "scripted"), lambda match: match.awaits_person)
        assert not notes(match)
        for id in stuck:
            with lobby.match(id) as match:
                assert match.revision == 0
                match.concede()


@pytest.mark.parametrize(
    ("bot", "report"),
    [("Sleeper", "ran out of time"), ("Fatal", "failed"), ("Cheat", "failed")],
)
def test_a_bad_bot_is_replaced_by_a_legal_move_and_reported(lobby, monkeypatch, bot, report):
    lobby.pool = shared_pool()
    monkeypatch.setattr(lobby.pool, "patience", 0.6 if bot == "Sleeper" else 60)
    match = until(lobby, against(lobby, f"support.guests:{bot}"), lambda match: match.revision)
    lobby.delete(match.id)
    assert report in notes(match)[0]


def test_bots_alone_stay_near_whoever_watches(lobby):
    lobby.pool = shared_pool()
    id = new_match(lobby, seats={"delta": "greedy", "horde": "greedy"}).id
    match = until(lobby, id, lambda match: not match.wants_bot)
    assert STEPS_AT_ONCE <= match.last_step < 2 * STEPS_AT_ONCE
