"""A position set up by hand, for settling a rules question."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, cast

from pydantic import BeforeValidator, Field, model_validator

from fracas.core.places import place_at
from fracas.core.referee import Referee
from fracas.core.rng import Rng
from fracas.formats import blocks, grid, table_positions
from fracas.formats.assembly import assemble
from fracas.formats.checking import Model, Name, Title, checked, one_of, snake
from fracas.formats.resolving import read_content
from fracas.formats.scenario import Scenario
from fracas.grid import turns
from fracas.grid.battle import GridBattle
from fracas.grid.figures import MAX_TOKENS
from fracas.grid.objects import WEIGHTS

ACTIONS = 5


class PlacedFigure(grid.Figure):
    id: Title = Field(min_length=1)
    side: Title = Field(min_length=1)
    at: tuple[int, int]
    name: Title = ""
    points: int = Field(default=50, ge=0, le=10_000)
    click: int = Field(default=1, ge=1)
    tokens: int = Field(default=0, ge=0, le=MAX_TOKENS)
    items: list[Name] = Field(default=[], max_length=100)

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if self.click > len(self.dial):
            raise ValueError(f"click {self.click} is past the end of a dial of {len(self.dial)}")
        held = [item for item in self.items if item in WEIGHTS]
        if len(held) > ("super_strength" in self.dial[self.click - 1].powers):
            raise ValueError("items: a figure holds one object, and only with Super Strength")
        return self


class PlacedObject(Model):
    kind: Annotated[Literal["light", "heavy"], BeforeValidator(snake)]
    at: tuple[int, int]


class GridPosition(grid.Map):
    rules: Annotated[Literal["grid"], BeforeValidator(snake)]
    grenades: dict[str, blocks.Count] = {}
    pieces: list[PlacedFigure] = Field(min_length=1, max_length=blocks.MOST_PIECES)
    objects: list[PlacedObject] = Field(default=[], max_length=blocks.MOST_PIECES)
    weapons: dict[Name, grid.Weapon] = {}

    def sides(self) -> list[str]:
        return list(dict.fromkeys(piece.side for piece in self.pieces))

    def _check_square(self, what: str, x: int, y: int) -> None:
        if not self.has_square(x, y) or self.map[y][x] == "#":
            raise ValueError(f"{what} is at {[x, y]}, which is off the map or blocking")

    @model_validator(mode="after")
    def _pieces_fit(self) -> Self:
        for index, piece in enumerate(self.pieces):
            self._check_square(piece.id, *piece.at)
            for other in self.pieces[:index]:
                if other.id == piece.id or other.at == piece.at:
                    raise ValueError(f"{other.id} and {piece.id} share an id or a square")
        for placed in self.objects:
            self._check_square(f"a {placed.kind} object", *placed.at)
        for side in self.grenades:
            one_of("side in grenades:", side, self.sides())
        return self


def set_up(data: Mapping[str, Any], rng: Rng, record: bool, by_hand: bool) -> Referee:
    if isinstance(data, Mapping) and snake(data.get("rules")) == "table":
        return table_positions.set_up(data, rng, record, by_hand)
    position = checked(GridPosition, data, "position")
    referee = Referee(assemble(_scenario(position)), rng, record, by_hand)
    battle = cast(GridBattle, referee.battle)
    referee.announce_start()
    sides = position.sides()
    for placed, profile in zip(position.pieces, battle.setup.profiles, strict=True):
        figure = battle.figure(battle.muster(profile, sides.index(placed.side)).index)
        figure.wounds = placed.click - 1
        figure.tokens = placed.tokens
        battle.enter(figure, place_at(*placed.at))
        for weapon in placed.items:
            battle.grant(figure, weapon)
    for lying in position.objects:
        battle.drop(battle.new_item(f"{lying.kind}_object"), place_at(*lying.at))
    for side, grenades in position.grenades.items():
        battle.sides[sides.index(side)].grenades = grenades
    battle.apply_effects()
    battle.round = 1
    battle.open_round()
    turns.open_turn(battle, 0)
    turns.plan_turns(battle, turns.TAKE_TURN)
    referee.play()
    return referee


def _scenario(position: GridPosition) -> Scenario:
    carried = {name for piece in position.pieces for name in piece.items}
    carried -= {*position.weapons, *WEIGHTS}
    document = {
        "id": "position",
        "title": "Position",
        "rules": "grid",
        "holds_turns": True,
        "deployment": None,
        "sides": {side: {"actions": ACTIONS} for side in position.sides()},
        "map": position.model_dump(include=set(grid.Map.model_fields)),
        "figures": {
            piece.id: piece.model_dump(include=set(grid.Figure.model_fields))
            | {"name": piece.name or piece.id}
            for piece in position.pieces
        },
        "weapons": {name: read_content("weapon", name, None) for name in sorted(carried)}
        | position.weapons,
    }
    return checked(Scenario, document, "position")
