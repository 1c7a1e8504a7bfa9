"""What a point would mean for the question that asks for one, as plain data in BDD."""

from mypy_extensions import i64

from fracas.core.documents import Document
from fracas.core.questions import Question
from fracas.table import combat
from fracas.table.actions import strikes_on_leaving
from fracas.table.geometry import in_bdd, length_in_bdd
from fracas.table.models import Model
from fracas.table.routes import MARGIN, path_length
from fracas.table.spots import Spots
from fracas.table.state import TableState
from fracas.table.turns import ACTION
from fracas.table.walks import Walk


def spots_of(battle: TableState, question: Question) -> Spots:
    """An `action` question stands for the move that could follow it."""
    places, model = question.places, question.piece
    if isinstance(places, Spots):
        return places
    if question.topic is ACTION and isinstance(model, Model) and model.is_standing():
        return Walk(battle, model)
    raise ValueError(f"a {question.topic.kind} question does not ask for a free point")


def trace(battle: TableState, question: Question, place: i64) -> Document:
    """Whether a point is legal. For a move, also what would follow from its `nearest`."""
    spots = spots_of(battle, question)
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
        "length": length_in_bdd(path_length(path)),
        "allowance": length_in_bdd(walk.move // 2 if is_rough and walk.minds_rough else walk.move),
        "parting": [foe.id for foe in foes if strikes_on_leaving(foe, model, spot)],
        "targets": [foe.id for foe in foes if combat.can_attack(battle, model, spot, foe)],
        "items": [item.id for item in battle.items if battle.can_reach(model, spot, item)],
        "cover": battle.has_cover(spot, spot),
    }


def snaps(battle: TableState, question: Question) -> list[Document]:
    """The spots at which a move would just reach an enemy or an item."""
    walk = spots_of(battle, question)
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
