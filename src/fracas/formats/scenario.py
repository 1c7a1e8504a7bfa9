"""A resolved scenario: its settings applied, and every figure, map and weapon written out."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from fracas.formats import blocks, grid
from fracas.formats.checking import Model, Name, Prose, Title, Versioned, one_of, snake


class Scenario(Versioned):
    id: Title = ""
    title: Title = ""
    summary: Prose = ""
    chosen: dict[str, Any] = {}
    """The settings and overrides that it was resolved with."""
    rules: Annotated[Literal["grid"], BeforeValidator(snake)]
    points: int | None = Field(default=None, ge=1, le=100_000)
    holds_turns: bool = False
    sides: dict[Title, blocks.Side] = Field(min_length=1, max_length=8)
    map: grid.Map
    figures: dict[Title, grid.Figure] = Field(default={}, max_length=1000)
    weapons: dict[Name, grid.Weapon] = Field(default={}, max_length=40)

    deployment: blocks.Deployment | None = blocks.Deployment()
    waves: blocks.Waves | None = None
    recovery: blocks.Recovery | None = None
    loot: blocks.Loot | None = None
    shop: blocks.Shop | None = None
    survival: blocks.Survival | None = None
    last_standing: blocks.LastStanding | None = None
    stalemate: blocks.Stalemate | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        self._check_side_names()
        for needs_waves in ("recovery", "survival"):
            if getattr(self, needs_waves) and not self.waves:
                raise ValueError(f"{needs_waves}: needs a [waves] block")
        if self.shop and not (self.loot and self.loot.side == self.shop.side):
            raise ValueError("shop: needs a [loot] block for the same side")
        if self.waves and self.last_standing:
            raise ValueError("last_standing: cannot be used with [waves]; use [survival]")
        if self.waves and not (self.survival and self.survival.side != self.waves.side):
            raise ValueError("waves: needs a [survival] block for the side that faces them")
        if self.deployment:
            self._check_forces()
        return self

    def _check_side_names(self) -> None:
        for key, block in self:
            if isinstance(block, Model) and key != "map":
                for field in ("side", "source", "first", "picks"):
                    if isinstance(name := getattr(block, field, None), str):
                        one_of(f"side in {key}.{field}:", name, self.sides)

    def _check_forces(self) -> None:
        if len(self.sides) < 2:
            raise ValueError("sides: a scenario needs two or more")
        if len(self.map.areas) < len(self.sides):
            raise ValueError(f"map.areas: {len(self.sides)} sides need a starting area each")
        for name, side in self.sides.items():
            if not side.force and not (self.waves and self.waves.side == name):
                raise ValueError(f"sides.{name}: has no force, and no waves")
            if side.actions is None and self.points is None:
                raise ValueError(f"sides.{name}: give its actions, or the scenario's points")
            for figure in side.force:
                one_of("figure", figure, self.figures)
            cost = sum(self.figures[figure].points for figure in side.force)
            if self.points is not None and cost > self.points:
                raise ValueError(f"sides.{name}.force: costs {cost} points, over the {self.points}")
