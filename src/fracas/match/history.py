"""A match as a save that a browser can carry: no generator, and every step for the replay."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from pydantic import Field
from pydantic_core import to_json

from fracas.api.game import Game
from fracas.audit.numbers import check_numbers
from fracas.audit.state import require
from fracas.core.battle import Battle
from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.core.rng import Rng
from fracas.core.setup import Setup
from fracas.formats import saves, soundness, tapes
from fracas.formats.checking import Model, checked
from fracas.match.match import Match
from fracas.match.positions import game_at, position_of
from fracas.match.seats import Companion, Kind
from fracas.match.store import Step

MOST_STEPS = 20_000
LARGEST_IN_FULL = 400_000_000
"""Each step is checked and stored whole, however little it changes."""


class Pace(Model):
    """Where a step of a game at a real table has stopped."""

    kind: Kind
    held: bool = False
    passing: bool = False
    report: int = 0
    """How far before the start of the step under way the events on show begin."""


class Change(Model):
    """How a step differs from the one before."""

    fields: Document = Field(default_factory=dict)
    records: dict[str, dict[int, Document]] = Field(default_factory=dict)
    """The members that changed, in each list that is as long as it was."""
    tape: list[tapes.Entry] = Field(default_factory=list, max_length=tapes.LONGEST)
    events: tapes.Count = 0
    """How many of the save's events it adds."""
    pace: Pace | None = None


class History(Model):
    seats: dict[str, str] = Field(default_factory=dict)
    steps: list[Change] = Field(default_factory=list, max_length=MOST_STEPS, fail_fast=True)
    """All but the last, which is the save itself."""
    companion: Companion | None = None
    pace: Pace | None = None


def download(match: Match) -> Document:
    changes: list[Document] = []
    state: Document = {}
    for number, events in enumerate(match.history[:-1]):
        position = match.store.position(match.id, number)
        moment = position["moment"]
        change = _change(state, moment["state"]) | {"tape": moment["tape"], "events": len(events)}
        change["pace"] = position.get("companion")
        changes.append({key: value for key, value in change.items() if value})
        state = moment["state"]
    history: Document = {"seats": match.seats, "steps": changes}
    if match.companion:
        history |= {"companion": asdict(match.companion), "pace": match.position["companion"]}
    return saves.dump(match.game.referee, with_generator=False) | {"history": history}


def _change(old: Document, new: Document) -> Document:
    fields, records = {}, {}
    for name, value in new.items():
        was = old.get(name)
        if name in old and value == was:
            continue
        if isinstance(value, list) and isinstance(was, list) and len(value) == len(was):
            records[name] = {at: member for at, member in enumerate(value) if member != was[at]}
        else:
            fields[name] = value
    return {"fields": fields, "records": records}


def upload(data: object, dice: Rng, source: str) -> tuple[Game, History, list[Step]]:
    """The game with these dice, how the save asks to be played, and its steps."""
    save = saves.parse(data, source)
    last = saves.restore_parsed(save, source).battle
    setup = last.setup
    history = checked(History, save.history or {}, f"{source}: history")
    if history.companion or not setup.mapped:
        kind: Kind = "referee" if setup.mapped else "tracker"
        companion = replace(history.companion or Companion(kind), kind=kind)
        history = history.model_copy(update={"companion": companion})
    events, start = save.events or [], 0
    steps, muster = [], _Muster(last)
    for change, moment in _moments(setup, history, source):
        position = {"moment": moment, "generator": list(dice.state()), "undo_by": None}
        position |= _paced(history, change.pace)
        steps.append(Step(position, events[start : start + change.events]))
        with saves.reporting_damage(f"{source}: step {len(steps) - 1}"):
            muster.check(moment["state"], steps[-1].events)
        start += change.events
    if start > len(events):
        raise BadInput(f"{source}: its history has {start} events, and the save {len(events)}")
    # Restoring has answered any question with one option, which at the table waits for a look.
    moment = {"state": save.state, "tape": tapes.plain(save.tape)}
    paced = _paced(history, history.pace)
    game = game_at(setup, {"moment": moment, "generator": dice.state()} | paced, list(events))
    steps.append(Step(position_of(game) | paced, game.referee.settled_events()[start:]))
    return game, history, steps


class _Muster:
    """Pieces are only ever added, so those of a step are the first of the last step's."""

    def __init__(self, last: Battle) -> None:
        self.profiles = [piece.profile.name for piece in last.pieces]
        self.numbers = {piece.id: piece.index for piece in last.pieces}
        self.named = 0
        """How many pieces it takes to cover all that the events have named so far."""

    def check(self, state: Document, events: list[Document]) -> None:
        for event in events:
            self.named = max(self.named, self.numbers.get(event.get("piece", ""), -1) + 1)
        profiles = [piece["profile"] for piece in state.get("pieces", [])]
        require(profiles == self.profiles[: len(profiles)], "its pieces are not the game's")
        require(len(profiles) >= self.named, "its events name a piece that it lacks")


def _paced(history: History, pace: Pace | None) -> Document:
    if history.companion is None:
        return {}
    kind = history.companion.kind
    return {"companion": (pace or Pace(kind=kind)).model_dump() | {"kind": kind}}


def _moments(setup: Setup, history: History, source: str) -> Iterator[tuple[Change, Document]]:
    states = list(_states(history, source))
    for number, (change, state) in enumerate(zip(history.steps, states, strict=True)):
        with saves.reporting_damage(f"{source}: step {number}"):
            soundness.read(state, setup.new_battle())
        yield change, {"state": state, "tape": tapes.plain(change.tape)}


def _states(history: History, source: str) -> Iterator[Document]:
    state: Document = {}
    size = 0
    for number, change in enumerate(history.steps):
        with saves.reporting_damage(f"{source}: step {number}"):
            check_numbers(change.fields)
            state = state | change.fields
            for name, members in change.records.items():
                check_numbers(list(members.values()), name)
                state[name] = [members.get(at, member) for at, member in enumerate(state[name])]
        if (size := size + len(to_json(state))) > LARGEST_IN_FULL:
            raise BadInput(f"{source}: its steps, in full, are over {LARGEST_IN_FULL:,} bytes")
        yield state
