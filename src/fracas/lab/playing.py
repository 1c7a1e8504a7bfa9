"""Playing a slice of a run's games, in whichever process is given it."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time
from typing import NamedTuple

from pydantic_core import to_json

from fracas.api.bots import Bot, BuiltInBot, bot
from fracas.api.game import Game
from fracas.api.starting import generator
from fracas.core.battle import Battle
from fracas.core.errors import FracasError, IllegalAnswer
from fracas.core.referee import Referee
from fracas.core.setup import Setup
from fracas.formats.assembly import assemble
from fracas.lab.plan import Plan
from fracas.lab.totals import Totals


class BotFailed(FracasError):
    """A user's bot raised an error or gave an illegal answer. The message has the game's seed."""


class Slice(NamedTuple):
    totals: Totals
    events: bytes
    """JSON Lines, or nothing if the plan records none."""


def play_slice(plan: Plan, games: range) -> Slice:
    started = process_time()
    setup = assemble(plan.scenario)
    totals = Totals()
    lines: list[bytes] = []
    with _random_state_kept():
        for number in games:
            try:
                battle = _play(plan, setup, number)
            except Exception as error:
                error.add_note(f"The game's seed was {plan.seed_of(number)}.")
                raise
            totals.count(battle)
            if plan.record:
                battle.log.events[0]["seed"] = plan.seed_of(number)
                lines += (to_json({"game": number, **event}) + b"\n" for event in battle.log.events)
    totals.cpu_seconds = process_time() - started
    return Slice(totals, b"".join(lines))


def _play(plan: Plan, setup: Setup, number: int) -> Battle:
    seed = plan.seed_of(number)
    referee = Referee(setup, generator(seed), plan.record)
    if any(":" in name for name in plan.bots.values()):
        # Most users' bots draw on the `random` module, and their games should repeat too.
        random.seed(seed)
    guests: dict[str, Bot] = {}
    for seat, (side, name) in enumerate(plan.bots.items()):
        player = bot(name, seed, seat=seat)
        if isinstance(player, BuiltInBot):
            referee.seat(setup.players[seat], player.answerer)
        else:
            guests[side] = player
    referee.start()
    game = Game(referee)
    while question := game.question:
        try:
            answer = guests[question.side].choose(game)
        except (Exception, SystemExit) as error:
            fault = f"failed with {type(error).__name__}: {error}"
            raise _blame(plan, question.side, number, fault) from error
        try:
            game.answer(answer)
        except IllegalAnswer as error:
            raise _blame(plan, question.side, number, f"answered illegally: {error}") from None
    return referee.battle


def _blame(plan: Plan, side: str, number: int, fault: str) -> BotFailed:
    place = f"game {number} (seed {plan.seed_of(number)})"
    return BotFailed(f"{place}: the bot {plan.bots[side]!r}, playing {side}, {fault}")


@contextmanager
def _random_state_kept() -> Iterator[None]:
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)
