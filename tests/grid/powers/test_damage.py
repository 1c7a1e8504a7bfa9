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
    next_round,
    options,
    refused,
    wounds,
)


@pytest.mark.parametrize(
    ("power", "drawing"), [("ranged_combat_expert", "a.x"), ("close_combat_expert", "ax")]
)
@pytest.mark.parametrize(
    ("bonus", "roll", "taken"),
    [("attack+2", 5, 2), ("attack+1,damage+1", 6, 3), ("damage+2", 7, 4)],
)
def test_an_expert_shares_two_between_attack_and_damage(power, drawing, bonus, roll, taken):
    game = after(
        drawn(drawing, a=figure(power)), "a", power, targets=["x"], choosing=[bonus], dice=HIT
    )
    assert (needed(game), wounds(game, "x")) == (roll, [taken])


def test_an_expert_shot_has_one_target():
    game = drawn("x.a.y", a=figure("ranged_combat_expert", bolts=2))
    refused(game, "too many targets", "a", "ranged_combat_expert", targets=["x", "y"], dice=HIT)


def test_battle_fury():
    refused(drawn("a.x", a=figure("battle_fury")), "Fury", "a", "ranged", targets=["x"], dice=HIT)
    game = drawn("xay", a=figure("incapacitate"), x=figure("battle_fury"))
    refused(game, "Fury", "a", "incapacitate", targets=["x"], dice=HIT)
    game = drawn("ax", a=figure("battle_fury"), x=figure("shape_change"))
    assert wounds(after(game, "a", "close", targets=["x"], dice=HIT), "x") == [2]


@pytest.mark.parametrize(
    ("dice", "left"), [(MISS, 6), ([*HIT, 1], 5), ([*HIT, 6], 2), ([6, 6, 6], 1), ([1, 1], 7)]
)
def test_support_heals_on_an_unmodified_roll(dice, left):
    game = drawn("ab.x", a=figure("support"), b=figure("combat_reflexes", "toughness", click=7))
    assert wounds(after(game, "a", "support", targets=["b"], dice=dice), "ab") == [0, left]


@pytest.mark.parametrize("drawing", ["xab", "abx", "a.b.x"])
def test_support_needs_an_adjacent_friend_and_no_enemy_near(drawing):
    assert not allowed(
        drawn(drawing, a=figure("support")), "a", "support", targets=["b"], dice=MISS
    )


def test_exploit_weakness_penetrates_when_it_is_used():
    game = drawn("ax", a=figure("exploit_weakness"), x=figure("invulnerability"))
    assert wounds(
        after(game, "a", "close", targets=["x"], using=["exploit_weakness"], dice=HIT), "x"
    ) == [2]
    assert wounds(after(game, "a", "close", targets=["x"], dice=HIT), "x") == [0]


@pytest.mark.parametrize(("power", "close", "ranged"), [("enhancement", 2, 4), ("empower", 4, 2)])
def test_each_adjacent_friend_adds_one_damage(power, close, ranged):
    for drawing, kind, taken in (("bax c..", "close", close), ("ba.x c...", "ranged", ranged)):
        game = drawn(drawing, a=figure(power), b=figure(power), c=figure(power))
        assert wounds(after(game, "a", kind, targets=["x"], dice=HIT), "x") == [taken]


def test_probability_control_rerolls_once_on_each_sides_turn():
    game = drawn("a..x b..y", a=figure("probability_control"))
    game.do("a", "ranged", targets=["x"], dice=[1, 1, *HIT])
    game.do("b", "ranged", targets=["y"], dice=MISS)
    assert wounds(game, "axy") == [0, 2, 0]
    game.end_turn()
    game.do("x", "ranged", targets=["a"], dice=[6, 6, *MISS])
    game.do("y", "ranged", targets=["b"], dice=HIT)
    assert wounds(game, "ab") == [0, 2]


@pytest.mark.parametrize(
    ("drawing", "dice"), [("b.....a.x", MISS * 2), ("b......a.x", MISS), ("b#a.x", MISS)]
)
def test_probability_control_needs_the_roller_within_six_and_in_sight(drawing, dice):
    game = drawn(drawing, b=figure("probability_control", range=0))
    assert allowed(game, "a", "ranged", targets=["x"], dice=dice)


def test_shape_change_bars_the_attacker_who_may_pick_another_target():
    game = drawn("xay", a=figure("flurry"), x=figure("shape_change"))
    assert wounds(after(game, "a", "close", targets=["x"], dice=[4, *HIT]), "xy") == [2, 0]
    assert wounds(after(game, "a", "close", targets=["x", "y"], dice=[5, *HIT]), "xy") == [0, 2]
    refused(game, "Shape Change", "a", "flurry", targets=["x", "y", "x"], dice=[5, *HIT, *HIT])
    game.do("a", "close", targets=["x"], dice=[6])
    next_round(game)
    assert "x" in options(game, "a", "close")


def test_perplex_lasts_until_the_next_turn_or_until_the_target_is_damaged():
    game = drawn("a..x b...", a=figure("perplex", range=0))
    game.do("a", "perplex", targets=["x"], choosing=["defense-1"])
    game.do("b", "ranged", targets=["x"], dice=MISS)
    assert (wounds(game, "x"), len(events(game, "effect_ended"))) == ([2], 1)
    next_round(game)
    game.do("a", "perplex", targets=["a"], choosing=["defense+1"])
    game.end_turn()
    assert needed(after(game, "x", "ranged", targets=["a"], dice=MISS)) == 8
    next_round(game)
    assert needed(after(game, "x", "ranged", targets=["a"], dice=MISS)) == 7


def test_an_outwitted_power_stays_off_if_it_leaves_the_dial_and_returns():
    dial = [click("toughness"), click(), *[click("toughness")] * 6]
    game = drawn(
        "a..x b... c...", x=figure(dial=dial), **{id: figure("outwit", damage=1) for id in "abc"}
    )
    game.do("a", "outwit", targets=["x"])
    for id in "abc":
        game.do(id, "ranged", targets=["x"], dice=HIT)
    assert wounds(game, "x") == [3]
    next_round(game)
    assert wounds(after(game, "a", "ranged", targets=["x"], dice=HIT), "x") == [3]


def test_outwit_cannot_counter_a_trait():
    traited = {"traits": ["toughness"]}
    game = drawn(
        "a..x b..y",
        x=figure("toughness", "willpower") | traited,
        y=figure("toughness") | traited,
        a=figure("outwit", damage=2),
    )
    assert not allowed(game, "a", "outwit", targets=["y"])
    game.do("a", "outwit", targets=["x"])
    assert wounds(after(game, "a", "ranged", targets=["x"], dice=HIT), "x") == [1]


def test_outwit_ends_when_it_is_itself_outwitted():
    game = drawn("a..x ...y", a=figure("outwit"), x=figure("regeneration"), y=figure("outwit"))
    game.do("a", "outwit", targets=["x"])
    game.end_turn()
    assert not allowed(game, "x", "regeneration", dice=[1])
    game.do("y", "outwit", targets=["a"])
    assert allowed(game, "x", "regeneration", dice=[1])


@pytest.mark.parametrize(
    ("face", "points", "gained", "tokens"), [(4, 10, 0, 2), (5, 10, 1, 1), (5, 50, 1, 2)]
)
def test_leadership_adds_an_action_and_lifts_a_cheaper_friends_token(face, points, gained, tokens):
    game = drawn("a..xy", x=figure("leadership", points=50), y=figure(points=points, tokens=2))
    game.end_turn(dice=[face])
    assert (len(events(game, "actions_gained")), game.pieces["y"].tokens) == (gained, tokens)
