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
from fracas.formats.assembly import assemble
from fracas.lab.plan import Plan
from fracas.lab.statistics import Statistics
from fracas.lab.totals import Row, Totals, row_of
from fracas.scenario.census import Census


class BotFailed(FracasError):
    """A user's bot raised an error or gave an illegal answer. The message has the game's seed."""


class Slice(NamedTuple):
    totals: Totals
    rows: list[Row]
    statistics: Statistics
    """Empty unless the plan asks for them."""
    events: bytes
    """JSON Lines, or nothing if the plan records none."""


def play_slice(plan: Plan, games: range) -> Slice:
    started = process_time()
    setup = assemble(plan.scenario)
    census = Census(setup) if plan.statistics else None
    totals, statistics = Totals(), Statistics()
    rows: list[Row] = []
    lines: list[bytes] = []
    with random_state_kept():
        for number in games:
            referee = Referee(setup, generator(plan.seed_of(number)), plan.record)
            if census:
                census.follow(referee.battle)
            play_out(plan, referee, number)
            rows.append(row_of(referee.battle, number, plan.seed_of(number)))
            totals.count(referee.battle)
            if census:
                census.close()
                statistics.count(rows[-1], census)
            if plan.record:
                lines += _event_lines(plan, number, referee.battle)
    if census:
        statistics.take(census)
    totals.cpu_seconds = process_time() - started
    return Slice(totals, rows, statistics, b"".join(lines))


def _event_lines(plan: Plan, number: int, battle: Battle) -> Iterator[bytes]:
    battle.log.events[0]["seed"] = plan.seed_of(number)
    head = {"game": number} | ({} if plan.variant is None else {"variant": plan.variant})
    return (to_json(head | event) + b"\n" for event in battle.log.events)


def play_out(plan: Plan, referee: Referee, number: int) -> None:
    """Seat the plan's bots at a game that has not started, and play it to its end."""
    try:
        _play(plan, referee, number)
    except Exception as error:
        error.add_note(f"The game's seed was {plan.seed_of(number)}.")
        raise


def _play(plan: Plan, referee: Referee, number: int) -> None:
    seed, setup = plan.seed_of(number), referee.battle.setup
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


def _blame(plan: Plan, side: str, number: int, fault: str) -> BotFailed:
    place = f"game {number} (seed {plan.seed_of(number)})"
    return BotFailed(f"{place}: the bot {plan.bots[side]!r}, playing {side}, {fault}")


@contextmanager
def random_state_kept() -> Iterator[None]:
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)
