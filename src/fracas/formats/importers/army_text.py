"""Army Forge text: a heading, then two lines for each unit: its profile, and its weapons."""

import re
from functools import partial

from fracas.core.errors import BadInput
from fracas.formats.blocks import MOST_PIECES
from fracas.formats.files import DEEPEST
from fracas.formats.importers import armies
from fracas.formats.importers.armies import Kit, Rule, Unit, Weapon
from fracas.formats.importers.findings import Finding, Reading
from fracas.formats.importers.values import whole, words

HEADING = re.compile(r"\+\+ ?([^\[]*)(.*)\+\+")
VERSION = re.compile(r"\(v[0-9.]+\)", re.I)
PROFILE = re.compile(r"\[([0-9]{1,4})\] ?Q ?([0-9])\+ ?D ?([0-9])\+", re.I)
PROFILE_START = re.compile(r"\[[0-9]{1,4}(\]( ?Q.*)?)?$", re.I)
PRICE = re.compile(r"([0-9][0-9,]{0,8}) ?pts", re.I)
STATED_UNITS = re.compile(r"\[([0-9]{1,4}) units?\]", re.I)
COUNTED = re.compile(r"(?:([0-9]{1,4}) ?[x\u00d7] )?(.*)", re.I)
ATTACKS = re.compile(r"A([0-9]{1,3})", re.I)
RANGE = re.compile(r"([0-9]{1,3}) ?(?:[\"\u201c\u201d\u2033]|''|in)", re.I)
WEAPON_START = re.compile(rf"\( ?({ATTACKS.pattern}\b|{RANGE.pattern}(,|$)|[0-9]*$)", re.I)
JOINED = re.compile(r"\|? ?joined to:?", re.I)
LONGEST_LINE = 4000

Line = tuple[int, str]


def recognises(text: str) -> bool:
    return bool(PROFILE.search(text) or re.search(r"(?m)^\s{0,9}\+\+.{1,200}pts\]", text))


def read(text: str, source: str, reading: Reading) -> None:
    """Each heading starts another list."""
    lists: list[tuple[str, str, list[Line]]] = [("", "", [])]
    for number, raw in enumerate(text.split("\n"), 1):
        line = words(raw, LONGEST_LINE)
        if heading := HEADING.fullmatch(line):
            lists.append((words(VERSION.sub("", heading[1])), heading[2], []))
        elif line:
            lists[-1][2].append((number, line))
    for name, facts, lines in lists:
        if facts or any(PROFILE.search(line) for _, line in lines):
            reading.attempt("army", name or "Unnamed army", source, partial(_fill, facts, lines))


def _fill(facts: str, lines: list[Line], finding: Finding) -> None:
    units: list[Unit] = []
    hero: Unit | None = None
    for number, line in lines:
        try:
            if profile := PROFILE.search(line):
                units += _units(line, profile)
                if hero:
                    hero.joined_to, hero = units[-1].name, None
            elif PROFILE_START.search(line):
                raise BadInput("a unit starts with a line like `Name [5] Q4+ D4+ | 100pts`")
            elif units and JOINED.fullmatch(line):
                hero = units[-1]
            elif units and WEAPON_START.search(line):
                units[-1].kit += [_entry(entry, 1) for entry in _split(line)]
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from None
    stated = STATED_UNITS.search(facts)
    found = sum(not unit.joined_to for unit in units)
    if hero or (stated and len(units) < int(stated[1])):
        end = f"line {lines[-1][0]}" if lines else "its heading"
        raise BadInput(f"is cut off after {end}, with only {found} of its units")
    armies.convert(units, {}, finding)


def _units(line: str, profile: re.Match[str]) -> list[Unit]:
    """A leading `3x` repeats the unit. The copies are one object, so they share its weapons."""
    copies, name = _counted(line[: profile.start()].strip(), 1)
    columns = [column.strip() for column in line[profile.end() :].split("|")[1:]]
    if not (columns and (price := PRICE.fullmatch(columns[0]))):
        raise BadInput(f"{name} has no price such as `| 100pts`")
    if not 1 <= copies <= MOST_PIECES:
        raise BadInput(f"{name} is repeated {copies} times")
    models, quality, defense = map(int, profile.groups())
    unit = Unit(name, models, quality, defense, int(price[1].replace(",", "")))
    rules = [column for column in columns[1:] if not re.fullmatch(r"[0-9]+ ?xp", column, re.I)]
    unit.kit = [_entry(entry, models) for column in rules for entry in _split(column)]
    return [unit] * copies


def _counted(text: str, otherwise: int) -> tuple[int, str]:
    found = COUNTED.fullmatch(text)
    assert found
    return int(found[1] or otherwise), words(found[2], LONGEST_LINE)


def _entry(text: str, otherwise: int) -> tuple[int, Kit]:
    count, rest = _counted(text, otherwise)
    return count, _kit(rest)


def _kit(text: str) -> Kit:
    """`Fast`, `Tough(3)`, `Bow (24", A1, AP(1))`, or an item such as `Horse(Fast, Tough(3))`."""
    name, _, bracketed = text.partition("(")
    name, inside = words(name), _split(bracketed.removesuffix(")"))
    if not inside:
        return (Rule(name),)
    if len(inside) == 1 and (rating := whole(inside[0])) is not None:
        return (Rule(name, rating),)
    attacks = [int(found[1]) for part in inside if (found := ATTACKS.fullmatch(part))]
    inches = [int(found[1]) for part in inside if (found := RANGE.fullmatch(part))]
    others = [part for part in inside if not (ATTACKS.fullmatch(part) or RANGE.fullmatch(part))]
    kit = tuple(thing for part in others for thing in _kit(_counted(part, 1)[1]))
    if not attacks:
        return kit
    rules = tuple(thing for thing in kit if isinstance(thing, Rule))
    return (Weapon(name, max(inches, default=0), attacks[0], rules),)


def _split(text: str) -> list[str]:
    """At the commas that no bracket encloses."""
    parts, depth = [""], 0
    for character in text:
        depth += (character == "(") - (character == ")")
        if depth > DEEPEST:
            raise BadInput(f"brackets are nested more than {DEEPEST} deep")
        if character == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    if depth:
        raise BadInput("a bracket is not matched. Is the list cut off?")
    return [part.strip() for part in parts if part.strip()]
