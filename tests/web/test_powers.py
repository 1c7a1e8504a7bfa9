"""The rarer powers, objects and feats at the browser table."""

import html

import pytest
from support.brawls import brawl
from support.browsing import Player
from support.web import PEOPLE, Table, figure, match_at

import fracas
from fracas.match.match import Match

SURE = {"speed": 6, "attack": 30, "defense": 17, "damage": 2}
HEAVY = [{"kind": "heavy", "at": [1, 1]}]


def hero(*powers, **more):
    return figure("a", "red", [0, 0], dial=[SURE | {"powers": powers}] * 5, **more)


FRIEND, FOE, OTHER = (
    figure("b", "red", [0, 1]),
    figure("x", "blue", [3, 0]),
    figure("y", "blue", [4, 0]),
)


@pytest.mark.parametrize(
    ("a", "words", "line"),
    [
        (hero("hypersonic_speed"), "hypersonic_speed C1 x A1", "a attacks x"),
        (hero(symbols=["transporter"]), "transporter C1 x C1", "a uses Transporter"),
        (hero(symbols=["duo"]), "duo x x", "a uses Duo on x"),
        (hero(symbols=["wing"]), "move b B4 B5", "b is set down at B5"),
        (hero("pulse_wave"), "pulse_wave", "with Pulse Wave"),
        (hero("mind_control"), "mind_control_shot x close y", "x strikes y"),
        (hero("telekinesis"), "telekinesis b C3", "b is placed at C3"),
        (hero("telekinesis"), "telekinesis B2 x", "Heavy object is gone"),
        (hero("super_strength"), "move B1 B2 C1", "a picks up: Heavy object"),
        (hero("super_strength", items=["light_object"]), "throw_light_object x", "is gone"),
        (hero("leap_climb", feats=["pounce"]), "pounce C1 x", "1 damage from pouncing"),
        (hero(throws=["plasma"]), "plasma D1", "The grenade sticks to x"),
        (hero(throws=["flashbang"]), "flashbang D1", "Flashbang grenade on x and y"),
    ],
)
def test_it_is_played_by_clicks_and_told_in_the_log(lobby, client, a, words, line):
    match = match_at(lobby, [a, FRIEND, FOE, OTHER], objects=HEAVY, grenades={"red": 1})
    table = Table(client, match.id)
    for word in ["a", *words.split()]:
        assert table.say(word)["refusal"] == ""
    assert line in html.unescape(table.view["log"])


def test_the_board_and_cards_show_objects_and_feats_even_when_they_do_not_work(lobby, client):
    a = hero(feats=["protected", "pounce"], symbols=["giant"])
    view = str(Table(client, match_at(lobby, [a, FOE], objects=HEAVY).id).say("a"))
    for shown in ("item heavy_object", ">Protected<", ">Giant<", "Pounce needs Leap/Climb"):
        assert shown in view


@pytest.mark.slow
def test_a_game_of_random_powers_takes_every_choice_that_it_offers(lobby, client):
    id = lobby.start(brawl(1).referee.battle.setup, PEOPLE)
    table, bot = Table(client, id), fracas.bot("random", seed=1)
    for _ in range(400):
        if table.view["awaits"] == "nobody":
            break
        game = Match(lobby.store, id).game
        for answer in table.view["draft"]:
            game.answer(answer)
        option = bot.choose(game)
        if option.sort == "place":
            assert table.preview(*(value + 0.5 for value in option.value))["legal"]
        assert table.say(str(option))["refusal"] == ""
    assert table.view["revision"] > 50


@pytest.mark.slow
def test_a_person_takes_feats_and_places_objects_in_a_browser(open_page, site, lobby):
    player = Player(open_page(), lobby).start(site, "duel", objects=True, feats=True, points=500)
    while player.game.question.kind != "object":
        player.play_one_move()
    player.click('[data-say="heavy_object"]')
    player.click_at(*(value + 0.5 for value in player.game.question.options[60].value))
    while player.game.round == 0:
        player.play_one_move()
    assert {"feat_taker", "feat"} <= player.kinds
    assert player.page.locator(".item.heavy_object").count() == 1
    assert "takes a feat: Protected" in player.page.inner_text("#log")
