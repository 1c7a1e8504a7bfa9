"""Invented figures, maps and armies, in the shapes that other tools export."""

import json
from string import ascii_uppercase

from fracas.formats import library
from fracas.formats.importers import reading, storing

SLOTS = ("speed", "attack", "defense", "damage")
TERRAIN = {"h": "hindering", "#": "blocking", "w": "water", "o": "obscuring"}


def click(number, values=(8, 10, 17, 2), start=False, **powers):
    record = {"click_number": number} | ({"starting_line": True} if start else {})
    record |= {f"{slot}_value": value for slot, value in zip(SLOTS, values, strict=True)}
    return record | {f"{slot}_power": power for slot, power in powers.items()}


def special(sort, name, text):
    return {"type": sort, "name": name, "description": text}


def unit(code="zz001", name="Tin Sentry", **changes):
    return {
        "unit_id": code,
        "set_id": "zz",
        "name": name,
        "type": "character",
        "dimensions": "1x1",
        "point_values": [30],
        "team_abilities": [],
        "keywords": ["Robot", "Soldier"],
        "special_powers": [],
        "improved_movement": [],
        "unit_range": "5",
        "targets": "1",
        "speed_type": "boot",
        "attack_type": "fist",
        "defense_type": "shield",
        "damage_type": "starburst",
        "dial": [click(1, start=True, defense="toughness"), click(2, (7, 9, 16, 1))],
    } | changes


def hcmap(*rows, name="Gravel Yard", **changes):
    """`S` starts, `4` starts in a game of four, and the rest are in TERRAIN."""

    def tile(x, symbol):
        marks = {"S": {"isStartingZone": True}, "4": {"isStartingZone4p": True}}
        terrain = {"terrain": TERRAIN[symbol]} if symbol in TERRAIN else {}
        return {"x": ascii_uppercase[x]} | terrain | marks.get(symbol, {})

    rows = rows or ("SS..h...SS", "SS...#..SS", "SS..w...SS", "SS......SS")
    tiles = [[tile(x, symbol) for x, symbol in enumerate(row)] for row in rows]
    return {
        "name": name,
        "set": "Practice",
        "type": "outdoor",
        "width": len(rows[0]),
        "height": len(rows),
        "rows": [{"y": y, "tiles": row} for y, row in enumerate(tiles, 1)],
    } | changes


def bb_click(*slots):
    cells = "".join("[slot={}]{}[/slot]".format(*slot.split()) for slot in slots)
    return f"[click]{cells}[/click]"


KO = bb_click(*["ko KO"] * 4)
BBCODE = f"""zz002 V [b]Señor Moth[/b]
Team: [b]Night Shift|COG[/b]
Range: [b]6 :bolt::bolt:[/b]
Points: [b]65[/b]
Keywords: [b]Animal, Monster[/b]
[dial][header][icon]m-wing[/icon][icon]a-fist[/icon][icon]d-indomitable[/icon]\
[icon]g-starburst[/icon][/header]\
{bb_click("gray 9", "none 10", "orange 17", "special 3")}\
{bb_click("black 8", "red 9", "clear 16", "blue 2")}{KO}{KO}[/dial]
[b](Special) Drawn: To Lamps: [/b]Once a game, place Señor Moth beside any light object.
[b](Damage) Dust: [/b]Señor Moth can use Perplex and Shape Change.
"""

ARMY_TEXT = """++ Marsh Patrol (v3.1.0) [GF 400pts] [4 Units] ++

Reeve [1] Q3+ D4+ | 90pts | Hero, Tough(3), 1x Heron(Fast, Flying, Tough(3), Beak (A2, Rending))
Sabre (A3, AP(1))
| Joined to:
Waders [5] Q4+ D5+ | 110pts | 5x Strider, 1x Drum(Steady)
4x Musket (24", A1), Mortar (30", A1, Blast(3), Indirect), 5x Knife (A1)

2x Punt [1] Q4+ D3+ | 100pts | Slow, Tough(6)
2x Swivel Gun (18", A2, AP(2), Deadly(3))
"""


def forge_weapon(name, inches, attacks, count, *rules):
    shape = {"name": name, "type": "ArmyBookWeapon", "range": inches, "attacks": attacks}
    return shape | {"count": count, "specialRules": list(rules)}


def forge_list():
    upgrade = {"cost": 99, "costs": [{"unitId": "x", "cost": 50}, {"unitId": "w", "cost": 15}]}
    cloak = {"name": "Reed Cloak", "type": "ArmyBookItem", "content": [{"name": "Stealth"}]}
    waders = {
        "id": "w",
        "selectionId": "A",
        "name": "Waders",
        "size": 3,
        "cost": 60,
        "quality": 4,
        "defense": "5",
        "bases": {"round": "none", "square": "none"},
        "rules": [{"name": "Strider"}, {"name": "Steady"}],
        "weapons": [forge_weapon("Sling", 12, 1, 3)],
        "loadout": [
            forge_weapon("Musket", 24, 1, 2),
            forge_weapon("Harpoon", 12, 2, 1, {"name": "AP", "rating": "2"}),
            cloak | {"count": 3},
        ],
        "selectedUpgrades": [{"option": upgrade}],
    }
    reeve = {
        "id": "r",
        "selectionId": "B",
        "joinToUnit": "A",
        "name": "Reeve",
        "size": 1,
        "cost": 45,
        "quality": 3,
        "defense": 4,
        "bases": {"round": "75x46"},
        "rules": [{"name": "Tough", "rating": 3}],
        "loadout": [forge_weapon("Sabre", None, 3, 1)],
    }
    rules = [{"name": "Steady", "description": "It never runs away."}]
    return {"name": "Marsh Patrol", "units": [waders, reeve], "specialRules": rules}


def as_text(value):
    return value if isinstance(value, str) else json.dumps(value, indent=1, ensure_ascii=False)


def findings(value):
    return reading.read_text(as_text(value), "file").findings


def document(value):
    """Of the only figure, map or army in it."""
    (finding,) = findings(value)
    assert not finding.error
    (only,) = finding.documents.values()
    return only


def not_modelled(sheet):
    return {rule["name"]: rule["text"] for rule in sheet.get("not_modelled", [])}


def collect(*values, replace=False):
    """Import into the library, and return the report."""
    with library.opened(writing=True) as shelf:
        return storing.store([one for value in values for one in findings(value)], shelf, replace)


def saved(folder, value, name="export.json", encoding="utf-8"):
    path = folder / name
    path.write_bytes(as_text(value).encode(encoding))
    return path
