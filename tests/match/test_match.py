import random

import pytest
from support.web import figure, match_at, new_match

from fracas import BadInput, IllegalAnswer
from fracas.bots import BUILT_IN
from fracas.core.answers import Answerer
from fracas.formats import saves
from fracas.match import turns
from fracas.match.draft import Draft
from fracas.match.match import Match
from fracas.match.positions import dice_state
from fracas.web.controls import SET_UP

BOTS = {"delta": "greedy", "horde": "greedy"}


def pair(*powers, **more):
    return [figure("x", "red", [0, 0], *powers, **more), figure("y", "blue", [4, 0])]


def everything(match):
    return saves.dump(match.game.referee), list(match.game.events), match.game.question.prompt


def test_a_draft_with_one_action_and_one_target_fires_nothing(lobby):
    match = match_at(lobby, pair())
    before = everything(match)
    draft = Draft(match, ["x", "ranged"])
    assert not draft.is_complete
    assert [str(option) for option in draft.game.question.options] == ["y"]
    assert Draft(match, ["x", "ranged", "y"]).is_complete
    assert everything(match) == before


def test_an_action_with_nothing_to_aim_completes_a_draft_without_the_real_dice(lobby):
    match = match_at(lobby, pair("regeneration", click=3))
    before = everything(match)
    draft = Draft(match, ["x", "regeneration"])
    assert draft.is_complete
    assert everything(match) == before


def test_undo_restores_the_identical_state_on_disk_too(lobby):
    match = match_at(lobby, pair())
    before = everything(match)
    match.play(["x", "move", "B2"])
    assert match.game.pieces["x"].at == [1, 1]
    match.undo()
    assert everything(match) == before == everything(Match(lobby.store, match.id))
    assert not match.can_undo


@pytest.mark.parametrize("answers", [["x", "ranged", "y"], ["end_turn"]])
def test_undo_stops_at_a_die_and_at_the_other_side(lobby, answers):
    match = match_at(lobby, pair())
    match.play(answers)
    with pytest.raises(IllegalAnswer, match="taken back"):
        match.undo()


def test_the_move_of_a_running_shot_can_be_undone_until_the_shot(lobby):
    match = match_at(lobby, pair("running_shot"))
    match.play(["x", "running_shot", "B1"])
    assert match.game.question.kind == "follow_up"
    match.undo()
    assert (match.game.pieces["x"].at, match.game.pieces["x"].tokens) == ([0, 0], 0)


@pytest.mark.parametrize("asks", [False, True])
def test_a_routine_question_takes_its_default_unless_the_player_wants_it(lobby, asks):
    pieces = [figure("x", "red", [0, 0]), figure("y", "blue", [4, 0], "shape_change")]
    match = match_at(lobby, pieces)
    match.ask_routine(asks)
    match.play(["x", "ranged", "y"])
    assert (match.game.question.kind == "use") is asks


def test_a_match_reopened_at_every_question_is_the_same_match(lobby):
    match = new_match(lobby, seats={"delta": "person", "horde": "person"}, first_wave=4)
    chance, interrupted = random.Random(4), 0
    for _ in range(250):
        match.ask_routine(True)
        match.play([str(chance.choice(match.game.question.options))])
        if match.game.result:
            break
        interrupted += match.game.referee.in_step
        reopened = Match(lobby.store, match.id)
        assert everything(reopened) == everything(match)
        match = reopened
    assert interrupted > 0


def test_each_step_of_the_history_is_the_game_as_it_stood(lobby, monkeypatch):
    monkeypatch.setattr(turns, "STEPS_AT_ONCE", 1)
    match = new_match(lobby, seats=BOTS)
    seen = [everything(match)]
    for _ in range(25):
        match.advance()
        seen.append(everything(match))
    for step, (save, events, _) in enumerate(seen):
        game = match.game_after(step)
        assert (saves.dump(game.referee), game.events) == (save, events)
    with pytest.raises(BadInput, match="from 0 to 25"):
        match.game_after(26)


def test_handing_over_stops_at_the_other_person(lobby):
    match = new_match(lobby, seats={"delta": "person", "horde": "person"})
    match.hand_over(SET_UP, for_everyone=False)
    assert (match.asked, match.game.question.kind) == ("horde", "place")
    assert sum(piece.at is not None for piece in match.game.pieces.values()) == 5


def test_a_bot_that_fails_is_replaced_by_a_legal_move_and_reported(lobby, monkeypatch):
    class Broken(Answerer):
        def pick(self, battle, question):
            raise RuntimeError("oops")

    monkeypatch.setitem(BUILT_IN, "greedy", lambda rng: Broken())
    match = new_match(lobby, seats={"delta": "greedy", "horde": "person"})
    while match.awaits_bot:
        match.advance()
    assert match.asked == "horde"
    assert "The bot for Delta Squad failed" in str(Match(lobby.store, match.id).game.events)


def test_conceding_on_the_bots_turn_loses_the_persons_game(lobby):
    match = new_match(lobby, seats={"delta": "greedy", "horde": "person"})
    match.concede()
    result = Match(lobby.store, match.id).game.result
    assert (result.winner, result.reason) == ("delta", "conceded")


def test_a_retried_wave_starts_as_it_did_with_other_dice(lobby, monkeypatch):
    monkeypatch.setattr(turns, "STEPS_AT_ONCE", 1)
    match = new_match(lobby, seats=BOTS)
    while not any(e["type"] == "wave_started" and e["wave"] == 2 for e in match.game.events):
        match.advance()
    state, dice = saves.moment(match.game.referee), dice_state(match.game)
    for _ in range(12):
        match.advance()
    again = Match(lobby.store, lobby.retry_wave(match))
    assert saves.moment(again.game.referee) == state
    assert dice_state(again.game) != dice
    assert lobby.best_wave(again) == 2


def test_a_game_that_skips_waves_sets_no_record(lobby):
    late = new_match(lobby, first_wave=6)
    late.hand_over(SET_UP, for_everyone=False)
    assert lobby.store.listings()[0].summary.wave == 6
    assert lobby.best_wave(late) == 0
