"""A roll that a game is waiting for: what it is, what it needs, and the odds of an attack.

All of it is learnt by making the roll on a copy, so it cannot disagree with the rules.
"""

from dataclasses import dataclass
from itertools import takewhile
from typing import cast

from mypy_extensions import i64

from fracas.api.odds import Odds, of_forecast, of_preview
from fracas.core.answers import Answerer, Throw
from fracas.core.battle import Battle
from fracas.core.documents import Document
from fracas.core.phrases import listed
from fracas.core.questions import ROLL, Question
from fracas.core.referee import Referee
from fracas.core.rng import seeded
from fracas.grid.odds import forecast_roll
from fracas.scenario.loot import Loot
from fracas.scenario.spawns import sources
from fracas.table.models import Model
from fracas.table.odds import odds_of
from fracas.table.state import TableState
from fracas.tracker.clerk import name_of
from fracas.tracker.guide import Guide, source_name

PURPOSES = {"spawn_spot": "to pick among equally near spots"}


@dataclass(frozen=True)
class Prospect:
    """An attack, as one of its targets faces it."""

    piece: str
    needed: int
    """The least total that hits on the grid, and the least face on the table."""
    working: list[Document]
    odds: Odds


@dataclass(frozen=True)
class Roll:
    subject: str
    """Who rolls, and for what."""
    prompt: str
    dice: int
    needed: int | None
    working: list[Document]
    """The `name` and `value` of each part of what is needed."""
    prospects: list[Prospect]


def awaited_roll(referee: Referee) -> Roll | None:
    asked = referee.question
    if asked is None or asked.topic is not ROLL:
        return None
    twin = referee.copy(seeded(0), record=True)
    before = twin.battle.log.events.copy()
    twin.answer(asked.default())
    event = next(one for one in twin.battle.log.events[len(before) :] if one["type"] == "rolled")
    battle = referee.battle
    needed = cast(Throw, asked.about).needed or event["needed"]
    subject = _purpose(battle, event)
    prompt = f"{subject}: roll {asked.amount}d6.{_goal(asked, event, needed)}"
    prospects = []
    if event["purpose"] == "attack":
        on_table = isinstance(battle, TableState)
        prospects = _on_table(referee, event, before) if on_table else _on_grid(referee)
    return Roll(subject, prompt, asked.amount, needed, event["modifiers"], prospects)


def _purpose(battle: Battle, event: Document) -> str:
    ids = (
        [one["piece"] for one in event["targets"]]
        if "targets" in event
        else [event.get("target", "")]
    )
    named = {event.get("piece"), *ids}
    names = {piece.id: name_of(battle, piece) for piece in battle.pieces if piece.id in named}
    factions = {faction.name: faction.title for faction in battle.setup.factions}
    who, purpose = names.get(event.get("piece", "")) or factions[event["side"]], event["purpose"]
    if purpose == "attack":
        weapon = f" with {event['weapon']}" if "weapon" in event else ""
        return f"{who} attacks {listed(names.get(id, 'terrain') for id in ids)}{weapon}"
    for block in battle.setup.blocks:
        if purpose == "loot" and isinstance(block, Loot):
            return f"{who}, for {block.token.title}"
    if purpose == "roll_off":
        return f"{who}, in a roll-off {event['prize']}"
    if purpose == "spawn":
        return f"{who} at {source_of(battle, event['source'])}"
    return f"{who}, {PURPOSES.get(purpose, purpose.replace('_', ' '))}"


def source_of(battle: Battle, number: int) -> str:
    """Where a spawn die is rolled for. A screen numbers those places, and a real table does not."""
    for block in battle.setup.blocks:
        if isinstance(block, Guide):
            return source_name(battle.setup, block.terms, sources(battle)[number - 1])
    return f"number {number} on the board"


def _goal(asked: Question, event: Document, needed: int | None) -> str:
    if not needed:
        return ""
    if asked.amount > 1 and "successes" in event:
        return f" Each needs {_or_more(needed, 6)}."
    return f" It needs {_or_more(needed, 6 * asked.amount)}."


def _or_more(needed: int, most: int) -> str:
    return f"{needed} or more" if needed < most else str(needed)


def _on_grid(referee: Referee) -> list[Prospect]:
    foreseen, pieces = forecast_roll(referee), referee.battle.pieces
    if foreseen is None:
        return []
    return [
        Prospect(pieces[index].id, roll.least, roll.working, of_forecast(foreseen, pieces[index]))
        for index, roll in foreseen.rolls.items()
    ]


class _Obliging(Answerer):
    def pick(self, battle: Battle, question: Question) -> i64:
        return question.default()


def _on_table(referee: Referee, event: Document, before: list[Document]) -> list[Prospect]:
    """The odds are those of all the weapons together, so they go with the first one's roll."""
    since = list(takewhile(lambda one: one["type"] != "action", reversed(before)))
    battle = cast(TableState, referee.copy(seeded(0), record=False).battle)
    models = {piece.id: cast(Model, piece) for piece in battle.pieces}
    if event["target"] not in models or any(one["type"] == "rolled" for one in since):
        return []
    battle.answers.seats = [_Obliging()] * len(battle.sides)
    model, target = models[event["piece"]], models[event["target"]]
    after_moving = battle.has_moved and not before[-len(since) - 1]["free"]
    attack = odds_of(battle, model, target, model.at, after_moving)
    return [Prospect(target.id, event["needed"], event["modifiers"], of_preview(attack))]
