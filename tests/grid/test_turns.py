"""Set-up, turns, tokens and pushing."""

import pytest
from support.grid import (
    HIT,
    MISS,
    after,
    click,
    drawn,
    events,
    figure,
    next_round,
    options,
    refused,
    wounds,
)

import fracas

SMALL = {"map": ["......"] * 3, "areas": {"west": [[0, 0, 0, 2]], "east": [[5, 0, 5, 2]]}}


def duel(red=1, blue=1, rolls=([6, 6], [1, 1]), pawn=None, **settings):
    """Red rolls first. Everyone takes the default square, and dice are thrown by hand."""
    pawn = {"name": "Pawn", "points": 10, "range": 6, "dial": [click()] * 3} | (pawn or {})
    settings |= {"red_force": ["pawn"] * red, "blue_force": ["pawn"] * blue}
    settings |= {"figures.pawn": pawn, "map": "outpost"}
    settings |= {f"map.{key}": [] for key in ("heights", "stairs", "walls")}
    settings |= {f"map.{key}": value for key, value in SMALL.items()}
    game = fracas.new_game("duel", settings=settings, dice="manual")
    for roll in rolls:
        game.answer(roll)
    return game


def deployed(**given):
    game = duel(**given)
    while game.question.kind != "piece":
        game.answer(game.question.default)
    return game


@pytest.mark.parametrize(("points", "actions"), [(100, 1), (299, 2), (300, 3)])
def test_an_action_a_turn_for_every_hundred_points(points, actions):
    assert events(deployed(points=points), "turn_started")[0]["actions"] == actions


def test_a_force_may_not_cost_more_than_the_build_total():
    with pytest.raises(fracas.BadInput, match="costs 110 points, over the 100"):
        duel(red=11, points=100)


def test_ties_are_rolled_again_then_the_loser_picks_an_area_and_the_winner_deploys_first():
    game = duel(rolls=([3, 4], [5, 2], [1, 2], [2, 2]))
    assert (game.question.kind, game.question.side) == ("area", "red")
    game.answer("east")
    areas = {e["side"]: e["squares"] for e in events(game, "area_chosen")}
    assert areas == {"red": [[5, 0], [5, 1], [5, 2]], "blue": [[0, 0], [0, 1], [0, 2]]}
    assert (game.question.side, options(game)) == ("blue", {"A1", "A2", "A3"})
    game.answer("A1")
    game.answer("F1")
    assert game.question.side == "blue"


def test_every_area_grows_if_one_force_does_not_fit():
    game = deployed(red=4)
    assert [len(e["squares"]) for e in events(game, "area_chosen")] == [6, 6]


def test_a_figure_is_immune_in_round_one_until_it_acts():
    game = deployed()
    refused(game, "no enemy", "pawn-1", "ranged", targets=["pawn-2"], dice=HIT)
    game.do("pawn-1", "move", to="F1")
    game.do("pawn-2", "ranged", targets=["pawn-1"], dice=HIT)
    assert wounds(game, ["pawn-1"]) == [2]


def test_immunity_ends_with_round_one():
    game = deployed()
    next_round(game)
    game.do("pawn-1", "ranged", targets=["pawn-2"], dice=HIT)
    assert wounds(game, ["pawn-2"]) == [2]


def test_a_blast_spares_the_immune():
    game = deployed(pawn={"throws": ["frag"], "grenades": 1})
    game.do("pawn-1", "frag", to="A1")
    assert wounds(game, ["pawn-2"]) == [0]


def test_the_last_side_standing_wins():
    game = drawn("a.x", x=figure(clicks=2))
    game.do("a", "ranged", targets=["x"], dice=HIT)
    assert (game.question, game.result.winner) == (None, "red")


@pytest.mark.parametrize(
    ("points", "dice", "winner"), [(60, [], "red"), (40, [], "blue"), (50, [1, 2, 6, 1], "blue")]
)
def test_if_none_stands_points_decide_and_then_dice(points, dice, winner):
    game = drawn("a.x", a=figure(clicks=1, tokens=1, points=50), x=figure(clicks=1, points=points))
    game.do("a", "ranged", targets=["x"], dice=HIT + dice)
    assert game.result.winner == winner


def test_thirty_quiet_rounds_are_a_stalemate():
    game = deployed()
    while game.question:
        game.end_turn()
    assert (game.round, game.result.winner, game.result.reason) == (30, None, "stalemate")


def test_round_two_hundred_is_a_stalemate_however_bloody():
    game = deployed(pawn={"dial": [click(damage=1)] * 40})
    while game.question:
        if game.round % 20 == 0 and game.question.side == "red":
            game.do("pawn-1", "ranged", targets=["pawn-2"], dice=HIT)
        else:
            game.end_turn()
    assert (game.round, game.result.reason) == (200, "stalemate")


def test_actions_run_out_and_are_not_saved_up():
    game = deployed(red=2, points=100)
    next_round(game)
    game.do("pawn-1", "move", to="E1")
    assert game.question.side == "blue"


def test_one_action_a_figure_a_turn():
    game = drawn("a...x")
    game.do("a", "move", to="B1")
    refused(game, "already acted", "a", "move", to="C1")
    refused(game, "turn of", "x", "move", to="D1")


def test_a_second_token_pushes_then_a_rest_clears_both():
    game = drawn("a...x")
    game.do("a", "move", to="B1")
    assert (game.pieces["a"].tokens, wounds(game, "a")) == (1, [0])
    next_round(game)
    game.do("a", "move", to="A1")
    assert (game.pieces["a"].tokens, wounds(game, "a")) == (2, [1])
    next_round(game)
    refused(game, "tokens", "a", "move", to="B1")
    game.end_turn()
    assert game.pieces["a"].tokens == 0


def test_pushing_comes_after_the_effect_and_armour_does_not_stop_it():
    game = drawn(
        "a.x", a=figure(tokens=1, dial=[click("invulnerability", damage=3), click(damage=0)])
    )
    game.do("a", "ranged", targets=["x"], dice=HIT)
    assert [(e["piece"], e["amount"]) for e in events(game, "damaged")] == [("x", 3), ("a", 1)]


def test_a_dial_that_turns_in_mid_action_counts_at_once():
    game = drawn("a.x", a=figure(tokens=1, dial=[click(), click("willpower"), click()]))
    game.do("a", "ranged", targets=["x"], dice=[1, 1])
    assert wounds(game, "a") == [1]


def test_a_free_action_needs_no_token_gives_none_and_works_once():
    game = drawn("a.....x", a=figure("sidestep", tokens=2))
    game.do("a", "sidestep", to="C1")
    assert (game.pieces["a"].tokens, wounds(game, "a"), game.actions) == (2, [0], 0)
    refused(game, "not allowed", "a", "sidestep", to="D1")


def test_a_double_power_action_needs_no_tokens_and_pushes():
    cannon = {"cannon": {"title": "Cannon", "range": 4, "damage": 1, "double_action": True}}
    game = drawn(
        "a.x b..", a=figure(items=["cannon"]), b=figure(items=["cannon"], tokens=1), weapons=cannon
    )
    refused(game, "tokens", "b", "cannon", targets=["x"], dice=MISS)
    game.do("a", "cannon", targets=["x"], dice=MISS)
    assert (game.pieces["a"].tokens, wounds(game, "a")) == (2, [1])


def test_one_action_activates_one_power():
    game = drawn("ax", a=figure("flurry", "exploit_weakness"))
    refused(game, "one action", "a", "close", targets=["x"], using=["flurry", "exploit_weakness"])


@pytest.mark.parametrize("power", ["flurry", "exploit_weakness", "quake", "incapacitate"])
def test_charge_chains_into_a_close_action(power):
    game = drawn("a..x", a=figure("charge", power))
    then = {"kind": "close", "targets": ["x"], "using": [power]}
    game.do("a", "charge", to="C1", then=then, dice=MISS * (2 if power == "flurry" else 1))
    assert events(game, "action")[-1]["using"] == [power]
    assert (game.pieces["a"].tokens, game.actions) == (1, 1)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("running_shot", "ranged_combat_expert"),
        ("charge", "close_combat_expert"),
        ("running_shot", "frag"),
        ("running_shot", "hammerburst"),
        ("charge", "shotgun"),
    ],
)
def test_but_never_into_a_power_action(first, second):
    powers = ["charge", "running_shot", "ranged_combat_expert", "close_combat_expert"]
    armed = figure(*powers, throws=["frag"], grenades=1, items=["shotgun", "hammerburst"])
    to = "C1" if first == "charge" else "B1"
    then = {"kind": second, "targets": ["x"]}
    refused(drawn("a..x", a=armed), "never a power action", "a", first, to=to, then=then, dice=HIT)


def test_an_expert_grants_an_attack_that_no_action_power_joins():
    game = drawn("ax", a=figure("close_combat_expert", "blades_claws_fangs"))
    refused(
        game, "joins only", "a", "close_combat_expert", targets=["x"], using=["blades_claws_fangs"]
    )


@pytest.mark.parametrize("dial", [[click("barrier")], [click("barrier"), click(), click()]])
def test_lasting_effects_end_with_their_power_or_its_owner(dial):
    game = drawn("a...x ....y b....", a=figure(dial=dial))
    game.do("a", "barrier", to="D3")
    game.end_turn()
    refused(game, "blocking", "y", "move", to="D3")
    game.do("x", "ranged", targets=["a"], dice=HIT)
    assert after(game, "y", "move", to="D3").pieces["y"].at == [3, 2]


def test_the_active_player_orders_start_of_turn_effects():
    game = drawn("a..xy", x=figure("leadership"), y=figure("leadership"))
    game.answer("end_turn")
    assert (game.question.side, options(game)) == ("blue", {"x", "y"})
    game.answer("y")
    assert [e["piece"] for e in events(game, "rolled")] == ["y", "x"]
