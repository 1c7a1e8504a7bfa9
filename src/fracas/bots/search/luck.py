"""Dice for trying plans out, made so that a few tries tell plans apart.

In try number n, a piece has the same luck whichever plan is tried. And within each batch of
tries, each of its rolls comes once from each slice of its range, from the worst to the best.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.bots.whims import mixed
from fracas.core import dice

PAIRS: Final = vec[i64](sorted([int(dice.nth_throw(n, 2)) for n in range(36)], key=dice.total))
BATCH: Final = 4


@final
class Luck:
    def __init__(self, seed: i64, number: i64) -> None:
        self.seed: Final = mixed(seed, number // BATCH)
        self.turn: Final = number % BATCH
        self.key: i64 = self.seed
        self.pairs: i64 = 0
        self.singles: i64 = 0

    def turn_to(self, round: i64, roller: i64) -> None:
        key = mixed(mixed(self.seed, round), roller)
        if key != self.key:
            self.key = key
            self.pairs = self.singles = 0

    def throw(self, count: i64) -> i64:
        """A pair is drawn as one, since it is the total that counts."""
        if count == 2:
            self.pairs += 1
            return PAIRS[self._below(len(PAIRS), 2 * self.pairs)]
        faces: i64 = 0
        for _ in range(count):
            self.singles += 1
            faces = faces << 3 | self._below(6, 2 * self.singles + 1) + 1
        return faces

    def _below(self, limit: i64, roll: i64) -> i64:
        key = mixed(self.key, roll)
        slice = (self.turn * (key >> 8 & 255 | 1) + (key & 255)) % BATCH
        return (slice << 16 | key >> 16) * limit // BATCH >> 16
