"""Saved games: the resolved scenario, the state by named fields, and the events.

Nothing in a save is ever run through the rules again, except the tape of a half-finished
step. So a rule can be fixed without breaking a save.
"""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import from_json

from fracas.audit.numbers import check_numbers
from fracas.core import choices, dice, documents
from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.core.fields import LARGEST
from fracas.core.referee import Referee
from fracas.core.rng import WORD, Rng, seeded
from fracas.core.setup import Setup
from fracas.formats import files, soundness
from fracas.formats.assembly import assemble
from fracas.formats.checking import Model, checked
from fracas.formats.scenario import Scenario

VERSION = 1
LARGEST_SAVE = 200_000_000
LONGEST_TAPE = 5000
SIGNS_OF_DAMAGE = (ValueError, LookupError, TypeError, ArithmeticError, AttributeError)

Word = Annotated[int, Field(ge=0, le=WORD)]
Generator = tuple[Word, Word, Word, Word]
Count = Annotated[int, Field(ge=0, le=LARGEST)]


class TapeEntry(Model):
    """One answer or throw. It is empty for a step that opens with no question."""

    verb: str | None = None
    number: Count | None = None
    label: str | None = None
    """In place of a number that stands for something, so that the list of those may change."""
    place: Count | None = None
    piece: Count | None = None
    faces: list[Annotated[int, Field(ge=1, le=6)]] | None = Field(None, max_length=dice.HANDFUL)


class Save(Model):
    fracas_save: Literal[1]
    scenario: Scenario
    state: Document
    tape: list[TapeEntry] = Field(default=[], max_length=LONGEST_TAPE)
    manual_dice: bool = False
    generator: Generator | None = None
    events: list[Document] | None = Field(default=None, fail_fast=True)
    history: Any = None
    """Earlier states, where whoever wrote the save kept them."""


def moment(referee: Referee) -> Document:
    """The parts of a save that change in play, other than the events and the generator."""
    battle = referee.at_step_start() if referee.in_step else referee.battle
    state, tape = documents.write(battle), referee.tape()
    entries = [_written(battle.setup, state, tape[:at], choice) for at, choice in enumerate(tape)]
    return {"state": state, "tape": entries}


def dump(referee: Referee, with_generator: bool = True) -> Document:
    """Without the generator, a save tells nothing of the dice to come, and gets fresh ones."""
    battle = referee.battle
    return {
        "fracas_save": VERSION,
        "scenario": battle.setup.document,
        **moment(referee),
        "manual_dice": battle.answers.by_hand,
        "generator": battle.answers.rng.state() if with_generator else None,
        "events": referee.settled_events() if battle.log.on else None,
    }


def parse(data: object, source: str) -> Save:
    version = data.get("fracas_save") if isinstance(data, dict) else None
    if version is None:
        raise BadInput(f"{source}: not a Fracas save")
    if version != VERSION:
        raise BadInput(
            f"{source}: this is save format {version!r}, and this Fracas reads {VERSION}"
        )
    return checked(Save, data, source)


def restore(data: object, source: str = "the save") -> Referee:
    return restore_parsed(parse(data, source), source)


def restore_parsed(save: Save, source: str) -> Referee:
    rng = Rng(*save.generator) if save.generator else seeded(secrets.randbits(96))
    referee = Referee(assemble(save.scenario), rng, save.events is not None, save.manual_dice)
    referee.battle.log.events = list(save.events or [])
    with reporting_damage(source):
        check_numbers(save.state)
        soundness.read(save.state, referee.battle)
        referee.resume(_read_tape(referee.battle.setup, save.state, tape_of(save.tape)))
        soundness.rehearse(referee)
    return referee


def tape_of(entries: list[TapeEntry]) -> list[Document]:
    return [entry.model_dump(exclude_none=True) for entry in entries]


def resume(referee: Referee, saved: Document, source: str = "the save") -> Referee:
    """Put a new referee at a `moment`."""
    with reporting_damage(source):
        documents.read(saved["state"], referee.battle)
        referee.resume(_read_tape(referee.battle.setup, saved["state"], saved["tape"]))
    return referee


@contextmanager
def reporting_damage(source: str) -> Iterator[None]:
    try:
        yield
    except SIGNS_OF_DAMAGE as error:
        cause = f"{error!s:.300}" or "a number is out of range"
        raise BadInput(f"{source}: the saved state is damaged ({cause})") from None


def write(path: Path, referee: Referee) -> None:
    files.write_text(path, json.dumps(dump(referee), separators=(",", ":")))


def read(path: Path) -> Referee:
    return restore(decode(files.read_bytes(path, LARGEST_SAVE), str(path)), str(path))


def decode(content: bytes, source: str) -> object:
    try:
        # Unlike `json`, this refuses half of a surrogate pair, which no page could show.
        return from_json(content.decode(json.detect_encoding(content)))
    except ValueError as error:
        raise BadInput(f"{source}: not a whole Fracas save ({error})") from None


def _labels_after(setup: Setup, state: Document, tape: list[int]) -> list[str]:
    """What the numbers stand for in the question that follows the start of a tape."""
    twin = Referee(setup, seeded(0), record=False, by_hand=True)
    documents.read(state, twin.battle)
    twin.battle.answers.asks_all = True
    twin.resume(tape)
    return (twin.question and twin.question.labels) or []


def _written(setup: Setup, state: Document, before: list[int], choice: int) -> Document:
    if choice == choices.NO_CHOICE:
        return {}
    sort, value = choices.sort_of(choice), choices.value_of(choice)
    if sort == choices.VERB:
        return {"verb": setup.task_names[value]}
    if sort == choices.NUMBER and value < len(labels := _labels_after(setup, state, before)):
        return {"label": labels[value]}
    return {choices.SORTS[sort]: dice.unpack(value) if sort == choices.FACES else value}


def _read_tape(setup: Setup, state: Document, entries: list[Document]) -> list[int]:
    tape: list[int] = []
    for entry in entries:
        tape.append(_read(setup, state, tape, entry))
    return tape


def _read(setup: Setup, state: Document, before: list[int], entry: Document) -> int:
    """A verb or a label that no longer exists fits no question, so its step restarts."""
    if not entry:
        return choices.NO_CHOICE
    ((sort, value),) = entry.items()
    if sort == "verb":
        value = setup.task_names.index(value) if value in setup.task_names else len(setup.tasks)
    elif sort == "label":
        labels = _labels_after(setup, state, before)
        sort, value = "number", labels.index(value) if value in labels else choices.NUMBERS
    elif sort == "faces":
        value = dice.pack(value)
    return choices.choice_of(choices.SORTS.index(sort), value)
