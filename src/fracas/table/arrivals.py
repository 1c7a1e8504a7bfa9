"""Finding room for a unit: together, clear of every piece, and as near a point as can be."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.places import NOWHERE, place_at
from fracas.table.geometry import BDD, across, dot, down, is_under, is_within
from fracas.table.state import TableState

PITCH: Final[i64] = BDD // 4
"""The spacing of the spots that are tried."""
ELBOW_ROOM: Final[i64] = BDD // 10


def offsets_within(width: i64, depth: i64) -> vec[i64]:
    """One of each set of mirror images among the steps across a table, shortest first."""
    longer, shorter = int(max(width, depth) // PITCH), int(min(width, depth) // PITCH)
    steps = [(x * x + y * y, x, y) for x in range(longer + 1) for y in range(min(x, shorter) + 1)]
    return vec[i64]([place_at(x * PITCH, y * PITCH) for _, x, y in sorted(steps)])


@final
class Arrival:
    def __init__(self, battle: TableState, radius: i64, clearance: i64) -> None:
        self.battle: Final = battle
        self.radius: Final = radius
        self.clearance: Final = clearance
        self.stride: Final = 2 * radius + ELBOW_ROOM
        self.cramped = vec[i64]()
        """Spots in pockets that have proved too small for the unit."""
        # Whoever was too near the last spot is likely to be too near the next.
        self._last_crowder: i64 = 0
        self._last_berth: i64 = 0

    def places(self, side: i64, count: i64, anchor: i64) -> vec[i64]:
        equals = vec[i64]()
        last: i64 = 0
        for offset in self.battle.table.offsets():
            if len(equals) and dot(offset, offset) > dot(last, last):
                first = equals[self.battle.draw("spawn_spot", side, len(equals))]
                unit = self._first_to_fit(first, equals, count)
                if len(unit):
                    return unit
                equals = vec[i64]()
            equals = self._add_images(equals, anchor, offset)
            last = offset
        return vec[i64]()

    def _add_images(self, spots: vec[i64], anchor: i64, offset: i64) -> vec[i64]:
        x, y = across(offset), down(offset)
        for _turn in range(4):
            for _mirror in range(2):
                spot = anchor + place_at(x, y)
                if self._is_free(spot) and spot not in spots and not self._is_cramped(spot):
                    spots = append(spots, spot)
                x, y = y, x
            x, y = -y, x
        return spots

    def _is_free(self, spot: i64) -> bool:
        battle = self.battle
        if not battle.is_on_table(spot, self.radius):
            return False
        if is_under(self._last_crowder - spot, self._last_berth):
            return False
        for model in battle.models:
            berth = self.radius + model.radius + self.clearance
            if is_under(model.at - spot, berth):
                self._last_crowder, self._last_berth = model.at, berth
                return False
        return all(not wall.is_near(spot, self.radius) for wall in battle.walls)

    def _is_cramped(self, spot: i64) -> bool:
        return any(is_within(other - spot, self.stride) for other in self.cramped)

    def _first_to_fit(self, drawn: i64, equals: vec[i64], count: i64) -> vec[i64]:
        unit = self._gather(drawn, count)
        for spot in equals:
            if len(unit) == 0 and not self._is_cramped(spot):
                unit = self._gather(spot, count)
        return unit

    def _gather(self, first: i64, count: i64) -> vec[i64]:
        """A unit that spreads out from its first member. Empty if it runs out of room."""
        unit = vec[i64]([first])
        index: i64 = 0
        while len(unit) < count:
            if index == len(unit):
                for member in unit:
                    self.cramped = append(self.cramped, member)
                return vec[i64]()
            spot = self._next_to(unit[index], unit)
            if spot == NOWHERE:
                index += 1
            else:
                unit = append(unit, spot)
        return unit

    def _next_to(self, member: i64, unit: vec[i64]) -> i64:
        """The order of trying turns with the table, so that it favours neither edge."""
        is_far_half = 2 * member > self.battle.setup.far_corner()
        x, y = -self.stride if is_far_half else self.stride, i64(0)
        for turn in range(8):
            spot = member + (place_at(x, y) if turn < 4 else place_at(x - y, x + y))
            if spot not in unit and self._is_free(spot):
                return spot
            x, y = -y, x
        return NOWHERE
