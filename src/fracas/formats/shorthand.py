"""A dial as it is quickest to type: a line for each click, as in `8 gray 10 17 tough 3`."""

import re

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import grid
from fracas.formats.checking import snake
from fracas.grid import power
from fracas.grid.power import SLOTS
from fracas.grid.powers import POWERS

DITTO = "="
WORD = re.compile(r"[0-9]+|=|[^\s,;=0-9]+")


def powers_in(slot: str) -> list[power.Power]:
    return [POWERS[name] for name in grid.DIAL_POWERS if POWERS[name].slot == slot]


def read(text: str) -> list[Document]:
    """A power follows its value, by colour, initials or the start of its name."""
    dial: list[Document] = []
    above: dict[str, list[str]] = {}
    for number, line in enumerate(filter(str.strip, text.splitlines()), 1):
        try:
            values, above = _click(WORD.findall(line.lower()), above)
        except ValueError as error:
            raise BadInput(f"Click {number}: {error}") from None
        dial.append(values | {"powers": [name for names in above.values() for name in names]})
    if not dial:
        raise BadInput("Type the first click: its speed, attack, defense and damage.")
    return dial


def _click(words: list[str], above: dict[str, list[str]]) -> tuple[Document, dict[str, list[str]]]:
    numbers = [word for word in words if word.isdecimal()]
    if len(numbers) != len(SLOTS) or not words[0].isdecimal():
        raise ValueError("give speed, attack, defense and damage, each before its power.")
    powers: dict[str, list[str]] = {}
    for word in words:
        if word.isdecimal():
            slot = SLOTS[len(powers)]
            powers[slot] = []
        else:
            powers[slot] += above.get(slot, []) if word == DITTO else [_power(word, slot)]
    return dict(zip(SLOTS, numbers, strict=True)), powers


def _power(word: str, slot: str) -> str:
    typed = str(snake(word.replace("grey", "gray")))
    if typed in POWERS:
        return typed
    known = powers_in(slot)
    matches = (
        [one for one in known if one.colour == typed]
        or [one for one in known if len(typed) > 1 and _initials(one.name) == typed]
        or [one for one in known if typed and one.name.startswith(typed)]
    )
    if len(matches) > 1:
        raise ValueError(f"{word!r} could be {' or '.join(one.title for one in matches)}.")
    if not matches:
        raise ValueError(f"{word!r} is no {slot} power or colour.")
    return matches[0].name


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split("_"))


def write(dial: list[grid.Click]) -> str:
    lines = []
    for click in dial:
        words = {slot: [str(getattr(click, slot))] for slot in SLOTS}
        for name in click.powers:
            words.get(POWERS[name].slot, words[power.DAMAGE]).append(name)
        lines.append("  ".join(" ".join(cell) for cell in words.values()))
    return "\n".join(lines)
