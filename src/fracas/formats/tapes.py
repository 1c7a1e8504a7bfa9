"""The tape of a half-finished step, in words that outlast a change to the lists of names."""

from typing import Annotated

from pydantic import Field

from fracas.core import choices, dice, documents
from fracas.core.documents import Document
from fracas.core.fields import LARGEST
from fracas.core.referee import Referee
from fracas.core.rng import seeded
from fracas.core.setup import Setup
from fracas.formats.checking import Model

LONGEST = 5000

Count = Annotated[int, Field(ge=0, le=LARGEST)]


class Entry(Model):
    """One answer or throw. It is empty for a step that opens with no question."""

    verb: str | None = None
    number: Count | None = None
    label: str | None = None
    """In place of a number that stands for something, so that the list of those may change."""
    place: Count | None = None
    piece: Count | None = None
    faces: list[Annotated[int, Field(ge=1, le=6)]] | None = Field(None, max_length=dice.HANDFUL)


def plain(entries: list[Entry]) -> list[Document]:
    return [entry.model_dump(exclude_none=True) for entry in entries]


def write(setup: Setup, state: Document, tape: list[int]) -> list[Document]:
    """`state` is the one that the step started from."""
    return [_written(setup, state, tape[:at], choice) for at, choice in enumerate(tape)]


def read(setup: Setup, state: Document, entries: list[Document]) -> list[int]:
    tape: list[int] = []
    for entry in entries:
        tape.append(_read(setup, state, tape, entry))
    return tape


def _written(setup: Setup, state: Document, before: list[int], choice: int) -> Document:
    if choice == choices.NO_CHOICE:
        return {}
    sort, value = choices.sort_of(choice), choices.value_of(choice)
    if sort == choices.VERB:
        return {"verb": setup.task_names[value]}
    if sort == choices.NUMBER and value < len(labels := _labels_after(setup, state, before)):
        return {"label": labels[value]}
    return {choices.SORTS[sort]: dice.unpack(value) if sort == choices.FACES else value}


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


def _labels_after(setup: Setup, state: Document, tape: list[int]) -> list[str]:
    """What the numbers stand for in the question that follows the start of a tape."""
    twin = Referee(setup, seeded(0), record=False, by_hand=True)
    documents.read(state, twin.battle)
    twin.battle.answers.asks_all = True
    twin.resume(tape)
    return (twin.question and twin.question.labels) or []
