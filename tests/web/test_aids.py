"""Odds, sights, threats, hints, lessons and playing on, as the page asks for them."""

import random
import re

import pytest
from support.web import Table, client_for, figure, match_at, model, table_match

from fracas.core.places import x_of, y_of
from fracas.web.aids import threats_to
from fracas.web.links import Link
from fracas.web.phrases import percent

CLUTTER = ["..h....#..", "....#.....", "..........", ".h...#..h.", "...#......", ".........."]
WALL = {"points": [[12, 6], [12.5, 6], [12.5, 10], [12, 10]], "kinds": ["blocking"]}
SCRUB = {"points": [[9, 11], [11, 11], [11, 13], [9, 13]], "kinds": ["cover"]}


def named_in(preview, ids):
    attack = re.search("can attack ([^·]*)", preview["text"])
    return {id for id in ids if attack and re.search(rf"\b{id}\b", attack[1])}


@pytest.mark.parametrize("power", ["running_shot", "charge", "hypersonic_speed"])
def test_the_targets_and_odds_seen_from_a_square_are_those_after_moving_there(lobby, client, power):
    pieces = [figure("x", "red", [2, 2], power), figure("y", "blue", [5, 2], "stealth")]
    pieces += [figure("z", "blue", [8, 3]), figure("v", "blue", [4, 5], clicks=2)]
    table, seen = Table(client, match_at(lobby, pieces, CLUTTER).id), set()
    for point in [(x + 0.5, y + 0.5) for x in range(1, 5) for y in (1, 2, 3, 4)]:
        table.say("x", power)
        preview = table.preview(*point)
        if not preview["legal"]:
            table.do("say", draft=[])
            continue
        table.say(point)
        after = table.ask("odds")["targets"]
        assert named_in(preview, "yzv") == set(after)
        assert all(f"{id} ({odds['note']})" in preview["text"] for id, odds in after.items())
        seen.add(frozenset(after))
        table.do("undo")
    assert len(seen) > 1


def test_the_same_holds_on_the_open_table(lobby, client):
    foes = model("y", "blue", [16, 8]), model("z", "blue", [13, 14], wounds=1)
    match = table_match(lobby, model("x", "red", [10, 10]), *foes, terrain=[WALL, SCRUB])
    table, chance, seen = Table(client, match.id), random.Random(1), set()
    for _ in range(8):
        point = chance.uniform(8, 11.5), chance.uniform(8, 12)
        table.say("x")
        preview = table.preview(*point)
        table.say(point)
        after = table.ask("odds")["targets"]
        assert named_in(preview, "yz") == set(after)
        assert all(f"{id} ({odds['note']})" in preview["text"] for id, odds in after.items())
        seen.add(frozenset(after))
        table.do("undo")
    assert len(seen) > 1


def test_a_spot_says_what_it_is_in_cover_from(lobby, client):
    pieces = [figure("x", "red", [0, 0]), figure("y", "blue", [6, 0])]
    grid = Table(client, match_at(lobby, pieces, CLUTTER).id)
    grid.say("x")
    assert grid.preview(2.5, 0.5)["text"].endswith("in cover from 1 of 1 gun")
    assert grid.preview(3.5, 0.5)["text"].endswith("open to 1 gun")
    models = model("x", "red", [10, 10]), model("y", "blue", [20, 12])
    table = Table(client, table_match(lobby, *models, terrain=[SCRUB]).id)
    table.say("x")
    assert table.preview(10, 12)["text"] == "in cover from 1 of 1 gun"


def squares(threats):
    return {(x_of(square), y_of(square)): count for square, count in threats.items()}


@pytest.mark.parametrize(
    ("powers", "reach", "first"),
    [((), 6, 7), (("running_shot",), 6, 5), (("charge",), 0, 10), ((), 0, 12)],
)
def test_an_enemy_threatens_what_one_action_reaches(lobby, powers, reach, first):
    enemy = figure("y", "blue", [13, 0], *powers) | {"range": reach}
    match = match_at(lobby, [figure("x", "red", [0, 0]), enemy], ["." * 14])
    assert {x for x, _ in squares(threats_to(match))} - {13} == set(range(first, 13))


def test_threats_add_up_and_stop_at_blocking_terrain(lobby):
    pieces = [figure("x", "red", [0, 0]), figure("y", "blue", [7, 0]), figure("z", "blue", [8, 0])]
    threats = squares(threats_to(match_at(lobby, pieces, ["....#....."])))
    assert (threats[5, 0], (3, 0) in threats) == (2, False)


def test_on_the_open_table_a_threat_is_a_move_and_then_a_shot(lobby):
    fence = {"points": [[0, 15], [24, 15], [24, 15.3], [0, 15.3]], "kinds": ["blocking"]}
    models = model("x", "red", [2, 2]), model("y", "blue", [12.5, 12.5])
    threats = squares(threats_to(table_match(lobby, *models, terrain=[fence])))
    # A move of 3, a range of 6, and two bases' radii: 9.5 from centre to centre.
    assert [square in threats for square in [(3, 12), (2, 12), (12, 14), (12, 16)]] == [
        True,
        False,
        True,
        False,
    ]


def test_a_hint_finishes_off_an_enemy_and_changes_nothing_until_it_is_played(lobby, client):
    match = match_at(lobby, [figure("x", "red", [0, 0]), figure("y", "blue", [4, 0], clicks=1)])
    table = Table(client, match.id)
    hint = table.ask("hint")
    assert hint["text"] == "x, Ranged attack, y"
    assert Table(client, match.id).view == table.view
    assert "x shoots at y" in table.say(*hint["words"])["log"]


@pytest.mark.parametrize("lesson", ["first_grid", "first_table"])
def test_a_lesson_can_be_finished_on_hints_and_comes_to_its_last_step(lobby, client, lesson):
    table = Table(client, client.post(f"/api/lessons/{lesson}", json={}).json()["id"])
    steps = []
    while table.view["awaits"] != "nobody":
        if table.view["awaits"] == "bot":
            table.do("hurry")
            continue
        steps.append(int(re.search(r"Step (\d) of 6", table.view["controls"])[1]))
        table.ask("odds")
        words, draft = table.ask("hint")["words"], table.view["draft"]
        done = len(draft) if words[: len(draft)] == draft else 0
        assert not table.say(words[done], draft=words[:done])["refusal"]
    assert (steps[0], steps[-1]) == (1, 6)
    assert {2, 3} <= set(steps)


def test_a_hint_passes_over_a_selected_piece_that_has_nothing_to_do(lobby, client):
    pieces = [figure("x", "red", [0, 0]), figure("y", "blue", [4, 0], clicks=1)]
    pieces += [figure("z", "red", [9, 5], tokens=1, clicks=1)]
    table = Table(client, match_at(lobby, pieces).id)
    table.say("z")
    assert table.ask("hint")["words"] == ["x", "ranged", "y"]


def test_only_the_shipped_lessons_can_be_named(client):
    assert "unknown lesson" in client.post("/api/lessons/horde", json={}).json()["error"]


def test_a_finished_game_can_be_played_on_from_any_step_before_its_end(lobby, client):
    match = match_at(lobby, [figure("x", "red", [0, 0]), figure("y", "blue", [9, 5])])
    table = Table(client, match.id)
    table.say("x", "C1")

    def play_on(step):
        return client.post(f"{table.url}/play_on", json={"step": step}).json()

    assert "Only a finished game" in play_on(0)["error"]
    table.do("concede")
    for step, at in enumerate([[0, 0], [2, 0]]):
        with lobby.match(play_on(step)["id"]) as branch:
            assert (branch.game.pieces["x"].at, branch.game.result) == (at, None)
    assert "was over by then" in play_on(2)["error"]
    assert "from 0 to 2" in play_on(-1)["error"]
    assert Table(client, match.id).view["awaits"] == "nobody"


def test_a_spectator_sees_threats_and_gets_no_hint(lobby):
    match = match_at(lobby, [figure("x", "red", [0, 0]), figure("y", "blue", [9, 5])])
    guest, url = client_for(lobby, link=Link(match.id)), f"/api/games/{match.id}"
    assert "shade" in guest.get(f"{url}/threats").json()["drawing"]
    assert guest.post(f"{url}/hint", json={"revision": 0}).status_code == 403


def test_a_square_is_told_in_words(lobby, client):
    pieces = [figure("x", "red", [2, 0], tokens=1), figure("y", "blue", [9, 5])]
    match = match_at(lobby, pieces, CLUTTER, walls=[[2, 0, 2, 1]])
    told = client.get(f"/api/games/{match.id}/spot?x=2.5&y=0.5").json()["text"]
    assert told == "C1, hindering, wall to the west. x, Red, C1, health 5 of 5, action tokens 1."


def test_act_then_undo_is_the_same_view_for_every_client(lobby, client):
    match = table_match(lobby, model("x", "red", [10, 10]), model("y", "blue", [20, 20]))
    table, other = Table(client, match.id), client_for(lobby, link=Link(match.id, 1))
    before = [Table(one, match.id).view | {"revision": 0} for one in (client, other)]
    table.say("x", (11, 11))
    assert Table(other, match.id).view["board"] != before[1]["board"]
    table.do("undo")
    assert [Table(one, match.id).view | {"revision": 0} for one in (client, other)] == before


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (1e-9, "<1%"), (0.5, "50%"), (0.9999, ">99%"), (sum([0.1] * 10), "100%")],
)
def test_rounding_never_promises_or_rules_out(chance, text):
    assert percent(chance) == text
