"""A piece and a result, as programs see them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from fracas.core.battle import Battle
from fracas.core.errors import BadInput
from fracas.core.pieces import Piece
from fracas.core.places import NOWHERE
from fracas.grid.figures import Figure
from fracas.grid.power import ATTACK, DAMAGE, DEFENSE, SPEED
from fracas.grid.state import GridState
from fracas.grid.values import modified, range_of
from fracas.scenario.creatures import prey_of
from fracas.table.geometry import BDD
from fracas.table.models import Model

if TYPE_CHECKING:
    from fracas.api.game import Game

Point = list[int] | list[float]


@dataclass(frozen=True)
class Result:
    winner: str | None
    reason: str


@dataclass(frozen=True)
class WeaponView:
    """A weapon on the open table. A `range` of 0 is melee."""

    name: str
    range: float
    dice: int
    pierce: int
    traits: list[str]


def with_positions(battle: Battle) -> Battle:
    if not battle.mapped:
        raise BadInput("this game has no positions: only the real table knows where things are")
    return battle


def point_of(battle: Battle, place: int) -> Point | None:
    return battle.setup.point(place) if battle.mapped and place != NOWHERE else None


class PieceView:
    """A read-only view that follows the game."""

    def __init__(self, game: Game, index: int) -> None:
        self._game = game
        self._index = index

    @property
    def _battle(self) -> Battle:
        return self._game.referee.battle

    @property
    def _piece(self) -> Piece:
        return self._battle.pieces[self._index]

    @property
    def id(self) -> str:
        return self._piece.id

    @property
    def name(self) -> str:
        return self._piece.profile.title

    @property
    def side(self) -> str:
        return self._battle.setup.factions[self._piece.side].name

    @property
    def points(self) -> int:
        return self._piece.profile.points

    @property
    def standing(self) -> bool:
        """Whether it is on the board."""
        return self._piece.is_standing()

    @property
    def at(self) -> Point | None:
        """`[x, y]`. None while the piece is off the board, and in a game with no positions."""
        return point_of(self._battle, self._piece.at)

    @property
    def wounds(self) -> int:
        return self._piece.wounds

    @property
    def health(self) -> int:
        """The wounds that it can still take, the last of which removes it."""
        return self._piece.health_left()

    @property
    def click(self) -> int:
        """The click that shows, from 1. A knocked-out figure is one past the end of its dial."""
        return self._piece.wounds + 1

    @property
    def tokens(self) -> int:
        return self._piece.tokens if isinstance(self._piece, Figure) else 0

    @property
    def values(self) -> dict[str, int]:
        """Its combat values now, with lasting modifiers. Each rule set has its own."""
        piece = self._piece
        if isinstance(piece, Model):
            return {"skill": piece.card.skill, "armour": piece.card.armour, "size": piece.card.size}
        figure, battle = cast(Figure, piece), cast(GridState, self._battle)
        now = figure.showing()
        printed = {SPEED: now.speed, ATTACK: now.attack, DEFENSE: now.defense, DAMAGE: now.damage}
        return {
            name: modified(value, battle.modifier(figure, name)) for name, value in printed.items()
        } | {"bolts": figure.card.bolts}

    @property
    def move(self) -> float:
        """How far one move goes on open ground, in squares or BDD."""
        piece = self._piece
        return piece.card.move / BDD if isinstance(piece, Model) else self.values[SPEED]

    @property
    def range(self) -> float:
        """How far it shoots: by its card on the grid, and by its best weapon on the table."""
        piece = self._piece
        if isinstance(piece, Model):
            return max((weapon.range for weapon in self.weapons), default=0)
        return int(range_of(cast(GridState, self._battle), cast(Figure, piece)))

    @property
    def abilities(self) -> list[str]:
        """The powers, symbols and feats that it can use now, or its traits."""
        piece = self._piece
        if isinstance(piece, Model):
            return [trait.name for trait in piece.card.traits]
        return [power.name for power in cast(Figure, piece).showing().powers]

    @property
    def weapons(self) -> list[WeaponView]:
        """On the open table. A weapon on the grid is one of the `items`."""
        piece = self._piece
        if not isinstance(piece, Model):
            return []
        return [
            WeaponView(w.title, w.range / BDD, w.dice, w.pierce, [t.name for t in w.traits])
            for w in (piece.card.weapons if piece.removed else piece.weapons)
        ]

    @property
    def acted(self) -> bool:
        """Whether it has had its action or its activation this turn."""
        piece = self._piece
        return piece.activated if isinstance(piece, Model) else cast(Figure, piece).acted

    @property
    def engaged(self) -> bool:
        """Whether it is in close combat with an enemy."""
        return self.standing and with_positions(self._battle).is_engaged(self._piece)

    @property
    def items(self) -> list[str]:
        """The kind of each thing that it carries."""
        return [item.kind for item in self._battle.carried(self._piece)]

    @property
    def hunting(self) -> str | None:
        """The id of the piece that a creature would go for if it acted now."""
        piece = self._piece
        if not (piece.wild and piece.is_standing() and self._battle.mapped):
            return None
        prey = prey_of(self._battle, piece)
        return None if prey is None else prey.id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PieceView) and self._piece is other._piece

    def __hash__(self) -> int:
        return self._index

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<Piece {self.id} of {self.side} at {self.at}, {self.wounds} wounds>"
