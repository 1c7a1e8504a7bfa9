"""Shortest paths for a round base.

A path is straight lines that bend only at the corners of a ring drawn round each obstacle.
The search is A*, and it draws an obstacle's ring only once a line has run into it.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fracas.table.geometry import POINTS, bearing, cross, is_within, length, passes_near, toward
from fracas.table.models import Model
from fracas.table.state import TableState

CLEAR: Final = -1
NO_LIMIT: Final = 1 << 20
MARGIN: Final = 4
"""How much farther out than it must be a ring is drawn, so that rounding never spoils it."""
MOST_BENDS: Final = 150
"""A search gives up once it has been to this many corners."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Course:
    """What is in a model's way. Bases more than one move off are left out."""

    def __init__(self, battle: TableState, model: Model) -> None:
        self.battle: Final = battle
        self.model: Final = model
        near = vec[Model](capacity=16)
        for other in battle.models:
            if model.is_within(model.at, other, model.card.move) and other is not model:
                near = append(near, other)
        self.near: Final = near

    def obstacle(self, start: i64, end: i64, shuns_rough: bool) -> i64:
        """Something that bars a straight line, numbered by walls, rough and bases. Or CLEAR."""
        battle, model = self.battle, self.model
        number: i64 = 0
        for wall in battle.walls:
            if wall.is_swept(start, end, model.radius):
                return number
            number += 1
        for ground in battle.rough:
            if shuns_rough and ground.meets(start, end):
                return number
            number += 1
        for other in self.near:
            clearance = model.radius + other.radius
            if other.side != model.side and passes_near(start, end, other.at, clearance):
                return number
            number += 1
        return CLEAR

    def ring(self, obstacle: i64) -> vec[i64]:
        walls, rough = self.battle.walls, self.battle.rough
        if obstacle < len(walls):
            return walls[obstacle].polygon.ring(walls[obstacle].at, self.model.radius + MARGIN)
        obstacle -= len(walls)
        if obstacle < len(rough):
            return rough[obstacle].polygon.ring(rough[obstacle].at, MARGIN)
        base = self.near[obstacle - len(rough)]
        # The corners of an octagon are 1.0824 times as far out as its sides.
        reach = (self.model.radius + base.radius + MARGIN) * 1083 // 1000
        ring = vec[i64](capacity=POINTS // 2)
        for point in range(0, POINTS, 2):
            ring = append(ring, base.at + bearing(point, reach))
        return ring

    def route(self, goal: i64, short: i64, limit: i64, shuns_rough: bool) -> vec[i64]:
        """The shortest path that stops `short` of the goal. Empty if none is within `limit`."""
        start = self.model.at
        end = toward(goal, start, short)
        if not is_within(end - start, limit):
            return vec[i64]()
        obstacle = self.obstacle(start, end, shuns_rough)
        if obstacle == CLEAR:
            return vec[i64]([start, end])
        return _Search(self, goal, short, limit, shuns_rough).run(obstacle)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Corner:
    """A point on a path, with the way to it."""

    def __init__(self, at: i64, walked: i64, before: "_Corner | None", bound: i64) -> None:
        self.at: Final = at
        self.walked: Final = walked
        self.before: Final = before
        self.bound: Final = bound
        """The least that the whole path can measure."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Search:
    def __init__(
        self, course: Course, goal: i64, short: i64, limit: i64, shuns_rough: bool
    ) -> None:
        self.course: Final = course
        self.goal: Final = goal
        self.short: Final = short
        self.limit: Final = limit
        self.shuns_rough: Final = shuns_rough
        self.reached = vec[_Corner](capacity=8)
        self.untried = vec[_Corner](capacity=16)
        self.tried: i64 = 0
        """How many at the start of `untried` are done with."""
        self.obstacles = vec[i64](capacity=4)
        self.rings = vec[vec[i64]](capacity=4)

    def run(self, obstacle: i64) -> vec[i64]:
        self.reached = append(self.reached, _Corner(self.course.model.at, 0, None, 0))
        self._meet(obstacle)
        while self.tried < len(self.untried) and len(self.reached) < MOST_BENDS:
            corner = self._most_promising()
            before = corner.before
            if (
                before is None
                or self._is_reached(corner.at)
                or not self._is_clear(before, corner.at)
            ):
                continue
            end = toward(self.goal, corner.at, self.short)
            if self._is_clear(corner, end):
                return _path(corner, end)
            self.reached = append(self.reached, corner)
            for ring in self.rings:
                self._head_round(corner, ring)
        return vec[i64]()

    def _most_promising(self) -> _Corner:
        untried, best = self.untried, self.tried
        for index in range(self.tried + 1, len(untried)):
            if untried[index].bound < untried[best].bound:
                best = index
        corner = untried[best]
        untried[best] = untried[self.tried]
        self.tried += 1
        return corner

    def _is_reached(self, point: i64) -> bool:
        return any(corner.at == point for corner in self.reached)

    def _is_clear(self, corner: _Corner, end: i64) -> bool:
        obstacle = self.course.obstacle(corner.at, end, self.shuns_rough)
        if obstacle != CLEAR and obstacle not in self.obstacles:
            self._meet(obstacle)
        return obstacle == CLEAR

    def _meet(self, obstacle: i64) -> None:
        ring = self.course.ring(obstacle)
        self.obstacles = append(self.obstacles, obstacle)
        self.rings = append(self.rings, ring)
        for corner in self.reached:
            self._head_round(corner, ring)

    def _head_round(self, corner: _Corner, ring: vec[i64]) -> None:
        """From outside a ring, a shortest path can only graze it. From inside, try any way out."""
        is_outside = False
        before, point = ring[-2], ring[-1]
        for after in ring:
            line = point - corner.at
            one, other = cross(line, before - point), cross(line, after - point)
            if line != 0 and (min(one, other) >= 0 or max(one, other) <= 0):
                is_outside = True
                self._head_for(corner, point)
            before, point = point, after
        if not is_outside:
            for point in ring:
                self._head_for(corner, point)

    def _head_for(self, corner: _Corner, point: i64) -> None:
        if self.course.battle.is_on_table(point, self.course.model.radius):
            walked = corner.walked + length(point - corner.at)
            bound = walked + max(length(self.goal - point) - self.short, 0)
            if bound <= self.limit:
                self.untried = append(self.untried, _Corner(point, walked, corner, bound))


def _path(last: _Corner, end: i64) -> vec[i64]:
    backwards = vec[i64]([end])
    corner: _Corner | None = last
    while corner is not None:
        backwards = append(backwards, corner.at)
        corner = corner.before
    path = backwards[:]
    for index in range(len(path)):
        path[index] = backwards[-1 - index]
    return path


def path_length(path: vec[i64]) -> i64:
    total: i64 = 0
    for index in range(1, len(path)):
        total += length(path[index] - path[index - 1])
    return total


def along(path: vec[i64], distance: i64) -> i64:
    """The point that far along a path, or its end."""
    for index in range(1, len(path)):
        leg = length(path[index] - path[index - 1])
        if leg > distance:
            return toward(path[index - 1], path[index], distance)
        distance -= leg
    return path[-1]
