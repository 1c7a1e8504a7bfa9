from xml.etree import ElementTree

import pytest
from support.web import figure

import fracas
from fracas.draw import svg
from fracas.draw.emblems import EMBLEMS
from fracas.formats import content
from fracas.formats.resolving import read_content


def drawn(game, name):
    found = ElementTree.fromstring(svg(game)).iter()
    return [element for element in found if name in element.get("class", "").split()]


def position(*pieces, **board):
    return fracas.position({"rules": "grid", "map": [".h#", "w.."], "pieces": pieces} | board)


@pytest.mark.parametrize("scenario", content.shipped("scenario"))
def test_a_picture_stands_alone_and_shows_every_piece_on_the_board(scenario):
    game, bot = fracas.new_game(scenario, seed=1), fracas.bot("random", seed=1)
    while game.round < 2:
        game.answer(bot.choose(game))
    standing = [id for id, piece in game.pieces.items() if piece.at is not None]
    assert sorted(element.get("data-piece") for element in drawn(game, "piece")) == sorted(standing)
    assert "<style>" in svg(game)
    assert svg(game.referee.battle) == svg(game)


def test_terrain_and_pieces_are_drawn_on_their_squares():
    game = position(figure("x", "red", [2, 1]), figure("y", "blue", [0, 0]), walls=[[1, 1, 1, 2]])
    assert drawn(game, "piece")[0].get("transform") == "translate(100 60)"
    assert drawn(game, "water")[0].get("d").startswith("M0 40")
    assert drawn(game, "wall")[0].get("d") == "M40 40v40"


def test_sides_differ_in_shape_and_a_piece_shows_its_tokens_and_health():
    game = position(figure("x", "red", [2, 1], tokens=1, click=3), figure("y", "blue", [0, 0]))
    assert len({base.get("d") for base in drawn(game, "base")}) == 2
    assert len(drawn(game, "pip")) == 1
    hurt, whole = (float(bar.get("width")) for bar in drawn(game, "health"))
    assert hurt / whole == pytest.approx(3 / 5)


def test_every_shipped_figure_has_an_emblem_of_its_own():
    names = [read_content("figure", id, None)["emblem"] for id in content.shipped("figure")]
    assert len({EMBLEMS[name] for name in names}) == len(names)
