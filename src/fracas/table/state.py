"""The state of a game on the open table, and the questions of fact that every rule asks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.fields import Fields
from fracas.core.items import Item
from fracas.core.pieces import NOBODY, Piece, Profile
from fracas.core.places import NOWHERE
from fracas.table.geometry import across, down, is_under, is_within
from fracas.table.models import Card, Model
from fracas.table.space import TableSpace
from fracas.table.terrain import BLOCKING, COVER, ROUGH, Feature

if TYPE_CHECKING:
    from fracas.table.setup import TableSetup


class TableState(TableSpace):
    def __init__(self, setup: TableSetup) -> None:
        super().__init__(setup)
        self.table: Final = setup
        """The same as `setup`, by its own type."""
        self.width: Final = setup.width
        self.depth: Final = setup.depth
        self.features = [Feature(shape, at) for shape, at in setup.fixtures]
        self.active: i64 = NOBODY
        """The player's piece that is in the middle of its activation."""
        self.can_move = False
        """Whether it still has its move action."""
        self.can_act = False
        """Whether it still has its tactical action."""
        self.has_moved = False
        self.passing: i64 = 0
        """A bit for each side whose remaining pieces are to stand still this turn."""
        self.has_finisher = False
        """Whether a side has activated all its pieces this turn, and so is now `first`."""
        # The rest is derived. A change makes a new list, so loops are safe.
        self.models = vec[Model]()
        """Those on the table, in the order mustered."""
        self.foes = vec[vec[Model]]([vec[Model]() for _ in setup.factions])
        """Each side's enemies among them."""
        self.walls = vec[Feature]()
        self.cover = vec[Feature]()
        self.rough = vec[Feature]()
        self.sort_terrain()

    def fields(self, f: Fields) -> None:
        super().fields(f)
        self._terrain_fields(f)
        self.active = f.number("active", self.active)
        self.can_move = f.flag("can_move", self.can_move)
        self.can_act = f.flag("can_act", self.can_act)
        self.has_moved = f.flag("has_moved", self.has_moved)
        self.passing = f.number("passing", self.passing)
        self.has_finisher = f.flag("has_finisher", self.has_finisher)
        if f.reading:
            self.sort_terrain()
            self.lay_out()
            for piece in self.pieces:
                self._arm(piece)

    def _terrain_fields(self, f: Fields) -> None:
        count = f.length("terrain", len(self.features))
        if f.reading:
            self.features = []
        for index in range(count):
            f.enter("terrain", index)
            known = i64(0) if f.reading else self.features[index].shape.index
            shape = self.table.shapes[f.entry("shape", known, self.table.shape_names)]
            if f.reading:
                self.features.append(Feature(shape, NOWHERE))
            self.features[index].fields(f)
            f.leave()

    def make_piece(self, profile: Profile, side: i64, index: i64, number: i64) -> Piece:
        return Model(cast(Card, profile), side, index, number)

    def model(self, index: i64) -> Model:
        return cast(Model, self.pieces[index])

    def lay_out(self) -> None:
        self.models = self._standing_except(NOBODY)
        for side in range(len(self.foes)):
            self.foes[side] = self._standing_except(side)

    def line_up(self, model: Model) -> None:
        """As `lay_out`, when all that is new is that a model has come on."""
        if len(self.models) and self.models[-1].index >= model.index:
            self.lay_out()
            return
        self.models = append(self.models, model)
        for side in range(len(self.foes)):
            if side != model.side:
                self.foes[side] = append(self.foes[side], model)

    def _standing_except(self, side: i64) -> vec[Model]:
        models = vec[Model](capacity=len(self.pieces))
        for piece in self.pieces:
            if piece.side != side and piece.at != NOWHERE and not piece.removed:
                models = append(models, cast(Model, piece))
        return models

    def sort_terrain(self) -> None:
        self.walls = vec[Feature]([one for one in self.features if BLOCKING in one.kinds()])
        self.cover = vec[Feature]([one for one in self.features if COVER in one.kinds()])
        self.rough = vec[Feature]([one for one in self.features if ROUGH in one.kinds()])

    def grant(self, piece: Piece, kind: str) -> None:
        super().grant(piece, kind)
        self._arm(piece)

    def _arm(self, piece: Piece) -> None:
        if self.table.gear:
            model = cast(Model, piece)
            weapons = model.card.weapons[:]
            for weapon in self.table.gear:
                if self.held(model, weapon.name) is not None:
                    weapons = append(weapons, weapon)
            model.arm(weapons)

    def lift(self, piece: Piece) -> None:
        self.lay_out()

    def health_changed(self, piece: Piece) -> None:
        """Wounds change nothing until the last."""

    def is_on_table(self, spot: i64, radius: i64) -> bool:
        x, y = across(spot), down(spot)
        return radius <= x <= self.width - radius and radius <= y <= self.depth - radius

    def crowding(self, spot: i64, radius: i64, others: vec[Model]) -> str | None:
        """T7: why a base cannot stand there."""
        if not self.is_on_table(spot, radius):
            return "the base would be over the edge of the table"
        for other in others:
            if is_under(other.at - spot, radius + other.radius):
                return "the base would overlap another"
        for wall in self.walls:
            if wall.is_near(spot, radius):
                return "the base would be on blocking terrain"
        return None

    def is_engaged_at(self, model: Model, spot: i64) -> bool:
        return any(model.touches(spot, foe) for foe in self.foes[model.side])

    def has_sight(self, start: i64, end: i64, ignoring: Feature | None = None) -> bool:
        """T11: only blocking terrain cuts the line."""
        return all(not (wall.meets(start, end) and wall is not ignoring) for wall in self.walls)

    def has_cover(self, target: i64, shooter: i64) -> bool:
        """T13: the target is in cover, or behind cover that the shooter is not in."""
        for feature in self.cover:
            crossed = feature.meets(shooter, target)
            if crossed and (feature.contains(target) or not feature.contains(shooter)):
                return True
        return False

    def is_rough(self, start: i64, end: i64) -> bool:
        return any(feature.meets(start, end) for feature in self.rough)

    def can_reach(self, model: Model, spot: i64, item: Item) -> bool:
        """Whether the model, at `spot`, could pick the item up."""
        return (
            item.holder == NOBODY
            and is_within(item.at - spot, model.radius + model.card.reach)
            and self.may_hold(model, self.setup.item_kinds[item.kind])
            and self.has_sight(spot, item.at)
        )
