"""From the units of an army list, in either format, to pieces: one for each model."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from fracas.core.dice import HANDFUL
from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import table
from fracas.formats.blocks import MOST_PIECES
from fracas.formats.checking import checked
from fracas.formats.importers.findings import Finding, distinct, unplayed
from fracas.formats.importers.values import key_of, words
from fracas.table.geometry import LONGEST_RANGE
from fracas.table.traits import TRAITS

INCHES_PER_BDD = 2
MILLIMETRES_PER_SIZE = 25.4
"""A base of size n is n/2 BDD, or n inches, across."""
WOUNDS_PER_SIZE = 6
"""For a unit whose base is not given."""
MOVES = {"immobile": 0, "slow": 2, "fast": 4, "veryfast": 5}
NO_TEXT = "It has no effect in play. The list does not give its text."


class Rule(NamedTuple):
    name: str
    rating: int | None = None

    def __str__(self) -> str:
        return self.name if self.rating is None else f"{self.name}({self.rating})"


class Weapon(NamedTuple):
    name: str
    inches: int
    attacks: int
    rules: tuple[Rule, ...]


Kit = tuple[Rule | Weapon, ...]
"""What one model gets together: a weapon, a rule, or all that an item holds."""


@dataclass
class Unit:
    name: str
    models: int
    quality: int
    defense: int
    points: int
    kit: list[tuple[int, Kit]] = field(default_factory=list)
    """Each with how many the unit has."""
    millimetres: int | None = None
    joined_to: str = ""


def convert(units: list[Unit], texts: dict[str, str], finding: Finding) -> None:
    """`texts` explains the list's rules, by the `key_of` their names."""
    if not units:
        raise BadInput("has no units")
    if sum(unit.models for unit in units) > MOST_PIECES:
        raise BadInput(f"has more than {MOST_PIECES} models")
    pieces = _merged([piece for unit in units for piece in _pieces(unit, texts)])
    list_points = sum(unit.points for unit in units)
    cost = sum(piece["points"] * piece["count"] for piece in pieces)
    if unarmed := [piece["name"] for piece in pieces if not piece["weapons"]]:
        finding.notes.append(words(f"The list gives no weapons to: {', '.join(unarmed)}.", 1000))
    finding.notes.append(
        f"It costs {cost} points by the formula, and {list_points} in its list. "
        "In a game of other points it is cut or repeated to fit."
    )
    army = {
        "name": finding.name,
        "source": "Army Forge",
        "about": " ".join(finding.notes),
        "fit": True,
        "list_points": list_points,
        "pieces": pieces,
        "not_modelled": distinct(rule for piece in pieces for rule in piece["not_modelled"]),
    }
    finding.add(finding.name, list_points, army)


def _merged(pieces: list[Document]) -> list[Document]:
    """Units that are alike share a card."""
    cards: dict[str, Document] = {}
    for piece in pieces:
        uncounted = piece | {"count": 0}
        cards.setdefault(repr(uncounted), uncounted)["count"] += piece["count"]
    return list(cards.values())


def _pieces(unit: Unit, texts: dict[str, str]) -> list[Document]:
    if unit.models < 1:
        raise BadInput(f"{unit.name} has no models")
    sorts = Counter(_share_out(unit))
    usual = sorts.most_common(1)[0][0]
    pieces = []
    for kit, count in sorts.items():
        extra = ", ".join(dict.fromkeys(thing.name for thing in kit if thing not in usual))
        piece = _Profile(unit, texts).piece(kit) | {
            "name": words(f"{unit.name} ({extra})" if extra else unit.name),
            "count": count,
            "list_points": round(unit.points / unit.models, 1),
        }
        pieces.append(checked(table.Troop, piece, unit.name).model_dump(mode="json"))
    return pieces


def _share_out(unit: Unit) -> list[Kit]:
    """Guns, melee weapons and the rest are each dealt round the models, like cards."""
    models: list[Kit] = [()] * unit.models
    dealt: Counter[str] = Counter()
    for count, kit in unit.kit:
        if count > HANDFUL * unit.models:
            raise BadInput(f"{unit.name} has {count} of one thing, which is too many")
        first = kit[0] if len(kit) == 1 else None
        pile = ("gun" if first.inches else "melee") if isinstance(first, Weapon) else "rest"
        for _ in range(count):
            models[dealt[pile] % unit.models] += kit
            dealt[pile] += 1
    return models


class _Profile:
    def __init__(self, unit: Unit, texts: dict[str, str]) -> None:
        self.unit = unit
        self.texts = texts
        self.not_modelled: list[Document] = []

    def piece(self, kit: Kit) -> Document:
        unit = self.unit
        rules = [thing for thing in kit if isinstance(thing, Rule)]
        weapons = Counter(thing for thing in kit if isinstance(thing, Weapon))
        wounds = _total(rules, "tough") or 1
        moves = [MOVES[key] for rule in rules if (key := key_of(rule.name)) in MOVES]
        others = [rule for rule in rules if key_of(rule.name) not in ("tough", *MOVES)]
        if unit.joined_to:
            text = f"It is joined to {unit.joined_to} in the list, but every piece acts alone."
            self.not_modelled.append(unplayed("Joined unit", text))
        piece = {
            "size": self._size(wounds),
            "skill": unit.quality,
            "armour": unit.defense,
            "wounds": wounds,
            "traits": self._traits(others, on_weapon=False),
            "weapons": [self._weapon(weapon, count) for weapon, count in weapons.items()],
            "not_modelled": distinct(self.not_modelled),
        }
        return piece | ({"move": moves[-1]} if moves else {})

    def _size(self, wounds: int) -> int:
        across = self.unit.millimetres
        size = round(across / MILLIMETRES_PER_SIZE) if across else 1 + wounds // WOUNDS_PER_SIZE
        return min(max(size, 1), table.LARGEST_SIZE)

    def _weapon(self, weapon: Weapon, count: int) -> Document:
        others = [rule for rule in weapon.rules if key_of(rule.name) != "ap"]
        reach, pierce = weapon.inches / INCHES_PER_BDD, _total(weapon.rules, "ap")
        return {
            "name": weapon.name,
            "range": self._capped(f"{weapon.name}: range", reach, LONGEST_RANGE),
            "dice": self._capped(f"{weapon.name}: attacks", weapon.attacks * count, HANDFUL),
            "pierce": self._capped(f"{weapon.name}: AP", pierce, table.MOST_PIERCE),
            "traits": self._traits(others, on_weapon=True),
        }

    def _capped(self, what: str, value: float, most: int) -> float:
        if value > most:
            self.not_modelled.append(unplayed(f"{what} {value:g}", f"It is played as {most}."))
        return min(value, most)

    def _traits(self, rules: list[Rule], on_weapon: bool) -> list[str]:
        traits = {}
        for rule in rules:
            trait = TRAITS.get(key := key_of(rule.name))
            if trait and trait.on_weapon == on_weapon and bool(trait.number) == bool(rule.rating):
                rating = self._capped(rule.name, rule.rating or 0, table.HIGHEST_RATING)
                traits[key] = f"{key}({rating})" if rating else key
            else:
                self.not_modelled.append(unplayed(str(rule), self.texts.get(key) or NO_TEXT))
        return list(traits.values())


def _total(rules: list[Rule] | tuple[Rule, ...], key: str) -> int:
    """Ratings add up, as when a mount makes its rider tougher."""
    return sum(rule.rating or 0 for rule in rules if key_of(rule.name) == key)
