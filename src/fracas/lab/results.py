"""What a run found, with how sure it is."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from fracas.core import referee
from fracas.core.documents import Document
from fracas.lab import tables
from fracas.lab.exporting import frame
from fracas.lab.intervals import Rate, wilson
from fracas.lab.plan import Plan
from fracas.lab.statistics import Statistics
from fracas.lab.totals import Row, Totals

COMPILED = not referee.__file__.endswith(".py")


@dataclass(repr=False, kw_only=True)
class Results(Totals):
    """The totals of a run. `results["wins"]` reads a key of `to_dict()`."""

    plan: Plan
    statistics: Statistics = field(default_factory=Statistics)
    rows: list[Row] | None = None
    """None unless the games were kept."""

    @property
    def win_rates(self) -> dict[str, Rate]:
        return {side: wilson(won, self.games) for side, won in self.wins.items()}

    @classmethod
    def of(cls, plan: Plan, totals: Totals) -> "Results":
        results = cls(**vars(totals), plan=plan)
        results.wins = Counter(dict.fromkeys(plan.bots, 0) | totals.wins)
        return results

    def plus(self, totals: Totals, statistics: Statistics) -> "Results":
        """With later games counted. This one stays whole, in case Ctrl-C comes meanwhile."""
        results = Results.of(self.plan, self + totals)
        results.statistics, results.rows = self.statistics + statistics, self.rows
        return results

    def to_dict(self) -> Document:
        """What `fracas sim --json` prints."""
        document: Document = {
            "scenario": self.plan.scenario.id,
            "settings": self.plan.scenario.model_dump(mode="json")["chosen"],
            "bots": dict(self.plan.bots),
            "seed": self.plan.seed,
            "games": self.games,
            "wins": dict(self.wins),
            "win_rates": {side: rate._asdict() for side, rate in self.win_rates.items()},
            "draws": self.draws,
            "stalemates": self.stalemates,
            "reasons": dict(sorted(self.reasons.items())),
            "rounds": self.rounds,
            "actions": self.actions,
            "attacks": self.attacks,
            "actions_by_kind": dict(sorted(self.actions_by_kind.items())),
        }
        if self.waves:
            document["waves"] = self.waves
            document["withdrawals"] = self.withdrawals
            document["last_wave"] = {str(wave): n for wave, n in sorted(self.last_wave.items())}
        return document | {"cpu_seconds": self.cpu_seconds, "compiled": COMPILED}

    def table(self, name: str) -> list[Document]:
        """`outcomes`, `games`, `lengths`, `rounds`, `waves`, `pieces` or `purchases`, as rows."""
        return tables.table(self, name)

    def to_frame(self, table: str = "outcomes") -> Any:
        """A `table` as a pandas data frame."""
        return frame(self.table(table))

    def __getitem__(self, key: str) -> Any:
        return self.to_dict()[key]

    def __repr__(self) -> str:
        rates = ", ".join(f"{side} wins {rate}" for side, rate in self.win_rates.items())
        return f"<{self.games:,} games of {self.plan.scenario.id}: {rates}>"
