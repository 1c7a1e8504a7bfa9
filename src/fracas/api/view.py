"""The position as a bot reads it, in the same terms for both rule sets."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from fracas.api.odds import Odds, odds_against
from fracas.api.options import Option, place_from
from fracas.api.pieces import PieceView, Point, point_of, with_positions
from fracas.core.battle import Battle
from fracas.core.choices import value_of
from fracas.core.errors import BadInput, unknown
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE
from fracas.grid import ground, squares
from fracas.grid.state import GridState
from fracas.scenario.goals import (
    LastStanding,
    MostItems,
    Survival,
    last_round,
    scored_item,
)
from fracas.scenario.objectives import Objectives, objectives_of
from fracas.scenario.waves import waves_of
from fracas.table.geometry import BDD
from fracas.table.models import Model
from fracas.table.state import TableState

if TYPE_CHECKING:
    from fracas.api.game import Game

Where = PieceView | Option | str | Sequence[float]
"""A piece or its id, an option that names a piece or a place, or `[x, y]`."""

GOALS = {
    LastStanding: "last_standing",
    Survival: "survival",
    MostItems: "most_items",
    Objectives: "objectives",
}


@dataclass(frozen=True)
class SideView:
    name: str
    goal: str
    wild: bool
    loot: int
    grenades: int
    score: int
    """For the sites that it has held."""
    actions_left: int
    """In its turn on the grid; on the open table, the pieces that it has yet to activate."""


@dataclass(frozen=True)
class ItemView:
    """It either lies `at` a place or has a `holder`."""

    id: str
    kind: str
    at: Point | None
    holder: str | None


@dataclass(frozen=True)
class SiteView:
    """In a game with no positions, `at` and `holder` are None."""

    name: str
    at: Point | None
    radius: float
    worth: int
    holder: str | None


@dataclass(frozen=True)
class Goals:
    ways_to_win: list[str]
    """Among `last_standing`, `survival`, `most_items` and `objectives`."""
    last_round: int | None
    item: str | None
    """The kind that `most_items` counts."""
    sites: list[SiteView]
    wave: int
    waves: int


class View:
    """Read-only, and it follows the game. Lengths are in squares or BDD."""

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def _battle(self) -> Battle:
        return self._game.referee.battle

    @property
    def rules(self) -> str:
        """`grid` or `table`."""
        return "grid" if isinstance(self._battle, GridState) else "table"

    @property
    def size(self) -> Point:
        """The board's width and depth."""
        setup = with_positions(self._battle).setup
        margin = 1 if self.rules == "grid" else 0
        return [length + margin for length in setup.point(setup.far_corner())]

    def piece(self, named: Option | str) -> PieceView:
        """The piece that an option or an id names."""
        if (piece := self._piece(named)) is None:
            raise BadInput(f"{named} is not a piece")
        return PieceView(self._game, piece.index)

    def friends(self, side: str) -> list[PieceView]:
        """The side's pieces on the board."""
        return [PieceView(self._game, one.index) for one in self._battle.standing(self._side(side))]

    def enemies(self, side: str) -> list[PieceView]:
        """All others on the board, creatures included."""
        own = self._side(side)
        others = [one for one in self._battle.pieces if one.side != own and one.is_standing()]
        return [PieceView(self._game, one.index) for one in others]

    @property
    def sides(self) -> dict[str, SideView]:
        battle = self._battle
        sites = objectives_of(battle.setup)
        return {
            faction.name: SideView(
                faction.name,
                faction.help,
                faction.wild,
                battle.sides[side].loot,
                battle.sides[side].grenades,
                sites.score(battle, side) if sites else 0,
                0 if faction.wild else _actions_left(battle, side),
            )
            for side, faction in enumerate(battle.setup.factions)
        }

    @property
    def items(self) -> list[ItemView]:
        battle = self._battle
        return [
            ItemView(
                item.id,
                item.kind,
                point_of(battle, item.at),
                None if item.holder == NOBODY else battle.pieces[item.holder].id,
            )
            for item in battle.items
        ]

    @property
    def goals(self) -> Goals:
        battle = self._battle
        setup, waves = battle.setup, waves_of(battle.setup)
        return Goals(
            [GOALS[type(block)] for block in setup.blocks if type(block) in GOALS],
            last_round(setup),
            scored_item(setup) or None,
            self._sites(),
            battle.counters[waves.number] if waves else 0,
            len(waves.waves) if waves else 0,
        )

    def _sites(self) -> list[SiteView]:
        battle, setup = self._battle, self._battle.setup
        if (block := objectives_of(setup)) is None:
            return []
        names = dict(enumerate(self._game.sides))
        return [
            SiteView(
                site.title,
                point_of(battle, site.at),
                int(site.radius) / int(setup.length(1.0)),
                site.worth,
                names.get(block.holder(battle, site)) if battle.mapped else None,
            )
            for site in block.sites
        ]

    def terrain(self, where: Where) -> set[str]:
        """What is there now. Clear ground has nothing."""
        battle, place = self._battle, self._locate(where)[0]
        if isinstance(battle, GridState):
            cell = battle.board.terrain.ground.cell(place)
            return {name for name, feature in ground.FEATURES.items() if cell & feature}
        features = cast(TableState, battle).features
        return {kind for one in features if one.contains(place) for kind in one.kinds()}

    def height(self, where: Where) -> int:
        """The level of the ground. The open table is all at 1."""
        battle, place = self._battle, self._locate(where)[0]
        return battle.board.terrain.ground.level(place) if isinstance(battle, GridState) else 1

    def distance(self, a: Where, b: Where) -> float:
        """As range is measured, whatever lies between: on the table, from the edge of a base."""
        (start, near), (end, far) = self._locate(a), self._locate(b)
        if isinstance(self._battle, GridState):
            return int(squares.distance(start, end))
        point = self._battle.setup.point
        return max(math.dist(point(start), point(end)) - (near + far) / BDD, 0.0)

    def sees(self, a: Where, b: Where) -> bool:
        """Whether terrain leaves a line of sight. Pieces in the way are not counted."""
        battle, start, end = self._battle, self._locate(a)[0], self._locate(b)[0]
        if isinstance(battle, GridState):
            return battle.board.terrain.sees(start, end)
        return cast(TableState, battle).has_sight(start, end)

    def odds(self, target: PieceView | Option | str, action: Option | str = "") -> Odds | None:
        """Of attacking a target that is on offer, or that an `action` on offer would offer.

        None if that is no such attack, or if it can go in too many ways to follow.
        """
        with_positions(self._battle)
        piece = self._piece(target)
        return None if piece is None else odds_against(self._game.referee, piece, str(action))

    def _side(self, name: str) -> int:
        if name not in (sides := self._game.sides):
            raise BadInput(unknown("side", name, sides))
        return sides.index(name)

    def _piece(self, named: PieceView | Option | str) -> Piece | None:
        """None for an option of another sort. A piece of a copy stands for this game's."""
        if isinstance(named, Option) and named.sort != "piece":
            return None
        if isinstance(named, Option) and named.battle is self._battle:
            return self._battle.pieces[value_of(named.choice)]
        if isinstance(named, PieceView) and named._game is self._game:
            return named._piece
        id, pieces = str(named), self._battle.pieces
        if (piece := next((one for one in pieces if one.id == id), None)) is None:
            raise BadInput(unknown("piece", id, self._game.pieces))
        return piece

    def _locate(self, where: Where) -> tuple[int, int]:
        """Its place, and the radius of any base there."""
        setup = with_positions(self._battle).setup
        if isinstance(where, Option) and where.sort == "place":
            where = cast(Point, where.value)
        if isinstance(where, PieceView | Option | str):
            piece = self._piece(where)
            place = NOWHERE if piece is None else piece.at
            radius = piece.radius if isinstance(piece, Model) else 0
        else:
            place, radius = place_from(setup, where), 0
        if place == NOWHERE:
            raise BadInput(f"{where} is not on the board")
        return place, radius


def _actions_left(battle: Battle, side: int) -> int:
    if isinstance(battle, GridState):
        return battle.actions_left if battle.active == side else 0
    own = [cast(Model, piece) for piece in battle.pieces if piece.side == side]
    return sum(not (model.removed or model.activated) for model in own)
