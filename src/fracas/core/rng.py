"""The seeded generator behind every die and every random bot."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

# i64 wraps only when compiled, so every sum is masked: both modes must roll the same dice.
WORD: Final = 0xFFFFFFFF
WARM_UP: Final = 15


@final
@mypyc_attr(acyclic=True)
class Rng:
    """Doty-Humphrey's SFC32. Only the low 96 bits of a seed count."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a & WORD
        self.b = b & WORD
        self.c = c & WORD
        self.counter = counter & WORD

    def word(self) -> i64:
        result = (self.a + self.b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = self.b ^ self.b >> 9
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = ((self.c << 21 | self.c >> 11) + result) & WORD
        return result

    def below(self, limit: i64) -> i64:
        """A number from 0 up to, but not including, `limit` (under 2**31)."""
        return self.word() * limit >> 32

    def copy(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.counter)

    def state(self) -> list[int]:
        return [self.a, self.b, self.c, self.counter]


def seeded(seed: int, stream: i64 = 0) -> Rng:
    """A generator. One seed gives unrelated numbers on each stream; the dice use stream 0."""
    rng = Rng(seed & WORD, seed >> 32 & WORD, seed >> 64 & WORD, 1 + stream * 0x9E3779B9)
    for _word in range(WARM_UP):
        rng.word()
    return rng
