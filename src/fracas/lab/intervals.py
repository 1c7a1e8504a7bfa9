"""How sure a figure is. Every interval is at 95%."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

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


class Difference(NamedTuple):
    """Between two rates, and its 95% interval."""

    change: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0

    def __str__(self) -> str:
        change, low, high = (f"{100 * value:+.1f}" for value in self)
        return f"{change} points ({low} to {high})"


def paired(gained: int, lost: int, pairs: int) -> Difference:
    """Bonett and Price's interval for games that were each played two ways.

    `gained` were won only the second way, and `lost` only the first. One game is added to each
    of those, so that a few games which all agree do not pass for certainty.
    """
    padded = pairs + 2
    centre = (gained - lost) / padded
    spread = Z_95 * sqrt(gained + lost + 2 - padded * centre**2) / padded
    return Difference((gained - lost) / pairs, max(centre - spread, -1), min(centre + spread, 1))
