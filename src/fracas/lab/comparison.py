"""`fracas.compare`: every combination of some values, on the same seeds."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations, islice, product
from math import prod
from typing import Any

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.lab.exporting import File, frame, writer
from fracas.lab.intervals import Difference, paired
from fracas.lab.plan import Bots, Plan, Settings, Source, check_count, make_plan, resolver
from fracas.lab.results import Results
from fracas.lab.simulation import gather, no_games
from fracas.lab.varying import check_not_fixed, label, typed
from fracas.lab.workers import Crew

MOST_VARIANTS = 128
MOST_GAMES = 1_000_000
"""Of each variant. Pairing them takes a byte a game for each side."""


@dataclass
class Variant:
    values: Document
    results: Results
    won: dict[str, bytearray] = field(repr=False)
    """For each side, a 1 or a 0 for each game."""

    @property
    def label(self) -> str:
        return label(self.values)


@dataclass
class Comparison:
    """The first variant, which has the first of each key's values, is the baseline."""

    planned: int
    """How many games there are to be, over all variants."""
    variants: list[Variant] = field(default_factory=list)

    @property
    def games(self) -> int:
        return sum(variant.results.games for variant in self.variants)

    @property
    def plan(self) -> Plan:
        return self.variants[0].results.plan

    def difference(self, side: str, variant: int, baseline: int = 0) -> Difference:
        """How much more often a side wins in one variant than in another."""
        both = self.variants[variant], self.variants[baseline]
        pairs = min(one.results.games for one in both)
        after, before = (int.from_bytes(one.won[side][:pairs]) for one in both)
        return paired((after & ~before).bit_count(), (before & ~after).bit_count(), pairs)

    def table(self) -> list[Document]:
        """A row for each variant and side. A change is from the baseline."""
        rows = []
        for index, variant in enumerate(self.variants):
            for side, rate in variant.results.win_rates.items():
                change = self.difference(side, index) if index else (None, None, None)
                values = {key: _cell(value) for key, value in variant.values.items()}
                row = {"side": side, "games": variant.results.games, **rate._asdict()}
                row |= dict(zip(("change", "change_low", "change_high"), change, strict=True))
                named = {f"set.{key}" if key in row else key: one for key, one in values.items()}
                rows.append(named | row)
        return rows

    def to_frame(self) -> Any:
        return frame(self.table())

    def to_dict(self) -> Document:
        """What `fracas compare --json` prints. `differences` has every pair of variants."""
        return {
            "scenario": self.plan.scenario.id,
            "seed": self.plan.seed,
            "variants": [{"values": one.values, **one.results.to_dict()} for one in self.variants],
            "differences": [
                {"variant": variant, "baseline": baseline, "side": side}
                | self.difference(side, variant, baseline)._asdict()
                for baseline, variant in combinations(range(len(self.variants)), 2)
                for side in self.plan.bots
            ],
        }

    def __repr__(self) -> str:
        side = next(iter(self.plan.bots))
        rates = "; ".join(f"{one.label}: {one.results.win_rates[side]}" for one in self.variants)
        return f"<How often {side} wins {self.plan.scenario.id}. {rates}>"


def _cell(value: object) -> object:
    return value if isinstance(value, int | float) else typed(value)


def compare(
    scenario: Source,
    vary: Mapping[str, Iterable[object]],
    games: int = 1000,
    seed: int | None = None,
    *,
    bots: Bots | None = None,
    settings: Settings | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    events: File | None = None,
    progress: Callable[[Comparison], object] | None = None,
    crew: Crew | None = None,
) -> Comparison:
    """Play `games` games of every combination of the values in `vary`. See `simulate`."""
    check_count("games", games, MOST_GAMES)
    crew = crew or Crew(workers, cluster)
    fixed, resolve = dict(settings or {}), resolver(scenario)
    check_not_fixed(vary, fixed)
    plans = []
    for index, values in enumerate(_combinations(vary)):
        plan = make_plan(resolve, fixed | values, bots, seed)
        plans.append((values, replace(plan, record=events is not None, variant=index)))
        seed = plan.seed
        if plan.bots.keys() != plans[0][1].bots.keys():
            raise BadInput(f"{label(values)} has other sides, so it cannot be compared")
    comparison = Comparison(games * len(plans))
    with crew, writer(events) as write:
        for index, (values, plan) in enumerate(plans):
            won = {side: bytearray() for side in plan.bots}
            for results, played in gather(crew, no_games(plan), games):
                write(played.events)
                for side, wins in won.items():
                    wins += bytes(row.winner == side for row in played.rows)
                comparison.variants[index:] = [Variant(values, results, won)]
                if progress:
                    progress(comparison)
    return comparison


def _combinations(vary: Mapping[str, Iterable[object]]) -> list[Document]:
    axes = {}
    for key, values in vary.items():
        is_several = isinstance(values, Iterable) and not isinstance(values, str)
        axes[key] = list(islice(values, MOST_VARIANTS + 1)) if is_several else []
        if len(axes[key]) < 2:
            raise BadInput(f"{key}: give two or more values to compare")
    if prod(map(len, axes.values())) > MOST_VARIANTS:
        raise BadInput(f"that is over the limit of {MOST_VARIANTS} combinations")
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
