"""Finding what is damaged in a game that is uploaded, or in a stored one that cannot be shown."""

import json

from fastapi import Request, Response
from jinja2 import UndefinedError

from fracas.api.game import Game
from fracas.audit.state import require
from fracas.core.errors import FracasError
from fracas.core.rng import seeded
from fracas.formats import saves
from fracas.match import history
from fracas.match.lobby import Lobby
from fracas.match.store import Damaged
from fracas.web import ending
from fracas.web.cues import cues_for, last_action
from fracas.web.errors import explain
from fracas.web.looks import look_for
from fracas.web.narration import Narrator

SYMPTOMS = (*saves.SIGNS_OF_DAMAGE, UndefinedError)
SOURCE = "its record"


def check_events(game: Game, source: str) -> None:
    """The rules never read events, so only showing them finds one that is damaged."""
    look = look_for(game.referee.battle)
    with saves.reporting_damage(f"{source}: events"):
        Narrator(look).lines(game.events)
        if look.setup.mapped:
            cues_for(game.events, look)
            list(last_action(game.events, look))
        ending.records(look, game.events)
        ending.luck(look, game.events)
        json.dumps(game.events, allow_nan=False, ensure_ascii=False).encode()


def diagnose(lobby: Lobby, request: Request, error: Exception) -> Response:
    """After a request has failed, holds its game to all that an upload is held to.

    That is too slow to do at each opening. If the game is sound, the fault is the program's.
    """
    if "/games/" not in request.scope["path"] or "id" not in request.path_params:
        raise error
    try:
        with lobby.match(request.path_params["id"]) as match, saves.reporting_damage(SOURCE):
            save = history.download(match)
            for side in match.setup.players:
                require(match.setup.factions[side].name in match.seats, "a side has no seat")
        check_events(history.upload(save, seeded(0), SOURCE)[0], SOURCE)
    except FracasError as damage:
        return explain(request, Damaged(damage))
    raise error
