"""Copying a game, beside OpenSpiel's clone. Both are timed by the one loop.

A Fracas copy is a snapshot that is only opened when it is used, and later copies of a position
share the first one's. So each is timed for the first copy and for a later one, bare and used.
"""

import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from time import process_time
from typing import Any, NamedTuple

import pyspiel

import fracas
from bench.timing import Subject, Work

BATCH = 50
"""Positions timed together, since reading the clock takes longer than a copy."""
WAYS = {
    "copy again": (False, False),
    "first copy": (True, False),
    "copy again, answer": (False, True),
    "first copy, answer": (True, True),
}

Position = tuple[Any, Any]
"""A game that has never been copied, and a legal answer to it."""


class Engine(NamedTuple):
    positions: Callable[[random.Random], Iterator[Position]]
    """Every decision of one random game."""
    copy: Callable[[Any], Any]
    answer: Callable[[Any, Any], None]


def ours(scenario: str, record: bool = False) -> Engine:
    def positions(rng: random.Random) -> Iterator[Position]:
        game = fracas.new_game(scenario, rng.getrandbits(32), record=record)
        while question := (twin := game.copy()).question:
            option = rng.choice(question.options)
            game.answer(option)
            yield twin, option

    return Engine(positions, fracas.Game.copy, fracas.Game.answer)


def theirs(name: str) -> Engine:
    game = pyspiel.load_game(name)

    def positions(rng: random.Random) -> Iterator[Position]:
        state = game.new_initial_state()
        while not state.is_terminal():
            action = rng.choice(state.legal_actions())
            if not state.is_chance_node():
                yield state.clone(), action
            state.apply_action(action)

    return Engine(positions, pyspiel.State.clone, pyspiel.State.apply_action)


def subjects(engine: Engine) -> list[Subject]:
    return [Subject(name, partial(_copies, engine, *way)) for name, way in WAYS.items()]


def _copies(engine: Engine, first: bool, answered: bool, seed: int, games: int) -> Work:
    rng, copy, answer = random.Random(seed), engine.copy, engine.answer
    positions = (position for _ in range(games) for position in engine.positions(rng))
    copies, spent = 0, 0.0
    while batch := list(islice(positions, BATCH)):
        if not first:
            for game, _ in batch:
                copy(game)
        started = process_time()
        if answered:
            for game, option in batch:
                answer(copy(game), option)
        else:
            for game, _ in batch:
                copy(game)
        spent += process_time() - started
        copies += len(batch)
    return Work(copies, spent)
