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
from fracas.core import documents
from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.core.referee import Referee
from fracas.core.rng import WORD, Rng, seeded
from fracas.formats import files, soundness, tapes
from fracas.formats.assembly import assemble
from fracas.formats.checking import Model, checked
from fracas.formats.scenario import Scenario

VERSION = 1
LARGEST_SAVE = 200_000_000
SIGNS_OF_DAMAGE = (ValueError, LookupError, TypeError, ArithmeticError, AttributeError)

Word = Annotated[int, Field(ge=0, le=WORD)]
Generator = tuple[Word, Word, Word, Word]


class Save(Model):
    fracas_save: Literal[1]
    scenario: Scenario
    state: Document
    tape: list[tapes.Entry] = Field(default=[], max_length=tapes.LONGEST)
    manual_dice: bool = False
    generator: Generator | None = None
    events: list[Document] | None = Field(default=None, fail_fast=True)
    history: Any = None
    """Earlier states, where whoever wrote the save kept them."""


def moment(referee: Referee) -> Document:
    """The parts of a save that change in play, other than the events and the generator."""
    battle = referee.at_step_start() if referee.in_step else referee.battle
    state = documents.write(battle)
    return {"state": state, "tape": tapes.write(battle.setup, state, referee.tape())}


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
        referee.resume(tapes.read(referee.battle.setup, save.state, tapes.plain(save.tape)))
        soundness.rehearse(referee)
    return referee


def resume(referee: Referee, saved: Document, source: str = "the save") -> Referee:
    """Put a new referee at a `moment`."""
    with reporting_damage(source):
        documents.read(saved["state"], referee.battle)
        referee.resume(tapes.read(referee.battle.setup, saved["state"], saved["tape"]))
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
