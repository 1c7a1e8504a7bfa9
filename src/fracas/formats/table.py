"""Tables, terrain, pieces and armies of the open-table rule set."""

from itertools import cycle
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from fracas.core.dice import HANDFUL
from fracas.formats.blocks import MOST_PIECES
from fracas.formats.checking import Model, Name, Prose, Title, Versioned, one_of, snake
from fracas.formats.grid import Omissions
from fracas.table.geometry import LARGEST_TABLE, LONGEST_RANGE, vector
from fracas.table.points import price
from fracas.table.polygon import convex_order
from fracas.table.terrain import BLOCKING, KINDS
from fracas.table.traits import TRAITS

HIGHEST_RATING = 12
LARGEST_SIZE = 8
MOST_PIERCE = 6


def _traits(names: list[str], on_weapon: bool) -> list[str]:
    """Each comes back in one spelling, such as `flying` or `blast(3)`."""
    known = [name for name, trait in TRAITS.items() if trait.on_weapon == on_weapon]
    found: dict[str, str] = {}
    for text in names:
        name = text.rstrip("0123456789_") or text
        number = text.removeprefix(name).strip("_")
        if name in TRAITS and name not in known:
            raise ValueError(f"{name} is a trait of a {'piece' if on_weapon else 'weapon'}")
        takes_number = TRAITS[one_of("trait", name, known)].number
        if number and not takes_number:
            raise ValueError(f"{name} takes no number")
        if takes_number and not (number.isdecimal() and 1 <= int(number) <= HIGHEST_RATING):
            raise ValueError(f"{name} needs a number from 1 to {HIGHEST_RATING}, as in {name}(2)")
        if name in found:
            raise ValueError(f"{name} is given twice")
        found[name] = f"{name}({int(number)})" if number else name
    return list(found.values())


Traits = Annotated[list[Name], Field(max_length=len(TRAITS))]
Kind = Annotated[Name, AfterValidator(lambda name: one_of("kind of terrain", name, KINDS))]
Roll = Annotated[int, Field(ge=1, le=7)]
Wounds = Annotated[int, Field(ge=1, le=100)]
Coordinate = Annotated[float, Field(ge=-LARGEST_TABLE, le=LARGEST_TABLE)]
ListPoints = Annotated[float | None, Field(ge=0, le=1_000_000)]
"""The price in the list that it was imported from."""
Point = tuple[Coordinate, Coordinate]
Side = Annotated[float, Field(ge=2, le=LARGEST_TABLE)]


class Weapon(Model):
    name: Title = ""
    range: float = Field(default=0, ge=0, le=LONGEST_RANGE)
    dice: int = Field(ge=1, le=HANDFUL)
    pierce: int = Field(default=0, ge=0, le=MOST_PIERCE)
    traits: Annotated[Traits, AfterValidator(lambda names: _traits(names, on_weapon=True))] = []


class Piece(Versioned):
    name: Title = Field(min_length=1)
    about: Prose = ""
    emblem: Annotated[Title, BeforeValidator(snake)] = ""
    points: int = Field(default=0, ge=0, le=100_000)
    """If left out, the formula's."""
    size: int = Field(default=1, ge=1, le=LARGEST_SIZE)
    defining_distance: float | None = Field(default=None, gt=0, le=12)
    move: float = Field(default=3, ge=0, le=LONGEST_RANGE)
    skill: Roll = 4
    armour: Roll = 4
    wounds: Wounds = 1
    weapons: list[Weapon] = Field(default=[], max_length=8)
    traits: Annotated[Traits, AfterValidator(lambda names: _traits(names, on_weapon=False))] = []
    list_points: ListPoints = None
    not_modelled: Omissions = []

    @model_validator(mode="after")
    def _is_priced(self) -> Self:
        self.points = self.points or price(self.model_dump())
        return self


class Troop(Piece):
    count: int = Field(default=1, ge=1, le=MOST_PIECES)


class Army(Versioned):
    name: Title = ""
    about: Prose = ""
    fit: bool = False
    """Whether the list is cut or repeated to fit the scenario's points."""
    pieces: list[Troop] = Field(min_length=1, max_length=MOST_PIECES)
    source: Title = ""
    list_points: ListPoints = None
    not_modelled: Omissions = []

    def cost(self) -> int:
        return sum(troop.points * troop.count for troop in self.pieces)

    def fielded(self, limit: int | None) -> list[int]:
        """For each piece that takes the field, its index in `pieces`."""
        listed = [index for index, troop in enumerate(self.pieces) for _ in range(troop.count)]
        if limit is not None and self.fit:
            listed = self._fitted(listed, limit)
        elif limit is not None and self.cost() > limit:
            raise ValueError(f"costs {self.cost()} points, over the limit of {limit}")
        if len(listed) > MOST_PIECES:
            raise ValueError(f"has more than {MOST_PIECES} pieces")
        return listed

    def _fitted(self, listed: list[int], limit: int) -> list[int]:
        if self.pieces[0].points > limit:
            raise ValueError(f"its first piece costs {self.pieces[0].points}, over the {limit}")
        fitted: list[int] = []
        for index in cycle(listed):
            limit -= self.pieces[index].points
            if limit < 0:
                break
            fitted.append(index)
        return fitted


class Terrain(Model):
    """A piece of terrain."""

    name: Title = ""
    """What players call it."""
    about: Prose = ""
    """What players read about it."""
    points: list[Point] = Field(min_length=3, max_length=24)
    """The corners of a convex polygon, in order, each as `[x, y]`."""
    kinds: list[Kind] = Field(min_length=1, max_length=len(KINDS))
    """Any of `blocking`, `cover` and `rough`."""
    armour: Roll | None = None
    """Its save, if it can be destroyed."""
    wounds: Wounds | None = None
    """The wounds that destroy it."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.points[0] == self.points[-1]:
            self.points.pop()
        if any(max(axis) - min(axis) > LARGEST_TABLE for axis in zip(*self.points, strict=True)):
            raise ValueError(f"points: the polygon is over {LARGEST_TABLE} BDD across")
        if convex_order([vector(x, y) for x, y in self.points]) is None:
            raise ValueError(
                "points: the polygon is concave, flat or crosses itself. Give the corners of a "
                "convex one in order, and join several for other shapes"
            )
        if (self.armour is None) != (self.wounds is None):
            raise ValueError("give both armour and wounds, or neither")
        if self.wounds and BLOCKING not in self.kinds:
            raise ValueError("only blocking terrain can have armour and wounds")
        return self


class Table(Versioned):
    name: Title = ""
    about: Prose = ""
    size: tuple[Side, Side]
    deployment_depth: float = Field(default=4, gt=0, le=LARGEST_TABLE / 2)
    terrain: list[Terrain] = Field(default=[], max_length=60)

    def has_point(self, x: float, y: float) -> bool:
        return 0 <= x <= self.size[0] and 0 <= y <= self.size[1]

    @model_validator(mode="after")
    def _holds_its_terrain(self) -> Self:
        for number, terrain in enumerate(self.terrain, 1):
            for point in terrain.points:
                if not self.has_point(*point):
                    raise ValueError(f"terrain.{number}.points: {list(point)} is off the table")
        return self


# The blocks that only the open table can serve


class TerrainPlacing(Model):
    """Table only: after a roll-off, the players take turns to place terrain."""

    each: int = Field(default=3, ge=0, le=12)
    """How many pieces each player places."""
    apart: float = Field(default=1, ge=0, le=12)
    """The least gap between two pieces."""
    kit: dict[Name, Terrain] = Field(min_length=1, max_length=40)
    """The shapes to choose from."""


class Zones(Model):
    """Table only: the players place spawning zones, outside the deployment zones."""

    each: int = Field(default=2, ge=0, le=8)
    """How many each player places."""
    apart: float = Field(default=1, ge=0, le=12)
    """The least gap from other terrain."""
    spacing: float = Field(default=0.25, ge=0, le=0.5)
    """The least gap between zones, as a share of the table's shorter side."""
    across: float = Field(default=2, ge=0.5, le=12)
    """A zone's width."""
    rule: Title = "zones"
    """What the log calls the rule for a zone that has no room."""

    def octagon(self) -> Terrain:
        far = self.across / 2
        near = far * (2**0.5 - 1)
        half = [(far, -near), (far, near), (near, far), (-near, far)]
        points = half + [(-x, -y) for x, y in half]
        return Terrain(name="Spawning zone", points=points, kinds=[BLOCKING])
