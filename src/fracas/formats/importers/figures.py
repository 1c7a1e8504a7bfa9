"""From a figure as it is printed, in either format, to one of ours for each point value."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import grid
from fracas.formats.importers.abilities import known_as, meaning_of
from fracas.formats.importers.findings import Finding, distinct, unplayed
from fracas.formats.importers.values import key_of, whole, words
from fracas.grid.power import SLOTS
from fracas.grid.powers import POWERS

SPECIAL = "special"
PLAIN_SYMBOLS = {"", "boot", "fist", "shield", "normal", "starburst"}
TRANSPORTER = re.compile("trans(port(er)?)?")
NO_TEAM = {"", "none", "noaffiliation"}
MOST_VERSIONS = 30
MOST_CLICKS = 200
MOST_RULES = 100


class Cell(NamedTuple):
    value: str
    power: str = ""
    """A power's name, or SPECIAL."""


class Click(NamedTuple):
    number: int
    cells: list[Cell]
    starts: bool = False

    def is_blank(self) -> bool:
        """Some dials open with a countdown, during which the figure cannot fight."""
        return sum(whole(cell.value) is not None for cell in self.cells) <= 1


class Special(NamedTuple):
    slot: str
    """One of SLOTS for a special power, and anything else for a trait."""
    name: str
    text: str
    is_free: bool = True
    """False if it has to be paid for or earned."""


@dataclass
class Printed:
    source: str
    code: str
    name: str
    points: list[int]
    range: int
    bolts: int
    teams: list[str]
    keywords: list[str]
    symbols: list[str]
    clicks: list[Click]
    specials: list[Special]
    not_modelled: list[Document] = field(default_factory=list)


def convert(printed: Printed, finding: Finding) -> None:
    if not printed.name:
        raise BadInput("has no name")
    if not printed.clicks:
        raise BadInput("has no dial")
    for what, found, most in (
        ("point values", printed.points, MOST_VERSIONS),
        ("clicks", printed.clicks, MOST_CLICKS),
        (
            "specials, teams and symbols",
            [*printed.specials, *printed.teams, *printed.symbols],
            MOST_RULES,
        ),
    ):
        if len(found) > most:
            raise BadInput(f"has more than {most} {what}")
    sheet = _Sheet(printed)
    dials = {points: sheet.dial(clicks) for points, clicks in sheet.versions().items()}
    finding.catalogued = bool(printed.code)
    for points, dial in dials.items():
        figure = sheet.figure() | {"points": points, "dial": dial}
        finding.add(f"{printed.code} {printed.name}", points, figure)


class _Sheet:
    """A figure as it is being read. What cannot be played collects in `not_modelled`."""

    def __init__(self, printed: Printed) -> None:
        self.printed = printed
        self.not_modelled: list[Document] = []
        self.team: str | None = None
        self.symbols: list[str] = []
        self.throws: list[str] = []
        self.grenades = 0
        self.traits: list[str] = []
        self.traited: list[str] = []
        """The traits that are not symbols, which go on every click."""
        self.granted: dict[str, list[str]] = {}
        """What the special power in each slot gives."""
        for special in printed.specials:
            self._read_special(special)
        for team in printed.teams:
            self._read_team(team)
        for symbol in printed.symbols:
            self._read_symbol(key_of(symbol))

    def figure(self) -> Document:
        printed = self.printed
        return {
            "name": printed.name,
            "source": words(f"{printed.source} {printed.code}"),
            "range": max(printed.range, 0),
            "bolts": max(printed.bolts, 1),
            "team": self.team,
            "keywords": [keyword for keyword in dict.fromkeys(printed.keywords) if keyword],
            "symbols": self.symbols,
            "traits": self.traits,
            "throws": self.throws,
            "grenades": self.grenades,
            "not_modelled": distinct(self.not_modelled + printed.not_modelled),
        }

    def _leave_out(self, name: str, text: str) -> None:
        self.not_modelled.append(unplayed(name, text))

    def _read_special(self, special: Special) -> None:
        in_slot = special.slot in SLOTS
        name = special.name or (f"Special {special.slot} power" if in_slot else "Trait")
        granted = self.granted.setdefault(special.slot, []) if in_slot else self.traited
        if not special.is_free or (in_slot and not self._has_its_own_cells(special)):
            self._leave_out(name, special.text)
            return
        meaning = meaning_of(special.name, special.text, self.printed.name)
        self.throws += meaning.throws
        self.grenades += meaning.grenades
        for ability in dict.fromkeys(meaning.abilities):
            is_symbol = ability in grid.COMBAT_SYMBOLS and not in_slot
            (self.symbols if is_symbol else granted).append(ability)
            self.traits += [ability] * (not in_slot)
        if not meaning.is_whole:
            played = ", ".join(POWERS[ability].title for ability in meaning.abilities)
            self._leave_out(name, special.text + f" (Played only as {played}.)" * bool(played))

    def _has_its_own_cells(self, special: Special) -> bool:
        """The dial cannot say which of two specials in one slot a click means."""
        column = [click.cells[SLOTS.index(special.slot)] for click in self.printed.clicks]
        sharing = {other for other in self.printed.specials if other.slot == special.slot}
        return len(sharing) == 1 and any(cell.power == SPECIAL for cell in column)

    def _read_team(self, team: str) -> None:
        known = known_as(team, grid.TEAMS)
        if known and self.team in (None, known):
            self.team = known
        elif key_of(team) not in NO_TEAM:
            self._leave_out(f"{team} team ability", "It has no effect in play.")

    def _read_symbol(self, symbol: str) -> None:
        """A transporter's symbol also says how it moves, as in `transport_wing`."""
        way = TRANSPORTER.sub("", symbol)
        for name in [way, "transporter" if way != symbol else ""]:
            if known := known_as(name, grid.COMBAT_SYMBOLS):
                self.symbols.append(known)
            elif name not in PLAIN_SYMBOLS:
                self._leave_out(f"{name.title()} symbol", "It is played as the standard symbol.")

    def versions(self) -> dict[int, list[Click]]:
        """The dearest point value starts at the first starting line, and so on down."""
        clicks = self.printed.clicks
        values = sorted(set(self.printed.points), reverse=True)
        if not values:
            self._leave_out("Point value", "The file gives none, so the figure costs 0.")
        lines = [index for index, click in enumerate(clicks) if click.starts or index == 0]
        ends_early = any("ko line" in special.text.lower() for special in self.printed.specials)
        versions = {
            points: _run(clicks[:line] if ends_early and line else clicks[line:])
            for points, line in zip(values or [0], lines, strict=False)
        }
        if others := values[len(lines) :]:
            text = f"The file has no starting line for {_listed(others)} points."
            self._leave_out("Other point values", text)
        used = {click.number for run in versions.values() for click in run}
        if unused := [click.number for click in clicks if click.number not in used]:
            text = f"Only a special rule uses these, so they are left out: {_listed(unused)}."
            self._leave_out("Other clicks", text)
        return versions

    def dial(self, clicks: list[Click]) -> list[Document]:
        dial = []
        for click in clicks:
            cells = list(zip(SLOTS, click.cells, strict=True))
            printed = [name for slot, cell in cells for name in self._printed(slot, cell.power)]
            specials = [self._special(slot) for slot, cell in cells if cell.power == SPECIAL]
            powers = [name for names in (printed, *specials, self.traited) for name in names]
            values = {slot: self._value(slot, cell.value) for slot, cell in cells}
            dial.append(values | {"powers": list(dict.fromkeys(powers))})
        return dial

    def _printed(self, slot: str, name: str) -> list[str]:
        if name in ("", SPECIAL):
            return []
        if known := known_as(name, grid.DIAL_POWERS):
            return [known]
        self._leave_out(f"Unknown {slot} power: {name}", "It is none of the standard powers.")
        return []

    def _special(self, slot: str) -> list[str]:
        if slot not in self.granted:
            self._leave_out(f"Special {slot} power", "The file does not give its text.")
        return self.granted.get(slot, [])

    def _value(self, slot: str, text: str) -> int:
        number = whole(text)
        value = min(max(number or 0, 0), grid.HIGHEST_VALUE)
        if value != number:
            self._leave_out(f"{slot.title()} value {text or 'blank'}", f"It is played as {value}.")
        return value


def _run(clicks: list[Click]) -> list[Click]:
    """Up to the first KO click, which shows as a gap in the numbers."""
    first = clicks[0].number
    run = [click for index, click in enumerate(clicks) if click.number == first + index]
    return [click for click in run if not click.is_blank()] or run


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
