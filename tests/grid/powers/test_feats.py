import pytest
from support.grid import (
    DOUBLE,
    HIT,
    MISS,
    after,
    allowed,
    drawn,
    events,
    figure,
    needed,
    next_round,
    options,
    refused,
    where,
    wounds,
)


def having(feat, *powers, **more):
    return figure(*powers, feats=[feat], **more)


def shoot(game, dice=HIT, by="a", **more):
    return after(game, by, "ranged", targets=["x"], dice=dice, **more)


def test_protected_cancels_one_attack_for_a_token():
    game = shoot(drawn("a.x.b", x=having("protected")), DOUBLE)
    assert (wounds(game, "x"), game.pieces["x"].tokens, where(game, "x")) == ([0], 1, "C1")
    assert wounds(shoot(game, by="b"), "x") == [2]


@pytest.mark.parametrize(("tokens", "damage"), [(1, 1), (2, 2)])
def test_protected_can_push_and_needs_room_for_its_token(tokens, damage):
    assert wounds(shoot(drawn("a.x", x=having("protected", tokens=tokens))), "x") == [damage]


def test_protected_is_not_spent_when_declined_or_when_armour_is_enough():
    assert wounds(shoot(drawn("a.x", x=having("protected")), declining=["protected"]), "x") == [2]
    assert shoot(drawn("a.x", x=having("protected", "invulnerability"))).pieces["x"].tokens == 0


def test_armor_piercing_leaves_one_but_can_be_evaded():
    a = having("armor_piercing")
    assert wounds(shoot(drawn("a.x", a=a, x=figure("invulnerability"))), "x") == [1]
    assert wounds(shoot(drawn("a.x", a=a, x=figure("super_senses")), [*HIT, 5]), "x") == [0]


def test_alias_is_one_use_of_shape_change():
    game = drawn("a.x.b", x=having("alias"))
    assert wounds(shoot(game, [5]), "x") == [0]
    assert wounds(shoot(shoot(game, [4, *HIT]), by="b"), "x") == [4]
    assert wounds(shoot(drawn("a.x", x=having("alias", symbols=["duo"]))), "x") == [2]


def test_automatic_regeneration_is_free_as_the_turn_starts_and_only_with_the_power():
    feat = "automatic_regeneration"
    game = drawn("ab.x", a=having(feat, "regeneration", click=5))
    healed = after(game, "a", feat, dice=[5])
    assert (wounds(healed, "a"), healed.pieces["a"].tokens) == ([1], 0)
    assert not allowed(healed, "a", feat, dice=[5])
    refused(after(game, "b", "move", to="B1"), "before the turn's first", "a", feat, dice=[5])
    assert not allowed(drawn("a.x", a=having(feat, click=5)), "a", feat, dice=[5])


def test_fortitude_ignores_outwit_and_exploit_weakness_but_not_a_penetrating_blast():
    a = figure("outwit", "exploit_weakness", "penetrating_psychic_blast")
    x = having("fortitude", "toughness")
    game = drawn("ax", a=a, x=x)
    assert not allowed(game, "a", "outwit", targets=["x"])
    assert wounds(after(game, "a", "exploit_weakness", targets=["x"], dice=HIT), "x") == [1]
    assert wounds(shoot(drawn("a.x", a=a, x=x), using=["penetrating_psychic_blast"]), "x") == [2]


def test_nanobots_consume_an_object_that_nobody_else_is_next_to():
    def game(drawing, **more):
        lying = [{"kind": "light", "at": [1, 0]}]
        return drawn(drawing, a=having("nanobots", click=4, **more), objects=lying)

    healed = after(game("a..x"), "a", "nanobots")
    assert (wounds(healed, "a"), len(events(healed, "item_destroyed"))) == ([1], 1)
    refused(game("a.x"), "alone", "a", "nanobots")
    assert not allowed(game("a..x", damage=3), "a", "nanobots")


def test_lucky_break_rerolls_a_one_once():
    game = drawn("a.x..", a=having("lucky_break", "willpower"))
    lucky = shoot(game, [1, 4, 3])
    assert wounds(lucky, "x") == [2]
    next_round(lucky)
    assert wounds(shoot(lucky, [1, 4]), "x") == [2]
    assert wounds(shoot(game, MISS), "x") == [0]
    assert wounds(shoot(game, [1, 1, 2]), "a") == [0]
    assert wounds(shoot(drawn("a.x", a=having("lucky_break", symbols=["wing"])), [1, 4]), "x") == [
        0
    ]


def test_pounce_leaps_at_full_speed_for_one_more_attack_and_damage_and_costs_one():
    game = drawn("a#h..x", a=having("pounce", "leap_climb", "toughness"))
    game.do("a", "pounce", to="E1", then={"kind": "close", "targets": ["x"]}, dice=MISS)
    assert (needed(game), wounds(game, "ax")) == (6, [1, 3])
    assert not allowed(
        drawn("a.x", a=having("pounce", "leap_climb", damage=3)), "a", "pounce", to="B1"
    )


def test_countering_the_prerequisite_disables_a_feat_and_no_modifier_supplies_one():
    game = drawn("a...x", a=figure("outwit"), x=having("pounce", "leap_climb"))
    assert options(game, "a", "outwit", "x") == {"leap_climb"}
    game.do("a", "outwit", targets=["x"])
    game.end_turn()
    assert not allowed(game, "x", "pounce", to="C1")
    game = drawn("a...x", a=having("pounce", "leap_climb", "perplex", damage=3))
    game.do("a", "perplex", targets=["a"], choosing=["damage-1"])
    assert not allowed(game, "a", "pounce", to="B1")


def test_an_elite_sniper_ignores_stealth_and_enemies_but_not_hindering():
    game = drawn("a.y.x", a=having("elite_sniper", "super_senses"), x=figure("stealth", on="h"))
    assert needed(shoot(game, MISS)) == 8


def test_trick_shot_ignores_figures_hindering_and_stealth_but_not_blocking():
    a, x = having("trick_shot", "plasticity"), figure("stealth", on="h")
    assert needed(shoot(drawn("a.b.x", a=a, x=x), MISS)) == 7
    assert not allowed(drawn("a.#.x", a=a), "a", "ranged", targets=["x"], dice=HIT)
    based = drawn("ya.b.x", a=having("trick_shot", "plasticity", "perplex"))
    assert not allowed(based, "a", "perplex", targets=["x"])
