"""The army builder's side of the set-up screen."""

from collections import Counter
from dataclasses import dataclass

from pydantic import BaseModel

from fracas.core.documents import Document
from fracas.draw.emblems import TABLE_EMBLEMS
from fracas.formats.checking import checked
from fracas.formats.resolving import read_content
from fracas.formats.table import Army, Troop, Weapon
from fracas.table.points import price
from fracas.table.traits import TRAITS


@dataclass(frozen=True)
class Number:
    name: str
    least: float
    most: float
    step: float


def priced(document: object) -> Army:
    """Whatever the document says, the formula prices it, and nothing cuts it to fit."""
    army = checked(Army, document, "army")
    army.fit = False
    for troop in army.pieces:
        troop.points = price(troop.model_dump())
    return army


def copy_of(shipped: str, limit: int | None) -> Army:
    """As it would take the field."""
    army = checked(Army, read_content("army", shipped, None), shipped)
    counts = Counter(army.fielded(limit))
    pieces = [army.pieces[index].model_dump() | {"count": n} for index, n in counts.items()]
    return priced({"name": army.name, "pieces": pieces})


def form() -> Document:
    """What the builder's template needs. The limits are those of an army file."""
    return {
        "piece": _numbers(Troop, ("count", "size", "move", "skill", "armour", "wounds")),
        "weapon": _numbers(Weapon, ("range", "dice", "pierce")),
        "traits": list(TRAITS.values()),
        "emblems": list(TABLE_EMBLEMS),
    }


def _numbers(model: type[BaseModel], names: tuple[str, ...]) -> list[Number]:
    fields = model.model_json_schema()["properties"]
    return [
        Number(
            name,
            fields[name]["minimum"],
            fields[name]["maximum"],
            1 if fields[name]["type"] == "integer" else 0.5,
        )
        for name in names
    ]
