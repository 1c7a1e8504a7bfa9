"""Downloads and uploads."""

import json
import random

import pytest
from support.web import Table, figure, match_at, new_match

import fracas
from fracas.formats import saves
from fracas.match.match import Match
from fracas.match.positions import dice_state

JSON = {"content-type": "application/json"}


def upload(client, content):
    return client.post("/api/saves", content=content, headers=JSON)


def steps_of(match):
    games = map(match.game_after, range(match.last_step + 1))
    return [(saves.moment(game.referee), game.events) for game in games]


@pytest.mark.parametrize("scenario", ["horde", "hunt"])
def test_a_game_comes_back_with_its_whole_history_and_fresh_dice(lobby, client, scenario):
    match, chance = new_match(lobby, scenario), random.Random(1)
    while match.last_step < 70 and not match.game.result:
        match.advance()
        if match.awaits_person:
            match.play([str(chance.choice(match.game.question.options))])
    content = client.get(f"/api/games/{match.id}/save").content
    assert json.loads(content)["generator"] is None
    first, second = (Match(lobby.store, upload(client, content).json()["id"]) for _ in range(2))
    assert (first.seats, steps_of(first)) == (match.seats, steps_of(match))
    assert len({tuple(dice_state(each.game)) for each in (match, first, second)}) == 3


@pytest.fixture
def in_mid_attack(lobby, client):
    pieces = [figure("x", "red", [0, 0]), figure("y", "blue", [4, 0], "shape_change")]
    table = Table(client, match_at(lobby, pieces).id)
    table.say("x", "y", asks_routine=True)
    return client.get(f"{table.url}/save").text


def test_a_download_opens_in_python_at_the_same_question(in_mid_attack, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(in_mid_attack, encoding="utf-8")
    question = fracas.load(path).question
    assert (question.side, question.kind) == ("blue", "use")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_upload_goes_on_at_the_same_question(lobby, client, in_mid_attack, encoding):
    match = Match(lobby.store, upload(client, in_mid_attack.encode(encoding)).json()["id"])
    assert (match.asked, match.game.question.kind) == ("blue", "use")


def test_a_save_from_python_can_be_uploaded(lobby, client, tmp_path):
    game = fracas.new_game("duel", seed=1)
    game.save(tmp_path / "game.json")
    id = upload(client, (tmp_path / "game.json").read_bytes()).json()["id"]
    assert Match(lobby.store, id).game.events == game.events


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"fracas_save": 9}, "save format 9"),
        ({"state": {"pieces": 3}}, "damaged"),
        ({"events": [{"type": "damaged", "piece": "nobody"}]}, "events"),
        ({"events": [{}]}, "events"),
        ({"history": {"seats": {"red": "support.guests:Dabbler"}}}, "unknown player"),
        ({"history": {"steps": [{"records": {"pieces": {"0": {}}}}]}}, "step 0"),
        ({"history": [1]}, "history"),
    ],
)
def test_a_damaged_save_says_why_and_adds_no_game(lobby, client, in_mid_attack, change, cause):
    reply = upload(client, json.dumps(json.loads(in_mid_attack) | change))
    assert (reply.status_code, len(lobby.store.listings())) == (400, 1)
    assert cause in reply.json()["error"]


def test_a_save_cannot_name_a_file(client, in_mid_attack, tmp_path):
    save = json.loads(in_mid_attack)
    save["scenario"]["map"] = str(tmp_path / "map.toml")
    assert "scenario.map" in upload(client, json.dumps(save)).json()["error"]


def test_half_a_file_and_too_large_a_one_are_refused(client, in_mid_attack):
    assert "not a whole Fracas save" in upload(client, in_mid_attack[:500]).json()["error"]
    assert upload(client, b" " * 20_000_001).status_code == 413
