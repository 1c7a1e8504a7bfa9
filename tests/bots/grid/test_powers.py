"""The scripted bot uses each of the rarer powers where it plainly pays."""

import pytest
from support.brawls import brawl
from support.checker import check_events
from support.grid import click, drawn, events, figure

import fracas


def play_turn(game, side="red"):
    """With dice that always hit, and never knock back."""
    bot = fracas.bot("scripted", seed=1)
    game.referee.battle.answers.by_hand = True
    while game.question and not events(game, "turn_ended", side=side):
        dice = game.question.dice
        game.answer([5, 6][-dice:] if dice else bot.choose(game))
    return game


def deeds(game, piece="a"):
    actions = events(game, "action", piece=piece)
    return [name for action in actions for name in (action["kind"], *action.get("using", []))]


def brute(*powers, **more):
    return figure(*powers, **{"range": 0, "damage": 4} | more)


def test_hypersonic_speed_strikes_and_gets_away():
    game = play_turn(drawn("....a..x", a=brute("hypersonic_speed", speed=8), x=brute(speed=2)))
    assert game.pieces["x"].wounds == 4
    assert game.pieces["a"].at[0] < 6


@pytest.mark.parametrize(
    ("drawing", "a", "deed"),
    [
        ("a...x", brute(symbols=["transporter"]), "transporter"),
        ("a#..x", brute("leap_climb", damage=2, feats=["pounce"]), "pounce"),
        ("ax", brute(symbols=["duo"]), "duo"),
        ("a.x", brute(symbols=["giant"]), "close"),
        ("a.x", brute("super_strength", items=["heavy_object"], speed=0), "super_strength"),
        (
            "a...x",
            brute("regeneration", click=4, feats=["automatic_regeneration"]),
            "automatic_regeneration",
        ),
    ],
)
def test_it_uses(drawing, a, deed):
    assert deed in deeds(play_turn(drawn(drawing, a=a)))


def test_pulse_wave_gets_past_armour_but_not_at_the_cost_of_friends():
    tank = figure("invulnerability")
    assert "pulse_wave" in deeds(play_turn(drawn("a.x", a=figure("pulse_wave"), x=tank)))
    assert "pulse_wave" not in deeds(play_turn(drawn("bca.x", a=figure("pulse_wave"))))


def test_mind_control_turns_a_brute_on_its_friend():
    game = play_turn(drawn("a..xy", a=figure("mind_control", damage=1), x=brute()))
    assert game.pieces["y"].wounds == 4


def test_telekinesis_hurls_an_object():
    lying = [{"kind": "heavy", "at": [1, 1]}]
    game = play_turn(drawn("a.....x .......", a=brute("telekinesis"), objects=lying))
    assert game.pieces["x"].wounds == 3


def test_telekinesis_throws_a_slow_friend_into_the_fight():
    game = play_turn(drawn("a......x b.......", a=brute("telekinesis"), b=brute(speed=2)))
    assert game.pieces["x"].wounds == 4


def test_a_flier_carries_a_slow_friend():
    game = drawn("ba" + "." * 20 + "x", a=brute(symbols=["wing"], speed=8), b=brute(speed=2))
    assert play_turn(game).pieces["b"].at[0] >= 6


def test_the_strong_pick_up_an_object_on_the_way():
    lying = [{"kind": "heavy", "at": [3, 1]}]
    game = drawn("a............x ..............", a=brute("super_strength"), objects=lying)
    assert play_turn(game).pieces["a"].items == ["heavy_object"]


def test_nanobots_heal_the_wounded_only():
    for showing, used in ((1, False), (3, True)):
        a = figure(click=showing, feats=["nanobots"])
        game = play_turn(drawn("a...x", a=a, objects=[{"kind": "light", "at": [1, 0]}]))
        assert ("nanobots" in deeds(game)) == used


def test_mastermind_spends_a_cheap_friend_but_not_a_dear_and_frail_one():
    for y, bearer in ((figure(points=20), "y"), (figure(points=90, clicks=2), "x")):
        game = drawn("axy", x=figure("mastermind", points=100), y=y, a=brute(damage=2, speed=0))
        assert [event["piece"] for event in events(play_turn(game), "damaged")] == [bearer]


def test_protected_is_kept_for_a_heavy_blow():
    for damage, wounds in ((1, 1), (4, 0)):
        game = play_turn(drawn("ax", a=brute(damage=damage), x=figure(feats=["protected"])))
        assert game.pieces["x"].wounds == wounds


def test_a_barrier_cuts_off_two_guns():
    guns = {id: figure(damage=4, range=8) for id in "xy"}
    game = drawn("......x a...... ......y", a=brute("barrier", speed=1), **guns)
    assert len(events(play_turn(game), "effect_started", source="barrier")) == 4
    for gun in "xy":
        with pytest.raises(fracas.IllegalAnswer, match="block"):
            game.do(gun, "ranged", targets=["a"], dice=[5, 6])


def test_a_smoke_cloud_hides_the_stealthy():
    game = drawn("a.....x", a=brute("smoke_cloud", "stealth", speed=1), x=figure(damage=4))
    with pytest.raises(fracas.IllegalAnswer, match=r"Stealth|no enemy"):
        play_turn(game).do("x", "ranged", targets=["a"], dice=[5, 6])


@pytest.mark.parametrize("grenade", ["smoke", "thermite", "flashbang", "plasma"])
def test_a_grenade_goes_into_a_crowd(grenade):
    crowd = {id: figure(damage=4, clicks=4) for id in "xyzv"}
    a = brute(throws=[grenade], speed=0)
    game = play_turn(drawn("a...xy ....zv", a=a, grenades={"red": 1}, **crowd))
    assert deeds(game) == [grenade]
    if grenade == "smoke":
        smoked = [event["at"] for event in events(game, "effect_started")]
        assert len([id for id in crowd if game.pieces[id].at in smoked]) == 3


def test_it_spends_its_feat_points_and_places_objects_for_the_strong():
    strong = {"name": "Strong", "points": 50, "dial": [click("super_strength")]}
    settings = {"red_force": ["strong"], "figures.strong": strong, "blue_force": ["marcus"]}
    game = fracas.new_game("duel", 1, settings | {"feats": True, "objects": True})
    bot = fracas.bot("scripted", seed=1)
    while game.round == 0:
        game.answer(bot.choose(game))
    assert len(events(game, "item_dropped")) == 3
    assert {event["piece"] for event in events(game, "feat_taken", feat="protected")} == {
        "strong",
        "marcus",
    }


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("rival", ["greedy", "random"])
def test_it_finishes_games_of_random_powers(seed, rival):
    game = brawl(seed)
    bots = {"red": fracas.bot("scripted", seed=seed), "blue": fracas.bot(rival, seed=seed)}
    while game.question:
        game.answer(bots[game.question.side].choose(game))
    check_events(game)
