"""The ground that a model threatens. It is a picture only, sampled once in each square BDD."""

from typing import Final

from mypy_extensions import i64

from fracas.core.places import place_at
from fracas.table.geometry import BDD, POINTS, bearing, is_within, toward
from fracas.table.models import ENGAGEMENT, Model
from fracas.table.routes import MARGIN
from fracas.table.state import TableState
from fracas.table.walks import Walk

SMALLEST_RADIUS: Final = BDD // 4


def threatened(battle: TableState, model: Model) -> set[int]:
    """The squares at whose centre a small base could be attacked, after one move at most."""
    squares: set[int] = set()
    if len(model.weapons) == 0:
        return squares
    walk = Walk(battle, model)
    reach = max(model.range, ENGAGEMENT) + model.radius + SMALLEST_RADIUS
    stands = [model.at, *_outposts(walk)]
    for y in range(battle.depth // BDD):
        for x in range(battle.width // BDD):
            centre = place_at(x * BDD + BDD // 2, y * BDD + BDD // 2)
            if not is_within(centre - model.at, walk.farthest + reach):
                continue
            if any(wall.contains(centre) for wall in battle.walls):
                continue
            if any(_covers(battle, stand, centre, reach) for stand in stands) or _closes_on(
                walk, centre, reach
            ):
                squares.add(place_at(x, y))
    return squares


def _outposts(walk: Walk) -> list[int]:
    """In each direction, a full move or else half of one."""
    spots: list[int] = []
    for point in range(POINTS):
        for length in (walk.farthest - MARGIN, walk.farthest // 2 - MARGIN):
            spot = walk.start + bearing(point, length)
            if walk.has(spot):
                spots.append(spot)
                break
    return spots


def _covers(battle: TableState, stand: i64, centre: i64, reach: i64) -> bool:
    return is_within(centre - stand, reach) and battle.has_sight(stand, centre)


def _closes_on(walk: Walk, centre: i64, reach: i64) -> bool:
    """By going straight towards it, until it is just within reach."""
    stand = toward(centre, walk.start, reach - MARGIN)
    return walk.battle.has_sight(stand, centre) and walk.has(stand)
