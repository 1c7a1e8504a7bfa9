"""The Tracker, by the requests that its page makes."""

import json
import random
import re

import pytest
from support.companion import Tracker, tracked
from support.web import client_for

import fracas
from fracas.match.companion_match import CompanionMatch
from fracas.match.positions import dice_state
from fracas.web.links import Link

DELTA_ACTS = "Delta Squad: choose who acts"
EVERY_OPTION = dict.fromkeys(
    ["starting_shotgun", "better_healing", "double_kantus", "cog_token_find", "feats"], True
)


def stored(lobby, match):
    return CompanionMatch(lobby.store, match.id)


def fighting(lobby, client, **settings):
    """In the second round, when nobody is safe from attack."""
    match = tracked(lobby, **settings)
    return match, Tracker(client, match.id).until(DELTA_ACTS).say("end_turn").until(DELTA_ACTS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "settings"),
    [
        ("horde", EVERY_OPTION | {"first_wave": 7}),
        ("hunt", {"turns": 2, "points": 200, "spawns.needed": 3}),
        ("cull", {}),
    ],
)
def test_random_taps_on_typed_dice_meet_no_dead_end_and_are_all_undone(
    lobby, client, scenario, settings
):
    match = tracked(lobby, scenario, **settings)
    page, shown = Tracker(client, match.id), {}
    shown[0] = page.view
    for _ in page.wander(random.Random(1), 110):
        shown.setdefault(page.view["revision"], page.view)
    assert dice_state(stored(lobby, match).game) == dice_state(match.game)
    assert len(shown) > 30
    for earlier in list(shown.values())[-2::-1]:
        assert page.send("undo").view | {"revision": 0} == earlier | {"revision": 0}


def test_the_helper_gives_the_roll_and_its_odds_and_the_resolver_applies_it(lobby, client):
    match, page = fighting(lobby, client)
    page.say("anya", "ranged", "drone-1")
    # Attack 10 against defense 16: 26 of the 36 rolls make 6, and 21 make 7.
    assert "6+ 72%" in page.text()
    ticks = {"Is Locust Drone 1 in or behind hindering terrain?": "yes"}
    assert "7+ 58%" in page.send("look", pending={"ticks": ticks}).text()
    assert "miss" in page.send("roll", faces=[2, 4]).text()
    assert "Locust Drone 1 takes 2 damage" in page.send("undo").send("roll", faces=[2, 4]).text()
    assert stored(lobby, match).game.pieces["drone-1"].click == 3


def test_the_helper_takes_a_second_target_for_a_second_bolt(lobby, client):
    _, page = fighting(lobby, client)
    page.say("baird", "ranged", "drone-1")
    page.say(*json.loads(re.search(r"answers='([^']*)'><span>Add a target", page.view["dock"])[1]))
    assert "attacks Locust Drone 1 and Locust Drone 2" in page.say("drone-2").text()


def test_picking_a_piece_or_ticking_a_fact_commits_to_nothing(lobby, client):
    _, page = fighting(lobby, client)
    revision = page.view["revision"]
    assert "action for Marcus Fenix" in page.say("marcus").text()
    assert "action for Anya Stroud" in page.say("anya").text()
    assert page.view["revision"] == revision


@pytest.mark.parametrize(
    "tap",
    [
        {"do": "say", "pending": {"answers": ["damage", "drone-1", "9"]}},
        {"do": "say", "pending": {"answers": ["knock_out", "drone-1", "7"]}},
        {"do": "look", "pending": {"answers": ["<b>nobody"]}},
        {"do": "roll", "faces": [1]},
        {"do": "go_on"},
        {"do": "correct", "what": "at", "of": "marcus", "value": [1, 1]},
        {"do": "concede", "of": "green"},
    ],
    ids=lambda tap: tap["do"],
)
def test_a_bad_tap_says_why_and_changes_nothing(lobby, client, tap):
    match = tracked(lobby)
    page = Tracker(client, match.id).until("choose who acts")
    before = page.view
    assert page.send(**tap).view["refusal"]
    assert client.get(page.url).json() == before


def test_a_tap_that_is_sent_twice_counts_once(lobby, client):
    match = tracked(lobby)
    tap = {"do": "say", "revision": 0, "pending": {"answers": ["done"]}}
    url = f"/api/games/{match.id}/tap"
    assert [client.post(url, json=tap).status_code for _ in range(2)] == [200, 409]
    assert stored(lobby, match).last_step == 1


def test_every_instruction_can_be_reopened(lobby, client):
    match = tracked(lobby, "hunt")
    page = Tracker(client, match.id).until("choose who acts")
    reopened, query = "", ""
    while query != "?step=None":
        sheet = client.get(f"{page.url}/steps{query}").json()["sheet"]
        reopened += sheet
        query = "?step=" + re.search(r'data-step="(\w+)"', sheet)[1]
    told = [e["text"] for e in stored(lobby, match).game.events if e["type"] == "instruction"]
    assert len(told) == 8 and all(text in reopened for text in told)


def test_an_attack_is_reopened_as_the_helper_showed_it(lobby, client):
    _, page = fighting(lobby, client)
    page.say("anya", "ranged", "drone-1").send("roll", faces=[1, 2])
    sheet = client.get(f"{page.url}/steps").json()["sheet"]
    assert "Anya Stroud attacks Locust Drone 1: roll 2d6" in sheet


def test_the_map_is_shown_while_it_is_laid_out_and_can_be_reopened(lobby, client):
    page = Tracker(client, tracked(lobby).id)
    assert all(area in page.text("camps") for area in ("west", "east"))
    assert "west" not in page.until("choose who acts").text("camps")
    assert "west" in client.get(f"{page.url}/steps?step=0").json()["sheet"]


def test_a_recorded_action_is_told_in_plain_words(lobby, client):
    page = Tracker(client, tracked(lobby).id).until("choose who acts")
    assert "Locust Drone 1 has acted." in page.say("acted", "drone-1").text()


def test_a_piece_that_has_moved_twice_is_said_to_be_done(lobby, client):
    page = Tracker(client, tracked(lobby, "hunt").id).until("choose who acts")
    assert "nothing left" not in page.say("red_warden-1", "move").say("done").text()
    assert "nothing left" in page.say("move").say("done").text()


def test_a_spawn_die_has_one_name_before_and_after_its_roll(lobby, client):
    page = Tracker(client, tracked(lobby, "hunt").id).until("choose who acts")
    page.say("end_turn").say("end_turn")
    for _ in range(4):  # The edges come first.
        page.send("roll", faces=[1])
    assert "Creatures at spawning zone 1: roll" in page.text()
    assert "Spawn at spawning zone 1," in page.send("roll", faces=[1]).text()


def test_the_shop_s_goods_show_on_the_roster(lobby, client):
    _, page = fighting(lobby, client)
    page.send("correct", what="loot", of="delta", value=3)
    assert "Corrected by hand. Delta Squad: Cog Gear: 0 → 3." in page.text()
    page.send("correct", what="wave", value=4).until("to spend")
    page.say("buy_shotgun", "cole").say("buy_grenade")
    roster = page.text("camps")
    assert "0 Cog Gear 3 grenades" in roster and "The Horde 5 actions 1 grenade" in roster
    assert re.search(r"Augustus Cole[^:]* Shotgun", roster)


def test_a_creature_s_lock_and_the_bodies_are_kept(lobby, client):
    match = tracked(lobby, "hunt")
    page = Tracker(client, match.id).until("Creatures at section 1").send("roll", faces=[6])
    page.say("done")
    while "Creatures at" in page.text():
        page.send("roll", faces=[1])
    page.say("red_warden-2")
    page.say("It can attack now").send("roll", faces=[1, 1]).until("choose who acts")
    assert re.search(r"Zombie 1 Locked on Warden 2", page.text("camps"))
    page.say("knock_out", "creature-2")
    assert "Body on the ground: 1" in page.text("camps")
    taker = json.loads(re.search(r"data-answers='([^']*)'", page.view["camps"])[1])
    page.say(*taker, "pick_up")
    assert "Body count: 1" in page.text("camps") and "on the ground" not in page.text("camps")
    page.until("Zombie 1 is locked on Warden 2")


def test_with_cog_token_find_a_token_lies_until_it_is_picked_up(lobby, client):
    _, page = fighting(lobby, client, cog_token_find=True)
    assert "Cog Gear on the ground: 1" in page.say("knock_out", "drone-1").text("camps")
    assert "Pick up" in page.say("dom").text()
    roster = page.say("dom", "pick_up").text("camps")
    assert "1 Cog Gear" in roster and "on the ground" not in roster


def test_a_shot_is_offered_with_its_range(lobby, client):
    _, page = fighting(lobby, client, **{"figures.dom.range": 7})
    assert "Its range is 7 squares." in page.say("dom", "ranged").text()


def test_a_missing_miniature_is_never_called_for_without_a_substitute(lobby, client):
    game = {"scenario": "horde", "companion": {"kind": "tracker", "owned": {"Kantus": 0}}}
    offers = re.findall(
        r'data-by="(\w+)"', client.post("/api/check", json=game).json()["miniatures"]
    )
    # Of the shipped figures, these cost no more than a Kantus and shoot no farther.
    assert sorted(offers) == ["drone", "mauler"]
    game["settings"] = {"substitutes.kantus": "drone"}
    assert "Needs 4" in client.post("/api/check", json=game).json()["miniatures"]
    page = Tracker(client, tracked(lobby, owned={"Locust Drone": 2}, first_wave=2).id)
    assert "spare miniature or a coin for Locust Drone 3:" in page.until("Wave 2 of 7").text()


def test_a_finished_game_has_a_result_and_a_download_that_opens(lobby, client):
    match = tracked(lobby, rolls="app", first_wave=7)
    page = Tracker(client, match.id).until("choose who acts")
    for id in re.findall(r'data-tile="(.*?)"', page.view["camps"])[5:]:
        page.say("knock_out", id)
    assert "Delta Squad wins" in page.text()
    assert "Delta Squad outlasted every wave" in client.get(f"/games/{match.id}/end").text
    id = client.post("/api/saves", json=client.get(f"{page.url}/save").json()).json()["id"]
    assert Tracker(client, id).send("undo").text("camps") == page.send("undo").text("camps")
    assert (
        "Lay out"
        in Tracker(client, client.post(f"{page.url}/rematch", json={}).json()["id"]).text()
    )


def test_a_tracked_game_saved_by_a_program_opens_in_the_tracker(client, tmp_path):
    fracas.new_game("hunt", tracker=True).save(tmp_path / "save.json")
    save = json.loads((tmp_path / "save.json").read_text())
    assert (
        "Clear a table" in Tracker(client, client.post("/api/saves", json=save).json()["id"]).text()
    )


def test_a_spectator_has_nothing_to_tap_and_nobody_gets_a_board(lobby, client):
    match = tracked(lobby)
    page = Tracker(client, match.id).until("choose who acts")
    watcher = Tracker(client_for(lobby, link=Link(match.id)), match.id)
    assert "choose who acts" in watcher.text() and watcher.taps(random.Random(1)) == []
    body = {"revision": page.view["revision"]}
    replies = [client.get(page.url + path) for path in ("?step=0", "/threats", "/spot?x=1&y=1")]
    replies += [client.post(page.url + path, json=body) for path in ("/hint", "/odds")]
    assert all("has no board" in reply.json()["error"] for reply in replies)
