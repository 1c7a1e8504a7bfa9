"""Cards and terrain as plain data in BDD, for whatever shows them."""

from fracas.core.documents import Document
from fracas.core.questions import Question
from fracas.table.geometry import (
    in_bdd,
    length_in_bdd,
)
from fracas.table.models import Model
from fracas.table.state import TableState
from fracas.table.terrain import Feature, Shape
from fracas.table.trait import Trait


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
            "range": length_in_bdd(weapon.range),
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
        "radius": length_in_bdd(printed.radius),
        "reach": length_in_bdd(printed.reach),
        "move": length_in_bdd(printed.move),
        "skill": printed.skill,
        "armour": printed.armour,
        "wounds": printed.health,
        "weapons": weapons,
        "traits": _helps(list(printed.traits)),
    }
