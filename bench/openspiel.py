"""The yardstick: random games in OpenSpiel. Dice rolls are timed, but are not decisions."""

import random
from time import process_time

import pyspiel

from bench.timing import Work


def cpp_loop(name: str, seed: int, games: int) -> Work:
    """Each game is one call into C++."""
    game = pyspiel.load_game(name)
    rng = random.Random(seed)
    players = range(game.num_players())
    bots = [pyspiel.make_uniform_random_bot(player, rng.getrandbits(31)) for player in players]
    decisions, spent = 0, 0.0
    for _ in range(games):
        dice_seed = rng.getrandbits(31)
        started = process_time()
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, dice_seed)
        spent += process_time() - started
        decisions += sum(move.player in players for move in state.full_history())
    return Work(decisions, spent)


def python_loop(name: str, seed: int, games: int) -> Work:
    game = pyspiel.load_game(name)
    rng = random.Random(seed)
    decisions = 0
    started = process_time()
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(_roll(state.chance_outcomes(), rng.random()))
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
    return Work(decisions, process_time() - started)


def _roll(outcomes: list[tuple[int, float]], draw: float) -> int:
    """Quicker than `random.choices`, which would slow the yardstick and so flatter us."""
    for outcome, chance in outcomes:
        if draw < chance:
            return outcome
        draw -= chance
    return outcomes[-1][0]
