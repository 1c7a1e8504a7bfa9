"""The built-in bots. None of them reads the game's generator."""

import re
from collections.abc import Callable
from functools import partial
from typing import Final

from fracas.bots.players import Random, greedy, scripted, searching
from fracas.bots.search.allowance import MOST_BUDGET
from fracas.core.answers import Answerer
from fracas.core.errors import BadInput
from fracas.core.rng import Rng

BUILT_IN: Final[dict[str, Callable[[Rng], Answerer]]] = {
    "random": Random,
    "greedy": greedy,
    "scripted": scripted,
    "search": searching,
}


def built_in(name: str) -> Callable[[Rng], Answerer] | None:
    """What makes the bot of that name, which may be `search:N`."""
    kind, colon, budget = name.lower().partition(":")
    if not colon:
        return BUILT_IN.get(kind)
    if kind != "search":
        return None
    if not (re.fullmatch("[0-9]{1,9}", budget) and 1 <= int(budget) <= MOST_BUDGET):
        limits = f"a whole number from 1 to {MOST_BUDGET}"
        raise BadInput(f"the N of search:N is a budget of work, {limits}, not {budget[:40]!r}")
    return partial(searching, budget=int(budget))
