"""A referee, opponent and balance lab for tabletop skirmish scenarios."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fracas import rl as rl
    from fracas.api.bots import bot
    from fracas.api.corrections import correct, correctable
    from fracas.api.game import Game
    from fracas.api.options import Option, Question
    from fracas.api.pieces import PieceView
    from fracas.api.starting import load, new_game, position
    from fracas.api.view import View
    from fracas.core.errors import BadInput, FracasError, IllegalAnswer
    from fracas.lab.comparison import compare
    from fracas.lab.simulation import simulate
    from fracas.lab.tuning import tune
    from fracas.web.lab.report import write_report

__version__ = "0.2.0"

__all__ = [
    "BadInput",
    "FracasError",
    "Game",
    "IllegalAnswer",
    "Option",
    "PieceView",
    "Question",
    "View",
    "bot",
    "compare",
    "correct",
    "correctable",
    "load",
    "new_game",
    "position",
    "simulate",
    "tune",
    "write_report",
]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "bot": "fracas.api.bots",
    "correct": "fracas.api.corrections",
    "correctable": "fracas.api.corrections",
    "Game": "fracas.api.game",
    "Option": "fracas.api.options",
    "Question": "fracas.api.options",
    "PieceView": "fracas.api.pieces",
    "View": "fracas.api.view",
    "load": "fracas.api.starting",
    "new_game": "fracas.api.starting",
    "position": "fracas.api.starting",
    "simulate": "fracas.lab.simulation",
    "compare": "fracas.lab.comparison",
    "tune": "fracas.lab.tuning",
    "write_report": "fracas.web.lab.report",
    "BadInput": "fracas.core.errors",
    "FracasError": "fracas.core.errors",
    "IllegalAnswer": "fracas.core.errors",
}


def __getattr__(name: str) -> object:
    if name == "rl":  # It needs an extra, so `import *` leaves it out.
        return import_module("fracas.rl")
    if name not in _HOMES:
        raise AttributeError(f"module 'fracas' has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name]), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
