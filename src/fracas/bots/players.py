"""Each bot by name. A bot that knows tactics has a part for each rule set."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.grid.greedy import GridGreedy
from fracas.bots.grid.scripted import GridScripted
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.questions import Question
from fracas.core.rng import Rng


@final
class Random(Answerer):
    def __init__(self, rng: Rng) -> None:
        self.rng: Final = rng

    def pick(self, battle: Battle, question: Question) -> i64:
        return question.any_option(self.rng)


def greedy(rng: Rng) -> Answerer:
    return GridGreedy(rng)


def scripted(rng: Rng) -> Answerer:
    return GridScripted(rng)
