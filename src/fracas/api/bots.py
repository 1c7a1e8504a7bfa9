"""Bots by name: the built-in ones, and the adapter for users' own."""

import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Protocol

from fracas.api.game import Game
from fracas.api.options import Option
from fracas.api.starting import generator
from fracas.bots import BUILT_IN, built_in
from fracas.core.answers import Answerer
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.core.rng import Rng

BOT_STREAM = 1


class Bot(Protocol):
    def choose(self, game: Game) -> object:
        """An answer to `game.question`."""


class BuiltInBot:
    """Its `answerer` can also be seated in a referee, which is quicker and plays the same."""

    def __init__(self, answerer: Answerer) -> None:
        self.answerer = answerer

    def choose(self, game: Game) -> Option:
        battle, asked = game.referee.battle, game.referee.question
        if asked is None:
            raise IllegalAnswer("the game is over")
        return Option(battle, asked, self.answerer.pick(battle, asked))


class UserBot:
    """Shows a user's bot a copy with fresh dice, so that it can neither peek nor meddle."""

    def __init__(self, bot: Bot, rng: Rng) -> None:
        self.bot = bot
        self.rng = rng

    def choose(self, game: Game) -> object:
        return self.bot.choose(game.stand_in(self.rng))


def bot(name: str, seed: int | None = None, *, seat: int = 0) -> BuiltInBot | UserBot:
    """`random`, `greedy`, `scripted`, `search`, `search:N` for a budget of N, or a class's name.

    That is `package.module:Class`, for any class with `choose(game)`. Bots with one seed and
    different seats make unrelated choices.
    """
    if not isinstance(name, str):
        raise BadInput(f"name a bot in text, as 'greedy' or 'module:Class', not {name!r}")
    rng = stream_of(seed, seat)
    if not _is_in_module_search(name) and (make := built_in(name)):
        return BuiltInBot(make(rng))
    if ":" not in name:
        raise BadInput(unknown("bot", name, BUILT_IN) + "; or give package.module:Class")
    return UserBot(_instance(name), rng)


def stream_of(seed: int | None, seat: int) -> Rng:
    return generator(seed, BOT_STREAM + seat)


def _is_in_module_search(name: str) -> bool:
    """A user's `search.py` may hold a bot too."""
    module, _, attribute = name.partition(":")
    if module.lower() != "search" or not attribute.isidentifier():
        return False
    _look_here_too()
    return module in sys.modules or find_spec(module) is not None


def _look_here_too() -> None:
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())


def _instance(name: str) -> Bot:
    module, _, attribute = name.partition(":")
    _look_here_too()
    try:
        made: Bot = getattr(import_module(module), attribute)()
    except Exception as error:
        raise BadInput(f"cannot load the bot {name!r}: {type(error).__name__}: {error}") from error
    if not callable(getattr(made, "choose", None)):
        raise BadInput(f"the bot {name!r} has no method choose(game)")
    return made
