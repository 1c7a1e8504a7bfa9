import pytest
from support.grid import (
    HIT,
    MISS,
    after,
    allowed,
    click,
    drawn,
    events,
    figure,
    needed,
    options,
    refused,
    where,
    wounds,
)

import fracas


def lying(kind, *at):
    return [{"kind": kind, "at": at}]


def strong(*powers, holding=None, **more):
    return figure("super_strength", *powers, items=[f"{holding}_object"] if holding else [], **more)


def test_a_loose_object_is_hindering_terrain_that_only_the_strong_can_lift():
    game = drawn("a....x", objects=lying("light", 2, 0))
    assert options(game, "a", "move") == {"A1", "B1", "C1"}
    assert needed(after(game, "a", "ranged", targets=["x"], dice=MISS)) == 8
    refused(game, "nothing with an object", "a", "move", to="B1", object_at="C1")
    assert not allowed(game, "a", "pick_up")


def test_an_object_is_picked_up_on_the_way_and_then_no_longer_hinders():
    game = drawn("a......x", a=strong(), objects=lying("heavy", 2, 0))
    refused(
        game, "speed is 3", "a", "move", to="B1", object_at="C1", then={"kind": "move", "to": "F1"}
    )
    game.do("a", "move", to="B1", object_at="C1", then={"kind": "move", "to": "E1"})
    assert (where(game, "a"), game.pieces["a"].items) == ("E1", ["heavy_object"])


def test_a_figure_that_is_forced_to_stop_reaches_only_its_own_square():
    assert not allowed(
        drawn("ah...x", a=strong(), objects=lying("light", 2, 0)),
        "a",
        "move",
        to="B1",
        object_at="C1",
    )
    game = drawn("a....x", a=strong(), objects=lying("light", 1, 0))
    assert after(game, "a", "move", to="B1", object_at="B1").pieces["a"].items == ["light_object"]


def test_an_object_can_be_put_down():
    game = after(drawn("a....x", a=strong(holding="light")), "a", "move", to="B1", object_at="C1")
    assert (game.pieces["a"].items, events(game, "item_dropped")[0]["at"]) == ([], [2, 0])


@pytest.mark.parametrize(
    ("kind", "dice", "damage"), [("light", HIT, 3), ("heavy", HIT, 4), ("heavy", MISS, 0)]
)
def test_a_close_attack_spends_the_object_hit_or_miss(kind, dice, damage):
    game = after(drawn("ax", a=strong(holding=kind)), "a", "close", targets=["x"], dice=dice)
    assert (wounds(game, "x"), game.pieces["a"].items) == ([damage], [])


def test_a_charge_can_pick_an_object_up_and_swing_it():
    game = drawn("a...x .....", a=strong("charge", speed=6), objects=lying("heavy", 1, 1))
    then = {"kind": "move", "to": "D1", "then": {"kind": "close", "targets": ["x"]}}
    game.do("a", "charge", to="B1", object_at="B2", then=then, dice=HIT)
    assert wounds(game, "x") == [4]


def test_shots_quakes_and_harmless_attacks_keep_the_object():
    a = strong("quake", "incapacitate", holding="heavy")
    for drawing, kind in (("a.x", "ranged"), ("ax..", "quake"), ("ax", "incapacitate")):
        game = after(drawn(drawing, a=a), "a", kind, targets=["x"], dice=HIT)
        assert game.pieces["a"].items == ["heavy_object"]
        assert game.pieces["x"].wounds <= 2


@pytest.mark.parametrize(("kind", "reach", "damage"), [("light", 6, 2), ("heavy", 4, 3)])
def test_a_thrown_object_has_its_own_range_and_damage(kind, reach, damage):
    a, throw = strong(holding=kind, range=0, damage=5), f"throw_{kind}_object"
    assert not allowed(drawn("a" + "." * reach + "x", a=a), "a", throw, targets=["x"], dice=HIT)
    game = after(drawn("a" + "." * (reach - 1) + "x", a=a), "a", throw, targets=["x"], dice=HIT)
    assert (wounds(game, "x"), game.pieces["a"].items) == ([damage], [])


@pytest.mark.parametrize(
    "dial", [[click("super_strength")], [click("super_strength"), click(), click()]]
)
def test_an_object_drops_when_its_holder_falls_or_loses_the_power(dial):
    game = after(
        drawn("a.x.y", x=strong(holding="light", dial=dial)), "a", "ranged", targets=["x"], dice=HIT
    )
    assert (game.pieces["x"].items, events(game, "item_dropped")[0]["at"]) == ([], [2, 0])


def test_an_object_drops_when_the_power_is_countered():
    game = drawn("ab.x", b=figure("outwit"), x=strong(holding="light"))
    assert after(game, "b", "outwit", targets=["x"]).pieces["x"].items == []


def test_three_damage_destroys_an_object_and_leaves_nothing():
    assert not allowed(drawn("a....x", objects=lying("heavy", 2, 0)), "a", "ranged", to="C1")
    game = drawn("ba....x", a=figure(damage=3), objects=lying("heavy", 2, 0))
    for kind in ("close", "ranged"):
        assert "E1" in options(after(game, "a", kind, to="C1"), "b", "move")


def test_nobody_who_holds_an_object_can_be_carried():
    game = drawn("ba...x", a=figure(symbols=["wing"]), b=strong(holding="light"))
    refused(game, "an object", "a", "carry", targets=["b"], to="C1")


def test_a_position_refuses_an_object_that_could_not_be_there():
    with pytest.raises(fracas.BadInput, match="only with Super Strength"):
        drawn("a.x", a=figure(items=["light_object"]))
    with pytest.raises(fracas.BadInput, match="off the map or blocking"):
        drawn("a#x", objects=lying("light", 1, 0))


def test_objects_go_down_after_the_areas_and_before_the_figures_in_a_legal_mix():
    settings = {"objects": True, "map.map": ["...h#w..."] * 5, "map.heights": [], "map.stairs": []}
    settings |= {"map.walls": [], "map.areas": {"west": [[0, 0, 1, 4]], "east": [[7, 0, 8, 4]]}}
    game = fracas.new_game("duel", 1, settings)
    game.answer("west")
    first = game.question.side
    assert options(game) == {"done", "light_object", "heavy_object"}
    assert options(game, "heavy_object") == {f"{x}{y}" for x in "CG" for y in range(1, 6)}
    assert options(game, "heavy_object", "C1") == {"done", "light_object"}
    for answer in ("heavy_object", "C1", "light_object", "C2", "light_object", "C3"):
        game.answer(answer)
    assert (game.question.kind, game.question.side != first) == ("object", True)
    assert "C1" not in options(game, "light_object")
    game.answer("done")
    assert (game.question.kind, game.question.side) == ("place", first)
