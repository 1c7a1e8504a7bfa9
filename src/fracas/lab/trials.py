"""What a tuning has tried, and what it has found."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fracas.core.documents import Document
from fracas.lab.exporting import frame
from fracas.lab.intervals import Rate
from fracas.lab.plan import Plan
from fracas.lab.results import Results
from fracas.lab.varying import label
from fracas.lab.verdict import title_of

FRACTION_STEPS = 100
"""A range of fractions is cut into this many steps."""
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
