import random

import numpy as np
import pytest
from support.brawls import brawl
from support.checker import reloaded
from support.grid import drawn, figure
from support.inventing import Inventor
from support.table import blue, box, deployed, red, table

import fracas
from fracas.api.starting import start
from fracas.formats.content import shipped
from fracas.rl import Encoding


def read(game, side):
    """A function that gives one row of an observation, without its zeros."""
    encoding = Encoding(game)
    sections = encoding.sections(encoding.observe(game, side))
    return lambda name, *index: {
        column: value
        for column, value in zip(encoding.columns[name], sections[name][index], strict=True)
        if value
    }


def test_a_position_on_the_grid():
    game = drawn("a.#x bh.y", x=figure("toughness", click=3, tokens=1, attack=9))
    game.answer("a")
    row = read(game, "blue")
    assert row("game") == {"side.blue": 1, "kind.action": 1, "round": 2, "turn_is_starting": 1}
    assert ("active" in row("sides", 0), row("sides", 1)["actions_left"]) == (False, 5)
    x = {"mine": 1, "x": 3, "health": 7, "attack": 9, "tokens": 1, "power.toughness": 1}
    assert row("pieces", 2).items() >= x.items()
    assert row("pieces", 0).items() >= {"enemy": 1, "subject": 1}.items()
    assert [set(row("board", 0, x)) - {"height"} for x in range(4)] == [
        {"enemy", "subject"},
        set(),
        {"blocking"},
        {"mine"},
    ]
    assert row("board", 1, 1)["hindering"] == 1


def test_a_position_on_the_table_is_in_hundredths():
    pieces = red("a", 2.5, 3), blue("x", 9, 9, items=["body"])
    row = read(table(*pieces, terrain=[box(6, 4, 8, 6, "cover")], bodies=[[1, 7.25]]), "red")
    assert row("pieces", 0).items() >= {"x": 250, "y": 300, "move": 300, "range": 600}.items()
    assert row("pieces", 1).items() >= {"enemy": 1, "holds.body": 1}.items()
    assert row("items", 1) == {"kind.body": 1, "lying": 1, "x": 100, "y": 725}
    assert row("terrain", 0).items() >= {"x": 700, "y": 500, "cover": 1}.items()


def check_game(game, seed, answers):
    rng, encoding = random.Random(seed), Encoding(game)
    kinds = {name: n for n, name in enumerate(encoding.columns["game"])}
    for number in range(answers):
        if not (question := game.question):
            return
        options, codes = question.options, np.flatnonzero(encoding.mask(game))
        assert len(codes) == len(options)
        option = rng.choice(options)
        assert encoding.option(game, option.code) == option
        if number % 5 == 0:
            seen = encoding.observe(game, question.side)
            assert (seen >= 0).all() and (seen <= encoding.high).all()
            assert seen[kinds[f"kind.{question.kind}"]] == 1
            assert (seen == encoding.observe(game.copy(seed=number), question.side)).all()
        game.answer(option)
        assert encoding.fits(game)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", [*shipped("scenario"), "invented grid", "invented table"])
def test_each_option_has_a_code_of_its_own_and_each_number_its_bounds(kind, seed):
    check_game(start(Inventor(seed).setup(kind), seed, record=False), seed, 150)


@pytest.mark.parametrize("seed", range(3))
def test_the_same_among_every_power(seed):
    check_game(brawl(seed, record=False), seed, 300)


def test_an_encoding_keeps_nothing_of_the_terrain_of_another_game():
    game, rng = brawl(2, record=False), random.Random(2)
    used, start = Encoding(game), game.copy()
    first = used.observe(start, "red")
    for _ in range(400):
        if game.question:
            game.answer(rng.choice(game.question.options))
            used.observe(game, "red")
    assert game.referee.battle.ruins
    assert (used.observe(game, "red") == Encoding(game).observe(game, "red")).all()
    assert (used.observe(start, "red") == first).all()


def test_a_bots_move_between_the_offered_points_has_the_nearest_ones_code():
    game, bot, between = deployed(1, points=200), fracas.bot("scripted", 1), 0
    encoding = Encoding(game)
    for _ in range(60):
        option, offered = bot.choose(game), list(game.question.options)
        if option not in offered:
            between += 1
            gaps = {one: game.view.distance(one, option) for one in offered}
            assert gaps[encoding.option(game, option.code)] == pytest.approx(min(gaps.values()))
        game.answer(option)
    assert between


def test_an_encoding_serves_its_own_scenario_only():
    games = [fracas.new_game("duel", 1, {"map": name}) for name in ("outpost", "warren")]
    encoding = Encoding(games[0])
    assert (encoding.mask(reloaded(games[0])) == encoding.mask(games[0])).all()
    with pytest.raises(fracas.BadInput, match="another scenario"):
        encoding.observe(games[1], "red")


def test_manual_dice_are_refused():
    with pytest.raises(fracas.BadInput, match="manual dice"):
        Encoding(fracas.new_game("duel", dice="manual"))
