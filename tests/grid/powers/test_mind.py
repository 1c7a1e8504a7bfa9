import pytest
from support.grid import (
    HIT,
    MISS,
    after,
    allowed,
    drawn,
    events,
    figure,
    needed,
    refused,
    where,
    wounds,
)

BETRAYAL = {"kind": "close", "targets": ["y"]}


def control(game, dice, targets=("x",), **more):
    return after(game, "a", "ranged", using=["mind_control"], targets=targets, dice=dice, **more)


def test_a_controlled_figure_acts_for_free_against_its_own_side_and_then_goes_back():
    game = drawn("a...xy", a=figure("mind_control", range=0), x=figure(damage=3, tokens=2))
    game = control(game, HIT + HIT, then=BETRAYAL)
    assert wounds(game, "axy") == [0, 0, 3]
    assert (game.pieces["x"].side, game.pieces["x"].tokens) == ("blue", 2)


def test_a_miss_controls_nobody():
    assert wounds(control(drawn("a..xy", a=figure("mind_control")), MISS, then=BETRAYAL), "y") == [
        0
    ]


def test_a_controlled_figure_counts_its_own_side_as_enemies():
    game = drawn("a..xy", a=figure("mind_control"))
    away = {"kind": "move", "to": "B1"}
    assert [where(control(game, [*HIT, die], then=away), "x") for die in (3, 4)] == ["D1", "B1"]
    refused(
        game,
        "not an enemy|no enemy|next to",
        "a",
        "mind_control",
        targets=["x"],
        then={"kind": "ranged", "targets": ["a"]},
        dice=HIT + HIT,
    )


def test_mind_control_reaches_four_squares_at_least_and_never_battle_fury():
    def reaches(drawing, **more):
        game = drawn(drawing, a=figure("mind_control", range=0), **more)
        return allowed(game, "a", "mind_control", targets=["x"], dice=HIT)

    assert [reaches("ax"), reaches("a...x"), reaches("a....x")] == [True, True, False]
    assert not reaches("a.x", x=figure("battle_fury"))


@pytest.mark.parametrize(("points", "strain"), [(74, 0), (75, 1)])
def test_controlling_150_points_costs_one_unavoidable(points, strain):
    a = figure("mind_control", "invulnerability", bolts=2)
    game = drawn("a..x ...y", a=a, x=figure(points=75), y=figure(points=points))
    assert wounds(control(game, HIT, targets=["x", "y"]), "a") == [strain]


def test_a_figure_that_falls_under_control_falls_for_its_own_side():
    game = drawn("a..xy", a=figure("mind_control"), x=figure(clicks=1))
    game = control(game, [*HIT, 1, 1], then=BETRAYAL)
    assert (where(game, "x"), game.pieces["x"].side, game.result) == (None, "blue", None)


def kinetic(**more):
    return figure("telekinesis", range=0, **more)


def test_telekinesis_places_a_friend_with_no_roll_and_no_break_away():
    game = drawn("ab........ x.........", a=kinetic(), b=kinetic())
    placed = after(game, "a", "telekinesis", targets=["b"], to="I2")
    assert (where(placed, "b"), placed.pieces["b"].tokens) == ("I2", 0)
    assert allowed(placed, "b", "move", to="J2")
    refused(placed, "placed by Telekinesis", "b", "telekinesis", targets=["x"], to="D1")
    refused(game, "8 squares", "a", "telekinesis", targets=["b"], to="J2")
    refused(game, "itself", "a", "telekinesis", targets=["a"], to="A2")


def test_telekinesis_keeps_the_subject_within_eight_and_line_of_fire_of_where_it_goes():
    game = drawn("b....a....#.x", a=kinetic())
    lands = [allowed(game, "a", "telekinesis", targets=["b"], to=to) for to in ("I1", "J1", "L1")]
    assert lands == [True, False, False]


def test_telekinesis_must_hit_an_enemy_and_cannot_lift_a_giant():
    game = drawn("a...x", a=kinetic())
    hit = after(game, "a", "telekinesis", targets=["x"], to="B1", dice=HIT)
    assert (where(hit, "x"), wounds(hit, "x")) == ("B1", [0])
    assert where(after(game, "a", "telekinesis", targets=["x"], to="B1", dice=MISS), "x") == "E1"
    game = drawn("ba...x", a=kinetic(), x=figure(symbols=["giant"]))
    refused(game, "too large", "a", "telekinesis", targets=["x"], to="C1", dice=HIT)


@pytest.mark.parametrize(("kind", "damage"), [("light", 2), ("heavy", 3)])
def test_telekinesis_hurls_an_object_past_stealth(kind, damage):
    lying = [{"kind": kind, "at": [1, 0]}]
    game = drawn("a......x", a=kinetic(), x=figure("stealth", on="h"), objects=lying)
    game.do("a", "telekinesis", object_at="B1", targets=["x"], dice=HIT)
    assert (needed(game), wounds(game, "x")) == (7, [damage])
    assert len(events(game, "item_destroyed")) == 1


def test_telekinesis_places_an_object():
    game = drawn("a....x ......", a=kinetic(), objects=[{"kind": "light", "at": [1, 1]}])
    game.do("a", "telekinesis", object_at="B2", to="E1")
    assert events(game, "item_dropped")[-1]["at"] == [4, 0]
