"""The ruler, snapping and the army builder."""

from math import dist

import pytest
from support.web import Table, model, new_match, table_match

from fracas.match.match import Match

X = model("x", "red", [10, 10])
FAR = model("far", "blue", [22, 22])
WALL = {"points": [[11, 9], [11.5, 9], [11.5, 11], [11, 11]], "kinds": ["blocking"]}


@pytest.fixture
def selected(lobby, client):
    """A table with `x` selected, and a way to see where the game stands."""

    def selected(*pieces, **more):
        id = table_match(lobby, X, *pieces, FAR, **more).id
        table = Table(client, id)
        table.say("x")
        return table, lambda: Match(lobby.store, id).game

    return selected


def test_a_piece_goes_to_the_very_point_that_is_clicked(selected):
    table, game = selected()
    assert table.preview(11.2, 11.6)["distance"] == pytest.approx(2, abs=0.002)
    table.say([11.237, 11.604])
    assert game().pieces["x"].at == [11.237, 11.604]


def test_a_click_just_past_the_move_goes_as_far_as_it_can_and_a_wild_one_is_refused(selected):
    table, game = selected()
    assert not table.preview(18, 10)["legal"]
    assert table.say([18, 10])["refusal"]
    table.say([13.8, 10])
    assert game().pieces["x"].at == pytest.approx([13, 10], abs=0.02)


def test_the_ruler_goes_round_a_wall(selected):
    table, _ = selected(terrain=[WALL])
    preview = table.preview(11.6, 11.6)
    assert preview["legal"]
    assert preview["distance"] > dist([10, 10], [11.6, 11.6]) + 0.05


def test_the_pointer_snaps_to_contact(selected):
    table, game = selected(model("y", "blue", [12.5, 10]))
    table.say("move", [12.45, 10.1])
    assert 0.5 <= dist(game().pieces["x"].at, [12.5, 10]) <= 0.75
    assert "Engaged" in table.view["controls"]


def test_a_click_on_an_enemy_that_cannot_be_attacked_closes_with_it(lobby, client):
    brawler = model("x", "red", [10, 10], weapons=[{"dice": 2}])
    table = Table(client, table_match(lobby, brawler, model("y", "blue", [12.5, 10])).id)
    assert "attacks" not in table.say("x", "y")["log"]
    assert "x attacks y" in table.say("y")["log"]


def test_a_body_is_walked_to_with_one_click_and_picked_up_with_the_next(selected):
    table, game = selected(bodies=[[13.5, 10]])
    assert "in pick-up reach" in table.preview(13.5, 10.1)["text"]
    table.say([13.5, 10.1])
    assert table.preview(13.5, 10.1)["text"] == "Pick it up"
    view = table.say([13.5, 10.1])
    assert game().pieces["x"].items == ["body"]
    assert "Body count: 1" in view["status"]


def test_a_body_can_be_dropped(lobby, client):
    table = Table(client, table_match(lobby, X | {"items": ["body"]}, FAR).id)
    assert "data-item" in table.say("x", "drop")["board"]


def test_a_target_shows_the_exact_chance_of_destroying_it(selected):
    table, _ = selected(model("y", "blue", [14, 10], wounds=1))
    # Each of 2 dice hits on 4+ and then beats a 4+ save: 1 - (3/4)**2.
    assert ">KO 44%<" in table.ask("odds")["drawing"]


def test_a_creature_shows_whom_it_hunts(client, selected):
    table, _ = selected(model("ghoul", "wild", [20, 18]))
    assert "hunting far" in table.view["board"]
    assert "Hunts: far" in client.get(f"{table.url}/card?piece=ghoul").json()["card"]


def test_the_set_up_can_be_handed_over_a_step_at_a_time_or_all_at_once(lobby, client):
    id = new_match(lobby, "hunt", {"red": "person", "blue": "person"}).id
    table = Table(client, id)
    assert table.do("hand_over_once")["log"].count("places terrain") == 1
    assert 'class="illegal"' in table.say("crag")["board"]
    assert not table.preview(0.1, 0.1)["legal"]
    table.do("hand_over")
    assert Match(lobby.store, id).game.question.kind == "piece"


REFERENCE = {"name": "Trooper", "wounds": 3, "weapons": X["weapons"]}


@pytest.mark.parametrize(
    ("troop", "extra", "fault"),
    [
        ({"count": 10}, {}, None),
        ({"count": 11}, {}, "550 points, over the limit of 500"),
        ({"count": 11, "points": 1}, {"fit": True}, "550 points, over the limit of 500"),
        ({"traits": ["invincible"]}, {}, "pieces.1.traits: unknown trait"),
    ],
)
def test_a_built_army_is_priced_by_the_formula_and_kept_to_the_limit(client, troop, extra, fault):
    army = {"pieces": [REFERENCE | troop]} | extra
    reply = client.post("/api/games", json={"scenario": "hunt", "settings": {"red_army": army}})
    assert fault in reply.json()["error"] if fault else reply.status_code == 200


def test_the_builder_copies_only_shipped_armies_and_cuts_them_to_the_limit(client, tmp_path):
    assert 200 < client.post("/api/army", json={"army": "pack", "limit": 300}).json()["cost"] <= 300
    reply = client.post("/api/army", json={"army": str(tmp_path / "army.toml")})
    assert reply.json()["error"].startswith("unknown army")
