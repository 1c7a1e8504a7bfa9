"""A resolved scenario: its settings applied, and every figure, map and weapon written out."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from fracas.formats import blocks, feats, grid
from fracas.formats import table as open_table
from fracas.formats.checking import Model, Name, Prose, Title, Versioned, one_of, snake

MOST_SIDES = 8
LARGEST_CAST = 1000
ONLY_FOR = {
    "grid": ("map", "figures", "weapons", "objects", "choose_feats"),
    "table": ("table", "armies", "pieces", "gear", "terrain", "zones"),
}
"""The keys that one rule set alone can serve. The first is its board."""
RESOLVED_ONLY = ("chosen", "tracker")
"""The keys that no scenario file has."""


class Scenario(Versioned):
    id: Title = ""
    """Its name in results. If left out, the file's name."""
    title: Title = ""
    """What players call it."""
    summary: Prose = ""
    """A sentence for the list of scenarios."""
    chosen: dict[str, Any] = {}
    """The settings and overrides that it was resolved with."""
    tracker: bool = False
    """Whether it was resolved for the Tracker."""
    rules: Annotated[Literal["grid", "table"], BeforeValidator(snake)]
    """The rule set."""
    points: int | None = Field(default=None, ge=1, le=100_000)
    """The most that a force or an army may cost."""
    holds_turns: bool = False
    """Whether a turn waits to be ended even when nothing else can be done."""
    sides: dict[Title, blocks.Side] = Field(min_length=1, max_length=MOST_SIDES)

    map: grid.Map | None = None
    """Grid only: the map."""
    figures: dict[Title, grid.Figure] = Field(default={}, max_length=LARGEST_CAST)
    """Grid only: figures, by the names that forces use. Shipped ones need no entry."""
    weapons: dict[Name, grid.Weapon] = Field(default={}, max_length=40)
    """Grid only: weapons that a figure can be given. Shipped ones need no entry."""
    objects: bool = False
    """Grid only: whether the sides place objects before they deploy."""
    choose_feats: bool = False
    """Grid only: whether the sides choose feats once deployed."""

    table: open_table.Table | None = None
    """Table only: the table."""
    armies: dict[Title, open_table.Army] = Field(default={}, max_length=8)
    """Table only: by side, its army."""
    pieces: dict[Title, open_table.Piece] = Field(default={}, max_length=LARGEST_CAST)
    """Table only: pieces, by the names that forces, waves and spawns use."""
    gear: dict[Name, open_table.Weapon] = Field(default={}, max_length=40)
    """Table only: weapons that a piece can be given."""

    terrain: open_table.TerrainPlacing | None = None
    zones: open_table.Zones | None = None
    deployment: blocks.Deployment | None = blocks.Deployment()
    waves: blocks.Waves | None = None
    recovery: blocks.Recovery | None = None
    loot: blocks.Loot | None = None
    shop: blocks.Shop | None = None
    spawns: blocks.Spawns | None = None
    creatures: blocks.Creatures | None = None
    bodies: blocks.Bodies | None = None
    most_items: blocks.MostItems | None = None
    objectives: blocks.Objectives | None = None
    reinforcements: list[blocks.Reinforcement] = Field(default=[], max_length=40)
    survival: blocks.Survival | None = None
    last_standing: blocks.LastStanding | None = None
    stalemate: blocks.Stalemate | None = None

    def players(self) -> list[str]:
        return [name for name, side in self.sides.items() if not side.wild]

    def last_round(self) -> int | None:
        """When a goal settles the game, if nothing has by then."""
        goals = (self.objectives, self.most_items, self.last_standing)
        return min((goal.rounds for goal in goals if goal and goal.rounds), default=None)

    def cast(self) -> Mapping[str, grid.Figure | open_table.Piece]:
        """What forces, waves and spawns can name."""
        return self.figures if self.rules == "grid" else self.pieces

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        self._check_rule_set()
        self._check_side_names()
        checks: list[Callable[[], None]] = [
            self._check_wildlife,
            self._check_rounds,
            self._check_supplies,
            self._check_waves,
        ]
        if self.deployment:
            checks += [self._check_room]
            checks += [
                partial(self._check_force, name, self.sides[name]) for name in self.players()
            ]
        faults = []
        for check in checks:
            try:
                check()
            except ValueError as error:
                faults.append(str(error))
        if faults:
            raise ValueError("\n".join(faults))
        return self

    def _check_supplies(self) -> None:
        for needs_waves in ("recovery", "survival"):
            if getattr(self, needs_waves) and not self.waves:
                raise ValueError(f"{needs_waves}: needs a [waves] block")
        if self.shop and not (self.loot and self.loot.side == self.shop.side):
            raise ValueError("shop: needs a [loot] block for the same side")

    def _check_waves(self) -> None:
        if self.waves and self.last_standing:
            raise ValueError("last_standing: cannot be used with [waves]; use [survival]")
        if self.waves and not (self.survival and self.survival.side != self.waves.side):
            raise ValueError("waves: needs a [survival] block for the side that faces them")

    def _check_rule_set(self) -> None:
        for rules, keys in ONLY_FOR.items():
            for key in keys:
                if rules != self.rules and getattr(self, key):
                    raise ValueError(f"{key}: the {self.rules} rules cannot serve this")
        if getattr(self, board := ONLY_FOR[self.rules][0]) is None:
            raise ValueError(f"{board}: the {self.rules} rules need one")
        if self.table:
            if self._has_grenades():
                raise ValueError("grenades: the table rules cannot serve them")
            wares = self.shop.wares.values() if self.shop else []
            granted = [name for side in self.sides.values() for name in side.equipment]
            for name in granted + [ware.weapon for ware in wares if ware.weapon]:
                one_of("weapon in [gear]:", name, self.gear)

    def _has_grenades(self) -> bool:
        wares = self.shop.wares.values() if self.shop else []
        in_waves = self.waves and self.waves.totals()[-1].get(blocks.GRENADES)
        in_pools = any(side.grenades for side in self.sides.values())
        return bool(in_waves) or in_pools or any(ware.grenades for ware in wares)

    def _check_side_names(self) -> None:
        for key, block in self:
            if isinstance(block, Model) and key != "map":
                for field in ("side", "source", "first", "picks"):
                    if isinstance(name := getattr(block, field, None), str):
                        may_be_wild = field == "source" or key == "spawns"
                        sides = self.sides if may_be_wild else self.players()
                        one_of(f"side in {key}.{field}:", name, sides)
        for name in self.armies:
            one_of("side in armies:", name, self.players())

    def _check_rounds(self) -> None:
        for key in ("objectives", "reinforcements"):
            if getattr(self, key) and self.waves:
                raise ValueError(f"{key}: cannot be used with [waves], which cut rounds short")
        if self.objectives and self.most_items:
            raise ValueError("objectives: cannot be used with [most_items]; choose one goal")
        for number, group in enumerate(self.reinforcements, 1):
            one_of(f"side in reinforcements.{number}.side:", group.side, self.players())
            for name in group.force:
                one_of(f"piece in reinforcements.{number}.force:", name, self.cast())
        if (
            sum(len(group.force) * group.times for group in self.reinforcements)
            > blocks.MOST_PIECES
        ):
            raise ValueError(
                f"reinforcements: over the limit of {blocks.MOST_PIECES} pieces in all"
            )

    def _check_wildlife(self) -> None:
        if self.spawns:
            if not self.sides[self.spawns.side].wild:
                raise ValueError(f"spawns.side: {self.spawns.side} needs wild = true")
            if self.spawns.count is None and self.points is None:
                raise ValueError("spawns: give a count, or the scenario's points")
            one_of("piece in spawns.piece:", self.spawns.piece, self.cast())
        if self.most_items:
            kinds = [self.bodies.name] if self.bodies else []
            one_of("item in most_items.item:", self.most_items.item, kinds)
        for name, side in self.sides.items():
            if side.wild and side.force:
                raise ValueError(f"sides.{name}.force: a wild side comes only by [spawns]")

    def _check_room(self) -> None:
        players = self.players()
        if len(players) < 2:
            raise ValueError("sides: a scenario needs two or more that are not wild")
        if self.map and len(self.map.areas) < len(players):
            raise ValueError(f"map.areas: {len(players)} sides need a starting area each")
        if self.table and len(players) > 2:
            raise ValueError("sides: a table has deployment zones for two")
        if self.table and self.table.size[1] < 2 * self.table.deployment_depth:
            raise ValueError("table: too small for its two deployment zones, which would overlap")

    def _check_force(self, name: str, side: blocks.Side) -> None:
        if not (side.force or name in self.armies or (self.waves and self.waves.side == name)):
            raise ValueError(f"sides.{name}: has no force, and no waves")
        if side.force and name in self.armies:
            raise ValueError(f"sides.{name}: has both a force and an army")
        if self.map and side.actions is None and self.points is None:
            raise ValueError(f"sides.{name}: give its actions, or the scenario's points")
        for figure in side.force:
            one_of("figure", figure, self.cast())
        cost = sum(self.cast()[figure].points for figure in side.force)
        if self.points is not None and cost > self.points:
            raise ValueError(f"sides.{name}.force: costs {cost} points, over the {self.points}")
        if self.map:
            feats.check(self, name)
        elif side.feats:
            raise ValueError(f"sides.{name}.feats: the table rules cannot serve them")
        if army := self.armies.get(name):
            try:
                army.fielded(self.points)
            except ValueError as error:
                raise ValueError(f"armies.{name} ({army.name or 'unnamed'}): {error}") from None
