"""How each rule set's distances and places are put into words.

A distance is always `3 squares` or `1.5 BDD`, so that a screen can put it in another unit.
"""

from abc import abstractmethod
from typing import Final, cast, final

from mypy_extensions import i64

from fracas.core.phrases import counted
from fracas.core.pieces import Piece
from fracas.core.places import x_of, y_of
from fracas.grid.figures import Figure
from fracas.grid.maps import GridMap
from fracas.grid.squares import square_name
from fracas.table.geometry import BDD, length_in_bdd
from fracas.table.models import Model
from fracas.table.setup import TableSetup


class Terms:
    def __init__(self, area: str, together: str) -> None:
        self.area: Final = area
        """What a side picks before it deploys."""
        self.together: Final = together
        """How the members of a unit stand."""

    @abstractmethod
    def distance(self, length: i64) -> str: ...

    @abstractmethod
    def spot(self, place: i64) -> str: ...

    @abstractmethod
    def layout(self) -> list[str]:
        """The first instructions of a game."""

    @abstractmethod
    def entry(self, piece: Piece, leeway: i64) -> str:
        """Where a piece may be deployed."""

    @abstractmethod
    def stride(self, piece: Piece) -> i64:
        """How far it goes in one move."""

    @abstractmethod
    def range(self, piece: Piece) -> i64:
        """How far it shoots."""


@final
class GridTerms(Terms):
    def __init__(self, grid_map: GridMap) -> None:
        super().__init__("starting area", "each next to another")
        self.map: Final = grid_map

    def distance(self, length: i64) -> str:
        return counted(length, "square")

    def spot(self, place: i64) -> str:
        return f"square {square_name(place)}"

    def layout(self) -> list[str]:
        ground = self.map.terrain.ground
        name = self.map.document["name"] or "the map"
        return [f"Lay out {name}, which is {ground.width} by {ground.height}, or a map of yours."]

    def entry(self, piece: Piece, leeway: i64) -> str:
        beyond = f" or within {self.distance(leeway)} of it" if leeway else ""
        return f"in the starting area{beyond}"

    def stride(self, piece: Piece) -> i64:
        return cast(Figure, piece).now.speed

    def range(self, piece: Piece) -> i64:
        return cast(Figure, piece).card.range


@final
class TableTerms(Terms):
    def __init__(self, table: TableSetup) -> None:
        super().__init__("table edge, north or south", f"each within {bdd(BDD)} of another")
        self.table: Final = table

    def distance(self, length: i64) -> str:
        return bdd(length)

    def spot(self, place: i64) -> str:
        return f"the point {bdd(x_of(place))} from the west and {bdd(y_of(place))} from the north"

    def layout(self) -> list[str]:
        table = self.table
        steps = [
            f"Clear a table {bdd(table.width)} from west to east and {bdd(table.depth)} from north "
            f"to south. Mark a deployment zone {bdd(table.strip)} deep along the north edge, and "
            "another along the south."
        ]
        for shape, at in table.fixtures:
            kinds = f" ({', '.join(shape.kinds)})" if shape.kinds else ""
            steps.append(f"Centre {shape.title}{kinds} on {self.spot(at)}.")
        return steps

    def entry(self, piece: Piece, leeway: i64) -> str:
        depth = self.table.strip + cast(Model, piece).card.scouting + leeway * BDD
        return f"wholly within {bdd(depth)} of your edge"

    def stride(self, piece: Piece) -> i64:
        return cast(Model, piece).card.move

    def range(self, piece: Piece) -> i64:
        return cast(Model, piece).range


def bdd(length: i64) -> str:
    return f"{length_in_bdd(length):g} BDD"
