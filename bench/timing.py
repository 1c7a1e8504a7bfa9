"""Timing several ways of playing games side by side."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

WARM_UP_SEED = 0


class Work(NamedTuple):
    """`steps` are what is counted: decisions, actions, an environment's steps or copies."""

    steps: int
    cpu_seconds: float
    attacks: int = 0


@dataclass
class Subject:
    name: str
    play: Callable[[int, int], Work]
    """Plays so many whole games from a seed."""
    games: int = 1
    samples: list[Work] = field(default_factory=list)

    def calibrate(self, seconds: float) -> None:
        """Find how many games take that long. This also fills any caches."""
        self.play(WARM_UP_SEED, 1)
        while (spent := self.play(WARM_UP_SEED, self.games).cpu_seconds) < seconds / 4:
            self.games *= 2
        self.games = max(1, round(self.games * seconds / spent))

    @property
    def rates(self) -> list[float]:
        return [work.steps / work.cpu_seconds for work in self.samples]

    @property
    def rate(self) -> float:
        return median(self.rates)

    @property
    def attack_share(self) -> float:
        return sum(work.attacks for work in self.samples) / sum(work.steps for work in self.samples)


def measure(subjects: Iterable[Subject], rounds: int, seconds: float) -> None:
    """Subjects take turns, so that a slow spell of the machine falls on all of them alike."""
    subjects = list(subjects)
    for subject in subjects:
        subject.calibrate(seconds)
    for seed in range(1, rounds + 1):
        for subject in subjects:
            subject.samples.append(subject.play(seed, subject.games))
