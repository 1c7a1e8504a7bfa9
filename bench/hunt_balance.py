"""Measures whether The Hunt is a fair and lively game. Exits with 1 if a figure misses its aim.

python bench/hunt_balance.py [GAMES [SEED]]
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean as mean

from fracas.bots import BUILT_IN
from fracas.bots.table.scripted import TableScripted
from fracas.bots.table.weights import TableStyle
from fracas.core.answers import Answerer
from fracas.core.pieces import NOBODY
from fracas.core.referee import Referee
from fracas.core.rng import Rng, seeded
from fracas.formats import content
from fracas.formats.assembly import load_setup

RED, BLUE = 0, 1
NORTH = 0
Bot = Callable[[Rng], Answerer]
SCRIPTED = BUILT_IN["scripted"]


@dataclass(frozen=True)
class Outcome:
    winner: int
    north: int
    starter: int
    held: int
    wiped_out: bool


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    low: float
    high: float


def brawler(rng: Rng) -> Answerer:
    """Ignores the bodies until turn 5, to shoot the other army."""
    return TableScripted(rng, TableStyle(hunts_from=5))


def play(seeds: range, red: Bot, blue: Bot, **settings: str) -> list[Outcome]:
    setup = load_setup("hunt", settings)
    outcomes = []
    for seed in seeds:
        referee = Referee(setup, seeded(seed), record=False)
        battle, bots = referee.battle, [red(seeded(seed, 1)), blue(seeded(seed, 2))]
        referee.start()
        while (question := referee.question) and battle.round == 0:
            referee.answer(bots[question.side].pick(battle, question))
        starter = battle.first
        for side, bot in enumerate(bots):
            referee.seat(side, bot)
        referee.play()
        north = RED if battle.sides[RED].area == NORTH else BLUE
        held = battle.items_held(RED, "body") + battle.items_held(BLUE, "body")
        wiped_out = battle.is_wiped_out(RED) or battle.is_wiped_out(BLUE)
        outcomes.append(Outcome(battle.winner, north, starter, held, wiped_out))
    return outcomes


def wins(outcomes: list[Outcome], side: Callable[[Outcome], int] = lambda _: RED) -> float:
    """Per cent of the decided games."""
    return 100 * mean(one.winner == side(one) for one in outcomes if one.winner != NOBODY)


def liveliness(name: str, outcomes: list[Outcome]) -> Iterator[Figure]:
    yield Figure(f"{name}: bodies held", mean(one.held for one in outcomes), 4, 1000)
    yield Figure(f"{name}: % 0 to 0", 100 * mean(one.held == 0 for one in outcomes), 0, 5)
    yield Figure(f"{name}: % wiped out", 100 * mean(one.wiped_out for one in outcomes), 0, 20)


def mirror(seeds: range, army: str, creatures: str) -> Iterator[Figure]:
    name, settings = f"{creatures}, {army} mirror", {"red_army": army, "blue_army": army}
    settings["creatures"] = creatures
    games = play(seeds, SCRIPTED, SCRIPTED, **settings)
    yield Figure(f"{name}: % won by north", wins(games, lambda one: one.north), 45, 55)
    yield Figure(f"{name}: % won by the starter", wins(games, lambda one: one.starter), 45, 55)
    yield from liveliness(name, games)
    games = play(seeds, SCRIPTED, BUILT_IN["greedy"], **settings)
    yield Figure(f"{name}: % won against greedy", wins(games), 70, 100)
    games = play(seeds, brawler, SCRIPTED, **settings)
    yield Figure(f"{name}: % won by shooting until turn 5", wins(games), 0, 55)


def pairing(seeds: range, red: str, blue: str, creatures: str) -> Iterator[Figure]:
    name = f"{creatures}, {red} against {blue}"
    games = play(seeds, SCRIPTED, SCRIPTED, red_army=red, blue_army=blue, creatures=creatures)
    yield Figure(f"{name}: % won", wins(games), 40, 60)
    yield from liveliness(name, games)


def figures(seeds: range) -> Iterator[Figure]:
    for creatures in content.shipped("creature"):
        for army in content.shipped("army"):
            yield from mirror(seeds, army, creatures)
        for red, blue in combinations(content.shipped("army"), 2):
            yield from pairing(seeds, red, blue, creatures)


def main(games: int = 1000, seed: int = 2_000_000) -> int:
    misses = 0
    for figure in figures(range(seed, seed + games)):
        met = figure.low <= figure.value <= figure.high
        misses += not met
        print(f"{figure.name:<64} {figure.value:5.1f}{'' if met else '  MISSED'}", flush=True)
    return min(misses, 1)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
