"""The search behind `fracas.tune`.

Settings are a few small whole numbers, and a rate need not rise or fall steadily with any of them.
So a grid of values races on the same seeds, the nearer half playing on, and the grid is then drawn
finer round the winner. That repeats exactly, and spends few games on hopeless values.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.lab.plan import Plan
from fracas.lab.simulation import gather, no_games
from fracas.lab.trials import Point, Tuning
from fracas.lab.workers import Crew

GRID_SIDES = {1: 12, 2: 6, 3: 4, 4: 4}
"""By the number of keys: how many values of each a grid has."""
FIRST_HEAT = 50
FINALISTS = 3


@dataclass
class Race:
    tuning: Tuning
    plan_for: Callable[[Document], Plan]
    crew: Crew
    games: int
    progress: Callable[[Tuning], object]

    def run(self) -> None:
        tuning = self.tuning
        windows = [range(one.steps + 1) for one in tuning.ranges]
        holder: list[Point] = []
        while True:
            axes = [_spread(window, GRID_SIDES[len(windows)]) for window in windows]
            best = self._race(sorted({*product(*axes), *holder}))
            is_finest = all(len(a) == len(w) for a, w in zip(axes, windows, strict=True))
            if is_finest or tuning.miss(best) <= tuning.tolerance / 2:
                break
            windows = list(map(_around, best, axes, windows))
            holder = [best]
        self._confirm(best)

    def _race(self, points: list[Point]) -> Point:
        tuning, heat = self.tuning, FIRST_HEAT
        points = [point for point in points if self._is_legal(point)]
        while True:
            for point in points:
                self._play(point, min(heat, self.games))
            points.sort(key=tuning.miss)
            if heat >= self.games:
                return points[0]
            # Luck may have put a good one in the worse half, so a few stay while they are in doubt.
            worst_case = tuning.miss(points[0]) + self._doubt(points[0])
            likely = [one for one in points if tuning.miss(one) - self._doubt(one) <= worst_case]
            points = likely[: max(len(points) // 2, FINALISTS)]
            if len(points) == 1:
                return points[0]
            heat *= 2

    def _doubt(self, point: Point) -> float:
        rate = self.tuning.trials[point].win_rates[self.tuning.side]
        return (rate.high - rate.low) / 2

    def _is_legal(self, point: Point) -> bool:
        try:
            self.plan_for(self.tuning.values_at(point))
        except BadInput:
            self.tuning.illegal.add(point)
        return point not in self.tuning.illegal

    def _play(self, point: Point, games: int) -> None:
        tuning = self.tuning
        so_far = tuning.trials.get(point) or no_games(self.plan_for(tuning.values_at(point)))
        for results, _ in gather(self.crew, so_far, max(games, so_far.games)):
            tuning.trials[point] = results
            self.progress(tuning)

    def _confirm(self, best: Point) -> None:
        tuning, plan = self.tuning, self.tuning.trials[best].plan
        tuning.values = tuning.values_at(best)
        fresh = replace(plan, seed=plan.seed_of(self.games))
        for results, _ in gather(self.crew, no_games(fresh), self.games):
            tuning.confirming = results.games
            self.progress(tuning)
        tuning.confirming, tuning.confirmation = 0, results


def _spread(window: range, count: int) -> list[int]:
    """Up to so many of its members, evenly apart, with both ends."""
    return sorted({window[round(n * (len(window) - 1) / (count - 1))] for n in range(count)})


def _around(step: int, tried: list[int], window: range) -> range:
    """What lies between a step's neighbours among those tried."""
    low = max((one + 1 for one in tried if one < step), default=window.start)
    return range(low, min((one for one in tried if one > step), default=window.stop))
