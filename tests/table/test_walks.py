import math

import pytest
from support.grid import after, allowed, events, refused
from support.table import BLADE, GUN, MISSES, blue, box, red, table

FAR = blue("x", 22, 22)


def test_t1_a_piece_may_move_to_any_point_within_its_move():
    game = table(red("a", 5, 5), FAR)
    assert after(game, "a", "move", to=[6.234, 7.071]).pieces["a"].at == [6.234, 7.071]
    assert allowed(game, "a", "move", to=[6.8, 7.4])
    refused(game, "3.001 BDD away", "a", "move", to=[8.001, 5])


def test_t1_a_varied_sample_is_offered_and_any_legal_point_is_accepted():
    game = table(red("a", 5, 5), FAR, bodies=[[6.1, 4.3]])
    game.answer("a")
    game.answer("move")
    offered = [option.value for option in game.question.options]
    assert len(offered) == len({tuple(point) for point in offered}) >= 1 + 16 * 3
    assert len({option.code for option in game.question.options}) == len(offered)
    assert [6.1, 4.3] in offered
    assert [5.123, 4] not in offered
    for answer in ([5.123, 4], "5.123,4", "(5.123, 4)"):
        twin = game.copy()
        twin.answer(answer)
        assert twin.pieces["a"].at == [5.123, 4]
    assert all(game.why_not(bad) for bad in ([-1, 4], [math.nan, 4], [1e300, 4], "5,", "5,4,3"))


@pytest.mark.parametrize(
    ("given", "radius", "reach"),
    [({}, 0.25, 1), ({"size": 3}, 0.75, 3), ({"size": 2, "defining_distance": 1.5}, 0.5, 1.5)],
)
def test_t2_size_gives_the_base_and_the_defining_distance(given, radius, reach):
    edge = 5 + radius + reach
    game = table(red("a", 5, 5, **given), FAR, bodies=[[edge, 5], [5, edge + 0.001]])
    assert events(game, "entered", piece="a")[0]["radius"] == radius
    assert allowed(game, "a", "pick_up", to=[edge, 5])
    assert not allowed(game, "a", "pick_up", to=[5, edge + 0.001])


def test_t2_range_runs_from_base_edge_to_base_edge():
    game = table(red("a", 5, 5), blue("x", 11.75, 5, size=2), blue("y", 5, 11.501))
    assert allowed(game, "a", "attack", targets=["x"], dice=MISSES)
    refused(game, "out of range", "a", "attack", targets=["y"], dice=MISSES)


def test_t7_a_path_goes_round_blocking_terrain():
    # Over the top of this wall is 2.72 by tangents and arcs, and 3.69 over the taller one.
    low, tall = (table(red("a", 5, 5), FAR, terrain=[box(5.9, y, 6.1, 9)]) for y in (4.4, 3.8))
    low.do("a", "move", to=[7, 5])
    assert len(events(low, "moved")[0]["path"]) > 2
    refused(tall, "bars every path", "a", "move", to=[7, 5])
    refused(tall, "on blocking terrain", "a", "move", to=[5.651, 5])
    assert allowed(tall, "a", "move", to=[5.65, 5])


def test_t7_a_base_fits_through_a_gap_of_its_own_width_and_no_less():
    def gate(width):
        walls = [box(6, 0, 6.2, 5 - width / 2), box(6, 5 + width / 2, 6.2, 24)]
        return table(red("a", 5, 5), FAR, terrain=walls)

    assert allowed(gate(0.5), "a", "move", to=[8, 5])
    assert not allowed(gate(0.49), "a", "move", to=[8, 5])


def test_t7_a_piece_passes_through_friends_but_not_enemies_and_ends_on_neither():
    game = table(red("a", 5, 5), red("b", 6.5, 5), blue("x", 5, 6.5))
    assert allowed(game, "a", "move", to=[8, 5])
    refused(game, "bars every path", "a", "move", to=[5, 8])
    assert allowed(game, "a", "move", to=[5, 7.6])
    refused(game, "overlap", "a", "move", to=[6.001, 5])
    refused(game, "overlap", "a", "move", to=[5, 6.001])


def test_t7_a_base_stays_on_the_table():
    game = table(red("a", 1, 1), FAR, terrain=[box(1.9, 0.4, 2.1, 9)])
    assert allowed(game, "a", "move", to=[0.25, 0.25])
    refused(game, "edge", "a", "move", to=[0.249, 1])
    assert not allowed(game, "a", "move", to=[2.6, 0.5])


def test_t8_a_path_that_touches_rough_ground_is_at_most_half_the_move():
    game = table(red("a", 5, 5), FAR, terrain=[box(5.5, 0, 6, 24, "rough")])
    assert allowed(game, "a", "move", to=[6.5, 5])
    refused(game, "at most 1.5", "a", "move", to=[6.501, 5])
    assert allowed(game, "a", "move", to=[2, 5])
    mired = table(red("a", 5.9, 5), FAR, terrain=[box(5.5, 0, 6, 24, "rough")])
    refused(mired, "at most 1.5", "a", "move", to=[7.5, 5])


def test_t8_a_piece_may_go_round_rough_ground_at_full_speed():
    game = table(red("a", 5, 5), FAR, terrain=[box(6, 4.7, 6.5, 5.3, "rough")])
    assert allowed(game, "a", "move", to=[7.8, 5])
    assert not allowed(game, "a", "move", to=[8, 5])


def test_t9_enemies_within_a_quarter_are_engaged():
    def weapon_used(x):
        weapons = [GUN | {"name": "gun"}, BLADE | {"name": "blade"}]
        game = table(red("a", 5, 5, weapons=weapons), blue("x", x, 5))
        game.do("a", "attack", dice=MISSES)
        return events(game, "rolled")[0]["weapon"]

    assert (weapon_used(5.75), weapon_used(5.751)) == ("blade", "gun")


def test_t9_each_enemy_that_is_left_strikes_first():
    game = table(red("a", 5, 5), blue("x", 5.6, 5), blue("y", 4.4, 5))
    gone = after(game, "a", "move", to=[5, 7], dice=[4, 1, 1, 6, 1, 2])
    assert (gone.pieces["a"].wounds, gone.pieces["a"].at, gone.actions) == (2, [5, 7], 1)
    assert [e["piece"] for e in events(gone, "action", kind="attack", free=True)] == ["x", "y"]
    still_on_x = after(game, "a", "move", to=[5.3, 5.5], dice=MISSES)
    assert [e["piece"] for e in events(still_on_x, "action", kind="attack")] == ["y"]


def test_t9_a_piece_cut_down_as_it_leaves_falls_where_it_stood():
    game = table(red("a", 5, 5, wounds=1, items=["body"]), blue("x", 5.6, 5))
    game.do("a", "move", to=[3, 5], dice=[4, 1, 1])
    assert not events(game, "moved")
    assert events(game, "item_dropped")[0]["at"] == [5, 5]
