"""`fracas.tune`: finding values that give a side a wanted win rate.

Settings are a few small whole numbers, and a rate need not rise or fall steadily with any of them.
So a grid of values races on the same seeds, the nearer half playing on, and the grid is then drawn
finer round the winner. That repeats exactly, and spends few games on hopeless values.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.formats import files
from fracas.formats.resolving import ScenarioFile
from fracas.lab.comparison import check_not_fixed, label
from fracas.lab.exporting import File, check_writable, frame
from fracas.lab.intervals import Rate
from fracas.lab.plan import Bots, Plan, Settings, Source, check_count, make_plan, resolver
from fracas.lab.results import Results
from fracas.lab.rewriting import rewritten
from fracas.lab.simulation import gather, no_games
from fracas.lab.verdict import title_of
from fracas.lab.workers import Crew

MOST_GAMES = 1_000_000
LARGEST_VALUE = 1_000_000
GRID_SIDES = {1: 12, 2: 6, 3: 4, 4: 4}
"""By the number of keys: how many values of each a grid has."""
FIRST_HEAT = 50
FINALISTS = 3
FRACTION_STEPS = 100
"""A range of fractions is cut into this many steps."""
TOLERANCE = 0.02

Point = tuple[int, ...]
"""For each key, how many steps up its range."""


class Range(NamedTuple):
    key: str
    low: float
    high: float

    @property
    def is_whole(self) -> bool:
        return isinstance(self.low, int) and isinstance(self.high, int)

    @property
    def steps(self) -> int:
        return int(self.high - self.low) if self.is_whole else FRACTION_STEPS

    def at(self, step: int) -> float:
        if self.is_whole:
            return self.low + step
        return float(f"{self.low + (self.high - self.low) * step / FRACTION_STEPS:.6g}")


@dataclass
class Tuning:
    side: str
    target: float
    tolerance: float
    ranges: list[Range]
    plan: Plan
    """With the least of each range."""
    trials: dict[Point, Results] = field(default_factory=dict, repr=False)
    illegal: set[Point] = field(default_factory=set, repr=False)
    """Combinations that the scenario does not allow."""
    values: Document = field(default_factory=dict)
    """The nearest to the target, once the search is over."""
    confirmation: Results | None = None
    """Those values on seeds that the search did not use, which might have flattered them."""
    confirming: int = 0
    """The games so far of a confirmation that is under way."""

    @property
    def games(self) -> int:
        runs = [*self.trials.values(), *filter(None, [self.confirmation])]
        return sum(results.games for results in runs) + self.confirming

    @property
    def rate(self) -> Rate | None:
        return self.confirmation.win_rates[self.side] if self.confirmation else None

    @property
    def reached(self) -> bool:
        """Whether the confirmed rate is within the tolerance, or its interval holds the target."""
        if (rate := self.rate) is None:
            return False
        return (
            abs(rate.rate - self.target) <= self.tolerance or rate.low <= self.target <= rate.high
        )

    def values_at(self, point: Point) -> Document:
        return {one.key: one.at(step) for one, step in zip(self.ranges, point, strict=True)}

    def miss(self, point: Point) -> float:
        return abs(self.trials[point].win_rates[self.side].rate - self.target)

    def verdict(self) -> str:
        side, target = title_of(self.plan, self.side), f"{self.target:.1%}"
        if self.confirmation is None or self.rate is None:
            return f"The search was stopped after {self.games:,} games, with nothing confirmed."
        found = f"{side} wins {self.rate} of {self.confirmation.games:,} fresh games"
        if self.reached:
            return f"The target of {target} is reached with {label(self.values)}: {found}."
        above = {one.win_rates[self.side].rate > self.target for one in self.trials.values()}
        why = "it falls between the values that were tried"
        if len(above) == 1:
            why = f"{side} wins {'more' if True in above else 'less'} with every value tried"
        nearest = f"The nearest is {label(self.values)}, where {found}."
        if self.rate.low - self.tolerance <= self.target <= self.rate.high + self.tolerance:
            return f"The target of {target} was narrowly missed: try more games. {nearest}"
        return f"The target of {target} cannot be reached in these ranges: {why}. {nearest}"

    def table(self) -> list[Document]:
        """A row for each combination that the search tried."""
        return [
            self.values_at(point)
            | {"games": results.games}
            | results.win_rates[self.side]._asdict()
            for point, results in sorted(self.trials.items())
        ]

    def to_frame(self) -> Any:
        return frame(self.table())

    def to_dict(self) -> Document:
        """What `fracas tune --json` prints."""
        return {
            "scenario": self.plan.scenario.id,
            "seed": self.plan.seed,
            "side": self.side,
            "target": self.target,
            "reached": self.reached,
            "verdict": self.verdict(),
            "values": self.values,
            "confirmation": self.confirmation and self.confirmation.to_dict(),
            "trials": self.table(),
            "illegal": [self.values_at(point) for point in sorted(self.illegal)],
        }

    def __repr__(self) -> str:
        return f"<{self.verdict()}>"


def tune(
    scenario: Source,
    vary: Mapping[str, tuple[float, float]],
    target: Mapping[str, float],
    games: int = 2000,
    seed: int | None = None,
    *,
    tolerance: float = TOLERANCE,
    out: File | None = None,
    bots: Bots | None = None,
    settings: Settings | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[Tuning], object] | None = None,
    crew: Crew | None = None,
) -> Tuning:
    """Search `vary`, a `(low, high)` for each key, for a `target` such as `{"delta": 0.5}`.

    The finalists play `games` games, and so does the confirmation. If the target is reached,
    the scenario is written to `out` with the values found and the `settings`.
    See `simulate` for the rest.
    """
    check_count("games", games, MOST_GAMES)
    crew = crew or Crew(workers, cluster)
    fixed, resolve, ranges = dict(settings or {}), resolver(scenario), checked_ranges(vary)
    check_not_fixed(vary, fixed)
    least = {one.key: one.low for one in ranges}
    first = make_plan(resolve, fixed | least, bots, seed)
    for one in ranges:
        resolve(fixed | least | {one.key: one.high})
    if not 0 <= tolerance <= 0.5:
        raise BadInput(f"the tolerance must be from 0 to 0.5, not {tolerance!r}")
    side, rate = _checked_target(target, first)
    tuning = Tuning(side, rate, tolerance, ranges, first)

    def plan_for(values: Document) -> Plan:
        return make_plan(resolve, fixed | values, bots, first.seed)

    def text_with(values: Document) -> str:
        if callable(scenario) or out is None:
            raise BadInput("only a scenario that is a file can be written")
        return rewritten(ScenarioFile(scenario), fixed | values, Path(out))

    if out is not None:
        check_writable(Path(out))
        text_with(least)
    with crew:
        _Search(tuning, plan_for, crew, games, progress or (lambda _: None)).run()
    if out is not None and tuning.reached:
        files.write_text(Path(out), text_with(tuning.values))
    return tuning


def checked_ranges(vary: Mapping[str, tuple[float, float]]) -> list[Range]:
    if len(vary) > max(GRID_SIDES):
        raise BadInput(f"at most {max(GRID_SIDES)} keys can be tuned at once")
    for key, ends in vary.items():
        is_pair = isinstance(ends, tuple | list) and len(ends) == 2
        if not (is_pair and all(map(_is_modest, ends)) and ends[0] < ends[1]):
            wanted = f"two numbers within {LARGEST_VALUE:,} of zero, the lower first"
            raise BadInput(f"{key}: a range is {wanted}, not {ends!r:.60}")
    return [Range(key, *ends) for key, ends in vary.items()]


def _is_modest(value: object) -> bool:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return is_number and abs(value) <= LARGEST_VALUE  # type: ignore[arg-type]


def _checked_target(target: Mapping[str, float], plan: Plan) -> tuple[str, float]:
    if not isinstance(target, Mapping) or len(target) != 1:
        raise BadInput("a target is one side and its win rate")
    ((side, rate),) = target.items()
    if side.lower() not in plan.bots:
        raise BadInput(unknown("side", side, plan.bots))
    if not (_is_modest(rate) and 0 <= rate <= 1):
        raise BadInput(f"a target rate is from 0 to 1, as 0.5 or 50%, not {rate!r}")
    return side.lower(), float(rate)


@dataclass
class _Search:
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
