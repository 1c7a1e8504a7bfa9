"""The built-in bots. None of them reads the game's generator."""

from collections.abc import Callable
from typing import Final

from fracas.bots.players import Random, greedy, scripted
from fracas.core.answers import Answerer
from fracas.core.rng import Rng

BUILT_IN: Final[dict[str, Callable[[Rng], Answerer]]] = {
    "random": Random,
    "greedy": greedy,
    "scripted": scripted,
}
