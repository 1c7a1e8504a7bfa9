"""The area in which a point would be legal, as plain data in BDD for whatever draws it."""

from typing import Final

from mypy_extensions import i64

from fracas.core.documents import Document
from fracas.core.places import place_at
from fracas.core.questions import Question
from fracas.table.geometry import (
    COMPASS,
    UNIT,
    cross,
    in_bdd,
    is_under,
    length_in_bdd,
    scaled,
    turned,
)
from fracas.table.models import Model
from fracas.table.routes import MARGIN
from fracas.table.ruler import spots_of
from fracas.table.spots import Lattice, Siting, Standing
from fracas.table.state import TableState
from fracas.table.terrain import Feature
from fracas.table.walks import Walk

RAYS_PER_POINT: Final = 4
RAY_TURN: Final = place_at(16305, 1605)
"""A quarter of the angle between two points of the compass."""
RAY_STEPS: Final = 48
RAY_STRIDE: Final = 8


def region(battle: TableState, question: Question) -> Document:
    """Where a centre may go: `within` a polygon, `except` within a margin of some shapes."""
    spots = spots_of(battle, question)
    if isinstance(spots, Walk):
        return {"within": _range_of(spots), "except": _crowds(battle, spots.model, 0)}
    assert isinstance(spots, Lattice)
    box = [place_at(spots.left, spots.top), place_at(spots.right, spots.top)]
    box += [place_at(spots.right, spots.bottom), place_at(spots.left, spots.bottom)]
    within = [in_bdd(corner) for corner in box]
    if isinstance(spots, Standing):
        return {"within": within, "except": _crowds(battle, spots.model, spots.apart)}
    assert isinstance(spots, Siting)
    return {"within": within, "except": [_shadow(spots, one) for one in battle.features]}


def _keep_out(points: list[int], margin: i64) -> Document:
    return {"points": [in_bdd(point) for point in points], "margin": length_in_bdd(margin)}


def _crowds(battle: TableState, model: Model, from_foes: i64) -> list[Document]:
    shapes = [
        _keep_out([wall.at + corner for corner in wall.polygon.corners], model.radius)
        for wall in battle.walls
    ]
    for other in battle.models:
        if other is not model:
            gap = from_foes * i64(other.side != model.side)
            shapes.append(_keep_out([other.at], model.radius + other.radius + gap))
    return shapes


def _shadow(spots: Siting, feature: Feature) -> Document:
    """The centres at which the new shape would touch a feature: their Minkowski difference."""
    differences = {
        int(feature.at + corner - own)
        for corner in feature.polygon.corners
        for own in spots.shape.polygon.corners
    }
    return _keep_out(_hull(sorted(differences)), spots.least_gap(feature))


def _hull(ordered: list[int]) -> list[int]:
    """Andrew's monotone chain."""
    hull: list[int] = []
    for points in (ordered, ordered[::-1]):
        chain: list[int] = []
        for point in points:
            while len(chain) > 1 and cross(chain[-1] - chain[-2], point - chain[-1]) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull


def _range_of(walk: Walk) -> list[list[float]]:
    """The farthest point that can be reached in each of many directions. It is a picture only."""
    points = []
    for direction in COMPASS:
        for _ in range(RAYS_PER_POINT):
            points.append(in_bdd(_farthest(walk, scaled(direction, walk.farthest - MARGIN, UNIT))))
            direction = turned(direction, RAY_TURN)
    return points


def _farthest(walk: Walk, ray: i64) -> i64:
    """In strides from the far end, since a spot behind a wall may be reachable; then by halves."""
    steps: i64 = RAY_STEPS
    while steps > 0 and not _is_reached(walk, scaled(ray, steps, RAY_STEPS)):
        steps -= RAY_STRIDE
    stride: i64 = RAY_STRIDE // 2
    while stride and steps < RAY_STEPS:
        if _is_reached(walk, scaled(ray, steps + stride, RAY_STEPS)):
            steps += stride
        stride //= 2
    return walk.start + scaled(ray, steps, RAY_STEPS)


def _is_reached(walk: Walk, offset: i64) -> bool:
    """A search for a path is slowest when there is none, so plain refusals come first."""
    battle, point, radius = walk.battle, walk.start + offset, walk.model.radius
    if not battle.is_on_table(point, radius):
        return False
    if not walk.model.card.flies:
        for wall in battle.walls:
            if wall.is_near(point, radius):
                return False
        for other in walk.course.near:
            if other.side != walk.model.side and is_under(other.at - point, radius + other.radius):
                return False
    return len(walk.path(point)) > 0
