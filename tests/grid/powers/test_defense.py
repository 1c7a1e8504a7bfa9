import pytest
from support.grid import (
    DOUBLE,
    HIT,
    MISS,
    after,
    drawn,
    events,
    figure,
    needed,
    options,
    refused,
    where,
    wounds,
)


@pytest.mark.parametrize(
    ("power", "dealt", "die", "taken"),
    [
        ("super_senses", 3, [4], 3),
        ("super_senses", 3, [5], 0),
        ("toughness", 3, [], 2),
        ("invulnerability", 3, [], 1),
        ("invulnerability", 1, [], 0),
        ("impervious", 5, [4], 3),
        ("impervious", 5, [5], 0),
        ("invincible", 3, [], 1),
        ("invincible", 4, [], 2),
    ],
)
def test_what_gets_through(power, dealt, die, taken):
    game = drawn("ax", a=figure(damage=dealt), x=figure(power))
    assert wounds(after(game, "a", "close", targets=["x"], dice=HIT + die), "x") == [taken]


def test_super_senses_is_optional_and_an_evaded_hit_is_a_miss():
    game = drawn("x.a.y", a=figure(bolts=2), x=figure("super_senses"))
    assert wounds(after(game, "a", "ranged", targets=["x", "y"], dice=[*HIT, 6]), "xy") == [0, 2]
    assert wounds(
        after(game, "a", "ranged", targets=["x"], declining=["super_senses"], dice=HIT), "x"
    ) == [2]


def test_invincible_halves_penetrating_damage_too():
    game = drawn("ax", a=figure("exploit_weakness", damage=5), x=figure("invincible"))
    assert wounds(after(game, "a", "exploit_weakness", targets=["x"], dice=HIT), "x") == [2]


@pytest.mark.parametrize(
    ("drawing", "lent", "roll"), [("a.xy", 19, 9), ("a.x.y", 19, 7), ("a.xy", 15, 7)]
)
def test_defend_lends_an_unmodified_defense_to_adjacent_friends(drawing, lent, roll):
    game = drawn(drawing, y=figure("defend", "energy_shield_deflection", defense=lent))
    assert needed(after(game, "a", "ranged", targets=["x"], dice=MISS)) == roll


@pytest.mark.parametrize(
    ("power", "rolls"), [("combat_reflexes", [9, 7]), ("energy_shield_deflection", [7, 9])]
)
def test_two_more_defense_against_one_kind_of_attack(power, rolls):
    game = drawn("ax.b", x=figure(power))
    attacks = [
        after(game, id, kind, targets=["x"], dice=MISS)
        for id, kind in (("a", "close"), ("b", "ranged"))
    ]
    assert [needed(attack) for attack in attacks] == rolls


def test_combat_reflexes_is_not_knocked_back():
    game = drawn("a.x..", x=figure("combat_reflexes"))
    assert where(after(game, "a", "ranged", targets=["x"], dice=DOUBLE), "x") == "C1"


def test_barrier_lays_four_connected_markers_on_clear_squares():
    game = drawn("a.h...x .......", a=figure("barrier", range=0))
    assert options(game, "a", "barrier") == {"B1", "D1", "E1", "A2", "B2", "C2", "D2", "E2"}
    assert options(game, "a", "barrier", "E1") == {"D1", "D2", "E2", "done"}
    game.do("a", "barrier", to="E1", choosing=["E2", "D2", "C2"])
    assert len(events(game, "effect_started")) == 4
    game.end_turn()
    refused(game, "line of fire", "x", "ranged", targets=["a"], dice=HIT)


def test_a_destroyed_barrier_leaves_debris_that_goes_when_it_would_have():
    game = drawn("a...x ....y", a=figure("barrier"), y=figure(damage=3))
    game.do("a", "barrier", to="C1")
    game.end_turn()
    game.do("y", "ranged", to="C1")
    assert needed(after(game, "x", "ranged", targets=["a"], dice=MISS)) == 8
    game.end_turn()
    assert needed(after(game, "a", "ranged", targets=["x"], dice=MISS)) == 7


def test_willpower_may_skip_pushing_damage():
    game = drawn("a..x", a=figure("willpower", tokens=1))
    assert wounds(after(game, "a", "move", to="B1"), "a") == [0]
    assert wounds(after(game, "a", "move", to="B1", declining=["willpower"]), "a") == [1]


@pytest.mark.parametrize(("face", "left"), [(1, 5), (2, 5), (3, 4), (6, 1)])
def test_regeneration_heals_two_less_than_a_die(face, left):
    game = drawn("ax", a=figure("regeneration", click=6))
    assert wounds(after(game, "a", "regeneration", dice=[face]), "a") == [left]


def boss(**more):
    return figure("mastermind", points=100, **more)


def shoot(game, dice=HIT, **more):
    return after(game, "a", "ranged", targets=["x"], dice=dice, **more)


def test_mastermind_passes_damage_to_a_cheaper_friend_whose_own_powers_apply():
    game = drawn("a.xy", x=boss(), y=figure("toughness"))
    assert wounds(shoot(game), "xy") == [0, 1]
    assert wounds(shoot(game, declining=["mastermind"]), "xy") == [2, 0]
    assert wounds(shoot(drawn("a.xy", x=boss(), y=figure(points=100))), "xy") == [2, 0]
    assert wounds(shoot(drawn("a.x.y", x=boss())), "xy") == [2, 0]


def test_mastermind_passes_the_knock_back_too():
    game = shoot(drawn("a.xy...", x=boss()), DOUBLE)
    assert (where(game, "x"), where(game, "y")) == ("C1", "F1")


def test_mastermind_passes_poison_but_not_a_precision_strike_or_pushing():
    assert wounds(after(drawn("axy", a=figure("poison"), x=boss()), "a", "poison"), "xy") == [0, 1]
    assert wounds(shoot(drawn("a.xy", a=figure("precision_strike"), x=boss())), "xy") == [2, 0]
    assert wounds(after(drawn("ab.x", a=boss(tokens=1)), "a", "move", to="A1"), "ab") == [1, 0]


def test_damage_that_mastermind_passes_is_no_longer_an_attacks():
    game = drawn("axy", a=figure("steal_energy", click=2), x=boss(), y=figure(feats=["protected"]))
    assert wounds(after(game, "a", "close", targets=["x"], dice=HIT), "axy") == [1, 0, 2]
