"""The table as plain data in BDD, for whatever draws it: cards, the ruler and legal areas."""

from typing import Final

from mypy_extensions import i64

from fracas.core.documents import Document
from fracas.core.places import place_at
from fracas.core.questions import Question
from fracas.table import combat
from fracas.table.actions import strikes_on_leaving
from fracas.table.geometry import BDD, COMPASS, UNIT, cross, in_bdd, is_under, scaled, turned
from fracas.table.models import Model
from fracas.table.routes import MARGIN, path_length
from fracas.table.spots import Lattice, Siting, Spots, Standing
from fracas.table.state import TableState
from fracas.table.terrain import Feature, Shape
from fracas.table.trait import Trait
from fracas.table.turns import ACTION
from fracas.table.walks import Walk

RAYS_PER_POINT: Final = 4
RAY_TURN: Final = place_at(16305, 1605)
"""A quarter of the angle between two points of the compass."""
RAY_STEPS: Final = 48
RAY_STRIDE: Final = 8


def _bdd(distance: i64) -> float:
    return int(distance) / BDD


def terrain(battle: TableState) -> list[Document]:
    described = [feature.described(index) for index, feature in enumerate(battle.features)]
    return [{"id": one["terrain"], **one} for one in described]


def kit(battle: TableState, question: Question) -> list[Document]:
    """The shapes that a `terrain` question chooses from, in the order of its labels."""
    shapes = dict(zip(battle.table.shape_names, battle.table.shapes, strict=True))
    return [
        Feature(shapes[name], 0).described(0)
        | {"name": name, "title": shapes[name].title, "help": shapes[name].help}
        for name in question.labels or []
    ]


def outline(question: Question) -> list[list[float]]:
    """The corners, about the origin, of the terrain that a question places."""
    shape = question.about
    return [in_bdd(corner) for corner in shape.polygon.corners] if isinstance(shape, Shape) else []


def _helps(traits: list[Trait]) -> list[Document]:
    return [{"title": trait.title, "help": trait.help} for trait in traits]


def card(model: Model) -> Document:
    printed = model.card
    weapons = [
        {
            "name": weapon.title,
            "range": _bdd(weapon.range),
            "dice": weapon.dice,
            "pierce": weapon.pierce,
            "traits": _helps(list(weapon.traits)),
        }
        for weapon in model.weapons
    ]
    return {
        "name": printed.title,
        "about": printed.help,
        "emblem": printed.emblem,
        "points": printed.points,
        "size": printed.size,
        "radius": _bdd(printed.radius),
        "reach": _bdd(printed.reach),
        "move": _bdd(printed.move),
        "skill": printed.skill,
        "armour": printed.armour,
        "wounds": printed.health,
        "weapons": weapons,
        "traits": _helps(list(printed.traits)),
    }


def _spots(battle: TableState, question: Question) -> Spots:
    """An `action` question stands for the move that could follow it."""
    places, model = question.places, question.piece
    if isinstance(places, Spots):
        return places
    if question.topic is ACTION and isinstance(model, Model) and model.is_standing():
        return Walk(battle, model)
    raise ValueError(f"a {question.topic.kind} question does not ask for a free point")


def trace(battle: TableState, question: Question, place: i64) -> Document:
    """Whether a point is legal. For a move, also what would follow from its `nearest`."""
    spots = _spots(battle, question)
    why = spots.why_not(place)
    verdict: Document = {"legal": why is None, "why": why, "at": in_bdd(place)}
    if isinstance(spots, Walk):
        verdict |= _journey(spots, place if why is None else spots.towards(place, 0))
    return verdict


def _journey(walk: Walk, spot: i64) -> Document:
    battle, model = walk.battle, walk.model
    path, foes = walk.path(spot), list(battle.foes[model.side])
    is_rough = any(battle.is_rough(path[leg - 1], path[leg]) for leg in range(1, len(path)))
    return {
        "nearest": in_bdd(spot),
        "path": [in_bdd(point) for point in path],
        "length": _bdd(path_length(path)),
        "allowance": _bdd(walk.move // 2 if is_rough and walk.minds_rough else walk.move),
        "parting": [foe.id for foe in foes if strikes_on_leaving(foe, model, spot)],
        "targets": [foe.id for foe in foes if combat.can_attack(battle, model, spot, foe)],
        "items": [item.id for item in battle.items if battle.can_reach(model, spot, item)],
        "cover": battle.has_cover(spot, spot),
    }


def snaps(battle: TableState, question: Question) -> list[Document]:
    """The spots at which a move would just reach an enemy or an item."""
    walk = _spots(battle, question)
    if not isinstance(walk, Walk):
        return []
    model, found = walk.model, []
    for foe in walk.course.near:
        spot = walk.up_to(foe)
        if foe.side != model.side and model.touches(spot, foe):
            found.append({"at": in_bdd(spot), "kind": "contact", "to": foe.id})
    for item in battle.items:
        if battle.can_reach(model, item.at, item):
            spot = walk.towards(item.at, model.radius + model.card.reach - MARGIN)
            if spot != model.at and battle.can_reach(model, spot, item):
                found.append({"at": in_bdd(spot), "kind": "pick_up", "to": item.id})
    return found


def region(battle: TableState, question: Question) -> Document:
    """Where a centre may go: `within` a polygon, `except` within a margin of some shapes."""
    spots = _spots(battle, question)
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
    return {"points": [in_bdd(point) for point in points], "margin": _bdd(margin)}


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
