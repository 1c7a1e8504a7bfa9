"""A piece and a result, as programs see them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from fracas.core.pieces import Piece
from fracas.grid.figures import Figure
from fracas.scenario.creatures import prey_of

if TYPE_CHECKING:
    from fracas.api.game import Game


@dataclass(frozen=True)
class Result:
    winner: str | None
    reason: str


class PieceView:
    """A read-only view that follows the game."""

    def __init__(self, game: Game, index: int) -> None:
        self._game = game
        self._index = index

    @property
    def _piece(self) -> Piece:
        return self._game.referee.battle.pieces[self._index]

    @property
    def id(self) -> str:
        return self._piece.id

    @property
    def name(self) -> str:
        return self._piece.profile.title

    @property
    def side(self) -> str:
        return self._game.sides[self._piece.side]

    @property
    def points(self) -> int:
        return self._piece.profile.points

    @property
    def at(self) -> list[int] | list[float] | None:
        """`[x, y]`, or None while the piece is off the table."""
        piece = self._piece
        return self._game.referee.battle.setup.point(piece.at) if piece.is_standing() else None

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
    def items(self) -> list[str]:
        """The kind of each thing that it carries."""
        return [item.kind for item in self._game.referee.battle.carried(self._piece)]

    @property
    def hunting(self) -> str | None:
        """The id of the piece that a creature would go for if it acted now."""
        piece = self._piece
        if not (piece.wild and piece.is_standing()):
            return None
        prey = prey_of(self._game.referee.battle, piece)
        return None if prey is None else prey.id

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<Piece {self.id} of {self.side} at {self.at}, {self.wounds} wounds>"
