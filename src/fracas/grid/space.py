"""All that the grid's rules ask of the space, and tell it to do.

`GridBattle` answers from its board. The Tracker has no coordinates, so its board is a single
square on which nothing is out of range or out of sight. The rules then offer whatever the real
table might allow, and trust the player's choice. What they need to know becomes a question.
"""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.items import Item
from fracas.core.places import SOMEWHERE
from fracas.grid.board import Board
from fracas.grid.figures import Figure
from fracas.grid.squares import Squares

if TYPE_CHECKING:
    from fracas.grid.attack import Attack
    from fracas.grid.movement import Move
    from fracas.grid.setup import GridSetup

NEXT_TO: Final = "next to"


class GridSpace(Battle):
    def __init__(self, setup: GridSetup) -> None:
        super().__init__(setup)
        self.board: Final = Board(setup.terrain)

    # Limits on a choice. They ask nothing, so they may be used to list options.

    def may_adjoin(self, a: Figure, b: Figure) -> bool:
        return self.board.adjacent(a, b) if self.mapped else a is not b

    def maybe_beside(self, figure: Figure, friends: bool) -> list[Figure]:
        return [
            other
            for other in self.board.figures
            if (other.side == figure.side) == friends and self.may_adjoin(figure, other)
        ]

    def offered(self, measured: Squares) -> Squares:
        """The squares that a rule allows. With no coordinates, the players measure those."""
        return measured if self.mapped else self.board.terrain.within(0, SOMEWHERE)

    # Facts

    def confirmed(
        self, figures: list[Figure], relation: str, to: Figure, some: bool = False
    ) -> list[Figure]:
        """Of the figures that a limit let through, those that really are so placed.

        If `some`, the action was chosen on the understanding that there is at least one.
        """
        return figures

    def those_beside(self, figure: Figure, friends: bool, some: bool = False) -> list[Figure]:
        return self.confirmed(self.maybe_beside(figure, friends), NEXT_TO, figure, some)

    @abstractmethod
    def is_beside(self, a: Figure, b: Figure) -> bool: ...

    @abstractmethod
    def is_hindered(self, shooter: Figure, target: Figure) -> bool: ...

    @abstractmethod
    def stands_in(self, figure: Figure, marker: str) -> bool:
        """Whether its square has a marker with that detail."""

    @abstractmethod
    def struck(self, attack: Attack) -> Figure | None:
        """Who stands on the square that an attack is aimed at."""

    @abstractmethod
    def caught(self, square: i64, source: str, central: Figure | None = None) -> vec[Figure]:
        """Everyone on or next to a grenade's square, with any figure already known to be on it."""

    @abstractmethod
    def holders(self, figure: Figure) -> vec[Figure]:
        """The enemies that it would have to break away from."""

    @abstractmethod
    def object_at(self, square: i64) -> Item:
        """For a square that has one."""

    # Orders

    def stays(self, move: Move, figure: Figure, speed: i64, onward: bool) -> bool:
        """A move has been aimed at the figure's own square. Returns whether that is all."""
        return True

    @abstractmethod
    def carry(self, figure: Figure, path: vec[i64], cause: str) -> None:
        """Put a figure on the last square of a path."""

    @abstractmethod
    def push(self, figure: Figure, origin: i64, squares: i64) -> i64:
        """Knock a figure away from a square. Returns the damage of any collision or fall."""

    @abstractmethod
    def destroy(self, origin: i64, square: i64) -> None:
        """Destroy the wall, blocking terrain or object that a square stands for."""

    @abstractmethod
    def object_sites(self) -> Squares:
        """Where an object may be placed before the game."""
