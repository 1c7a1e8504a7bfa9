"""A place is a square of a grid or a point on a table, packed into one integer."""

from abc import abstractmethod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fracas.core.rng import Rng

NOWHERE: Final = -1
SOMEWHERE: Final = 0
"""In a game with no coordinates, the one place, which stands for any on the table."""
ROW: Final = 1 << 20


def place_at(x: i64, y: i64) -> i64:
    return y * ROW + x


def x_of(place: i64) -> i64:
    return place & ROW - 1


def y_of(place: i64) -> i64:
    return place >> 20


@mypyc_attr(acyclic=True)
class Places:
    """The places that a question offers, counted and picked without being listed."""

    @abstractmethod
    def size(self) -> i64: ...

    @abstractmethod
    def at(self, index: i64) -> i64: ...

    @abstractmethod
    def has(self, place: i64) -> bool:
        """Whether the place is a legal answer. A table accepts more than it offers."""

    @abstractmethod
    def code(self, place: i64) -> i64:
        """The number that stands for an offered place, below `Setup.place_codes`."""

    def listed(self) -> vec[i64]:
        return vec[i64]([self.at(index) for index in range(self.size())])

    def nearest(self, place: i64) -> i64:
        """The offered place that is nearest to a legal one."""
        best, least = place, i64(ROW * ROW)
        for other in self.listed():
            across, down = x_of(other) - x_of(place), y_of(other) - y_of(place)
            if across * across + down * down < least:
                best, least = other, across * across + down * down
        return best

    # Places that are slow to count can answer these without counting.

    def is_empty(self) -> bool:
        return self.size() == 0

    def is_single(self) -> bool:
        return self.size() == 1

    def any(self, rng: Rng) -> i64:
        """One of those offered, each as likely as the next."""
        return self.at(rng.below(self.size()))
