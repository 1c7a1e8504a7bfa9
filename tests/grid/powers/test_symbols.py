from support.grid import DOUBLE, after, allowed, drawn, figure, options, refused, where, wounds


def flier(*powers, **more):
    return figure(*powers, symbols=["wing"], **more)


def test_a_flier_ignores_terrain_and_enemies_but_not_a_ceiling():
    assert options(drawn("ah#x..", a=flier(on="h")), "a", "move") == {"A1", "B1", "E1"}
    assert options(drawn("ah#x..", a=flier(), indoor=True), "a", "move") == {"A1", "B1"}
    assert options(drawn("a#..x", a=flier("charge")), "a", "charge") == {"A1", "C1"}


def test_a_flier_still_breaks_away_on_a_four():
    game = drawn("xa.", a=flier())
    assert [where(after(game, "a", "move", to="C1", dice=[die]), "a") for die in (3, 4)] == [
        "B1",
        "C1",
    ]


def test_a_flier_takes_nothing_from_a_fall():
    game = after(
        drawn("a.x..", x=flier(), heights=["22211"]), "a", "ranged", targets=["x"], dice=DOUBLE
    )
    assert (where(game, "x"), wounds(game, "x")) == ("D1", [2])


def test_carry_costs_two_speed_and_the_passengers_action():
    game = drawn("ba.....#x", a=flier(speed=5))
    refused(game, "speed is 3", "a", "carry", to="F1")
    game.do("a", "carry", to="E1", targets=["b"], choosing=["F1"])
    assert (where(game, "a"), where(game, "b"), game.pieces["b"].tokens) == ("E1", "F1", 0)
    assert not allowed(game, "b", "move", to="G1")


def test_fliers_and_the_furious_cannot_be_carried():
    game = drawn("bac..x", a=flier(), b=flier(), c=figure("battle_fury"))
    refused(game, "can be carried", "a", "carry", to="D1")


def test_a_dolphin_ignores_water_only():
    game = drawn("a.wh..x", a=figure(symbols=["dolphin"], on="w"))
    assert options(game, "a", "move") == {"A1", "B1", "C1", "D1"}


def test_indomitable_is_willpower():
    game = drawn("a..x", a=figure(symbols=["indomitable"], tokens=1))
    assert wounds(after(game, "a", "move", to="B1"), "a") == [0]
