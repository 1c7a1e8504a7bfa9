"""Random play through PettingZoo's interface. The one loop times its chess and our scenarios."""

import random
from functools import partial
from time import process_time
from typing import Any

from pettingzoo.classic.chess import chess

import fracas.rl
from bench.timing import Subject, Work


def ours(scenario: str) -> Subject:
    return Subject(scenario, partial(_steps, fracas.rl.env(scenario)))


def theirs() -> Subject:
    return Subject("PettingZoo's chess", partial(_steps, chess.env()))


def _steps(env: Any, seed: int, games: int) -> Work:
    rng, steps = random.Random(seed), 0
    started = process_time()
    for _ in range(games):
        env.reset(seed=rng.getrandbits(32))
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                legal = observation["action_mask"].view(bool).nonzero()[0]
                env.step(int(legal[rng.randrange(len(legal))]))
                steps += 1
    return Work(steps, process_time() - started)
