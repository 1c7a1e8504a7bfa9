"""Horde Mode, on a bare field and with plain dials, so that tuning the content changes nothing."""

from collections import Counter
from itertools import product

import pytest
from support.checker import check_random_game, play_out
from support.grid import (
    DOUBLE,
    HIT,
    MISS,
    after,
    click,
    drawn,
    events,
    figure,
    options,
    refused,
    where,
    wounds,
)

import fracas

DELTA = ["baird", "anya", "marcus", "dom", "cole"]
FIELD = {"map": ["." * 12] * 7, "areas": {"west": [[0, 0, 0, 6]], "east": [[11, 0, 11, 6]]}}


def horde(**settings):
    """Delta is in A1 to A5, and any of them can knock out any Locust. The Horde is to place."""
    plain = {"map": FIELD}
    for name in DELTA:
        plain |= {f"figures.{name}.dial": [click(speed=12)] * 5, f"figures.{name}.range": 12}
        plain |= {f"figures.{name}.grenades": 0, f"figures.{name}.bolts": 1}
    if "first_wave" not in settings:
        plain |= {"figures.drone.dial": [click(speed=12)]}
    game = fracas.new_game("horde", settings=plain | settings, dice="manual")
    game.answer("west")
    while game.question.side == "delta":
        game.answer(game.question.default)
    return game


def deltas_turn(**settings):
    """Two Drones, in E1 and E4, have acted."""
    game = horde(**settings)
    for answer in ("G1", "G4"):
        game.answer(answer)
    game.do("drone-1", "move", to="E1")
    game.do("drone-2", "move", to="E4")
    return game


def cleared(loot=(3, 3), **settings):
    game = deltas_turn(**settings)
    game.do("baird", "ranged", targets=["drone-1"], dice=[*HIT, *loot[:1]])
    game.do("dom", "ranged", targets=["drone-2"], dice=[*HIT, *loot[1:]])
    return game


def shopping(**settings):
    game = cleared(**settings)
    for answer in ("done", "L1", "L3", "L5"):
        game.answer(answer)
    return game


def waves(**settings):
    """Each wave's figures and grenades, as a squad that never fires would meet them."""
    game = fracas.new_game("horde", 1, settings | {"waves.withdraw_after": 1})
    while game.question:
        game.answer(game.question.default)
    found = []
    for event in game.events:
        if event["type"] == "wave_started":
            found.append(Counter(grenades=event["grenades"]))
        elif event["type"] == "entered" and event["side"] == "horde":
            found[-1][event["piece"].split("-")[0]] += 1
    names = ("drone", "kantus", "mauler", "raam", "skorge", "grenades")
    return ["".join(str(wave[name]) for name in names) for wave in found]


def test_h0_h1_h2_h8_the_opening():
    game = deltas_turn()
    assert not events(game, "rolled")
    assert [e["squares"][0] for e in events(game, "area_chosen")] == [[0, 0], [11, 0]]
    assert [e["piece"] for e in events(game, "entered", side="delta")] == DELTA
    assert [(e["side"], e["actions"]) for e in events(game, "turn_started")] == [
        ("horde", 5),
        ("delta", 5),
    ]


SEVEN = ["200000", "300000", "310000", "311001", "311002", "311102", "311112"]


@pytest.mark.parametrize(
    ("settings", "table"),
    [
        ({}, SEVEN),
        ({"length": "four"}, SEVEN[:4]),
        ({"squad": DELTA[:3]}, SEVEN[:4]),
        ({"squad": DELTA[2:], "length": "seven"}, SEVEN),
        ({"boss": "both"}, SEVEN),
        ({"first_wave": 6}, SEVEN[5:]),
        ({"double_kantus": True}, [*SEVEN[:4], "321001", "321101", "321111"]),
        ({"length": "three"}, ["210000", "211001", "211101"]),
        ({"length": "three", "boss": "skorge"}, ["210000", "211001", "211011"]),
        (
            {"length": "three", "boss": "both", "double_kantus": True},
            ["210000", "211001", "211111"],
        ),
    ],
)
def test_h6_drones_kantus_maulers_raam_skorge_and_grenades(settings, table):
    assert waves(**settings) == table


def test_h7_drones_may_stand_five_squares_out_and_nobody_else():
    game, columns = horde(first_wave=3), {}
    while game.question.kind == "place":
        columns[game.question.piece[:5]] = {square[0] for square in options(game)}
        game.answer(game.question.default)
    assert columns == {"kantu": {"L"}, "drone": set("GHIJKL")}


def test_h7_a_full_area_spills_into_the_nearest_squares():
    game = horde(first_wave=4, map=FIELD | {"areas": FIELD["areas"] | {"east": [[11, 0, 11, 0]]}})
    assert options(game) == {"K1", "K2", "L2"}
    game.answer("K1")
    assert events(game, "note")[0]["rule"] == "H7"


def test_h8_the_horde_opens_every_wave_with_immunity_in_the_first_only():
    game = horde()
    for answer in ("G1", "G4"):
        game.answer(answer)
    refused(game, "not allowed", "drone-1", "ranged", targets=["baird"], dice=HIT)
    game = shopping(loot=(1, 1))
    assert game.question.side == "horde"
    game.end_turn()
    game.do("baird", "ranged", targets=["drone-3"], dice=[*HIT, 1])
    assert where(game, "drone-3") is None


@pytest.mark.parametrize(("better", "left"), [(False, 2), (True, 1)])
def test_h9_the_last_action_resolves_whole_and_then_delta_recovers(better, left):
    game = deltas_turn(better_healing=better, map=FIELD | {"map": ["." * 12] * 6 + ["h" * 12]})
    game.do("dom", "move", to="A4")
    game.end_turn()
    game.do("drone-2", "ranged", targets=["dom"], dice=[*HIT, 1])  # and is pushed to its end
    game.end_turn()
    start = len(game.events)
    game.do("dom", "ranged", targets=["drone-1"], then={"kind": "move", "to": "B7"}, dice=[*HIT, 3])
    order = [event["type"] for event in game.events[start:]]
    assert order[3:] == [
        "removed",
        "rolled",
        "loot_gained",
        "token_gained",
        "damaged",
        "action",
        "moved",
        "wave_ended",
        "healed",
    ]
    assert (game.pieces["dom"].tokens, wounds(game, ["dom"])) == (0, [left])


def test_h9_two_free_moves_each_in_any_order():
    game = cleared()
    for id, to in (("dom", "C4"), ("anya", "C2"), ("dom", "D4")):
        game.do(id, "move", to=to)
    assert options(game) == {"baird", "anya", "marcus", "cole", "done"}
    assert (game.pieces["dom"].tokens, game.actions) == (0, 4)
    game.answer("done")
    assert (game.question.side, where(game, "dom")) == ("horde", "D4")


def test_h9_markers_end_with_the_wave_but_ruins_and_deltas_grenades_stay():
    given = {
        "figures.anya.throws": ["ink"],
        "figures.anya.grenades": 2,
        "figures.cole.dial": [click(damage=3)],
    }
    game = deltas_turn(map=FIELD | {"map": ["." * 12] * 6 + [".#" + "." * 10]}, **given)
    game.do("anya", "ink", to="F7")
    game.do("cole", "ranged", to="B7")
    game.do("baird", "ranged", targets=["drone-1"], dice=[*HIT, 1])
    game.do("dom", "ranged", targets=["drone-2"], dice=[*HIT, 1])
    assert len(events(game, "effect_ended", source="ink")) == 1
    assert "B7" in options(game, "cole", "move")
    for answer in ("done", "L1", "L3", "L5", "end_turn"):
        game.answer(answer)
    assert "ink" in options(game, "anya")


@pytest.mark.parametrize(("faces", "tokens"), [((1, 2), 0), ((2, 3), 1), ((3, 6), 2)])
def test_h10_cog_gear_on_three_or_more(faces, tokens):
    assert len(events(cleared(faces), "loot_gained", side="delta", amount=1)) == tokens


def test_h10_the_die_cannot_be_rerolled():
    game = cleared((1, 1), **{"figures.anya.dial": [click("probability_control")]})
    assert len(events(game, "rolled", purpose="loot")) == 2


def test_h11_weapons_are_sold_after_the_horde_places_and_at_no_other_time():
    game = shopping()
    assert options(game) == {"buy_shotgun", "buy_hammerburst", "buy_grenade", "done"}
    both = game.copy()
    for answer in ("buy_shotgun", "dom", "buy_hammerburst", "dom"):
        both.answer(answer)
    assert (both.pieces["dom"].items, both.question.side) == (["shotgun", "hammerburst"], "horde")
    game.answer("done")
    game.end_turn()
    assert "start of a wave" in game.why_not("buy_shotgun")


def test_h11_weapons_are_lost_with_their_holder():
    game = drawn("a.x.y", x=figure(clicks=1, items=["shotgun"]))
    game.do("a", "ranged", targets=["x"], dice=HIT)
    assert (game.pieces["x"].items, events(game, "item_dropped")) == ([], [])


def armed(weapon, *powers, **more):
    return figure(*powers, **{"items": [weapon], "range": 0, "damage": 1, "bolts": 2} | more)


@pytest.mark.parametrize("drawing", ["ax", "a.x"])
@pytest.mark.parametrize(("dice", "taken"), [(HIT, 3), (MISS, 0)])
def test_h12_a_shotgun_deals_three_and_is_spent(drawing, dice, taken):
    game = after(drawn(drawing, a=armed("shotgun")), "a", "shotgun", targets=["x"], dice=dice)
    assert (wounds(game, "x"), game.pieces["a"].items, game.pieces["a"].tokens) == ([taken], [], 1)


@pytest.mark.parametrize(
    ("dice", "defense", "powers", "taken", "ends"),
    [
        (HIT, 17, [], 1, "K1"),
        ([4, 5], 17, ["toughness"], 0, "K1"),
        ([4, 6], 30, ["invulnerability"], 2, "K1"),
        ([5, 5], 30, [], 2, "M1"),
        (DOUBLE, 30, [], 0, "K1"),
    ],
)
def test_h13_a_hammerburst_is_critical_from_ten(dice, defense, powers, taken, ends):
    game = drawn(
        "a.........x..", a=armed("hammerburst", damage=4), x=figure(*powers, defense=defense)
    )
    game.do("a", "hammerburst", targets=["x"], dice=dice)
    assert (wounds(game, "x"), where(game, "x"), game.pieces["a"].items) == ([taken], ends, [])


@pytest.mark.parametrize(
    ("drawing", "weapon", "powers", "targets"),
    [
        ("a..x", "shotgun", [], "x"),
        ("a..........x", "hammerburst", [], "x"),
        ("x.a.y", "shotgun", [], "xy"),
        ("ya.x", "shotgun", [], "x"),
        ("ax", "hammerburst", [], "x"),
        ("a.x", "shotgun", ["battle_fury"], "x"),
    ],
)
def test_h14_what_a_weapon_cannot_do(drawing, weapon, powers, targets):
    game = drawn(drawing, a=armed(weapon, *powers))
    refused(game, "not allowed|too many targets", "a", weapon, targets=list(targets), dice=HIT)


def test_h14_a_shotgun_destroys_terrain_and_a_shot_earns_the_cog_move():
    game = drawn("a.#..x", a=armed("shotgun", team="cog"))
    game.do("a", "shotgun", to="C1", then={"kind": "move", "to": "C1"})
    assert where(game, "a") == "C1"


def test_h15_grenades_and_kits_cost_no_action_in_deltas_turn():
    game = shopping()
    game.answer("done")
    game.end_turn()
    assert "costs 3" in game.why_not("buy_emergency_kit")
    game.answer("buy_grenade")
    assert (events(game, "bought")[0]["cost"], game.actions) == (2, 4)
    assert "frag" in options(game, "dom")

    game = shopping(**{"shop.wares.emergency_kit.cost": 2, "figures.drone.range": 12})
    game.answer("done")
    game.do("drone-3", "ranged", targets=["baird"], dice=HIT)
    game.end_turn()
    game.answer("buy_emergency_kit")
    assert wounds(game, ["baird"]) == [1]


def test_h16_delta_wins_by_outlasting_the_last_wave():
    assert cleared(**{"waves.last": 1}).result.winner == "delta"


def test_h16_the_horde_wins_if_both_sides_fall_together():
    given = {
        "sides.delta.force": ["baird"],
        "figures.baird.dial": [click()],
        "figures.baird.grenades": 1,
    }
    plain = {"map": FIELD, "waves.last": 1, "figures.drone.dial": [click(speed=12)]}
    game = fracas.new_game("horde", settings=plain | given)
    for answer in ("west", "A1", "G1", "G3"):
        game.answer(answer)
    game.do("drone-1", "move", to="C1")
    game.do("drone-2", "move", to="C2")
    game.do("baird", "frag", to="B1", dice=[*HIT, 1, 1])
    assert game.result.winner == "horde"


def test_h17_locusts_withdraw_after_fifteen_quiet_rounds_and_leave_no_gear():
    game = deltas_turn()
    while game.question.kind == "piece":
        game.end_turn()
    assert (game.round, game.question.kind, events(game, "note")[0]["rule"]) == (
        15,
        "free_move",
        "H17",
    )
    assert (events(game, "rolled"), where(game, "drone-1")) == ([], None)


def test_h17_a_wave_of_a_hundred_rounds_is_a_stalemate():
    game = deltas_turn(**{"figures.drone.dial": [click(speed=12)] * 40})
    while game.question:
        if game.round % 10 == 0 and game.question.side == "delta":
            game.do("baird", "ranged", targets=["drone-1"], dice=HIT)
        game.end_turn()
    assert (game.round, game.result.winner, game.result.reason) == (100, None, "stalemate")


def test_starting_shotgun():
    assert [horde(starting_shotgun=True).pieces[id].items for id in DELTA] == [["shotgun"]] * 5


def test_cog_token_find_drops_tokens_that_are_picked_up_for_free():
    game = cleared(loot=(), cog_token_find=True)
    assert [e["at"] for e in events(game, "item_dropped")] == [[4, 0], [4, 3]]
    refused(game, "reach", "dom", "pick_up")
    for to in ("D4", "E1"):
        game.do("dom", "move", to=to)
        game.do("dom", "pick_up")
    assert len(events(game, "loot_gained")) == len(events(game, "item_taken", piece="dom")) == 2


@pytest.mark.parametrize("scenario", ["horde", "duel"])
@pytest.mark.parametrize("map", ["outpost", "riverbed", "warren"])
def test_shipped_scenarios_pass_the_checker(scenario, map):
    assert check_random_game(fracas.new_game(scenario, 1, {"map": map}), 1, 200).result


@pytest.mark.slow
@pytest.mark.parametrize("map", ["outpost", "riverbed", "warren"])
@pytest.mark.parametrize("length", ["seven", "four", "three"])
def test_every_combination_of_settings_plays(map, length):
    flags = ["starting_shotgun", "better_healing", "double_kantus", "cog_token_find"]
    rest = product(["raam", "skorge", "both"], [DELTA, DELTA[1:4]], *[[False, True]] * 4)
    for seed, values in enumerate(rest):
        settings = dict(zip(["boss", "squad", *flags], values, strict=True))
        game = fracas.new_game(
            "horde", seed, settings | {"map": map, "length": length}, record=False
        )
        assert play_out(game, seed).result.reason in ("wiped_out", "survived", "stalemate")
