"""Observations on the open table: activations, and a row for each item and piece of terrain."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from fracas.core.battle import Battle
from fracas.core.items import Item
from fracas.core.pieces import Piece
from fracas.core.questions import Question
from fracas.rl.arrays.observer import Observer
from fracas.rl.arrays.sheet import UNBOUNDED, Names, Sheet, listing
from fracas.scenario.terrain import TerrainPlacing, ZonePlacing
from fracas.table import terrain
from fracas.table.geometry import BDD, LONGEST_RANGE
from fracas.table.models import Model
from fracas.table.setup import TableSetup
from fracas.table.state import TableState
from fracas.table.terrain import Feature

KINDS: Final = ["terrain", "terrain_place", "zone"]
UNIT: Final = BDD // 100
LONGEST: Final = LONGEST_RANGE * BDD // UNIT
WORST_ROLL: Final = 7
EFFECTS: Final = Names(list(terrain.KINDS))


@final
class TableObserver(Observer):
    def __init__(self, setup: TableSetup, pieces: i64) -> None:
        super().__init__(setup, pieces, KINDS, [shape.name for shape in setup.shapes], UNIT)
        self.shapes: Final = Names(setup.shape_names)

    def write_turn(self, sheet: Sheet, battle: Battle) -> None:
        table = cast(TableState, battle)
        sheet.flag("can_move", table.can_move)
        sheet.flag("can_act", table.can_act)
        sheet.flag("has_moved", table.has_moved)
        sheet.flag("has_finisher", table.has_finisher)

    def write_standing(self, sheet: Sheet, battle: Battle, side: i64) -> None:
        sheet.flag("passing", cast(TableState, battle).passing >> side & 1 != 0)

    def write_values(self, sheet: Sheet, battle: Battle, piece: Piece) -> None:
        model = cast(Model, piece)
        sheet.flag("active", cast(TableState, battle).active == model.index)
        sheet.flag("acted", model.activated)
        sheet.put("move", model.card.move // UNIT, LONGEST)
        sheet.put("range", model.range // UNIT, LONGEST)
        sheet.put("skill", model.card.skill, WORST_ROLL)
        sheet.put("armour", model.card.armour, WORST_ROLL)
        sheet.put("size", model.card.size, UNBOUNDED)

    def lay_out_board(self, battle: Battle) -> None:
        setup = cast(TableState, battle).table
        if setup.item_kinds:
            sample = listing()
            self._write_item(sample, Item())
            self.add_section("items", [self.most_pieces * len(setup.item_kinds)], sample)
        if setup.shapes:
            count: i64 = len(setup.fixtures)
            for block in setup.blocks:
                if isinstance(block, (TerrainPlacing, ZonePlacing)):
                    count += block.count
            sample = listing()
            self._write_feature(sample, Feature(setup.shapes[0], 0))
            self.add_section("terrain", [count], sample)

    def _write_item(self, sheet: Sheet, item: Item) -> None:
        sheet.one_of("kind.", self.item_kinds, self.item_kinds.number(item.kind))
        self.write_place(sheet, "lying", item.at)

    def _write_feature(self, sheet: Sheet, feature: Feature) -> None:
        sheet.one_of("shape.", self.shapes, feature.shape.index)
        self.write_place(sheet, "placed", feature.at)
        sheet.put("health", feature.health_left(), UNBOUNDED)
        start = sheet.reserve("", EFFECTS, 1)
        for kind in feature.kinds():
            sheet.mark(start, EFFECTS.number(kind))

    def board(self, battle: Battle, question: Question | None, side: i64) -> vec[i16]:
        table, sheet = cast(TableState, battle), Sheet(vec[i16]([0] * self.size))
        if table.items:
            rows = self.sections["items"]
            sheet.cursor = rows.start
            for index in range(min(len(table.items), rows.rows)):
                self._write_item(sheet, table.items[index])
        if table.features:
            sheet.cursor = self.sections["terrain"].start
            for feature in table.features:
                self._write_feature(sheet, feature)
        return sheet.values
