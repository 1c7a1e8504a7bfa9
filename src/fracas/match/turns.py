"""The bots' turn, as a worker or the match itself plays it."""

import time

from fracas.core.documents import Document
from fracas.core.setup import Setup
from fracas.match.companion import CompanionPlay
from fracas.match.playing import Play
from fracas.match.positions import game_at
from fracas.match.seats import Seating
from fracas.match.store import Step

STEPS_AT_ONCE = 8
SECONDS_AT_ONCE = 0.25


def bot_steps(setup: Setup, seating: Seating, position: Document, fault: str = "") -> list[Step]:
    """One action by the bots, and a few more if they are quick."""
    kind = CompanionPlay if seating.companion else Play
    play = kind(game_at(setup, position, []), seating, position, settled=0)
    deadline = time.monotonic() + SECONDS_AT_ONCE
    steps = [play.bot_step(fault)]
    while not fault and play.awaits_bot() and len(steps) < STEPS_AT_ONCE:
        if time.monotonic() > deadline:
            break
        steps.append(play.bot_step())
    return steps
