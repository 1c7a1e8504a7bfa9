"""Terrain: the shapes that a scenario defines, and the features made of them on the table."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.documents import Document
from fracas.core.fields import Fields, Record
from fracas.core.scenery import Scenery
from fracas.table.geometry import in_bdd
from fracas.table.polygon import Polygon

BLOCKING: Final = "blocking"
COVER: Final = "cover"
ROUGH: Final = "rough"
KINDS: Final = (BLOCKING, COVER, ROUGH)


@final
class Shape(Scenery):
    """A polygon about the origin. With no `health` it is indestructible."""

    def __init__(
        self,
        name: str,
        title: str,
        help: str,
        spawn_zone: bool,
        polygon: Polygon,
        kinds: list[str],
        armour: i64,
        health: i64,
    ) -> None:
        super().__init__(name, title, help, spawn_zone)
        self.polygon: Final = polygon
        self.kinds: Final = kinds
        self.armour: Final = armour
        self.health: Final = health
        self.index: i64 = 0


@final
@mypyc_attr(acyclic=True)
class Feature(Record):
    """A shape with its origin `at` a place."""

    def __init__(self, shape: Shape, at: i64) -> None:
        self.shape: Final = shape
        self.polygon: Final = shape.polygon
        self.at = at
        self.wounds: i64 = 0

    def fields(self, f: Fields) -> None:
        self.at = f.number("at", self.at)
        self.wounds = f.number("wounds", self.wounds)

    def health_left(self) -> i64:
        return self.shape.health - self.wounds

    def kinds(self) -> list[str]:
        """T15: what is destroyed becomes rough cover."""
        return [COVER, ROUGH] if self.wounds and self.health_left() == 0 else self.shape.kinds

    def contains(self, point: i64) -> bool:
        return self.polygon.contains(point - self.at)

    def meets(self, start: i64, end: i64) -> bool:
        return self.polygon.meets(start - self.at, end - self.at)

    def is_near(self, point: i64, reach: i64) -> bool:
        return self.polygon.is_near(point - self.at, reach)

    def is_swept(self, start: i64, end: i64, reach: i64) -> bool:
        return self.polygon.is_swept(start - self.at, end - self.at, reach)

    def described(self, index: int) -> Document:
        return {
            "terrain": f"terrain-{index + 1}",
            "name": self.shape.title,
            "at": in_bdd(self.at),
            "points": [in_bdd(self.at + corner) for corner in self.polygon.corners],
            "kinds": self.kinds().copy(),
            "spawn_zone": self.shape.spawn_zone,
            "armour": self.shape.armour or None,
            "health": self.health_left() or None,
        }
