"""Where one move can take a model (T7, T8), and the best of those places for getting somewhere."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fracas.core.pieces import NOBODY
from fracas.core.places import NOWHERE
from fracas.table.geometry import (
    BDD,
    COMPASS,
    POINTS,
    bearing,
    is_within,
    length,
    length_in_bdd,
    toward,
    turned,
)
from fracas.table.models import ENGAGEMENT, Model
from fracas.table.routes import CLEAR, MARGIN, NO_LIMIT, Course, along, path_length
from fracas.table.spots import Spots
from fracas.table.state import TableState

LENGTHS: Final = 3
FIXED_SLOTS: Final[i64] = 1 + POINTS * LENGTHS
"""Staying put, then each direction at each length. Those after are toward a piece or an item."""
MOST_SLOTS: Final = 2048
STEP_BACK: Final[i64] = BDD // 4


def item_slot(index: i64) -> i64:
    return min(FIXED_SLOTS + 2 * index + 1, MOST_SLOTS - 1)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Walk(Spots):
    def __init__(self, battle: TableState, model: Model) -> None:
        sights = max(len(battle.pieces), len(battle.items))
        super().__init__(min(FIXED_SLOTS + 2 * sights, MOST_SLOTS))
        self.battle: Final = battle
        self.model: Final = model
        self.start: Final = model.at
        self.move: Final = model.card.move
        self._samples = vec[i64]()
        self.course: Final = Course(battle, model)
        self.minds_rough: Final = not (model.card.flies or model.card.strides)
        is_mired = self.minds_rough and battle.is_rough(model.at, model.at)
        self.farthest: Final = self.move // 2 if is_mired else self.move

    # What is legal

    def has(self, place: i64) -> bool:
        if not is_within(place - self.start, self.farthest) or not self._fits(place):
            return place == self.start
        return self._is_straight(place) or len(self.path(place)) > 0

    def _fits(self, place: i64) -> bool:
        return self.battle.crowding(place, self.model.radius, self.course.near) is None

    def _is_straight(self, place: i64) -> bool:
        shuns_rough = self.minds_rough and not is_within(place - self.start, self.move // 2)
        return (
            self.model.card.flies or self.course.obstacle(self.start, place, shuns_rough) == CLEAR
        )

    def path(self, place: i64) -> vec[i64]:
        """A legal path to a place where the base fits, or an empty one."""
        if self.model.card.flies:
            return vec[i64]([self.start, place])
        if not self.minds_rough:
            return self.course.route(place, 0, self.move, False)
        short_cut = self.course.route(place, 0, self.move // 2, False)
        if len(short_cut) or self.farthest < self.move or self.battle.is_rough(place, place):
            return short_cut
        return self.course.route(place, 0, self.move, True)

    def why_not(self, place: i64) -> str | None:
        if self.has(place):
            return None
        move, span = length_in_bdd(self.move), length_in_bdd(length(place - self.start))
        if span > move:
            return f"it is {span:g} BDD away, and the move is {move:g}"
        if not self._fits(place):
            return self.battle.crowding(place, self.model.radius, self.course.near)
        if len(self.course.route(place, 0, self.move, False)):
            return f"a move that touches rough ground is at most {move / 2:g} BDD"
        return f"terrain or an enemy bars every path of {move:g} BDD or less"

    # What is offered

    def slot(self, index: i64) -> i64:
        place = self._sample(index)
        if place != NOWHERE and self.has(place) and self.code(place) == index:
            return place
        return NOWHERE

    def code(self, place: i64) -> i64:
        """Its first slot. A point that is not offered has the code of staying put."""
        for index in range(self.slots):
            if index == len(self._samples):
                self._samples = append(self._samples, self._sample(index))
            if self._samples[index] == place:
                return index
        return 0

    def _sample(self, index: i64) -> i64:
        if index == 0:
            return self.start
        if index < FIXED_SLOTS:
            share = LENGTHS - (index - 1) // POINTS
            return self.start + bearing(index - 1, self.farthest * share // LENGTHS)
        battle, number = self.battle, (index - FIXED_SLOTS) // 2
        if (index - FIXED_SLOTS) % 2:
            if number >= len(battle.items) or battle.items[number].holder != NOBODY:
                return NOWHERE
            return toward(self.start, battle.items[number].at, self.farthest)
        if number >= len(battle.pieces) or battle.pieces[number].at == NOWHERE:
            return NOWHERE
        other = battle.model(number)
        gap = self.model.gap(self.start, other) - MARGIN
        if gap <= 0:
            return NOWHERE
        return toward(self.start, other.at, min(gap, self.farthest))

    # Getting somewhere

    def towards(self, goal: i64, short: i64) -> i64:
        """As far as it can go along the shortest way to within `short` of a point."""
        return self.follow(self.way_to(goal, short), goal)

    def way_to(self, goal: i64, short: i64) -> vec[i64]:
        """The shortest path, however long. If there is none, the straight line."""
        if is_within(goal - self.start, short):
            return vec[i64]([self.start])
        way = vec[i64]()
        if not self.model.card.flies:
            way = self.course.route(goal, short, NO_LIMIT, False)
        return way if len(way) else vec[i64]([self.start, toward(goal, self.start, short)])

    def follow(self, way: vec[i64], goal: i64) -> i64:
        """The farthest legal point along a path, or close beside it."""
        # Each leg of a bent path is rounded up, so it is not followed to the very limit.
        distance = min(path_length(way), self.farthest - MARGIN * i64(len(way) > 2))
        while distance > 0:
            place = along(way, distance)
            if self.has(place):
                return place
            if not self._fits(place):
                place = self._beside(place, goal)
                if place != NOWHERE:
                    return place
            distance -= STEP_BACK
        return self.start

    def _beside(self, taken: i64, goal: i64) -> i64:
        """A little to one side of a place that is taken, if that is still progress."""
        for point in range(1, POINTS, POINTS - 2):
            place = toward(
                self.start, self.start + turned(taken - self.start, COMPASS[point]), self.farthest
            )
            if is_within(goal - place, length(goal - self.start) - STEP_BACK) and self.has(place):
                return place
        return NOWHERE

    def up_to(self, target: Model) -> i64:
        """Into contact with a model, or as near as it can get."""
        model = self.model
        contact = model.radius + target.radius + MARGIN
        if model.is_within(self.start, target, self.farthest + ENGAGEMENT):
            facing = toward(target.at, self.start, contact) - target.at
            for step in range(POINTS):
                point = (step + 1) // 2 if step % 2 else (POINTS - step // 2) % POINTS
                place = toward(
                    self.start, target.at + turned(facing, COMPASS[point]), self.farthest
                )
                if model.touches(place, target) and self.has(place):
                    return place
        return self.towards(target.at, contact)
