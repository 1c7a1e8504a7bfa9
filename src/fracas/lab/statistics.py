"""What a report needs beyond the totals. It takes the same room for any number of games."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from fracas.lab.totals import Row
from fracas.scenario.census import MAPS, MOST_ROUNDS, PIECE_COUNTS, Census


class Shape(NamedTuple):
    """How a game went, as far as choosing one to show goes."""

    winner: str | None
    rounds: int
    lead_changes: int


class Rout(NamedTuple):
    """The least of these is the game that ended furthest from level, or the first such."""

    closeness: int
    game: int
    shape: Shape


@dataclass
class Statistics:
    shapes: Counter[Shape] = field(default_factory=Counter)
    first_games: dict[Shape, int] = field(default_factory=dict)
    """The number of the first game of each shape."""
    rout: Rout | None = None
    actions: Counter[tuple[int, str | None]] = field(default_factory=Counter)
    """Games by their actions, rounded to the nearest ten, and their winner."""
    ended_in_wave: Counter[tuple[str | None, int]] = field(default_factory=Counter)
    """By winner and last wave."""
    bought: Counter[str] = field(default_factory=Counter)
    buying_games: Counter[tuple[str, str | None]] = field(default_factory=Counter)
    """By ware and winner: the games in which it was bought at all."""
    pieces: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By side, profile and one of `PIECE_COUNTS`."""
    heat: Counter[tuple[str, str, int, int]] = field(default_factory=Counter)
    """By one of `MAPS`, side, y and x."""
    scores: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By round and side."""
    facing: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By wave and side: the pieces standing as it began."""
    uses: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)
    healing: Counter[str] = field(default_factory=Counter)

    def count(self, row: Row, census: Census) -> None:
        """Add what is particular to the game that the census has just closed."""
        shape = Shape(row.winner, row.rounds, census.lead_changes)
        self.shapes[shape] += 1
        self.first_games.setdefault(shape, row.game)
        self.rout = _least(self.rout, Rout(-census.margin, row.game, shape))
        self.actions[round(row.actions, -1), row.winner] += 1
        if row.wave:
            self.ended_in_wave[row.winner, row.wave] += 1
        if basket := census.basket:
            self.bought.update(basket)
            self.buying_games.update((ware, row.winner) for ware in set(basket))

    def take(self, census: Census) -> None:
        """Add what the census has summed over all its games."""
        sides = [faction.name for faction in census.setup.factions]
        cells = product(MAPS, sides, range(census.depth), range(census.width))
        pieces = product(sides, census.setup.profile_names, PIECE_COUNTS)
        rounds = product(range(1, MOST_ROUNDS + 1), sides)
        self.heat.update({key: n for key, n in zip(cells, census.heat, strict=True) if n})
        self.pieces.update({key: n for key, n in zip(pieces, census.pieces, strict=True) if n})
        self.scores.update({key: n for key, n in zip(rounds, census.scores, strict=True) if n})
        self.facing.update({(wave, sides[side]): n for (wave, side), n in census.facing.items()})
        self.uses.update(census.uses)
        self.damage.update(census.damage)
        self.healing.update(census.healing)

    def __add__(self, later: "Statistics") -> "Statistics":
        both = Statistics(first_games=later.first_games | self.first_games)
        both.rout = _least(self.rout, later.rout)
        for name, counts in vars(both).items():
            if isinstance(counts, Counter):
                counts.update(getattr(self, name))
                counts.update(getattr(later, name))
        return both

    def lengths(self) -> Counter[int]:
        """How many games lasted each number of rounds."""
        return self._by("rounds")

    def lead_changes(self) -> Counter[int]:
        return self._by("lead_changes")

    def _by(self, aspect: str) -> Counter[int]:
        counts: Counter[int] = Counter()
        for shape, games in self.shapes.items():
            counts[getattr(shape, aspect)] += games
        return Counter(dict(sorted(counts.items())))


def _least(*routs: Rout | None) -> Rout | None:
    return min(filter(None, routs), default=None)


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that has at least that share of the counts at or below it."""
    wanted, seen = share * counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            break
    return value
