"""Teach a small network to beat the `random` bot in a small duel, and print its learning curve.

It needs the `rl` extra and `pip install sb3-contrib`. See docs/learning.md.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import fracas.rl

SCENARIO = Path(__file__).with_name("small_duel.toml")
STAGE = 10_240
"""The steps between two points of the curve: five rollouts."""
TRIAL_SEEDS = 1_000_000


def trial(model: MaskablePPO, opponent: str, games: int) -> str:
    """Wins, draws and losses on dice that it has not trained on, as cells of a table."""
    env = fracas.rl.gym_env(SCENARIO, opponent=opponent)
    rewards: Counter[float] = Counter()
    for seed in range(TRIAL_SEEDS, TRIAL_SEEDS + games):
        observation, _ = env.reset(seed=seed)
        over = False
        while not over:
            action, _ = model.predict(observation, action_masks=env.action_masks())
            observation, reward, terminated, truncated, _ = env.step(action)
            over = terminated or truncated
        rewards[reward] += 1
    return " | ".join(f"{rewards[reward] / games:.0%}" for reward in (1, 0, -1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stages", type=int, default=10, help=f"of {STAGE:,} steps each")
    parser.add_argument("--games", type=int, default=200, help="for each point of the curve")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE.zip", help="where to keep the trained model")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)  # Checks that only cost time.
    envs = make_vec_env(lambda: fracas.rl.gym_env(SCENARIO, opponent="random"), 16, args.seed)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        learning_rate=1e-3,
        n_steps=128,
        batch_size=256,
        n_epochs=4,
        seed=args.seed,
        device="cpu",
    )
    print("| steps | CPU seconds | wins | draws | losses |\n|--:|--:|--:|--:|--:|")
    for stage in range(args.stages + 1):
        if stage:
            model.learn(STAGE, reset_num_timesteps=False)
        results = trial(model, "random", args.games)
        print(f"| {model.num_timesteps:,} | {time.process_time():.0f} | {results} |", flush=True)
    for opponent in ("greedy", "scripted"):
        print(f"Against {opponent}: {trial(model, opponent, args.games)}")
    if args.save:
        model.save(args.save)


if __name__ == "__main__":
    main()
