"""The integer geometry, against Shapely."""

import heapq
import math
import random

import pytest
from shapely import LineString, MultiPoint, Point, Polygon, unary_union
from support.checker import check_random_game
from support.grid import events
from support.table import blue, box, finish_turn, play, red, surveyed, table, zombie

import fracas
from fracas.core.places import place_at
from fracas.table import polygon, ruler


def random_polygon(rng, x, y, size):
    cloud = [(x + rng.randint(-size, size), y + rng.randint(-size, size)) for _ in range(7)]
    return MultiPoint(cloud).convex_hull


@pytest.mark.parametrize("scale", [10, 1000, 12_000])
def test_polygon_tests_agree_with_shapely(scale):
    """At the smallest scale many cases graze, and at the largest they span the biggest table."""
    rng = random.Random(scale)
    for _ in range(400):
        shape = random_polygon(rng, 2 * scale, 2 * scale, scale)
        ours = polygon.Polygon([place_at(int(x), int(y)) for x, y in shape.exterior.coords[1:]])
        a, b = [(rng.randint(0, 4 * scale), rng.randint(0, 4 * scale)) for _ in range(2)]
        start, end, reach = place_at(*a), place_at(*b), rng.randint(1, scale)
        line = LineString([a, b]) if a != b else Point(a)
        assert ours.contains(start) == shape.intersects(Point(a))
        assert ours.meets(start, end) == ours.meets(end, start) == shape.intersects(line)
        if abs(shape.distance(Point(a)) - reach) > 1e-6:
            assert ours.is_near(start, reach) == (shape.distance(Point(a)) < reach)
        if shape.distance(Point(a)) > reach and abs(shape.distance(line) - reach) > 1e-6:
            assert ours.is_swept(start, end, reach) == (shape.distance(line) < reach)


def random_position(rng):
    """A piece at [6, 6] among walls and enemies, and what its centre has to keep out of."""
    while True:
        shapes = [random_polygon(rng, *rng.sample(range(3500, 8500), 2), 700) for _ in range(3)]
        corners = [[[x / 1000, y / 1000] for x, y in one.exterior.coords] for one in shapes]
        spots = [[rng.randint(4000, 8000) / 1000 for _ in "xy"] for _ in range(4)]
        foes = [blue(f"x{n}", *spot, weapons=[]) for n, spot in enumerate(spots)]
        terrain = [{"points": points, "kinds": ["blocking"]} for points in corners]
        try:
            game = table(red("a", 6, 6), *foes, terrain=terrain)
        except fracas.BadInput:
            continue
        game.answer("a")
        game.answer("move")
        return game, [(Polygon(one), 0.25) for one in corners] + [(Point(p), 0.5) for p in spots]


def shortest_ways(obstacles, extra):
    """How far each point is from [6, 6], by a visibility graph that keeps `extra` room."""
    solid = unary_union([shape.buffer(gap + extra, quad_segs=3) for shape, gap in obstacles])
    inner = solid.buffer(-1e-6)
    rings = [ring for part in getattr(solid, "geoms", [solid]) for ring in [part.exterior]]
    corners = [point for ring in rings for point in ring.coords[1:]]
    walked, queue = {}, [(0.0, (6.0, 6.0))]
    while queue:
        so_far, here = heapq.heappop(queue)
        if here not in walked and so_far < 3:
            walked[here] = so_far
            for there in corners:
                if there not in walked and not inner.intersects(LineString([here, there])):
                    heapq.heappush(queue, (so_far + math.dist(here, there), there))

    def distance(goal):
        seen = [one for one in walked if not inner.intersects(LineString([one, goal]))]
        return min([walked[one] + math.dist(one, goal) for one in seen], default=math.inf)

    return distance


@pytest.mark.parametrize("seed", range(12))
def test_a_point_is_refused_only_if_there_is_no_roomy_way_to_it(seed):
    rng = random.Random(seed)
    game, obstacles = random_position(rng)
    distance = shortest_ways(obstacles, extra=0.06)
    battle, question = game.referee.battle, game.referee.question
    for _ in range(60):
        goal = (rng.randint(3000, 9000) / 1000, rng.randint(3000, 9000) / 1000)
        trace = ruler.trace(battle, question, battle.setup.place_of(*goal))
        assert trace["legal"] or distance(goal) > 3
        assert game.why_not(trace["nearest"]) is None
        path = LineString(trace["path"])
        assert path.length <= trace["length"] + 1e-6 <= 3 + 2e-6
        assert all(path.distance(shape) >= gap - 1e-6 for shape, gap in obstacles)


@pytest.mark.parametrize("seed", range(10))
def test_sight_is_mutual_and_agrees_with_shapely(seed):
    game, obstacles = random_position(random.Random(seed))
    battle, walls = game.referee.battle, [shape for shape, gap in obstacles if gap == 0.25]
    for one in battle.models:
        for other in battle.models[: one.index]:
            line = LineString([battle.setup.point(one.at), battle.setup.point(other.at)])
            clear = not any(line.intersects(wall) for wall in walls)
            assert battle.has_sight(one.at, other.at) == battle.has_sight(other.at, one.at) == clear


@pytest.mark.parametrize("start", [(12, 11), (10, 9), (14.2, 11.4)])
def test_a_creature_gets_round_a_u_shaped_wall(start):
    u_shape = [box(8, 12, 16, 12.5), box(8, 6, 8.5, 12), box(15.5, 6, 16, 12)]
    game = table(red("a", 12, 14, wounds=99), zombie("z", *start), terrain=u_shape)
    for _ in range(5):  # The way out and round is under 18 BDD, at 4 a turn.
        finish_turn(game)
    assert list(surveyed(game))
    assert events(game, "action", piece="z", kind="attack")


GAMES = [
    ("random", {"red_army": "pack", "blue_army": "veil"}),
    ("scripted", {"red_army": "veil", "creatures": "insects", "table": "long"}),
    ("scripted", {"red_army": "pack", "terrain_each": 8, "carry_limit": 1}),
    ("greedy", {"points": 1000, "turns": 4}),
]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("bot", "settings"), GAMES)
def test_no_base_overlaps_and_no_path_is_too_long(bot, settings, seed):
    game = play(fracas.new_game("hunt", seed, settings), fracas.bot(bot, seed))
    assert len([event for event, _ in surveyed(game) if event["type"] == "moved"]) > 50


@pytest.mark.slow
@pytest.mark.parametrize("dice", ["seeded", "manual"])
def test_a_game_can_be_copied_and_saved_at_every_question(dice):
    settings = {"points": 150, "turns": 3, "red_army": "veil", "spawns.needed": 4}
    game = check_random_game(fracas.new_game("hunt", 5, settings, dice=dice), 5, copies_every=1)
    assert events(game, "rolled", purpose="save")
