"""Values, attacks, damage and knock back."""

import pytest
from support.grid import (
    DOUBLE,
    HIT,
    MISS,
    after,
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


def shoot(game, dice, targets="x", **more):
    return after(game, "a", "ranged", targets=list(targets), dice=dice, **more)


def perplexed(game, ids, target, change):
    for id in ids:
        game.do(id, "perplex", targets=[target], choosing=[change])
    return game


def test_modifiers_count_for_three_at_most():
    game = drawn(".b. cad ... .x.", **{id: figure("perplex") for id in "abcd"})
    assert needed(shoot(perplexed(game, "abcd", "a", "attack+1"), MISS)) == 4


def test_a_value_stops_at_nothing():
    game = drawn("ba.x", a=figure(damage=0), b=figure("perplex"))
    assert wounds(shoot(perplexed(game, "b", "a", "damage-1"), [6, 6]), "x") == [2]  # and the edge


def test_halving_rounds_up_and_comes_before_modifiers():
    game = drawn("ba......#x", a=figure("charge", speed=5), b=figure("perplex"))
    assert max(options(perplexed(game, "b", "a", "speed+1"), "a", "charge")) == "F1"


def test_a_locked_value_ignores_modifiers_but_not_a_critical_hit():
    game = drawn("ba.x.....", a=figure(items=["shotgun"]), b=figure("enhancement"))
    assert wounds(after(game, "a", "shotgun", targets=["x"], dice=HIT), "x") == [3]
    assert wounds(after(game, "a", "shotgun", targets=["x"], dice=[6, 6]), "x") == [4]


def test_a_reroll_keeps_the_values_of_the_first_roll():
    game = shoot(drawn("ahx", a=figure("probability_control")), HIT + HIT)
    assert [e["needed"] for e in events(game, "rolled")] == [8, 8]


def test_a_shot_needs_range_and_no_enemy_at_hand():
    refused(drawn("a.x", a=figure(range=0)), "range", "a", "ranged", targets=["x"], dice=HIT)
    refused(drawn("ya.x"), "next to an enemy", "a", "ranged", targets=["x"], dice=HIT)
    refused(drawn("b.a.x"), "not an enemy", "a", "ranged", targets=["b"], dice=HIT)


def test_meeting_the_defense_hits():
    assert [wounds(shoot(drawn("a.x"), dice), "x") for dice in (MISS, HIT)] == [[0], [2]]


def test_one_distinct_target_a_bolt():
    game = drawn("x.a.y ..... ..z..", a=figure(bolts=2))
    refused(game, "too many targets", "a", "ranged", targets=["x", "y", "z"], dice=MISS)
    refused(game, "not an option", "a", "ranged", targets=["x", "x"], dice=MISS)
    refused(
        drawn("xay", a=figure(bolts=2)), "too many", "a", "close", targets=["x", "y"], dice=MISS
    )


def test_the_only_target_hit_gets_all_the_damage():
    game = drawn(
        "x.a.y", a=figure(attack=9, damage=3, bolts=2), x=figure(defense=18), y=figure(defense=15)
    )
    assert wounds(shoot(game, [3, 5], "xy"), "xy") == [0, 3]


def test_the_whole_damage_is_split_as_the_attacker_likes():
    game = drawn("x.a.y", a=figure(damage=4, bolts=2))
    for split in ([2, 2], [3, 1], [4, 0], [0, 4]):
        assert wounds(shoot(game, HIT, "xy", split=split), "xy") == split
    for split in ([1, 1], [4, 4], [5, -1], [4]):
        refused(game, "split|option", "a", "ranged", targets=["x", "y"], split=split, dice=HIT)


def test_a_natural_two_misses_and_hurts_whatever_the_armour():
    game = drawn("a.x", a=figure("invincible", attack=30))
    assert wounds(shoot(game, [1, 1]), "ax") == [1, 0]


def test_a_natural_twelve_hits_each_target_for_one_more():
    game = drawn("...x.a.y...", a=figure(attack=0, bolts=2))
    assert wounds(shoot(game, [6, 6], "xy", split=[2, 0]), "xy") == [3, 1]


@pytest.mark.parametrize("dice", [[1, 1], [6, 6]])
def test_criticals_deal_nothing_in_an_attack_without_damage(dice):
    game = shoot(drawn("a.x", a=figure("incapacitate")), dice, using=["incapacitate"])
    assert (wounds(game, "ax"), where(game, "x")) == ([0, 0], "C1")


def test_only_one_power_reduces_and_the_defender_picks():
    game = drawn("a.x", a=figure(damage=4), x=figure("toughness", "invulnerability"))
    assert wounds(shoot(game, HIT), "x") == [2]
    assert wounds(shoot(game, HIT, choosing=["toughness"]), "x") == [3]


def test_damage_taken_stops_at_the_knock_out():
    game = shoot(drawn("a.x.y", a=figure(damage=4), x=figure(clicks=2)), HIT)
    assert (events(game, "damaged")[0]["amount"], where(game, "x")) == (2, None)


def test_healing_stops_at_the_first_click():
    game = drawn("ab.x", a=figure("regeneration", click=2), b=figure("regeneration"))
    for id in "ab":
        game.do(id, "regeneration", dice=[6])
    assert [(e["piece"], e["amount"]) for e in events(game, "healed")] == [("a", 1)]


def test_one_blast_lands_on_everyone_at_once():
    """y's Outwit holds b's Toughness off until the damage is taken, though y falls to it."""
    game = drawn(
        "a...y ....b",
        a=figure(throws=["ink", "smoke"], grenades=1),
        y=figure("outwit", clicks=1),
        b=figure("toughness"),
    )
    game.end_turn()
    game.do("y", "outwit", targets=["b"])
    game.end_turn()
    game.do("a", "smoke", to="E1", dice=HIT)
    assert wounds(game, "yb") == [1, 1]


@pytest.mark.parametrize(
    ("drawing", "more", "ends", "taken"),
    [
        ("a.x...", {}, "E1", 2),
        ("a.xhh.", {}, "E1", 2),
        ("a.... ..x.. ..... .....", {}, "E4", 2),
        ("a.x.y", {}, "D1", 2),
        ("a.x.", {}, "D1", 3),
        ("a.x#.", {}, "C1", 3),
        ("a.x..", {"walls": [[4, 0, 4, 1]]}, "D1", 3),
        ("a.x..", {"heights": ["11112"]}, "D1", 3),
        ("a.x..", {"heights": ["22211"]}, "D1", 4),
        ("a.xy.", {"heights": ["22211"]}, "C1", 2),
        ("a.x#.", {"heights": ["22211"]}, "C1", 2),
    ],
)
def test_doubles_knock_back_a_square_for_each_damage_taken(drawing, more, ends, taken):
    game = shoot(drawn(drawing, **more), DOUBLE)
    assert (where(game, "x"), wounds(game, "x")) == (ends, [taken])


def test_armour_shortens_a_knock_back_and_softens_the_wall_separately():
    game = shoot(drawn("a.x...", x=figure("toughness")), DOUBLE)
    assert (where(game, "x"), wounds(game, "x")) == ("D1", [1])
    assert wounds(shoot(drawn("a.x#", x=figure("toughness")), DOUBLE), "x") == [1]


def test_immunity_to_knock_back_is_read_before_the_damage():
    loses = [click("charge"), click(), click()]
    gains = [click(), click("charge"), click("charge")]
    assert where(shoot(drawn("a.x..", x=figure(dial=loses)), DOUBLE), "x") == "C1"
    assert where(shoot(drawn("a.x..", x=figure(dial=gains)), DOUBLE), "x") == "E1"


def test_the_farthest_is_knocked_back_first():
    game = shoot(drawn("a.xy...", a=figure("energy_explosion")), DOUBLE, using=["energy_explosion"])
    assert (where(game, "x"), where(game, "y")) == ("D1", "E1")
