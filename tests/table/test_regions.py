import random

import pytest
from shapely import MultiPoint, Point, Polygon
from support.table import play

import fracas
from fracas.table import regions


@pytest.mark.parametrize("kind", ["terrain_place", "zone", "place", "destination"])
def test_the_area_drawn_is_the_legal_one(kind):
    def is_ready(game):
        return game.question.kind == kind and len(game.events) > 7

    game = play(fracas.new_game("hunt", 3), fracas.bot("scripted", 3), until=is_ready)
    region = regions.region(game.referee.battle, game.referee.question)
    area = Polygon(region["within"])
    left, top, right, bottom = area.buffer(1).bounds
    for shape in region["except"]:
        area -= MultiPoint(shape["points"]).convex_hull.buffer(shape["margin"])
    rng, verdicts = random.Random(1), set()
    for _ in range(300):
        point = round(rng.uniform(left, right), 3), round(rng.uniform(top, bottom), 3)
        if area.boundary.distance(Point(point)) > 0.2:
            verdicts.add((area.contains(Point(point)), game.why_not(point) is None))
    assert verdicts == {(True, True), (False, False)}
