"""The places that questions offer. Any legal point is accepted, and a sample of them is listed."""

from abc import abstractmethod
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fracas.core.places import NOWHERE, Places, place_at
from fracas.core.rng import Rng
from fracas.table.geometry import BDD, across, down, length_in_bdd
from fracas.table.models import Model
from fracas.table.state import TableState
from fracas.table.terrain import Feature, Shape

PITCH: Final[i64] = BDD // 2
"""The spacing of the points offered for placing something."""
SHUFFLE: Final = 10_007
"""A prime above the number of such points, so that its multiples visit each of them once."""
DARTS: Final = 8


@mypyc_attr(acyclic=True)
class Spots(Places):
    """Each of `slots` holds a point or is empty. They are filled in only when they must be."""

    def __init__(self, slots: i64) -> None:
        self.slots: Final = slots
        self._listed = vec[i64]()

    @abstractmethod
    def slot(self, index: i64) -> i64:
        """A legal point that no other slot holds, or NOWHERE."""

    @abstractmethod
    def why_not(self, place: i64) -> str | None: ...

    def has(self, place: i64) -> bool:
        return self.why_not(place) is None

    def listed(self) -> vec[i64]:
        if len(self._listed) == 0:
            for index in range(self.slots):
                place = self.slot(index)
                if place != NOWHERE:
                    self._listed = append(self._listed, place)
        return self._listed

    def size(self) -> i64:
        return len(self.listed())

    def at(self, index: i64) -> i64:
        return self.listed()[index]

    def is_empty(self) -> bool:
        return all(self.slot(index) == NOWHERE for index in range(self.slots))

    def is_single(self) -> bool:
        """There is always room for a choice, since the points between those listed count too."""
        return False

    def any(self, rng: Rng) -> i64:
        """A few darts usually hit. After those, no slot is tried twice."""
        for _dart in range(DARTS):
            place = self.slot(rng.below(self.slots))
            if place != NOWHERE:
                return place
        untried = vec[i64]([0] * self.slots)
        for index in range(self.slots):
            untried[index] = index
        for left in range(self.slots, 0, -1):
            index = rng.below(left)
            place = self.slot(untried[index])
            if place != NOWHERE:
                return place
            untried[index] = untried[left - 1]
        return NOWHERE


@mypyc_attr(acyclic=True)
class Lattice(Spots):
    """Points at even spacing within a box, listed in a scattered order."""

    def __init__(self, battle: TableState, left: i64, top: i64, right: i64, bottom: i64) -> None:
        self.battle: Final = battle
        self.left: Final = left
        self.top: Final = top
        self.right: Final = right
        self.bottom: Final = bottom
        self._column: Final = (left + PITCH - 1) // PITCH
        self._row: Final = (top + PITCH - 1) // PITCH
        self._columns: Final = max(right // PITCH - self._column + 1, 0)
        super().__init__(self._columns * max(bottom // PITCH - self._row + 1, 0))

    def is_in_box(self, place: i64) -> bool:
        return self.left <= across(place) <= self.right and self.top <= down(place) <= self.bottom

    def slot(self, index: i64) -> i64:
        cell = (index * SHUFFLE + self.slots // 2) % self.slots
        column, row = self._column + cell % self._columns, self._row + cell // self._columns
        place = place_at(column * PITCH, row * PITCH)
        return place if self.has(place) else i64(NOWHERE)

    def code(self, place: i64) -> i64:
        return down(place) // PITCH * (self.battle.width // PITCH + 1) + across(place) // PITCH

    def nearest(self, place: i64) -> i64:
        is_offered = across(place) % PITCH == 0 and down(place) % PITCH == 0
        return place if is_offered else super().nearest(place)


@final
@mypyc_attr(acyclic=True)
class Standing(Lattice):
    """Where a model may be put: wholly between two depths, and over `apart` from any enemy."""

    def __init__(self, battle: TableState, model: Model, top: i64, bottom: i64, apart: i64) -> None:
        edge = model.radius
        top, bottom = max(top, 0), min(bottom, battle.depth)
        super().__init__(battle, edge, top + edge, battle.width - edge, bottom - edge)
        self.model: Final = model
        self.apart: Final = apart

    def why_not(self, place: i64) -> str | None:
        battle, model = self.battle, self.model
        if battle.is_on_table(place, model.radius) and not self.is_in_box(place):
            return "the base must be wholly inside the deployment zone"
        if self.apart:
            for foe in battle.foes[model.side]:
                if model.is_within(place, foe, self.apart):
                    return "it is too close to an enemy"
        return battle.crowding(place, model.radius, battle.models)


@final
@mypyc_attr(acyclic=True)
class Siting(Lattice):
    """Where a piece of terrain may be put."""

    def __init__(self, battle: TableState, shape: Shape, apart: i64, spacing: i64) -> None:
        polygon = shape.polygon
        strip = battle.table.strip if shape.spawn_zone else 0
        right, bottom = battle.width - polygon.right, battle.depth - strip - polygon.bottom
        super().__init__(battle, -polygon.left, strip - polygon.top, right, bottom)
        self.shape: Final = shape
        self.apart: Final = apart
        self.spacing: Final = max(spacing, apart)

    def why_not(self, place: i64) -> str | None:
        if not self.is_in_box(place):
            if self.shape.spawn_zone:
                return "it must be wholly on the table, and outside both deployment zones"
            return "it must be wholly on the table"
        for feature in self.battle.features:
            if self._crowds(feature, place):
                least = length_in_bdd(self.least_gap(feature))
                return f"it is less than {least:g} BDD from a {feature.shape.title.lower()}"
        return None

    def has(self, place: i64) -> bool:
        """The same, without the words."""
        features = self.battle.features
        return self.is_in_box(place) and not any(self._crowds(one, place) for one in features)

    def _crowds(self, feature: Feature, place: i64) -> bool:
        least = self.least_gap(feature)
        return feature.polygon.is_near_polygon(self.shape.polygon, place - feature.at, least)

    def least_gap(self, feature: Feature) -> i64:
        return self.spacing if self.shape.spawn_zone and feature.shape.spawn_zone else self.apart


@mypyc_attr(acyclic=True)
class Marks(Places):
    """A few particular points, such as where items lie, each with its code."""

    def __init__(self) -> None:
        self.places = vec[i64]()
        self.codes = vec[i64]()

    def add(self, place: i64, code: i64) -> None:
        if place not in self.places:
            self.places = append(self.places, place)
            self.codes = append(self.codes, code)

    def size(self) -> i64:
        return len(self.places)

    def at(self, index: i64) -> i64:
        return self.places[index]

    def has(self, place: i64) -> bool:
        return place in self.places

    def code(self, place: i64) -> i64:
        return self.codes[list(self.places).index(place)]


@final
@mypyc_attr(acyclic=True)
class Walls(Marks):
    """Terrain as a target. Its centre is offered, and any point in it is accepted."""

    def __init__(self) -> None:
        super().__init__()
        self.features = vec[Feature]()

    def has(self, place: i64) -> bool:
        return any(feature.contains(place) for feature in self.features)
