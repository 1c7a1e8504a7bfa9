"""Each bot by name. A bot that knows tactics has a part for each rule set."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.grid.greedy import GridGreedy
from fracas.bots.grid.scripted import GridScripted
from fracas.bots.search.allowance import USUAL_BUDGET, Allowance
from fracas.bots.search.player import Search
from fracas.bots.search.repertoire import ON_GRID, ON_TABLE
from fracas.bots.table.greedy import TableGreedy
from fracas.bots.table.scripted import TableScripted
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.errors import BadInput
from fracas.core.questions import Question
from fracas.core.rng import Rng
from fracas.table.battle import TableBattle


@final
class Random(Answerer):
    def __init__(self, rng: Rng) -> None:
        self.rng: Final = rng

    def pick(self, battle: Battle, question: Question) -> i64:
        return question.any_option(self.rng)


@final
class Tactician(Answerer):
    """Passes each question to the part that knows the game's rule set."""

    def __init__(self, on_grid: Answerer, on_table: Answerer) -> None:
        self.on_grid: Final = on_grid
        self.on_table: Final = on_table

    def pick(self, battle: Battle, question: Question) -> i64:
        if not battle.mapped:
            raise BadInput("this bot needs to know where pieces stand, and the Tracker does not")
        part = self.on_table if isinstance(battle, TableBattle) else self.on_grid
        return part.pick(battle, question)


def greedy(rng: Rng) -> Answerer:
    return Tactician(GridGreedy(rng), TableGreedy(rng))


def scripted(rng: Rng) -> Answerer:
    return Tactician(GridScripted(rng), TableScripted(rng))


def searching(rng: Rng, budget: int = USUAL_BUDGET) -> Answerer:
    return searching_within(rng, Allowance(budget))


def searching_within(rng: Rng, allowance: Allowance) -> Answerer:
    return Tactician(Search(rng, allowance, ON_GRID), Search(rng, allowance, ON_TABLE))
