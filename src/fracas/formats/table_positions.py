"""A position on the open table, set up by hand."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, cast

from pydantic import BeforeValidator, Field, model_validator

from fracas.core.errors import BadInput
from fracas.core.referee import Referee
from fracas.core.rng import Rng
from fracas.formats import blocks, table
from fracas.formats.assembly import assemble
from fracas.formats.checking import Name, Title, checked, one_of, snake
from fracas.formats.scenario import Scenario
from fracas.table.battle import TableBattle
from fracas.table.geometry import vector

WILD = "wild"
BODY = "body"
TURNS = 100


class PlacedPiece(table.Piece):
    id: Title = Field(min_length=1)
    side: Title = Field(min_length=1)
    at: table.Point
    name: Title = ""
    items: list[Name] = Field(default=[], max_length=100)


class TablePosition(table.Table):
    """Pieces of the side `wild` are creatures, which hunt after each turn and leave bodies."""

    rules: Annotated[Literal["table"], BeforeValidator(snake)]
    size: tuple[table.Side, table.Side] = (24, 24)
    pieces: list[PlacedPiece] = Field(min_length=1, max_length=blocks.MOST_PIECES)
    bodies: list[table.Point] = Field(default=[], max_length=blocks.MOST_PIECES)
    carry_limit: blocks.Count = 0

    def sides(self) -> list[str]:
        return [*dict.fromkeys(piece.side for piece in self.pieces if piece.side != WILD), WILD]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.sides() == [WILD]:
            raise ValueError("pieces: at least one must be a player's")
        for index, piece in enumerate(self.pieces):
            if any(other.id == piece.id for other in self.pieces[:index]):
                raise ValueError(f"pieces: two have the id {piece.id!r}")
            for item in piece.items:
                one_of(f"item for {piece.id}:", item, [] if piece.side == WILD else [BODY])
        for point in self.bodies:
            if not self.has_point(*point):
                raise ValueError(f"bodies: {list(point)} is off the table")
        return self


def set_up(data: Mapping[str, Any], rng: Rng, record: bool, by_hand: bool) -> Referee:
    position = checked(TablePosition, data, "position")
    referee = Referee(assemble(_scenario(position)), rng, record, by_hand)
    battle = cast(TableBattle, referee.battle)
    referee.announce_start()
    for placed, profile in zip(position.pieces, battle.setup.profiles, strict=True):
        model = battle.model(battle.muster(profile, position.sides().index(placed.side)).index)
        if fault := battle.crowding(vector(*placed.at), model.radius, battle.models):
            raise BadInput(f"position: {placed.id} cannot be at {list(placed.at)}: {fault}")
        battle.enter(model, vector(*placed.at))
        for item in placed.items:
            battle.grant(model, item)
    for point in position.bodies:
        battle.drop(battle.new_item(BODY), vector(*point))
    battle.round = 1
    battle.start_fighting(opening=False)
    referee.play()
    return referee


def _scenario(position: TablePosition) -> Scenario:
    document = {
        "id": "position",
        "title": "Position",
        "rules": "table",
        "holds_turns": True,
        "deployment": None,
        "sides": {side: {"wild": side == WILD} for side in position.sides()},
        "table": position.model_dump(include=set(table.Table.model_fields)),
        "pieces": {
            piece.id: piece.model_dump(include=set(table.Piece.model_fields))
            | {"name": piece.name or piece.id}
            for piece in position.pieces
        },
        "bodies": {"source": WILD, "name": BODY, "carry_limit": position.carry_limit},
        "most_items": {"item": BODY, "rounds": TURNS},
    }
    return checked(Scenario, document, "position")
