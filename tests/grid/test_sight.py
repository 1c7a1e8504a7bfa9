"""Range, line of fire, and destroying terrain."""

import pytest
from support.grid import (
    HIT,
    after,
    allowed,
    drawn,
    events,
    figure,
    needed,
    options,
    refused,
    wounds,
)

CLEAR, HINDERED, BLOCKED = "clear", "hindered", "blocked"


def line(drawing, **more):
    game = drawn(drawing, **more)
    if not allowed(game, "a", "ranged", targets=["x"], dice=HIT):
        return BLOCKED
    return {7: CLEAR, 8: HINDERED}[needed(after(game, "a", "ranged", targets=["x"], dice=HIT))]


def test_range_counts_a_diagonal_as_one():
    assert line("a... .... ...x", a=figure(range=3)) == CLEAR
    refused(drawn("a..x", a=figure(range=2)), "range", "a", "ranged", targets=["x"])


@pytest.mark.parametrize(
    ("drawing", "more", "status"),
    [
        ("a#x", {}, BLOCKED),
        ("abx", {}, BLOCKED),
        ("a.yx", {}, BLOCKED),
        ("a.x", {"walls": [[2, 0, 2, 1]]}, BLOCKED),
        ("ahhx", {}, HINDERED),
        ("ah#x", {}, BLOCKED),
        ("awwx", {}, CLEAR),
        ("a..x", {"a": "h"}, CLEAR),
        ("a..x", {"x": "h"}, HINDERED),
        # Through a corner
        ("a#. h.. ..x", {}, HINDERED),
        ("a#. ... ..x", {}, CLEAR),
        ("ab. c.. ..x", {}, BLOCKED),
        ("a.. ... ..x", {"walls": [[1, 0, 1, 1]]}, CLEAR),
        ("a.. ... ..x", {"walls": [[1, 0, 1, 2]]}, BLOCKED),
        ("a... .... .... .#.. .... ...x", {}, CLEAR),
        ("a... .... ..#. .#.. .... ...x", {}, BLOCKED),
        # At one height
        ("a.x", {"heights": ["121"]}, BLOCKED),
        ("a#x", {"heights": ["212"]}, CLEAR),
        ("a#x", {"heights": ["212"], "indoor": True}, BLOCKED),
        ("a#x", {"heights": ["222"]}, BLOCKED),
        ("ahbx", {"heights": ["2112"]}, CLEAR),
        ("a..x", {"heights": ["2112"], "walls": [[2, 0, 2, 1]]}, CLEAR),
        ("a..x", {"heights": ["2112"], "walls": [[2, 0, 2, 1]], "indoor": True}, BLOCKED),
        # From one height to another
        ("ahbx", {"heights": ["2111"]}, CLEAR),
        ("a..x", {"heights": ["2111"], "x": "h"}, HINDERED),
        ("a.#x", {"heights": ["2111"]}, BLOCKED),
        ("a..x", {"heights": ["2211"]}, BLOCKED),
        ("a..x", {"heights": ["1122"]}, BLOCKED),
        ("a#.x", {"heights": ["2113"]}, CLEAR),
    ],
)
def test_line_of_fire(drawing, more, status):
    more = {key: figure(on=value) if key in "ax" else value for key, value in more.items()}
    assert line(drawing, **more) == status


def test_the_line_from_a1_to_e3_crosses_five_squares():
    crossed = set()
    for index, symbol in enumerate(empty := "a.... ..... ....x"):
        if symbol == "." and line(f"{empty[:index]}#{empty[index + 1 :]}") == BLOCKED:
            crossed.add(f"{'ABCDE'[index % 6]}{index // 6 + 1}")
    assert crossed == {"B1", "B2", "C2", "D2", "D3"}


def test_three_damage_turns_blocking_into_hindering_with_no_roll():
    game = drawn("a.#.x b.#..", a=figure(damage=3))
    refused(game, "not allowed", "b", "ranged", to="C2")
    game.do("a", "ranged", to="C1")
    game.end_turn()
    game.do("x", "ranged", targets=["a"], dice=HIT)
    assert needed(game) == 8


def test_a_wall_leaves_hindering_on_each_clear_side():
    game = drawn("a...x", a=figure(damage=3), walls=[[3, 0, 3, 1]])
    game.do("a", "ranged", to="D1")
    game.end_turn()
    assert options(game, "x", "move") == {"E1", "D1"}
    game.end_turn()
    assert options(game, "a", "move") == {"A1", "B1", "C1"}


def test_a_wall_is_shot_through_its_near_square_with_both_sides_in_range():
    wall = {"walls": [[3, 0, 3, 1]]}
    assert not allowed(drawn("a...x", a=figure(damage=3, range=2), **wall), "a", "ranged", to="D1")
    assert not allowed(drawn("a.b.x", a=figure(damage=3), **wall), "a", "ranged", to="D1")
    game = after(drawn("a..x", a=figure(damage=3), **wall), "a", "ranged", to="D1")
    assert (len(events(game, "terrain_destroyed")), wounds(game, "x")) == (1, [0])


def test_a_close_attack_reaches_a_wall_on_its_own_edge():
    game = drawn("a..x ....", a=figure(damage=3), walls=[[1, 0, 1, 1], [2, 0, 2, 2]])
    assert options(game, "a", "close") == {"B1"}


def test_terrain_and_a_figure_cannot_share_an_attack():
    game = drawn("a.x ..#", a=figure(damage=3, bolts=2))
    refused(game, "no aimed square", "a", "ranged", targets=["x"], to="C2", dice=HIT)


def test_a_map_opens_at_once():
    game = drawn("a. .x", a=figure("flurry", damage=3), walls=[[1, 0, 1, 2]])
    for answer in ("a", "flurry"):  # the wall is the only thing to strike
        game.answer(answer)
    assert "x" in game.question.options
