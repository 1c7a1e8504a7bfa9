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


def thrower(*powers, **more):
    return figure(*powers, **{"throws": ["frag", "ink", "smoke"], "grenades": 1} | more)


def test_the_pool_is_the_forces_and_any_thrower_may_spend_it_all():
    game = drawn(
        "a...... b...... c.....x",
        a=thrower(grenades=0),
        b=thrower(grenades=0),
        c=thrower(grenades=2),
    )
    game.do("a", "frag", to="D1")
    game.do("b", "frag", to="D1")
    refused(game, "pool is empty", "c", "frag", to="D1")


def test_only_the_types_on_the_card_are_thrown():
    refused(drawn("a..x", a=thrower(throws=["ink"])), "does not have", "a", "frag", to="D1")


def test_range_five_over_figures_even_with_no_range():
    game = drawn("ab.....x .#......", a=thrower(range=0))
    assert {"F1", "B2", "A1"} <= options(game, "a", "frag")
    refused(game, "5 squares", "a", "frag", to="G1")
    refused(drawn("a#..x", a=thrower()), "blocked", "a", "frag", to="C1")


def test_a_throw_cannot_be_outwitted():
    game = drawn("a..x", a=figure("outwit"), x=thrower())
    assert not allowed(game, "a", "outwit", targets=["x"])


def test_no_throw_from_beside_an_enemy_or_in_a_fury():
    refused(drawn("xa...", a=thrower()), "next to an enemy", "a", "frag", to="E1")
    refused(drawn("a...x", a=thrower("battle_fury")), "Fury", "a", "frag", to="E1")


def test_a_blast_is_a_ranged_attack_on_friends_and_the_thrower_too():
    game = drawn("a.x .b.", a=thrower(damage=5))
    assert wounds(after(game, "a", "ink", to="B1", dice=HIT), "abx") == [1, 1, 1]
    assert wounds(after(game, "a", "ink", to="B1", dice=MISS), "abx") == [0, 0, 0]


def test_shields_senses_and_shape_change_protect_but_cover_does_not():
    game = drawn(
        "a..xy ...zv",
        a=thrower(),
        x=figure("energy_shield_deflection"),
        y=figure("super_senses"),
        z=figure("shape_change"),
        v=figure("stealth", on="h"),
    )
    game.do("a", "smoke", to="D1", dice=[5, *HIT, 5])
    assert wounds(game, "xyzv") == [0, 0, 0, 1]


def test_frag_deals_three_at_the_centre_and_blows_the_rest_outwards():
    game = drawn("a...xy... ....z.... ......... .........", a=thrower(), y=figure("toughness"))
    game.do("a", "frag", to="E1", dice=HIT)
    assert wounds(game, "xyz") == [3, 1, 2]
    assert [where(game, id) for id in "xyz"] == ["E1", "G1", "E4"]


def test_a_critical_hit_adds_one_to_each():
    game = after(drawn("a..xy.........", a=thrower()), "a", "frag", to="D1", dice=[6, 6])
    assert wounds(game, "xy") == [4, 3]


def test_doubles_never_knock_the_thrower_back():
    game = after(drawn(".a.x.", a=thrower()), "a", "ink", to="C1", dice=DOUBLE)
    assert (where(game, "a"), where(game, "x")) == ("B1", "E1")


def test_ink_penetrates_hinders_and_bursts_again():
    game = drawn("a...x b....", a=thrower(), x=figure("invulnerability"))
    game.do("a", "ink", to="D1", dice=HIT)
    game.end_turn()
    assert (wounds(game, "x"), needed(after(game, "x", "ranged", targets=["a"], dice=MISS))) == (
        [1],
        8,
    )
    game.end_turn()
    assert (wounds(game, "x"), needed(after(game, "a", "ranged", targets=["x"], dice=MISS))) == (
        [2],
        7,
    )


@pytest.mark.parametrize("kind", ["ink", "smoke"])
def test_ink_and_smoke_outlast_their_thrower(kind):
    game = drawn("a...x b....", a=thrower(clicks=1))
    game.do("a", kind, to="D1", dice=[1, 1])
    game.end_turn()
    assert (where(game, "a"), events(game, "effect_ended")) == (None, [])
    game.end_turn()
    assert (len(events(game, "effect_ended")), wounds(game, "x")) == (1, [kind == "ink"])


def test_smoke_covers_three_squares_that_nobody_can_shoot_from():
    game = drawn("a...x ....y ....z", a=thrower())
    game.do("a", "smoke", to="D2", choosing=["E1", "E2"], dice=MISS)
    game.end_turn()
    refused(game, "smoke", "x", "ranged", targets=["a"], dice=HIT)
    assert allowed(game, "z", "ranged", targets=["a"], dice=HIT)
    assert len(events(game, "effect_started")) == 3
    game.end_turn()
    game.end_turn()
    assert allowed(game, "x", "ranged", targets=["a"], dice=HIT)


def armed(drawing, grenade, **more):
    return drawn(drawing, a=figure(throws=[grenade]), grenades={"red": 1}, **more)


def test_thermite_deals_one_and_destroys_three_things_beside_its_centre():
    game = armed("..###. a..x.. ..##..", "thermite", walls=[[4, 1, 4, 2]])
    game.do("a", "thermite", to="D2", choosing=["E2", "D1", "C3"], dice=HIT)
    fallen = [(event["at"], event["wall_to"]) for event in events(game, "terrain_destroyed")]
    assert fallen == [([4, 1], [3, 1]), ([3, 0], None), ([2, 2], None)]
    assert wounds(game, "x") == [1]


def test_a_flashbang_goes_eight_squares_and_gives_a_token_to_those_with_none():
    game = armed("a.......xy", "flashbang", y=figure(tokens=1))
    refused(game, "8 squares", "a", "flashbang", to="J1", dice=HIT)
    game.do("a", "flashbang", to="I1", dice=[6, 6])
    assert ([game.pieces[id].tokens for id in "xy"], wounds(game, "xy")) == ([1, 1], [0, 0])


def test_plasma_follows_the_figure_in_its_centre_and_spares_the_throwers_side():
    game = armed("a..xy... ......bz", "plasma", x=figure(speed=6), y=figure("phasing_teleport"))
    game.do("a", "plasma", to="D1", dice=HIT)
    game.end_turn()
    game.do("x", "move", to="F2")
    game.do("y", "move", to="F1")
    assert wounds(game, "xy") == [0, 0]
    game.end_turn()
    assert wounds(game, "xyzb") == [2, 1, 0, 0]
    next_round(game)
    assert wounds(game, "xy") == [2, 1]


def test_plasma_that_misses_or_has_nobody_in_its_centre_does_nothing():
    for to, dice in (("D1", MISS), ("C1", HIT)):
        game = after(armed("a..x", "plasma"), "a", "plasma", to=to, dice=dice)
        next_round(game)
        assert wounds(game, "x") == [0]
