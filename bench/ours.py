"""Fracas, driven through its public interface as a user would."""

import random
import resource
from time import process_time

import fracas
from bench.reporting import megabytes
from bench.timing import Work

Settings = dict[str, object]


def sim(scenario: str, settings: Settings, bot: str, seed: int, games: int) -> Work:
    results = fracas.simulate(scenario, games, seed, bots=bot, settings=settings, workers=1)
    return Work(results.actions, results.cpu_seconds, results.attacks)


def python_loop(scenario: str, settings: Settings, seed: int, games: int) -> Work:
    random.seed(seed)
    actions = attacks = 0
    started = process_time()
    for _ in range(games):
        game = fracas.new_game(scenario, random.getrandbits(32), settings, record=False)
        while game.question:
            game.answer(random.choice(game.question.options))
        actions += game.actions
        attacks += game.referee.battle.attacks
    return Work(actions, process_time() - started, attacks)


def worker_megabytes(scenario: str, games: int) -> float:
    """The peak resident memory of any worker that this process has had."""
    fracas.simulate(scenario, games, seed=1, workers=2)
    return megabytes(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
