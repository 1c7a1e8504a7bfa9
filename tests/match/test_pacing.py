"""The search bot against the clock. The clock here is a fake, so nothing is timed."""

from itertools import count

import pytest
from support.web import new_match

import fracas
from fracas.match import pacing


@pytest.fixture
def clock(monkeypatch):
    """It counts its readings, and each takes a hundredth of a second."""
    readings = count()
    monkeypatch.setattr(pacing, "monotonic", lambda: next(readings) / 100)
    return lambda: next(readings) / 100


def in_the_thick(scenario):
    game, script = fracas.new_game(scenario, 1), fracas.bot("scripted", 1)
    while game.round < 3 or game.question.kind != "piece":
        game.answer(script.choose(game))
    return game


@pytest.mark.parametrize("scenario", ["duel", "hunt"])
def test_a_search_gets_its_share_of_the_turns_second(scenario, clock):
    game = in_the_thick(scenario)
    own = [one for one in game.pieces.values() if one.side == game.question.side and one.at]
    choice = pacing.live_bot("search", 1, 0).choose(game)
    assert game.why_not(choice) is None
    assert clock() == pytest.approx(1 / (len(own) + 1), abs=0.05)


def test_with_no_time_at_all_it_plays_as_its_leading_script(monkeypatch):
    """In Horde Mode that script is `scripted` itself."""
    monkeypatch.setattr(pacing, "SECONDS_A_TURN", 0)
    game, bot = fracas.new_game("horde", 2, {"waves.last": 2}), pacing.live_bot("search", 1, 0)
    while game.question:
        choice = bot.choose(game)
        if game.question.kind == "piece":
            assert choice == fracas.bot("scripted", 1).choose(game)
        game.answer(choice)


def test_the_hard_bot_takes_its_turn_in_a_match(lobby, clock):
    match = new_match(lobby, "duel", {"red": "search", "blue": "search"})
    while match.game.round < 3:
        match.advance()
    assert match.game.actions > 4
    assert not [event for event in match.game.events if event["type"] == "note"]
