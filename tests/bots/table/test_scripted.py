import math

import pytest
from support.grid import events
from support.table import blue, box, play, red, table, zombie

import fracas

FAR = blue("far", 22, 22)


def activation(game, bot="scripted"):
    """What the bot does with one piece."""
    play(game, fracas.bot(bot, 1), until=lambda game: game.question.side != "red")
    return [(event["kind"], *event["targets"]) for event in events(game, "action", side="red")]


def test_it_collects_a_body():
    game = table(red("a", 5, 5), FAR, bodies=[[8.5, 5]])
    assert activation(game) == [("move",), ("pick_up",)]


def test_the_piece_that_can_reach_a_body_goes_first():
    game = table(red("a", 5, 5), red("b", 15, 5), FAR, bodies=[[17, 5]])
    activation(game)
    assert game.pieces["b"].items == ["body"]


def test_it_hunts_a_creature_sooner_than_an_empty_handed_enemy():
    assert ("attack", "z") in activation(table(red("a", 5, 5), blue("x", 5, 10), zombie("z", 9, 5)))


def test_it_shoots_the_carrier():
    pieces = red("a", 5, 5), blue("x", 5, 8), blue("y", 10, 5, items=["body"] * 2)
    assert ("attack", "y") in activation(table(*pieces))


def test_it_shields_its_own_carrier():
    friend = red("b", 18, 5, items=["body"] * 3)
    game = table(red("a", 8, 5), friend, blue("x", 4, 5), blue("y", 13, 5))
    assert ("attack", "y") in activation(game)


def test_a_carrier_keeps_out_of_harms_way():
    game = table(red("a", 10, 5, items=["body"] * 4), blue("x", 18, 5))
    activation(game)
    move_and_range = 3 + 6
    assert math.dist(game.pieces["a"].at, [18, 5]) - 0.5 > move_and_range


def test_it_minds_the_clock():
    """On the last turn a kill is no use unless a friend can still collect."""
    game = table(red("a", 5, 5), zombie("z", 8, 5), blue("x", 5, 10, wounds=1, items=["body"]))
    game.referee.battle.round = 100
    assert ("attack", "x") in activation(game)


def test_it_gets_round_a_u_shaped_wall():
    u_shape = [box(8, 12, 16, 12.5), box(8, 6, 8.5, 12), box(15.5, 6, 16, 12)]
    game = table(red("a", 12, 11), terrain=u_shape, bodies=[[12, 14]])
    play(game, fracas.bot("scripted", 1), until=lambda game: game.round > 6)
    assert game.pieces["a"].items == ["body"]


def test_greedy_attacks_the_weakest_else_picks_up_else_approaches():
    crowd = red("a", 5, 5), blue("x", 7, 5), blue("y", 5, 9, wounds=2)
    assert activation(table(*crowd, bodies=[[5, 5]]), "greedy") == [("attack", "y")]
    game = table(red("a", 5, 5), blue("x", 20, 5), bodies=[[5, 5]])
    assert activation(game, "greedy") == [("pick_up",), ("move",)]
    assert game.pieces["a"].at == [8, 5]


def test_it_finishes_off_a_side_that_always_passes():
    game, bot = fracas.new_game("last_stand", 1), fracas.bot("scripted", 1)
    while question := game.question:
        game.answer(bot.choose(game) if question.side == "garrison" else question.default)
    assert (game.result.winner, events(game, "wave_ended", withdrew=True)) == ("garrison", [])


@pytest.mark.slow
def test_it_beats_greedy():
    bots, settings = {"red": "scripted", "blue": "greedy"}, {"blue_army": "wardens"}
    wins = fracas.simulate("hunt", games=40, seed=7, bots=bots, settings=settings, workers=1).wins
    assert wins["red"] >= 0.7 * (wins["red"] + wins["blue"])
