"""Army Forge JSON: a list as the site exports it, with every unit written out."""

import re
from functools import partial

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats.checking import LONGEST_PROSE
from fracas.formats.importers import armies
from fracas.formats.importers.armies import Kit, Rule, Unit, Weapon
from fracas.formats.importers.findings import Finding, Reading
from fracas.formats.importers.values import key_of, needed, part, records, whole, words


def recognises(record: Document) -> bool:
    return "units" in record or "units" in part(record, "list")


def read(record: Document, place: str, reading: Reading) -> None:
    name = words(record.get("name") or part(record, "list").get("name")) or "Unnamed army"
    reading.attempt("army", name, place, partial(_fill, record))


def _fill(record: Document, finding: Finding) -> None:
    if "units" not in record:
        raise BadInput("this save has no profiles in it. In Army Forge, share the list as text")
    listed = records(record, "units")
    names = {words(unit.get("selectionid")): words(unit.get("name")) for unit in listed}
    units = []
    for number, unit in enumerate(listed, 1):
        try:
            units.append(_unit(unit, names))
        except BadInput as error:
            raise BadInput(f"unit {number} ({words(unit.get('name'))}): {error}") from None
    texts = {
        key_of(rule.get("name")): words(rule.get("description"), LONGEST_PROSE)
        for rule in records(record, "specialrules")
    }
    armies.convert(units, texts, finding)


def _unit(record: Document, names: dict[str, str]) -> Unit:
    options = [part(upgrade, "option") for upgrade in records(record, "selectedupgrades")]
    unit = Unit(
        words(record.get("customname") or record.get("name")) or "Unit",
        models=needed(record.get("size"), "size"),
        quality=needed(record.get("quality"), "quality"),
        defense=needed(record.get("defense"), "defense"),
        points=needed(record.get("cost"), "cost") + sum(_cost(one, record) for one in options),
    )
    # The two halves of a combined unit are linked too, and lose nothing by being apart.
    if record.get("jointounit") and not record.get("combined"):
        unit.joined_to = names.get(words(record["jointounit"]), "another unit")
    bases = part(record, "bases")
    sides = re.findall("[0-9]{1,4}", words(bases.get("round")))
    unit.millimetres = max(map(int, sides), default=None)

    unit.kit = [(unit.models, _kit(rule)) for rule in records(record, "rules")]
    # `weapons` is the kit before upgrades, and so is right only for a unit with no `loadout`.
    held = ("loadout",) if "loadout" in record else ("weapons", "items")
    for thing in [thing for key in held for thing in records(record, key)]:
        unit.kit.append((_count(thing, unit.models), _kit(thing)))
    for gain in [gain for option in options for gain in records(option, "gains")]:
        is_rule = key_of(gain.get("type")) == "armybookrule"
        if is_rule and _kit(gain) not in [kit for _, kit in unit.kit]:
            unit.kit.append((_count(gain, unit.models), _kit(gain)))
    return unit


def _cost(option: Document, unit: Document) -> int:
    """An option that several units can take has a price for each."""
    own = [cost for cost in records(option, "costs") if cost.get("unitid") == unit.get("id")]
    return whole((own[0] if own else option).get("cost")) or 0


def _count(thing: Document, models: int) -> int:
    count = whole(thing.get("count"))
    return models if count is None else count


def _kit(thing: Document) -> Kit:
    if "content" in thing:
        return tuple(one for inner in records(thing, "content") for one in _kit(inner))
    if "attacks" not in thing:
        return (_rule(thing),)
    name = words(thing.get("name"))
    attacks = needed(thing["attacks"], f"the attacks of {name}")
    rules = tuple(_rule(rule) for rule in records(thing, "specialrules"))
    return (Weapon(name, needed(thing.get("range") or 0, f"the range of {name}"), attacks, rules),)


def _rule(rule: Document) -> Rule:
    name, rating = words(rule.get("name") or rule.get("label")), rule.get("rating")
    if whole(rating) is None and words(rating):
        return Rule(words(f"{name}({rating})"))
    return Rule(name, whole(rating))
