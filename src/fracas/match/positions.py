"""Stored positions. They are restored as they were, and never reached by playing old answers."""

import json

from fracas.api.game import Game
from fracas.core.documents import Document
from fracas.core.referee import Referee
from fracas.core.rng import Rng
from fracas.core.setup import Setup
from fracas.formats import saves
from fracas.formats.assembly import assemble
from fracas.formats.checking import checked
from fracas.formats.scenario import Scenario


def setup_from(scenario: str) -> Setup:
    """From a resolved scenario, as JSON."""
    return assemble(checked(Scenario, json.loads(scenario), "its scenario"))


def new_referee(setup: Setup, rng: Rng, record: bool = True) -> Referee:
    """It stops even at a question with one option, so that selecting a piece fires nothing."""
    referee = Referee(setup, rng, record)
    referee.battle.answers.asks_all = True
    return referee


def at_real_table(referee: Referee, kind: str) -> None:
    """Every roll is a question. The Referee also shows each step that nobody is asked about."""
    referee.battle.answers.by_hand = True
    referee.paced = kind == "referee"


def position_of(game: Game, undo_by: str | None = None) -> Document:
    """`undo_by` is the side that may take back the step that led here."""
    return {
        "moment": saves.moment(game.referee),
        "generator": dice_state(game),
        "undo_by": undo_by,
    }


def game_at(setup: Setup, position: Document, events: list[Document]) -> Game:
    referee = new_referee(setup, Rng(*position["generator"]))
    referee.battle.log.events = events
    if "companion" in position:
        at_real_table(referee, position["companion"]["kind"])
    return Game(saves.resume(referee, position["moment"], "this game"))


def dice_state(game: Game) -> list[int]:
    return list(game.referee.battle.answers.rng.state())
