from support.grid import (
    HIT,
    MISS,
    after,
    drawn,
    events,
    figure,
    needed,
    next_round,
    refused,
    where,
    wounds,
)


def using(game, kind, power, dice, targets="x", **more):
    return after(game, "a", kind, targets=list(targets), using=[power], dice=dice, **more)


def test_blades_may_lock_damage_at_a_die_after_a_hit():
    game = drawn("bax", a=figure("blades_claws_fangs"), b=figure("empower"))
    assert wounds(using(game, "close", "blades_claws_fangs", [*HIT, 5]), "x") == [5]
    assert wounds(using(game, "close", "blades_claws_fangs", MISS), "x") == [0]
    assert wounds(after(game, "a", "close", targets=["x"], dice=HIT), "x") == [3]


def test_energy_explosion_splashes_one_a_bolt_on_the_same_roll():
    game = drawn(
        "a..xy ...zb", a=figure("energy_explosion", damage=3, bolts=2), z=figure(defense=18)
    )
    assert wounds(using(game, "ranged", "energy_explosion", HIT), "xyzb") == [3, 2, 0, 2]
    assert wounds(after(game, "a", "ranged", targets=["x"], dice=HIT), "xyzb") == [3, 0, 0, 0]


def test_energy_explosion_needs_a_share_of_the_damage():
    game = drawn("zx.a.yv", a=figure("energy_explosion", bolts=2))
    assert wounds(using(game, "ranged", "energy_explosion", HIT, "xy", split=[2, 0]), "zxyv") == [
        2,
        2,
        0,
        0,
    ]


def test_quake_deals_two_to_every_adjacent_enemy_and_knocks_each_back_two():
    game = drawn("..xay.. ...b...", a=figure("quake", damage=5), y=figure("invulnerability"))
    game.do("a", "close", using=["quake"], dice=HIT)
    assert (wounds(game, "xyb"), where(game, "x"), where(game, "y")) == ([2, 0, 0], "A1", "G1")


def test_incapacitate_gives_a_token_that_can_push_or_else_one_penetrating():
    for kind, drawing in (("close", "ax"), ("ranged", "a.x")):
        for tokens, then, taken in ((0, 1, 0), (1, 2, 1), (2, 2, 1)):
            game = drawn(drawing, a=figure("incapacitate"), x=figure("toughness", tokens=tokens))
            game = using(game, kind, "incapacitate", HIT)
            assert (game.pieces["x"].tokens, wounds(game, "x")) == (then, [taken])


def test_a_token_from_an_enemys_turn_clears_after_a_rest():
    game = using(drawn("ax", a=figure("incapacitate")), "close", "incapacitate", HIT)
    next_round(game)
    assert game.pieces["x"].tokens == 0


def test_a_penetrating_blast_cannot_be_reduced_but_can_be_evaded():
    power = "penetrating_psychic_blast"
    assert wounds(
        using(drawn("a.x", a=figure(power), x=figure("impervious")), "ranged", power, HIT), "x"
    ) == [2]
    game = drawn("a.x", a=figure(power), x=figure("super_senses"))
    assert wounds(using(game, "ranged", power, [*HIT, 5]), "x") == [0]


def test_smoke_cloud_lays_six_markers_that_hinder_and_spoil_aim():
    game = drawn("a...x .....", a=figure("smoke_cloud"))
    game.do("a", "smoke_cloud", to="E1", choosing=["E2", "D2", "C2", "B2", "A1"])
    assert len(events(game, "effect_started")) == 6
    game.end_turn()
    assert needed(after(game, "x", "ranged", targets=["a"], dice=MISS)) == 9
    game.end_turn()
    assert needed(after(game, "a", "ranged", targets=["x"], dice=MISS)) == 7


def test_smoke_does_not_spoil_the_aim_of_one_who_has_smoke_cloud():
    game = drawn("a...x", a=figure("smoke_cloud"), x=figure("smoke_cloud"))
    game.do("a", "smoke_cloud", to="E1")
    game.end_turn()
    assert needed(after(game, "x", "ranged", targets=["a"], dice=MISS)) == 7


def test_precision_strike_cannot_be_evaded_or_reduced_below_one():
    game = drawn("ax", a=figure("precision_strike"), x=figure("super_senses", "invulnerability"))
    assert wounds(after(game, "a", "close", targets=["x"], dice=HIT), "x") == [1]


def test_poison_works_until_the_first_action_of_the_turn():
    game = drawn("xay .b.", a=figure("poison"), y=figure("toughness"))
    assert wounds(after(game, "a", "poison"), "xyb") == [1, 0, 0]
    game.do("b", "move", to="B2")
    refused(game, "before the turn's first action", "a", "poison")


def test_steal_energy_heals_for_each_enemy_damaged_up_close():
    assert wounds(
        after(
            drawn("ax", a=figure("steal_energy", click=4)), "a", "close", targets=["x"], dice=HIT
        ),
        "a",
    ) == [2]
    assert wounds(
        after(
            drawn("a.x", a=figure("steal_energy", click=4)), "a", "ranged", targets=["x"], dice=HIT
        ),
        "a",
    ) == [3]
    assert wounds(
        after(drawn("xay", a=figure("steal_energy", "quake", click=4)), "a", "quake", dice=HIT), "a"
    ) == [1]


def pulse(game, dice):
    return after(game, "a", "ranged", using=["pulse_wave"], dice=dice)


def test_pulse_wave_deals_a_lone_enemy_full_damage_with_its_powers_off():
    hidden = figure("stealth", "energy_shield_deflection", "super_senses", "toughness", on="h")
    game = pulse(drawn("a..x", a=figure("pulse_wave", damage=3), x=hidden), HIT)
    assert (needed(game), wounds(game, "x")) == (7, [3])
    refused(game, "already", "a", "ranged", targets=["x"])
    assert game.referee.battle.figure(1).now.has_power("toughness")


def test_pulse_wave_deals_one_to_each_of_several_through_figures_and_while_based():
    game = drawn("z#baxy.v", a=figure("pulse_wave", damage=3))
    assert wounds(pulse(game, HIT), "abxyzv") == [0, 1, 1, 1, 0, 0]


def test_pulse_wave_needs_an_enemy_within_half_range():
    game = drawn("ab..x", a=figure("pulse_wave"))
    refused(game, "half its range", "a", "pulse_wave", dice=HIT)


def test_pulse_wave_follows_running_shot():
    game = drawn("a....x", a=figure("running_shot", "pulse_wave"), x=figure("invulnerability"))
    game.do(
        "a", "running_shot", to="C1", then={"kind": "ranged", "using": ["pulse_wave"]}, dice=HIT
    )
    assert wounds(game, "x") == [2]
