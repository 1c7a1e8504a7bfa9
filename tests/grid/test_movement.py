"""Adjacency and movement."""

import pytest
from support.grid import HIT, after, allowed, drawn, events, figure, options, refused, where


def reach(game, how="move"):
    return options(game, "a", how)


@pytest.mark.parametrize(
    ("drawing", "more", "adjacent"),
    [
        ("a. .x", {}, True),
        ("a.x", {}, False),
        ("ax", {"walls": [[1, 0, 1, 1]]}, False),
        ("a# .x", {}, True),
        ("a# #x", {}, False),
        ("a# .x", {"walls": [[0, 1, 1, 1]]}, False),
        ("a. .x", {"walls": [[1, 0, 1, 1]]}, True),
        ("a. .x", {"walls": [[1, 0, 1, 2]]}, False),
        ("ab yx", {}, True),
        ("ax", {"heights": ["12"]}, False),
        ("ax", {"heights": ["12"], "stairs": [[0, 0, 1, 0]]}, True),
        ("a. .x", {"heights": ["11", "12"], "stairs": [[1, 1, 0, 0]]}, True),
    ],
)
def test_who_a_close_attack_reaches(drawing, more, adjacent):
    assert allowed(drawn(drawing, **more), "a", "close", targets=["x"], dice=HIT) == adjacent


def test_any_step_costs_one_and_standing_still_is_a_move():
    game = drawn("a... .#.. .... ...# ###x", a=figure(speed=2))
    assert reach(game) == {"A1", "B1", "C1", "A2", "C2", "A3", "B3"}
    game.do("a", "move", to="A1")
    assert (game.pieces["a"].tokens, game.actions) == (1, 0)


def test_friends_can_be_passed_but_not_shared_with():
    assert reach(drawn("ab....#x")) == {"A1", "C1", "D1", "E1"}


def test_coming_next_to_an_enemy_ends_the_move():
    assert reach(drawn("a..... ##x###")) == {"A1", "B1"}


def test_an_enemy_cannot_be_walked_through():
    assert reach(drawn(".ax..")) == {"A1", "B1"}


@pytest.mark.parametrize(("face", "ends"), [(3, "B1"), (4, "E1")])
def test_one_break_away_roll_covers_every_adjacent_enemy(face, ends):
    game = drawn(".a... .xy..")
    game.do("a", "move", to="E1", dice=[face])
    assert (where(game, "a"), game.pieces["a"].tokens) == (ends, 1)


def test_after_breaking_away_only_new_enemies_stop_it():
    assert reach(drawn("a..... #x#y##")) == {"A1", "B1", "C1"}


def test_a_failed_break_away_ends_the_whole_action():
    game = drawn("xa..y", a=figure("charge"))
    game.do("a", "charge", to="D1", then={"kind": "close", "targets": ["y"]}, dice=[3])
    assert (where(game, "a"), game.pieces["a"].tokens) == ("B1", 1)
    assert not events(game, "rolled", purpose="attack")


def test_a_one_always_fails_to_break_away():
    game = drawn("xa..", a=figure("leap_climb", "plasticity"))
    game.do("a", "move", to="D1", using=["leap_climb"], dice=[1])
    assert where(game, "a") == "B1"


@pytest.mark.parametrize("slow", "hw")
def test_hindering_and_water_stop_on_entry_and_halve_on_leaving(slow):
    assert reach(drawn(f"a.{slow}..#x")) == {"A1", "B1", "C1"}
    assert reach(drawn(f"a{slow}...#x", a=figure(speed=5, on=slow))) == {"A1", "B1", "C1", "D1"}


def test_charge_from_hindering_is_halved_twice():
    game = drawn("a......#x", a=figure("charge", speed=10, on="h"))
    assert reach(game, "charge") == {"A1", "B1", "C1", "D1"}


@pytest.mark.parametrize(
    ("flanks", "reached"),
    [("#.", {"B2", "C3"}), ("#h", {"B2"}), ("hh", {"B2"}), ("##", set()), ("bc", {"B2", "C3"})],
)
def test_a_diagonal_takes_the_kinder_way_round(flanks, reached):
    game = drawn(f"a{flanks[0]}.#x {flanks[1]}..## ...##", a=figure(speed=2))
    assert reach(game) & {"B2", "C3"} == reached


def test_height_changes_only_by_stairs():
    hill = {"heights": ["12221", "12221"]}
    assert reach(drawn("a..#x ...##", **hill)) == {"A1", "A2"}
    game = drawn("a..#x ...##", a=figure(speed=2), stairs=[[0, 1, 1, 0]], **hill)
    assert reach(game) == {"A1", "A2", "B1"}
    assert events(after(game, "a", "move", to="B1"), "moved")[0]["path"] == [[0, 0], [0, 1], [1, 0]]


def test_a_refused_move_names_its_cause():
    game = drawn("ab#....x")
    for to, why in [
        ("B1", "b is there"),
        ("C1", "blocking"),
        ("G1", "6 squares away"),
        ("D1", "every path"),
    ]:
        refused(game, why, "a", "move", to=to)
