"""Whether a state read from a file is one that the rules can go on from."""

import math

from fracas.audit import state
from fracas.audit.state import require
from fracas.core import documents
from fracas.core.battle import Battle
from fracas.core.choices import DONE, END_TURN
from fracas.core.documents import Document
from fracas.core.referee import Referee
from fracas.core.rng import seeded
from fracas.formats.blocks import MOST_PIECES
from fracas.table.state import TableState

MOST_REHEARSED = 60
MOST_TERRAIN = 250
"""More than a table can have, with all that eight sides can place on it."""


def read(saved: Document, battle: Battle) -> None:
    """Its numbers have been checked."""
    feats = [(feat["holder"], feat["name"]) for feat in saved.get("feats", [])]
    require(len(set(feats)) == len(feats), "a figure has a feat twice")
    documents.read(saved, battle)
    require(battle.over or battle.agenda.size > 0, "nothing is left to happen")
    state.check_state(battle)
    if isinstance(battle, TableState):
        _check_room(battle)


def _check_room(battle: TableState) -> None:
    """Moves take time by the square of what is in the way, so a heap could stall the rules."""
    require(len(battle.features) <= MOST_TERRAIN, f"there are over {MOST_TERRAIN} terrain pieces")
    if len(battle.models) > MOST_PIECES:
        covered = sum(math.pi * model.radius**2 for model in battle.models)
        room = int(battle.table.width) * int(battle.table.depth)
        require(covered <= room, "there are more pieces than the table can hold")


def rehearse(referee: Referee) -> None:
    """Only a task knows what its subject means, so play a copy through those that are waiting.

    None waits past the round's end, which comes soonest if the sides do as little as they can.
    """
    twin, chance = referee.copy(seeded(0), record=True), seeded(1)
    for _ in range(MOST_REHEARSED):
        question = twin.question
        if question is None or twin.battle.round > referee.battle.round:
            return
        idle = [choice for choice in (END_TURN, DONE) if question.allows(choice)]
        twin.answer(idle[0] if idle else question.any_option(chance))
