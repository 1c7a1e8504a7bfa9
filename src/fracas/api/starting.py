"""The ways to get a game."""

import operator
import os
import secrets
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from fracas.api.game import Game
from fracas.core.errors import BadInput, unknown
from fracas.core.referee import Referee
from fracas.core.rng import Rng, seeded
from fracas.core.setup import Setup
from fracas.formats import content, library, positions, saves
from fracas.formats.assembly import load_setup

Dice = Literal["seeded", "manual"]


def new_game(
    scenario: str | os.PathLike[str],
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    *,
    record: bool = True,
    dice: Dice = "seeded",
    tracker: bool = False,
) -> Game:
    """Start a shipped scenario, or one from a file.

    With no seed the dice are unpredictable. With `record=False` no events are kept, which is
    quicker. With `dice="manual"` every roll is a question. With `tracker=True` the pieces stand
    on a real table: the game has no coordinates, gives instructions and asks for facts.
    """
    return start(find_setup(scenario, settings, tracker), seed, record=record, dice=dice)


def find_setup(
    scenario: str | os.PathLike[str], settings: Mapping[str, object] | None, tracker: bool = False
) -> Setup:
    """Files are read afresh for each game. The rest is read again if the library changes."""
    given = tuple((settings or {}).items())
    names_no_file = all(isinstance(v, int) or str(v).isidentifier() for _, v in given)
    if scenario in content.shipped("scenario") and names_no_file:
        try:
            return _shipped_setup(str(scenario), given, tracker, library.revision())
        except BadInput:
            pass  # The value may be a file's name after all.
    return load_setup(scenario, settings, tracker=tracker)


@lru_cache(maxsize=16)
def _shipped_setup(
    scenario: str, settings: tuple[tuple[str, object], ...], tracker: bool, _: object
) -> Setup:
    return load_setup(scenario, dict(settings), trusted=False, tracker=tracker)


def start(
    setup: Setup, seed: int | None = None, *, record: bool = True, dice: Dice = "seeded"
) -> Game:
    referee = Referee(setup, generator(seed), record, _is_manual(dice))
    referee.start()
    return Game(referee)


def position(
    data: Mapping[str, Any], seed: int | None = None, *, record: bool = True, dice: Dice = "seeded"
) -> Game:
    """A game in its second round, with the first piece's side to act. Play it with `Game.do`."""
    return Game(positions.set_up(data, generator(seed), record, _is_manual(dice)))


def load(path: str | os.PathLike[str]) -> Game:
    """Open a file that `Game.save` wrote."""
    return Game(saves.read(Path(path)))


def generator(seed: int | None, stream: int = 0) -> Rng:
    try:
        return seeded(secrets.randbits(96) if seed is None else operator.index(seed), stream)
    except TypeError:
        raise BadInput(f"a seed is a whole number, not {seed!r}") from None


def _is_manual(dice: str) -> bool:
    if dice not in ("seeded", "manual"):
        raise BadInput(unknown("kind of dice", dice, ("seeded", "manual")))
    return dice == "manual"
