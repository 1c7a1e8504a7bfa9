"""A scenario of either rule set, made ready for the Tracker."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.documents import Document
from fracas.core.places import NOWHERE, SOMEWHERE
from fracas.core.sides import Faction
from fracas.grid.ground import HEIGHT, Ground
from fracas.grid.maps import GridMap
from fracas.grid.setup import GridSetup
from fracas.grid.terrain import surveyed
from fracas.table.setup import TableSetup
from fracas.tracker.anywhere import PLACE_NAME
from fracas.tracker.grid import TrackedGrid
from fracas.tracker.guide import Guide
from fracas.tracker.shortcuts import Acted, Damage, KnockOut
from fracas.tracker.table import TrackedTable
from fracas.tracker.terms import GridTerms, TableTerms


@final
class TrackedGridSetup(GridSetup):
    def __init__(self, factions: list[Faction], actions: list[int], grid_map: GridMap) -> None:
        super().__init__(factions, actions, grid_map)
        self.mapped = False
        self.terrain = surveyed(Ground(1, 1, vec[i64]([1 << HEIGHT]), vec[i64]()))
        self.guide: Final = Guide(self, GridTerms(grid_map), [KnockOut(), Damage(), Acted(self)])
        self.add_block(self.guide)

    def new_battle(self) -> Battle:
        return TrackedGrid(self, self.guide)

    def point(self, place: i64) -> list[int]:
        return []

    def place_name(self, place: i64) -> str:
        return PLACE_NAME

    def parse_place(self, text: str) -> i64:
        return _parsed(text)


@final
class TrackedTableSetup(TableSetup):
    def __init__(self, factions: list[Faction], table: Document) -> None:
        super().__init__(factions, table)
        self.mapped = False
        self.guide: Final = Guide(self, TableTerms(self), [KnockOut(), Damage()])
        self.add_block(self.guide)

    def new_battle(self) -> Battle:
        return TrackedTable(self, self.guide)

    def point(self, place: i64) -> list[float]:
        return []

    def place_name(self, place: i64) -> str:
        return PLACE_NAME

    def parse_place(self, text: str) -> i64:
        return _parsed(text)


def _parsed(text: str) -> i64:
    return SOMEWHERE if text.lower() == PLACE_NAME else NOWHERE
