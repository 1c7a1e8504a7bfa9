"""Any scenario as an environment for reinforcement learning. It needs the `rl` extra."""

from importlib.util import find_spec

if not (find_spec("pettingzoo") and find_spec("gymnasium")):
    raise ModuleNotFoundError(
        "fracas.rl needs PettingZoo and Gymnasium. Install Fracas with its rl extra:"
        ' in its folder, run pip install ".[rl]"'
    )

from fracas.rl.aec import FracasEnv as env
from fracas.rl.encoding import Encoding
from fracas.rl.solo import gym_env

__all__ = ["Encoding", "env", "gym_env"]
