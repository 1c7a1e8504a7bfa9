import math
from itertools import combinations

import pytest
from shapely import Point, Polygon
from support.checker import play_out
from support.grid import after, allowed, events, refused
from support.table import GUN, blue, box, deployed, finish_turn, play, red, surveyed, table, zombie

import fracas

LONER = {"pieces": [{"name": "Loner", "wounds": 100}]}
ZONES = [[3, 8], [21, 8], [3, 16.5], [21, 16.5]]
KILL = [4, 1, 1]


def at_question(game, kind):
    return play(game, fracas.bot("random", 1), until=lambda game: game.question.kind == kind)


def quiet_hunt(red_at=(12, 1), blue_at=(12, 23), **settings):
    """Two unarmed pieces and four zones, with typed dice, at the first spawn roll."""
    settings = {"red_army": LONER, "blue_army": LONER, "terrain_each": 0} | settings
    game = fracas.new_game("hunt", settings=settings, dice="manual")
    red_wins = [[6, 6], [1, 1]]
    for answer in [*red_wins, *ZONES, *red_wins, "north", red_at, blue_at, *red_wins]:
        game.answer(answer)
    game.answer("end_turn")
    game.answer("end_turn")
    return game


def spawn(game, *sources):
    """Roll a 6 for the given sources, and a 1 for everything else, to the end of the turn."""
    turn, source = game.round, 0
    while game.question and game.round == turn:
        source += game.question.purpose == "spawn"
        six = game.question.purpose == "spawn" and source in sources
        game.answer([6 if six else 1] * game.question.dice or "end_turn")
    return events(game, "entered", side="wild")


def hunted(game, id="z"):
    return [event["hunting"] for event in events(game, "activated", piece=id)]


def deeds(game, id="z"):
    return [(e["kind"], *e["targets"]) for e in events(game, "action", piece=id, free=False)]


@pytest.mark.parametrize("seed", range(5))
def test_u1_the_players_alternate_placing_three_pieces_that_keep_apart(seed):
    game = deployed(seed)
    placed = events(game, "terrain_placed")
    rolls = [e for e in game.events[: game.events.index(placed[0])] if e["type"] == "rolled"]
    order = sorted(rolls[-2:], key=lambda roll: -sum(roll["dice"]))
    assert [event["side"] for event in placed] == [roll["side"] for roll in order] * 5
    assert [event["spawn_zone"] for event in placed] == [False] * 6 + [True] * 4
    shapes = [Polygon(event["points"]) for event in placed]
    assert all(a.distance(b) >= 1 - 1e-9 for a, b in combinations(shapes, 2))
    assert all(0 <= edge <= 24 for shape in shapes for edge in shape.bounds)


@pytest.mark.parametrize("size", ["square", "long"])
def test_u2_zones_are_indestructible_octagons_a_quarter_of_the_width_apart(size):
    game = at_question(fracas.new_game("hunt", 1, {"terrain_each": 0, "table": size}), "zone")
    assert "deployment zones" in game.why_not([12, 4.999])
    assert "deployment zones" in game.why_not([12, 19.001])
    game.answer([5, 5])
    assert "less than 6 BDD" in game.why_not([12.999, 5])
    game.answer([13, 5])
    zone = events(game, "terrain_placed")[0]
    assert (len(zone["points"]), Polygon(zone["points"]).bounds) == (8, (4, 4, 6, 6))
    assert (zone["kinds"], zone["health"]) == (["blocking"], None)


def test_u2_with_no_spot_left_the_zones_are_placed_again_but_not_for_ever():
    settings = {"terrain_each": 0, "table": {"size": [18, 18]}}
    game = at_question(fracas.new_game("hunt", 1, settings), "zone")
    for attempt in range(1, 11):
        assert game.question.kind == "zone"
        game.answer([4.5, 9])
        game.answer([13.5, 9])
        assert len(events(game, "note", rule="U2")) == attempt
    assert (len(events(game, "terrain_removed")), game.question.kind) == (18, "area")


def test_u3_a_roll_off_picks_an_edge_and_the_players_alternate_deploying():
    game = at_question(fracas.new_game("hunt", 2, {"blue_army": "wardens"}), "area")
    assert len(events(game, "terrain_placed", spawn_zone=True)) == 4
    picker = max(events(game, "rolled")[-2:], key=lambda roll: sum(roll["dice"]))["side"]
    assert (game.question.side, list(game.question.options)) == (picker, ["north", "south"])
    game.answer("south")
    entered = events(at_question(game, "piece"), "entered")
    assert [event["side"] == picker for event in entered] == [True, False] * (len(entered) // 2)
    for event in entered:
        from_edge = 24 - event["at"][1] if event["side"] == picker else event["at"][1]
        assert from_edge + event["radius"] <= (10 if event["name"] == "Tracker" else 4)


def test_u4_a_bot_can_do_any_or_all_of_the_set_up():
    game = at_question(fracas.new_game("hunt", 1), "zone")
    play(game, fracas.bot("scripted", 1), until=lambda game: game.round == 1)
    assert all(piece.at for piece in game.pieces.values())
    assert (game.question.kind, game.actions) == ("piece", 0)


@pytest.mark.parametrize(("settings", "turns"), [({}, 7), ({"turns": 2}, 2)])
def test_u5_the_game_lasts_seven_turns(settings, turns):
    game = play_out(fracas.new_game("hunt", 1, settings), 1)
    assert [event["round"] for event in events(game, "round_started")] == [*range(1, turns + 1)]


@pytest.mark.parametrize(
    ("size", "sections"),
    [
        ("square", [[12, 0], [24, 12], [12, 24], [0, 12]]),
        ("long", [[9, 0], [27, 0], [36, 12], [27, 24], [9, 24], [0, 12]]),
    ],
)
def test_u6_each_turn_a_die_is_rolled_for_each_section_and_zone(size, sections):
    game = quiet_hunt(table=size)
    assert (game.question.side, game.question.purpose, game.question.dice) == ("wild", "spawn", 1)
    while game.question:
        assert not spawn(game)
    assert [roll["at"] for roll in events(game, "rolled", purpose="spawn")] == (
        sections + ZONES
    ) * 7


def test_u7_a_6_brings_a_unit_to_the_centre_of_the_edge_or_beside_the_zone():
    edge, zone = spawn(quiet_hunt(), 2), spawn(quiet_hunt(), 5)
    assert edge[0]["at"] == [23.75, 12]
    assert math.dist(zone[0]["at"], ZONES[0]) == 1.25
    assert {event["unit"] for event in edge} == {1}


def test_u7_a_piece_pushes_the_unit_to_the_nearest_spot_and_the_dice_choose_among_equals():
    spots = set()
    for face in (1, 2):
        game = quiet_hunt(red_at=(12, 0.25))
        game.answer([6])
        game.answer([face])
        spots.add(tuple(events(game, "entered", side="wild")[0]["at"]))
    assert spots == {(8.5, 0.25), (15.5, 0.25)}


@pytest.mark.parametrize("seed", range(4))
def test_u7_members_keep_together_and_clear_of_every_other_piece(seed):
    game = play_out(fracas.new_game("hunt", seed, {"spawns.needed": 5}), seed)
    units = {}
    for event, before in surveyed(game):
        if event["type"] == "entered" and event["side"] == "wild":
            unit = units.setdefault(event["unit"], [])
            centre = Point(event["at"])
            gaps = {
                id: centre.distance(Point(at)) - 0.25 - before.radius[id]
                for id, at in before.at.items()
            }
            assert all(gap >= 3 - 1e-9 for id, gap in gaps.items() if id not in unit)
            assert not unit or min(gaps[id] for id in unit) <= 1
            unit.append(event["piece"])
    assert {len(unit) for unit in units.values()} == {4}


def test_u7_with_no_legal_spot_the_unit_does_not_arrive():
    game = quiet_hunt(**{"spawns.clearance": 24})
    assert not spawn(game, 1)
    assert len(events(game, "note", rule="U7")) == 1


@pytest.mark.parametrize(
    ("settings", "count"),
    [
        ({}, 4),
        ({"creatures": "insects"}, 2),
        ({"creatures": {"name": "Rat", "points": 9}, "points": 1000}, 11),
        ({"creatures": {"name": "Ogre", "points": 400}}, 1),
    ],
)
def test_u8_a_unit_costs_as_near_a_tenth_of_an_army_as_it_can(settings, count):
    unit = spawn(quiet_hunt(**settings), 2)
    assert [event["radius"] for event in unit] == [0.25] * count


def test_u9_every_creature_acts_oldest_first_and_new_arrivals_too():
    game = quiet_hunt(creatures="insects")
    ids = [event["piece"] for event in spawn(game, 2)]
    ids += [event["piece"] for event in spawn(game, 4)]
    assert [event["piece"] for event in events(game, "activated", side="wild")] == ids
    dazed = quiet_hunt(act_on_arrival=False)
    first = [event["piece"] for event in spawn(dazed, 2)]
    spawn(dazed, 4)
    assert [event["piece"] for event in events(dazed, "activated", side="wild")] == first


def test_u10_a_creature_moves_to_the_nearest_piece_and_attacks_it():
    game = table(red("a", 7.4, 5), blue("x", 5, 7.5), zombie("z", 5, 5), zombie("w", 4, 4))
    finish_turn(game)
    assert (hunted(game), deeds(game)) == (["a"], [("move",), ("attack", "a")])
    assert game.pieces["z"].at == pytest.approx([6.9, 5], abs=0.01)
    finish_turn(game)
    assert deeds(game)[2:] == [("attack", "a")]


def test_u10_with_nothing_in_range_it_moves_twice_and_needs_no_sight():
    game = table(red("a", 15, 5), zombie("z", 5, 5))
    finish_turn(game)
    assert (deeds(game), game.pieces["z"].at) == ([("move",), ("move",)], [9, 5])
    pieces = red("a", 5, 9), blue("x", 10, 5), zombie("z", 5, 5)
    assert table(*pieces, terrain=[box(4, 7, 6, 8)]).pieces["z"].hunting == "a"


def test_u10_nearest_is_base_to_base_and_ties_go_to_the_first_to_enter():
    assert (
        table(red("a", 9, 5), blue("x", 5, 9.2, size=2), zombie("z", 5, 5)).pieces["z"].hunting
        == "x"
    )
    assert table(blue("x", 9, 5), red("a", 5, 9), zombie("z", 5, 5)).pieces["z"].hunting == "x"


def test_u10_a_shooting_creature_moves_only_until_it_has_range_and_sight():
    game = table(red("a", 12.5, 5, wounds=99), zombie("z", 5, 5, weapons=[GUN]))
    finish_turn(game)
    finish_turn(game)
    assert deeds(game) == [("move",), ("attack", "a"), ("attack", "a")]
    assert game.pieces["z"].at == pytest.approx([6, 5], abs=0.01)


def bitten(**a):
    """z has attacked a, and it is red's turn. x is nearby."""
    pieces = red("a", 5.6, 5, **{"wounds": 99} | a), blue("x", 3, 5, wounds=99, weapons=[])
    game = table(*pieces, zombie("z", 5, 5))
    finish_turn(game)
    return game


def test_u11_a_creature_keeps_to_the_piece_it_has_attacked():
    game = bitten()
    game.do("a", "move", to=[8.5, 5], dice=[1, 1])
    game.do("x", "move", to=[4, 5])
    finish_turn(game)
    assert hunted(game) == ["a", "a"]
    assert game.pieces["z"].at[0] > 7


def test_u11_it_turns_to_the_nearest_once_its_target_has_gone():
    game = bitten(traits=["vanish"])
    game.do("a", "vanish", dice=[1, 1])
    finish_turn(game)
    game.do("a", "move", to=[20, 20])
    finish_turn(game)
    assert hunted(game) == ["a", "x", "x"]


@pytest.mark.parametrize(("x", "victim"), [(8.5, "x"), (7.5, "a")])
def test_u11_engaged_with_another_it_stays_unless_it_can_reach_its_target(x, victim):
    game = bitten()
    game.do("a", "move", to=[x, 5], dice=[1, 1])
    game.do("x", "move", to=[4.4, 5])
    finish_turn(game)
    assert (deeds(game)[-1], game.pieces["z"].hunting) == (("attack", victim), "a")


def test_u11_a_parting_attack_sets_no_target():
    game = table(red("a", 5.6, 5), blue("x", 3, 5), zombie("z", 5, 5))
    game.do("a", "move", to=[8.5, 5], dice=[1, 1])
    assert game.pieces["z"].hunting == "x"


def test_u12_a_creature_killed_by_any_cause_leaves_a_body_where_it_stood():
    gun = GUN | {"traits": ["blast(2)"]}
    game = table(red("a", 5, 5, weapons=[gun]), zombie("z", 9, 5), zombie("w", 9, 6))
    game.do("a", "attack", targets=["z"], dice=[*KILL, 1])
    assert [event["at"] for event in events(game, "item_dropped")] == [[9, 5], [9, 6]]


@pytest.mark.parametrize("seed", range(6))
def test_u12_bodies_lying_and_held_always_equal_creatures_killed(seed):
    game = fracas.new_game("hunt", seed, {"red_army": "veil", "blue_army": "pack"})
    bots = {"red": fracas.bot("scripted", seed), "blue": fracas.bot("random", seed)}
    while game.question:
        game.answer(bots[game.question.side].choose(game))
        battle = game.referee.battle
        killed = sum(piece.wild and piece.removed for piece in battle.pieces)
        held = sum(len(battle.carried(model)) for model in battle.models)
        assert sum(item.at >= 0 for item in battle.items) + held == killed
    assert events(game, "item_taken")


def test_u13_a_tactical_action_picks_up_one_body_even_when_engaged():
    game = table(red("a", 5, 5, items=["body"] * 9), blue("x", 5.6, 5), bodies=[[4, 5], [4, 5]])
    game.do("a", "pick_up", targets=["body-10"])
    assert (len(game.pieces["a"].items), game.actions) == (10, 1)
    refused(game, "tactical action", "a", "pick_up")


def test_u13_not_through_blocking_terrain_nor_past_a_carry_limit():
    walled = table(red("a", 5, 5), bodies=[[6, 5]], terrain=[box(5.4, 4, 5.6, 6)])
    laden = table(red("a", 5, 5, items=["body"]), bodies=[[6, 5]], carry_limit=1)
    assert not allowed(walled, "a", "pick_up")
    assert not allowed(laden, "a", "pick_up")


def test_u14_bodies_are_dropped_by_choice_or_on_death_and_anyone_may_take_them():
    game = table(red("a", 5, 5, wounds=1, items=["body", "body"]), blue("x", 6, 5))
    dropped = after(after(game, "a", "drop"), "x", "pick_up")
    assert (dropped.pieces["a"].items, dropped.pieces["x"].items) == (["body"], ["body"])
    game.end_turn()
    game.do("x", "attack", dice=KILL)
    assert [event["at"] for event in events(game, "item_dropped")] == [[5, 5], [5, 5]]


def test_u15_a_piece_drops_its_bodies_before_it_leaves_the_table():
    game = table(red("a", 5, 5, traits=["vanish"], items=["body"]), blue("x", 20, 5))
    game.do("a", "vanish")
    assert [event["type"] for event in game.events[-2:]] == ["item_dropped", "moved"]
    assert (game.pieces["a"].items, game.events[-2]["at"]) == ([], [5, 5])


def test_u16_creatures_hold_nothing():
    game = table(red("a", 20, 5), zombie("z", 5, 5), bodies=[[5, 5.5], [7, 5]])
    finish_turn(game)
    battle = game.referee.battle
    assert not events(game, "item_taken")
    assert not battle.may_hold(battle.pieces[1], battle.setup.item_kinds["body"])


@pytest.mark.parametrize("seed", range(4))
def test_u17_whoever_holds_more_after_the_last_creature_has_acted_wins(seed):
    game = play(fracas.new_game("hunt", seed), fracas.bot("scripted", seed))
    held = {"red": 0, "blue": 0, "wild": 0}
    for piece in game.pieces.values():
        held[piece.side] += len(piece.items)
    leader = None if held["red"] == held["blue"] else max(held, key=held.get)
    assert game.result.winner == leader
    assert len(events(game, "rolled", purpose="spawn")) == 7 * 8


def test_u17_a_wipe_out_neither_ends_the_game_nor_wins_it():
    frail = {"pieces": [{"name": "Frail", "wounds": 1}]}
    sniper = {"pieces": [{"name": "Sniper", "weapons": [{"range": 30, "dice": 1}]}]}
    game = quiet_hunt(red_army=sniper, blue_army=frail)
    spawn(game)
    game.do("red_sniper", "attack", dice=[6, 1])
    assert (game.pieces["blue_frail"].at, game.result) == (None, None)
    while game.question:
        game.answer([1] if game.question.dice else game.question.default)
    assert (game.round, game.result.winner, game.result.reason) == (7, None, "tie")
