"""A scenario on the open table: its size, its terrain shapes, its cards and its weapons."""

import re
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.documents import Document
from fracas.core.items import ItemKind
from fracas.core.places import NOWHERE, place_at
from fracas.core.setup import Setup
from fracas.core.sides import Faction
from fracas.core.tasks import Task
from fracas.table import arrivals, spots
from fracas.table.actions import BASIC_ACTIONS
from fracas.table.battle import TableBattle
from fracas.table.geometry import in_bdd, is_within, length_in_bdd, thousandths, vector
from fracas.table.models import Card, Weapon
from fracas.table.polygon import Polygon
from fracas.table.terrain import Shape
from fracas.table.traits import TRAITS, trait_of
from fracas.table.turns import STAGES
from fracas.table.walks import MOST_SLOTS

EDGES: Final = ["north", "south"]
NUMBER: Final = r"(\d{1,6}\.?\d*|\.\d+)"


def _rule_tasks() -> list[Task]:
    granted = [action for trait in TRAITS.values() for action in trait.actions]
    return [*STAGES, *BASIC_ACTIONS, *granted]


def _weapon(name: str, data: Document) -> Weapon:
    traits = [trait_of(text) for text in data["traits"]]
    reach = thousandths(data["range"])
    title = data["name"] or ("Gun" if reach else "Melee")
    return Weapon(name, title, reach, data["dice"], data["pierce"], traits)


class TableSetup(Setup):
    """Built from checked documents, which have the keys of the files."""

    def __init__(self, factions: list[Faction], table: Document) -> None:
        super().__init__(factions, _rule_tasks())
        self.layout: Final = table
        self.sheets: Final[dict[str, Document]] = {}
        """What each card was made from, by its name."""
        self.width: Final = thousandths(table["size"][0])
        self.depth: Final = thousandths(table["size"][1])
        self.strip: Final = thousandths(table["deployment_depth"])
        self.gear: Final[list[Weapon]] = []
        """The weapons that blocks can grant."""
        self.shapes: Final[list[Shape]] = []
        self.shape_names: Final[list[str]] = []
        self.fixtures: Final[list[tuple[Shape, int]]] = []
        """The terrain that the table starts with, and where."""
        self._offsets = vec[i64]()
        for number, terrain in enumerate(table["terrain"], 1):
            shape = self.add_shape(f"table.{number}", terrain, spawn_zone=False)
            self.fixtures.append((shape, _centre(terrain)))

    def add_shape(self, name: str, data: Document, spawn_zone: bool) -> Shape:
        """It is placed by the mean of its corners."""
        shape = Shape(
            name,
            data["name"] or "Terrain",
            data["about"],
            spawn_zone,
            Polygon([vector(x, y) - _centre(data) for x, y in data["points"]]),
            data["kinds"],
            data["armour"] or 0,
            data["wounds"] or 0,
        )
        shape.index = len(self.shapes)
        self.shapes.append(shape)
        self.shape_names.append(name)
        return shape

    def add_card(self, name: str, data: Document) -> Card:
        card = Card(
            name,
            data["name"],
            data["points"],
            data["size"],
            thousandths(data["defining_distance"] or float(data["size"])),
            thousandths(data["move"]),
            data["skill"],
            data["armour"],
            data["wounds"],
            [_weapon("", weapon) for weapon in data["weapons"]],
            [trait_of(text) for text in data["traits"]],
        )
        card.help = data["about"]
        card.emblem = data["emblem"]
        for trait in card.traits:
            trait.equip(card)
        self.add_profile(card)
        self.sheets[name] = data
        return card

    def add_gear(self, name: str, data: Document) -> None:
        self.gear.append(_weapon(name, data))
        self.add_item_kind(ItemKind(name, self.gear[-1].title, takers=[]))

    def offsets(self) -> vec[i64]:
        if len(self._offsets) == 0:
            self._offsets = arrivals.offsets_within(self.width, self.depth)
        return self._offsets

    def new_battle(self) -> Battle:
        return TableBattle(self)

    def board(self) -> Document:
        keys = ("size", "deployment_depth", "terrain")
        return {"rules": "table"} | {key: self.layout[key] for key in keys}

    def area_names(self) -> list[str]:
        return EDGES

    def far_corner(self) -> i64:
        return place_at(self.width, self.depth)

    def length(self, distance: float) -> i64:
        return thousandths(distance)

    def is_within(self, place: i64, other: i64, length: i64) -> bool:
        return is_within(place - other, length)

    def point(self, place: i64) -> list[float]:
        return in_bdd(place)

    def place_of(self, x: float, y: float) -> i64:
        on_table = 0 <= x <= length_in_bdd(self.width) and 0 <= y <= length_in_bdd(self.depth)
        return vector(x, y) if on_table else NOWHERE

    def place_name(self, place: i64) -> str:
        return ",".join([f"{value:g}" for value in in_bdd(place)])

    def parse_place(self, text: str) -> i64:
        found = re.fullmatch(rf"{NUMBER}[,\s]+{NUMBER}", text.strip("[]() "), re.ASCII)
        return NOWHERE if found is None else self.place_of(float(found[1]), float(found[2]))

    def place_codes(self) -> i64:
        return max((self.width // spots.PITCH + 1) * (self.depth // spots.PITCH + 1), MOST_SLOTS)


def _centre(terrain: Document) -> i64:
    points = terrain["points"]
    x = sum([int(thousandths(point[0])) for point in points])
    y = sum([int(thousandths(point[1])) for point in points])
    return place_at(round(x / len(points)), round(y / len(points)))
