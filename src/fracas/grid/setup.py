"""A scenario on the grid: its map, its cards and its weapons."""

import math
import re
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.documents import Document
from fracas.core.items import ItemKind
from fracas.core.places import NOWHERE, place_at, x_of, y_of
from fracas.core.setup import Setup
from fracas.core.sides import Faction
from fracas.core.tasks import Task
from fracas.grid.action import Action
from fracas.grid.battle import GridBattle
from fracas.grid.figures import Card, Click
from fracas.grid.grenades import GRENADES
from fracas.grid.maps import GridMap
from fracas.grid.movement import WALKING
from fracas.grid.objects import PLACE_OBJECTS, WEIGHTS
from fracas.grid.power import Power
from fracas.grid.powers import POWERS
from fracas.grid.powers.feats import FEATS
from fracas.grid.squares import distance as squares_apart
from fracas.grid.squares import square_name
from fracas.grid.strike import CLOSE_COMBAT, RANGED_COMBAT
from fracas.grid.turns import STAGES
from fracas.grid.weapons import PICK_UP, Weapon

BASIC_ACTIONS: Final[list[Action]] = [WALKING, CLOSE_COMBAT, RANGED_COMBAT]


def _rule_tasks() -> list[Task]:
    granted = [action for power in POWERS.values() for action in power.actions]
    return list(
        dict.fromkeys([*STAGES, PLACE_OBJECTS, *BASIC_ACTIONS, PICK_UP, *GRENADES, *granted])
    )


def dial_of(figure: Document, innate: list[Action]) -> list[Click]:
    always = ([figure["team"]] if figure["team"] else []) + figure["symbols"]
    return [
        Click(
            click["speed"],
            click["attack"],
            click["defense"],
            click["damage"],
            [POWERS[power] for power in dict.fromkeys(click["powers"] + always)],
            innate,
        )
        for click in figure["dial"]
    ]


class GridSetup(Setup):
    def __init__(self, factions: list[Faction], actions: list[int], grid_map: GridMap) -> None:
        super().__init__(factions, _rule_tasks())
        self.map: Final = grid_map
        self.terrain = grid_map.terrain
        """What a game's board starts as."""
        self.actions: Final = vec[i64](actions)
        """How many each side has in a turn."""
        self.weapons = vec[Weapon]()
        self.powers: Final[list[Power]] = list(POWERS.values())
        self.power_names: Final[list[str]] = list(POWERS)
        self.feats: Final = FEATS
        self.assigned_feats: Final[dict[tuple[int, str, int], list[str]]] = {}
        """By side, card, and which of that side's figures with the card it is, from 1."""
        self.has_objects = False
        """Whether the sides place objects before they deploy."""
        for weight in WEIGHTS.values():
            self.add_item_kind(ItemKind(weight.name, weight.title, takers=[]))

    def add_figure(self, name: str, figure: Document) -> Card:
        """Make a card from a checked figure document."""
        innate = BASIC_ACTIONS + [kind for kind in GRENADES if kind.name in figure["throws"]]
        dial = dial_of(figure, innate)
        card = Card(
            name,
            figure["name"],
            figure["points"],
            figure["range"],
            figure["bolts"],
            figure["grenades"],
            dial,
        )
        card.feats = figure["feats"]
        card.traits = figure["traits"]
        self.add_profile(card)
        return card

    def add_weapon(self, name: str, data: Document) -> None:
        """Define a weapon, which blocks can then grant by name, from a checked document."""
        weapon = Weapon(
            name, data["title"], data["help"], data["close"], data["range"], data["damage"]
        )
        weapon.critical = data["critical"]
        weapon.criticals_penetrate = data["criticals_penetrate"]
        weapon.tokens = 2 if data["double_action"] else 1
        self.weapons = append(self.weapons, self.add_task(weapon))
        self.add_item_kind(ItemKind(name, weapon.title, takers=[]))

    def new_battle(self) -> Battle:
        return GridBattle(self)

    def board(self) -> Document:
        keys = ("map", "heights", "stairs", "walls", "indoor")
        roofs = {"roofs": self.map.document["roofs"]} if self.map.document["roofs"] else {}
        return {"rules": "grid"} | {key: self.map.document[key] for key in keys} | roofs

    def area_names(self) -> list[str]:
        return self.map.area_names

    def far_corner(self) -> i64:
        ground = self.map.terrain.ground
        return place_at(ground.width - 1, ground.height - 1)

    def length(self, distance: float) -> i64:
        return math.ceil(distance)

    def is_within(self, place: i64, other: i64, length: i64) -> bool:
        return squares_apart(place, other) <= length

    def point(self, place: i64) -> list[int]:
        return [x_of(place), y_of(place)]

    def place_of(self, x: float, y: float) -> i64:
        ground = self.map.terrain.ground
        on_map = 0 <= x < int(ground.width) and 0 <= y < int(ground.height)
        return place_at(int(x), int(y)) if on_map and x == int(x) and y == int(y) else NOWHERE

    def place_name(self, place: i64) -> str:
        return square_name(place)

    def parse_place(self, text: str) -> i64:
        found = re.fullmatch(r"(A?)([A-Z])([0-9]{1,2})", text.upper())
        if found is None:
            return NOWHERE
        x = ord(found[2]) - ord("A") + (26 if found[1] else 0)
        return self.place_of(float(x), float(found[3]) - 1)

    def place_codes(self) -> i64:
        return len(self.map.terrain.ground.cells)
