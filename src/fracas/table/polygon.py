"""Convex polygons. A polygon includes its edges."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.table.geometry import UNIT, across, cross, dot, down, normal, passes_near, scaled

SHARPEST_BEND: Final[i64] = UNIT * UNIT * 2 // 3
"""The dot product of two directions a little over an eighth of a turn apart."""


def convex_order(corners: list[int]) -> list[int] | None:
    """The corners, turning the way that `Polygon` expects. None unless they are convex."""
    for order in (corners, corners[::-1]):
        edges = list(zip(order, order[1:] + order[:1], strict=True))
        sides = [cross(b - a, corner - a) for a, b in edges for corner in order]
        if len(set(order)) == len(order) and min(sides) >= 0 and max(sides) > 0:
            return order
    return None


@final
class Polygon:
    def __init__(self, corners: list[int]) -> None:
        order = convex_order(corners)
        if order is None:
            raise ValueError("the points are not the corners of a convex polygon")
        self.corners: Final = vec[i64](order)
        self.left: Final[i64] = min([int(across(corner)) for corner in order])
        self.right: Final[i64] = max([int(across(corner)) for corner in order])
        self.top: Final[i64] = min([int(down(corner)) for corner in order])
        self.bottom: Final[i64] = max([int(down(corner)) for corner in order])
        self._pivots = vec[i64]()
        self._spokes = vec[i64]()
        for index, corner in enumerate(order):
            after = order[(index + 1) % len(order)]
            self._add_bends(corner, normal(corner - order[index - 1]), normal(after - corner))

    def _add_bends(self, corner: i64, before: i64, after: i64) -> None:
        """Where the way round a corner bends, between the normals of its two edges."""
        if dot(before, after) < SHARPEST_BEND:
            middle = normal(after - before)
            self._add_bends(corner, before, middle)
            self._add_bends(corner, middle, after)
        elif cross(before, after) > 0:
            mitre = scaled(before + after, UNIT * UNIT, UNIT * UNIT + dot(before, after))
            self._pivots = append(self._pivots, corner)
            self._spokes = append(self._spokes, mitre)

    def ring(self, at: i64, clearance: i64) -> vec[i64]:
        """The corners of a way round it that keeps `clearance` away, with it moved to `at`."""
        ring = self._pivots[:]
        for index in range(len(ring)):
            ring[index] += at + scaled(self._spokes[index], clearance, UNIT)
        return ring

    def is_far_from(self, start: i64, end: i64, reach: i64) -> bool:
        """A quick test by bounding boxes. If true, the line is over `reach` away."""
        x1, x2, y1, y2 = across(start), across(end), down(start), down(end)
        return (
            max(x1, x2) < self.left - reach
            or min(x1, x2) > self.right + reach
            or max(y1, y2) < self.top - reach
            or min(y1, y2) > self.bottom + reach
        )

    def contains(self, point: i64) -> bool:
        return self.meets(point, point)

    def meets(self, start: i64, end: i64) -> bool:
        """Whether a line touches it. They are apart if the line or an edge separates them."""
        if self.is_far_from(start, end, 0):
            return False
        to_left = to_right = False
        before = self.corners[-1]
        for corner in self.corners:
            edge = corner - before
            if cross(edge, start - corner) < 0 and cross(edge, end - corner) < 0:
                return False
            side = cross(end - start, corner - start)
            to_left = to_left or side <= 0
            to_right = to_right or side >= 0
            before = corner
        return to_left and to_right

    def is_near(self, point: i64, reach: i64) -> bool:
        """Whether a point is in it, or less than `reach` from it."""
        if self.is_far_from(point, point, reach):
            return False
        inside = True
        before = self.corners[-1]
        for corner in self.corners:
            if cross(corner - before, point - corner) < 0:
                if passes_near(before, corner, point, reach):
                    return True
                inside = False
            before = corner
        return inside

    def is_swept(self, start: i64, end: i64, reach: i64) -> bool:
        """Whether a disc of radius `reach`, clear of it at the start, hits it on the way."""
        if self.is_far_from(start, end, reach):
            return False
        if self.meets(start, end) or self.is_near(end, reach):
            return True
        return any(passes_near(start, end, corner, reach) for corner in self.corners)

    def is_near_polygon(self, other: "Polygon", at: i64, reach: i64) -> bool:
        """Whether another, moved to `at`, overlaps it or is less than `reach` from it."""
        x, y = across(at), down(at)
        if max(self.left - other.right - x, other.left + x - self.right) > reach:
            return False
        if max(self.top - other.bottom - y, other.top + y - self.bottom) > reach:
            return False
        before = other.corners[-1]
        for corner in other.corners:
            if self.is_swept(before + at, corner + at, reach):
                return True
            before = corner
        return other.contains(self.corners[0] - at)
