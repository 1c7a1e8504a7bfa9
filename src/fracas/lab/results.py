"""What a run found, with how sure it is."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from fracas.core import referee
from fracas.core.documents import Document
from fracas.lab.plan import Plan
from fracas.lab.totals import Totals

COMPILED = not referee.__file__.endswith(".py")
Z_95 = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share of the games, and its 95% interval."""

    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})"


def wilson(hits: int, trials: int) -> Rate:
    """Wilson's score interval, which stays honest for few trials and for rates near 0 or 1."""
    centre = hits + Z_95**2 / 2
    spread = Z_95 * sqrt(hits * (trials - hits) / trials + Z_95**2 / 4)
    low, high = ((centre + sign * spread) / (trials + Z_95**2) for sign in (-1, 1))
    return Rate(hits / trials, low if hits else 0.0, high if hits < trials else 1.0)


@dataclass(repr=False, kw_only=True)
class Results(Totals):
    """The totals of a run. `results["wins"]` reads a key of `to_dict()`."""

    plan: Plan

    @property
    def win_rates(self) -> dict[str, Rate]:
        return {side: wilson(won, self.games) for side, won in self.wins.items()}

    @classmethod
    def of(cls, plan: Plan, totals: Totals) -> "Results":
        results = cls(**vars(totals), plan=plan)
        results.wins = Counter(dict.fromkeys(plan.bots, 0) | totals.wins)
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

    def __getitem__(self, key: str) -> Any:
        return self.to_dict()[key]

    def __repr__(self) -> str:
        rates = ", ".join(f"{side} wins {rate}" for side, rate in self.win_rates.items())
        return f"<{self.games:,} games of {self.plan.scenario.id}: {rates}>"
