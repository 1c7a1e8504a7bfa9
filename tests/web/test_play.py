"""What clicks and typed words do, and what the page is told."""

import html
import random
import re

import pytest
from support.web import Table, figure, match_at, new_match

from fracas.formats import content
from fracas.match.match import Match
from fracas.web import ending
from fracas.web.looks import look_for


@pytest.fixture
def table_at(lobby, client):
    return lambda *pieces, **board: Table(client, match_at(lobby, list(pieces), **board).id)


def game_of(lobby, table):
    return Match(lobby.store, table.url.rpartition("/")[2]).game


def buttons(view):
    """Those that can be pressed."""
    return re.findall(r'data-say="([^"]*)"(?! aria-disabled)', view["controls"])


def test_a_figure_and_then_a_square_is_a_move(lobby, table_at):
    table = table_at(figure("x", "red", [0, 0]), figure("y", "blue", [9, 5]))
    assert table.say("x")["draft"] == ["x"]
    view = table.say([2.5, 1.9])
    assert game_of(lobby, table).pieces["x"].at == [2, 1]
    assert view["cues"][0]["path"][-1] == [100, 60]


def test_a_figure_and_then_an_enemy_is_an_attack_whose_roll_was_on_show(table_at):
    rows = ["....h.....", *["." * 10] * 3]
    table = table_at(figure("x", "red", [0, 0]), figure("y", "blue", [4, 0]), rows=rows)
    table.say("x")
    tip = table.ask("odds")["targets"]["y"]["tip"]
    # Defense 17, and 1 for hindering, against attack 10. 15 of the 36 rolls are 8 or more.
    assert "42% to hit" in tip
    assert "Needs 8+ on 2d6 (Defense 17, Hindering terrain +1, Attack -10)" in tip
    assert "Attack, needing 8+" in table.say("y")["log"]


def test_a_player_can_change_their_mind_at_no_cost(table_at):
    table = table_at(
        figure("x", "red", [0, 0], "running_shot"),
        figure("z", "red", [0, 2]),
        figure("y", "blue", [4, 0]),
    )
    assert table.say("x", "ranged")["draft"] == ["x", "ranged"]
    assert table.say("running_shot")["draft"] == ["x", "running_shot"]
    assert table.say("z")["draft"] == ["z"]
    assert table.say("z")["draft"] == []
    assert table.view["revision"] == 0


def test_a_typed_running_shot_needs_no_word_for_the_shot(table_at):
    table = table_at(figure("x", "red", [0, 0], "running_shot"), figure("y", "blue", [8, 0]))
    assert "Attack, needing 7+" in table.say("X", "Running_Shot", "c1", "y")["log"]


def test_words_after_a_roll_are_dropped(lobby, table_at):
    table = table_at(figure("x", "red", [0, 0]), figure("y", "blue", [4, 0]))
    table.say("x", "y", "end_turn")
    assert game_of(lobby, table).question.side == "red"


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("C1", "blocking terrain"),
        ("J4", "9 squares away"),
        ("y", "blocked.*C1"),
        ("far", "out of range"),
        ("tired", "too many action tokens"),
        ("close", "adjacent"),
        ("nonsense", "not an option"),
        ([-3, 0], "off the board"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_selection(table_at, word, reason):
    table = table_at(
        figure("x", "red", [0, 0]),
        figure("tired", "red", [0, 3], tokens=2),
        figure("y", "blue", [4, 0]),
        figure("far", "blue", [9, 1]),
        rows=["..#.......", *["." * 10] * 3],
    )
    view = table.say("x", word)
    assert re.search(reason, view["refusal"])
    assert (view["draft"], view["revision"]) == (["x"], 0)


@pytest.mark.parametrize(
    ("powers", "more", "warning"),
    [
        ((), {"tokens": 1}, "take 1 damage"),
        ((), {"tokens": 1, "click": 5}, "be knocked out"),
        (("willpower",), {"tokens": 1}, None),
        ((), {"tokens": 1, "symbols": ["indomitable"]}, None),
        ((), {}, None),
    ],
)
def test_a_push_that_will_hurt_is_warned_of(table_at, powers, more, warning):
    table = table_at(figure("x", "red", [0, 0], *powers, **more), figure("y", "blue", [4, 0]))
    controls = table.say("x")["controls"]
    assert warning in controls if warning else "Pushing" not in controls


def test_a_grenade_is_previewed_and_can_be_thrown_at_a_figure(table_at):
    table = table_at(
        figure("x", "red", [0, 0], throws=["frag"]),
        figure("y", "blue", [4, 0]),
        figure("z", "blue", [5, 1]),
        grenades={"red": 1},
    )
    table.say("x", "frag")
    assert table.preview(4.5, 0.5)["text"] == "E1: catches y (58%) and z (58%)"
    assert "lands on E1" in table.say("y")["log"]


def test_terrain_can_be_destroyed(table_at):
    rows = ["..#.......", *["." * 10] * 3]
    table = table_at(figure("x", "red", [0, 0], damage=3), figure("y", "blue", [9, 3]), rows=rows)
    view = table.say("x", "ranged", [2.5, 0.5])
    assert "The terrain at C1 is destroyed" in view["log"]
    assert 'class="blocking"' not in view["board"]


def test_holding_is_offered_until_either_side_can_attack(table_at):
    seats = {"red": "person", "blue": "greedy"}
    for x, offered in ((7, True), (6, False)):
        pieces = figure("x", "red", [0, 0], range=0), figure("y", "blue", [x, 0])
        assert ("Hold until contact" in table_at(*pieces, seats=seats).view["controls"]) is offered


def test_the_quiet_rounds_show_from_eight_on_and_the_next_wave_before(lobby, client):
    table = Table(client, new_match(lobby, seats={"delta": "person", "horde": "person"}).id)
    table.do("hand_over")
    table.do("hand_over")
    for _ in range(2 * 8):
        assert "3 \u00d7 Locust Drone" in table.view["notices"]
        table.say("end_turn")
    assert "8 quiet rounds. At 15" in table.view["notices"]


def test_records_and_luck_are_counted_from_the_events(lobby):
    match = match_at(lobby, [figure("x", "red", [0, 0]), figure("y", "blue", [4, 0], clicks=2)])
    game = match.game
    game.do("x", "ranged", targets=["y"], dice=[3, 4])
    look = look_for(game.referee.battle)
    x, y = ending.records(look, game.events)
    assert (x.actions, x.dealt, x.knockouts, y.taken, y.fate) == (1, 2, 1, 2, "Knocked out")
    red = ending.luck(look, game.events)["red"]
    assert (red.rolls, red.made, red.expected) == (1, 1, pytest.approx(21 / 36))


@pytest.mark.slow
@pytest.mark.parametrize("scenario", content.shipped("scenario"))
def test_random_clicks_never_break_the_table_or_reach_a_dead_end(lobby, client, scenario):
    sides = new_match(lobby, scenario).seats
    table = Table(client, new_match(lobby, scenario, dict.fromkeys(sides, "person")).id)
    chance = random.Random(scenario)
    for _ in range(350):
        view = table.view
        if view["awaits"] == "nobody":
            break
        commands = set(re.findall(r'data-do="(hand_over|undo)"', view["controls"]))
        assert buttons(view) or view["previews"]
        point = [chance.uniform(0, 24), chance.uniform(0, 16)]
        if view["previews"]:
            assert "drawing" in table.preview(*point)
        luck = chance.random()
        if commands and luck < 0.2:
            table.do(min(commands))
        elif luck < 0.35 or not buttons(view):
            table.say(chance.choice([point, *re.findall(r'data-piece="([^"]*)"', view["board"])]))
        else:
            word = html.unescape(chance.choice(buttons(view)))
            assert table.say(word, asks_routine=True)["refusal"] == ""
    assert table.view["revision"] > 20
