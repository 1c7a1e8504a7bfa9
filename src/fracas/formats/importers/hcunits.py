"""HCUnits JSON: a list of the units of a set."""

import json
from contextlib import suppress
from functools import partial

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats.checking import LONGEST_PROSE
from fracas.formats.importers import figures
from fracas.formats.importers.figures import Cell, Click, Printed, Special
from fracas.formats.importers.findings import Finding, Reading, unplayed
from fracas.formats.importers.values import key_of, members, needed, records, whole, words
from fracas.grid.power import SLOTS

FREE_SPECIALS = ("", "trait", *SLOTS)
NAME_LISTS = ("point_values", "team_abilities", "keywords")
IMPROVEMENTS = ("improved_movement", "improved_targeting")


def recognises(record: Document) -> bool:
    return "unit_id" in record or "point_values" in record


def read(unit: Document, place: str, reading: Reading) -> None:
    name, sort = words(unit.get("name")), key_of(unit.get("type", "character"))
    unit = unit | {key: _unwrapped(unit.get(key)) for key in NAME_LISTS + IMPROVEMENTS}
    # A bystander with no price is a token that some other figure brings in.
    if sort == "character" or (sort == "bystander" and unit["point_values"]):
        reading.attempt("figure", name, f"{place} ({name or 'unnamed'})", partial(_fill, unit))
    else:
        reading.passed_over.append(f"{name} ({words(unit.get('type'))})")


def _unwrapped(value: object) -> object:
    """Some exports hold a list as JSON inside a string."""
    with suppress(ValueError, RecursionError):
        return json.loads(value) if isinstance(value, str) else value
    return value


def _fill(unit: Document, finding: Finding) -> None:
    printed = Printed(
        source="HCUnits",
        code=words(unit.get("unit_id")).lower(),
        name=finding.name,
        points=[
            needed(value, "a point value") for value in members(unit, "point_values") if value != ""
        ],
        range=needed(unit.get("unit_range") or 0, "unit_range"),
        bolts=needed(unit.get("targets") or 1, "targets"),
        teams=[words(team).replace("_", " ").title() for team in members(unit, "team_abilities")],
        keywords=[words(keyword) for keyword in members(unit, "keywords")],
        symbols=[words(unit.get(f"{slot}_type")) for slot in SLOTS],
        clicks=[_click(click, at) for at, click in enumerate(records(unit, "dial"), 1)],
        specials=[_special(special) for special in records(unit, "special_powers")],
        not_modelled=_other_rules(unit),
    )
    figures.convert(printed, finding)


def _click(click: Document, position: int) -> Click:
    if not any(f"{slot}_value" in click for slot in SLOTS):
        raise BadInput(f"dial.{position} has no values")
    cells = [
        Cell(words(click.get(f"{slot}_value")), words(click.get(f"{slot}_power")).lower())
        for slot in SLOTS
    ]
    starts = key_of(click.get("starting_line")) not in ("", "false")
    return Click(whole(click.get("click_number")) or position, cells, starts)


def _special(special: Document) -> Special:
    slot, text = key_of(special.get("type")), words(special.get("description"), LONGEST_PROSE)
    return Special(slot, words(special.get("name")), text, slot in FREE_SPECIALS)


def _other_rules(unit: Document) -> list[Document]:
    rules = [
        unplayed(key.replace("_", " ").title(), ", ".join(ways).replace("_", " ").capitalize())
        for key in IMPROVEMENTS
        if (ways := [words(way) for way in members(unit, key)])
    ]
    if (base := words(unit.get("dimensions")).lower()) not in ("", "1x1"):
        rules.append(unplayed(f"{base} base", "The figure takes up one square."))
    if (passengers := whole(unit.get("passengers")) or 0) > 1:
        rules.append(unplayed(f"{passengers} passengers", "No figure carries more than one."))
    return rules
