import pytest
from support.grid import (
    DOUBLE,
    HIT,
    MISS,
    after,
    allowed,
    click,
    drawn,
    figure,
    options,
    refused,
    where,
    wounds,
)


def flurry(game, targets, dice, *more):
    return after(game, "a", "close", targets=list(targets), using=["flurry", *more], dice=dice)


def test_flurry_attacks_twice_at_one_target_or_two():
    game = drawn("xay", a=figure("flurry"))
    assert wounds(flurry(game, "x", HIT + HIT), "xy") == [4, 0]
    assert wounds(flurry(game, "xy", MISS + HIT), "xy") == [0, 2]
    assert wounds(after(game, "a", "close", targets=["x"], dice=HIT), "x") == [2]


def test_flurry_goes_on_with_current_values_but_no_new_power():
    dial = [click("flurry"), click("precision_strike", damage=3)]
    game = drawn("ax", a=figure(dial=dial), x=figure("super_senses"))
    assert wounds(flurry(game, "x", [1, 1, *HIT, 1]), "ax") == [1, 3]


def test_flurry_stops_when_either_figure_is_gone():
    assert where(flurry(drawn("ax..", a=figure("flurry")), "x", DOUBLE), "x") == "D1"
    assert (
        where(flurry(drawn("ax.y", a=figure("flurry"), x=figure(clicks=1)), "xx", HIT), "x") is None
    )
    assert where(flurry(drawn("bax", a=figure("flurry", clicks=1)), "xx", [1, 1]), "a") is None


def test_leap_climb_goes_over_everything_outdoors():
    more = {
        "a": figure("leap_climb", speed=6, on="h"),
        "heights": ["1211111"],
        "walls": [[6, 0, 6, 1]],
    }
    assert options(drawn("a.h#x..", **more), "a", "leap_climb") == {"A1", "B1", "C1", "F1", "G1"}
    assert options(drawn("a.h#x..", indoor=True, **more), "a", "leap_climb") == {"A1", "B1", "C1"}


def test_leap_climb_breaks_away_on_a_two_and_strikes_at_any_height():
    game = drawn("xa.", a=figure("leap_climb"))
    assert where(after(game, "a", "move", to="C1", using=["leap_climb"], dice=[2]), "a") == "C1"
    assert where(after(game, "a", "move", to="C1", dice=[2]), "a") == "B1"
    game = drawn("ax", a=figure("leap_climb"), heights=["13"])
    assert wounds(
        after(game, "a", "close", targets=["x"], using=["leap_climb"], dice=HIT), "x"
    ) == [2]


def test_phasing_ignores_everything_and_needs_no_break_away():
    game = drawn("ax#h..", a=figure("phasing_teleport"), indoor=True, walls=[[4, 0, 4, 1]])
    assert options(game, "a", "phasing_teleport") == {"A1", "D1", "E1"}
    assert where(after(game, "a", "move", to="E1", using=["phasing_teleport"]), "a") == "E1"


def test_charge_moves_at_half_speed_and_strikes():
    game = drawn("a...x", a=figure("charge", speed=5))
    game.do("a", "charge", to="D1", then={"kind": "close", "targets": ["x"]}, dice=HIT)
    assert (where(game, "a"), wounds(game, "x")) == ("D1", [2])


@pytest.mark.parametrize("how", ["move", "phasing_teleport"])
@pytest.mark.parametrize(("face", "ends"), [(5, "B1"), (6, "C1")])
def test_it_takes_a_six_to_leave_plasticity(how, face, ends):
    game = drawn("xa.", a=figure("phasing_teleport"), x=figure("plasticity"))
    assert where(after(game, "a", how, to="C1", dice=[face]), "a") == ends


def test_plasticity_breaks_away_on_a_two_and_stops_leapers():
    assert (
        where(after(drawn("xa.", a=figure("plasticity")), "a", "move", to="C1", dice=[2]), "a")
        == "C1"
    )
    game = drawn("a.x..", a=figure("leap_climb"), x=figure("plasticity"))
    assert options(game, "a", "leap_climb") == {"A1", "B1"}


def test_force_blast_shoves_with_no_attack_and_may_knock_back_on_any_hit():
    game = drawn("ax....", a=figure("force_blast"))
    shoved = after(game, "a", "force_blast", targets=["x"], dice=[3])
    assert (where(shoved, "x"), wounds(shoved, "x")) == ("E1", [0])
    assert (
        where(after(game, "a", "close", targets=["x"], using=["force_blast"], dice=HIT), "x")
        == "D1"
    )
    assert where(after(game, "a", "close", targets=["x"], dice=HIT), "x") == "B1"


def test_sidestep_is_two_squares_whatever_the_speed():
    game = drawn("a....x", a=figure("sidestep", speed=10, on="h"))
    assert options(game, "a", "sidestep") == {"A1", "B1", "C1"}
    game.do("a", "sidestep", to="C1")
    assert allowed(game, "a", "ranged", targets=["x"], dice=HIT)


def test_stealth_turns_a_hindered_line_into_a_blocked_one_on_enemy_turns():
    assert allowed(drawn("a.x", x=figure("stealth")), "a", "ranged", targets=["x"], dice=HIT)
    assert not allowed(drawn("ahx", x=figure("stealth")), "a", "ranged", targets=["x"], dice=HIT)
    assert allowed(
        drawn("ahb#x", a=figure("perplex"), b=figure("stealth")), "a", "perplex", targets=["b"]
    )


def test_running_shot_moves_at_half_speed_and_shoots():
    game = drawn("a.......x", a=figure("running_shot"))
    shot = {"kind": "ranged", "targets": ["x"]}
    assert wounds(after(game, "a", "running_shot", to="C1", then=shot, dice=HIT), "x") == [2]
    refused(game, "speed is 2", "a", "running_shot", to="D1", then=shot, dice=HIT)
    refused(game, "range", "a", "running_shot", to="B1", then=shot, dice=HIT)


def test_earthbound_takes_every_symbol_away_and_cannot_be_countered():
    grounded = figure("earthbound", symbols=["wing", "indomitable"], tokens=1)
    game = drawn("a#..x", a=grounded)
    assert options(game, "a", "move") == {"A1"}
    assert wounds(after(game, "a", "move", to="A1"), "a") == [1]
    refused(drawn("a.x", a=figure("outwit"), x=grounded), "used on", "a", "outwit", targets=["x"])


def speedster(*powers, **more):
    return figure("hypersonic_speed", *powers, **{"speed": 6} | more)


def hit_and_run(kind, to, **more):
    return {"kind": kind, "targets": ["x"], "then": {"kind": "move", "to": to}} | more


def test_hypersonic_speed_attacks_on_the_way_and_shares_one_speed_between_the_legs():
    game = drawn("a....... ...x....", a=speedster())
    order = {"to": "C1", "dice": HIT}
    ran = after(game, "a", "hypersonic_speed", then=hit_and_run("close", "G1"), **order)
    assert (where(ran, "a"), wounds(ran, "x"), ran.pieces["a"].tokens) == ("G1", [2], 1)
    refused(game, "speed is 4", "a", "hypersonic_speed", then=hit_and_run("close", "H1"), **order)


def test_hypersonic_speed_shoots_at_half_range():
    game = drawn("a.....x", a=speedster(range=5))
    assert allowed(game, "a", "hypersonic_speed", to="D1", targets=["x"], dice=HIT)
    refused(game, "out of range", "a", "hypersonic_speed", to="C1", targets=["x"], dice=HIT)


def test_hypersonic_speed_passes_beside_enemies_but_not_through_them_or_plasticity():
    assert "G1" in options(drawn("a...... ###x###", a=speedster()), "a", "hypersonic_speed")
    assert options(drawn("a..x...", a=speedster()), "a", "hypersonic_speed") == {"A1", "B1", "C1"}
    game = drawn("a...... ###x###", a=speedster(), x=figure("plasticity"))
    assert options(game, "a", "hypersonic_speed") == {"A1", "B1", "C1"}


def test_hypersonic_speed_breaks_away_on_a_two_even_after_attacking():
    game = drawn("xa...", a=speedster())
    order = {"to": "B1", "then": hit_and_run("close", "E1")}
    ends = [after(game, "a", "hypersonic_speed", dice=[*HIT, die], **order) for die in (1, 2)]
    assert [(where(end, "a"), *wounds(end, "x")) for end in ends] == [("B1", 2), ("E1", 2)]


def test_hypersonic_speed_goes_no_farther_once_terrain_has_stopped_it():
    game = drawn("a.hx", a=speedster())
    assert allowed(game, "a", "hypersonic_speed", to="C1", targets=["x"], dice=HIT)
    then = hit_and_run("close", "A1")
    refused(game, "grants no move", "a", "hypersonic_speed", to="C1", then=then, dice=HIT)


def test_no_power_that_needs_an_action_joins_hypersonic_speed():
    game = drawn("a..x", a=speedster("blades_claws_fangs"))
    then = {"kind": "close", "targets": ["x"], "using": ["blades_claws_fangs"]}
    refused(game, "no power can join", "a", "hypersonic_speed", to="C1", then=then, dice=[*HIT, 6])
