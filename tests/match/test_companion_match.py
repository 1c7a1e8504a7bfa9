"""The Referee's match: the full engine, paced for a real table."""

import json
import random

import pytest
from support.companion import refereed, tap_on

import fracas
from fracas.match import history
from fracas.match.companion_match import CompanionMatch
from fracas.match.positions import dice_state

BOTH = pytest.mark.parametrize("scenario", ["horde", "hunt"])


def steps(match, count):
    bot, chance = fracas.bot("greedy", seed=1), random.Random(1)
    for _ in range(count):
        if match.game.result and not match.is_held:
            return
        tap_on(match, bot, chance)
        yield


def until(match, holds):
    assert any(holds() for _ in steps(match, 2000))
    return match


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "settings"), [("horde", {"first_wave": 7}), ("hunt", {})])
def test_a_whole_game_runs_on_typed_dice_and_calls_every_move_of_the_bot(lobby, scenario, settings):
    match = refereed(lobby, scenario, **settings)
    generator, called = dice_state(match.game), []
    for _ in steps(match, 5000):
        if not match.awaits_bot:
            called += match.report
    assert match.game.result and dice_state(match.game) == generator
    theirs = {id for id, piece in match.game.pieces.items() if piece.side not in match.people}
    moves = [e for e in match.game.events if e["type"] == "moved" and e["piece"] in theirs]
    assert moves and [move for move in moves if move not in called] == []


@BOTH
def test_every_tap_is_undone_exactly_and_survives_a_restart(lobby, scenario):
    match = refereed(lobby, scenario)
    stops = [] if match.awaits_bot else [(match.position, list(match.game.events))]
    for _ in steps(match, 70):
        if not match.awaits_bot:
            stops.append((match.position, list(match.game.events)))
    until(match, lambda: not match.awaits_bot) if match.awaits_bot else match.undo()
    while match.can_undo:
        again = CompanionMatch(lobby.store, match.id)
        position, events = stops[-1] if match.position == stops[-1][0] else stops[-2]
        assert (again.position, again.game.events) == (position, events)
        stops.pop()
        match.undo()
    assert match.position == stops[0][0]


def test_a_wrong_roll_is_taken_back_and_the_app_s_roll_cannot_be_fished_for(lobby):
    match = refereed(lobby)
    until(match, lambda: match.awaits_dice and match.game.question.dice == 2)

    def rolled(faces):
        seen = len(match.game.events)
        match.roll(faces)
        roll = next(event for event in match.game.events[seen:] if event["type"] == "rolled")
        match.undo()
        return roll["dice"]

    assert (rolled([1, 2]), rolled([6, 5])) == ([1, 2], [6, 5])
    assert rolled(None) == rolled(None) == rolled(None)
    with pytest.raises(fracas.IllegalAnswer, match="not a roll of 2d6"):
        match.roll([7, 1])


def test_the_app_rolls_for_the_bot_alone_if_so_asked(lobby):
    match = refereed(lobby, rolls="own", first_wave=7)
    asked = {match.asked for _ in steps(match, 150) if match.awaits_dice}
    assert asked == {"delta"}
    assert "horde" in {event["side"] for event in match.game.events if event["type"] == "rolled"}


def test_a_correction_leaves_the_move_on_show(lobby):
    match = refereed(lobby)
    until(match, lambda: match.is_held and match.game.round)
    report = list(match.report)
    match.correct("loot", 2, "delta")
    assert match.is_held and match.report[: len(report)] == report
    match.undo()
    assert (match.report, match.game.referee.battle.sides[0].loot) == (report, 0)


@BOTH
def test_a_download_opens_at_the_same_tap(lobby, scenario):
    match = refereed(lobby, scenario)
    until(match, lambda: match.is_held and match.game.round)
    save = json.loads(json.dumps(history.download(match)))
    game, kept, taken = history.upload(save, lobby.fresh_dice(), "save")
    again = CompanionMatch(lobby.store, lobby.adopt(game, kept.seats, taken, kept.companion))
    assert (again.is_held, again.report, again.companion) == (True, match.report, match.companion)
