import pytest
from support.grid import (
    DOUBLE,
    HIT,
    MISS,
    after,
    allowed,
    drawn,
    figure,
    needed,
    options,
    refused,
    where,
    wounds,
)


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


def sized(size, *powers, **more):
    return figure(*powers, symbols=[size] if size else [], **more)


def shoots(game, target="x"):
    return allowed(game, "a", "ranged", targets=[target], dice=HIT)


def test_carry_joins_charge_and_sidestep():
    game = drawn("ba...x ......", a=flier("charge", "sidestep", speed=10))
    then, ride = {"kind": "close", "targets": ["x"]}, {"targets": ["b"], "using": ["carry"]}
    charged = after(game, "a", "charge", to="E1", choosing=["E2"], then=then, dice=HIT, **ride)
    assert (where(charged, "b"), wounds(charged, "x")) == ("E2", [2])
    assert where(after(game, "a", "sidestep", to="D1", choosing=["D2"], **ride), "b") == "D2"


def test_a_passenger_stays_behind_if_its_carrier_is_held():
    game = after(drawn("bax...", a=flier(speed=6)), "a", "carry", to="F1", dice=[1])
    assert (where(game, "a"), where(game, "b")) == ("B1", "A1")
    assert allowed(game, "b", "move", to="A1")


@pytest.mark.parametrize(
    ("carrier", "passenger", "can"),
    [
        ("carry", None, True),
        ("transporter", None, True),
        ("giant", "giant", True),
        ("giant", "colossal", False),
        ("wing", "giant", False),
        ("wing", "duo", False),
        ("wing", "transporter", False),
        (None, None, False),
        (None, "tiny", True),
        ("tiny", "tiny", False),
    ],
)
def test_who_can_carry_whom(carrier, passenger, can):
    game = drawn("ba.....x", a=sized(carrier), b=sized(passenger))
    assert allowed(game, "a", "carry", targets=["b"], to="D1") == can


def test_the_tiny_ride_at_full_speed_and_are_harder_to_shoot():
    assert allowed(drawn("ba.....x", b=sized("tiny")), "a", "carry", to="F1")
    assert (
        needed(after(drawn("a.x", x=sized("tiny")), "a", "ranged", targets=["x"], dice=MISS)) == 8
    )
    assert needed(after(drawn("ax", x=sized("tiny")), "a", "close", targets=["x"], dice=MISS)) == 7


@pytest.mark.parametrize(
    ("a", "between", "x", "is_clear"),
    [
        (None, "tiny", None, True),
        ("tiny", "tiny", "tiny", False),
        ("tiny", None, None, False),
        ("giant", None, None, True),
        (None, None, "giant", True),
        ("giant", "giant", None, False),
        (None, "giant", "colossal", True),
        ("giant", "colossal", "giant", False),
    ],
)
def test_a_figure_does_not_block_a_line_to_or_from_a_larger_one(a, between, x, is_clear):
    game = drawn("a.b..x", a=sized(a), b=sized(between), x=sized(x))
    assert allowed(game, "a", "ranged", targets=["x"], dice=MISS) == is_clear


def test_between_two_heights_only_a_giant_blocks():
    assert shoots(drawn("a.b.x", b=sized("tiny"), heights=["21111"]))
    assert shoots(drawn("a.b.xy", y=sized("tiny"), heights=["211111"]))
    assert not shoots(drawn("a.b.x", b=sized("giant"), heights=["21111"]))


def test_a_giant_sees_and_is_seen_as_if_it_stood_higher():
    assert not shoots(drawn("a...x", heights=["11222"]))
    assert shoots(drawn("a...x", a=sized("giant"), heights=["11222"]))
    assert shoots(drawn("a...x", x=sized("giant"), heights=["22211"]))
    assert not shoots(drawn("a.#.x", a=sized("giant")))


def test_a_giant_strikes_two_squares_off_and_across_levels():
    def strikes(drawing, **more):
        game = drawn(drawing, a=sized("giant"), **more)
        return allowed(game, "a", "close", targets=["x"], dice=HIT)

    assert strikes("a.x")
    assert strikes("a.x", heights=["122"])
    assert not strikes("a..x")
    assert not strikes("a#x")


@pytest.mark.parametrize("size", ["giant", "colossal"])
def test_a_giant_strides_breaks_away_on_a_three_and_stands_firm(size):
    game = drawn("xah#y.", a=sized(size), x=figure("plasticity"), y=figure("plasticity"))
    ends = [after(game, "a", "move", to="F1", dice=[die]) for die in (2, 3)]
    assert [where(end, "a") for end in ends] == ["B1", "F1"]
    game = drawn("a.x..", a=figure("outwit"), x=sized(size))
    assert where(after(game, "a", "ranged", targets=["x"], dice=DOUBLE), "x") == "C1"
    assert not allowed(game, "a", "outwit", targets=["x"])


def test_a_sharpshooter_sees_past_enemies_and_shoots_only_those_beside_it_while_based():
    assert shoots(drawn("a.y.x", a=sized("sharpshooter")))
    assert not shoots(drawn("a.b.x", a=sized("sharpshooter")))
    game = drawn("ya..x", a=sized("sharpshooter"))
    assert (shoots(game, "y"), shoots(game, "x")) == (True, False)


@pytest.mark.parametrize(("damage", "total"), [(3, 5), (1, 2)])
def test_a_duo_attacks_twice_the_second_time_for_one_less_but_at_least_one(damage, total):
    game = drawn("a..x", a=sized("duo", damage=damage))
    game.do("a", "duo", targets=["x", "x"], dice=HIT + HIT)
    assert (wounds(game, "x"), game.pieces["a"].tokens) == ([total], 1)


def test_a_transporter_moves_and_attacks_at_minus_two_unless_based():
    game = after(
        drawn("a...x", a=sized("transporter")), "a", "transporter", to="D1", targets=["x"], dice=HIT
    )
    assert (needed(game), wounds(game, "x")) == (9, [0])
    refused(drawn("ax", a=sized("transporter")), "next to an enemy", "a", "transporter", to="A1")
