"""The numbers of one weapon's attack on one target (T12, T13)."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.documents import Document
from fracas.core.events import noted
from fracas.table.models import Model, Weapon
from fracas.table.state import TableState

NEVER: Final = 7
WHOLE: Final = 216
"""A certainty, in the chances that three dice have."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Volley:
    """If `explained`, it keeps each modifier by name."""

    def __init__(
        self, attacker: Model, weapon: Weapon, armour: i64, after_moving: bool, explained: bool
    ) -> None:
        self.weapon: Final = weapon
        self.melee: Final = weapon.range == 0
        self.after_moving: Final = after_moving
        self.gap: i64 = 0
        self.hit_working: list[Document] | None = [] if explained else None
        self.save_working: list[Document] | None = [] if explained else None
        self.to_hit = noted(self.hit_working, "Skill", attacker.card.skill)
        self.to_save = noted(self.save_working, "Armour", armour)
        self.modify_save("Pierce", weapon.pierce)
        self.to_ignore: i64 = NEVER
        self.hits_per_six: i64 = 1
        self.pierce_on_six: i64 = 0
        self.wounds_each: i64 = 1
        self.bystanders: i64 = 0
        self.allows_cover = not self.melee
        for trait in attacker.card.traits:
            trait.attack(self)
        for trait in weapon.traits:
            trait.attack(self)

    def modify_hit(self, name: str, amount: i64) -> None:
        self.to_hit += noted(self.hit_working, name, amount)

    def modify_save(self, name: str, amount: i64) -> None:
        self.to_save += noted(self.save_working, name, amount)

    def chances(self, of_a_six: bool) -> i64:
        """How likely a hit is to wound, in 36ths."""
        save = limited(self.to_save + (self.pierce_on_six if of_a_six else i64(0)))
        return (save - 1) * (self.to_ignore - 1)

    def expected(self) -> i64:
        """The mean number of failed saves that are not ignored, in parts of `WHOLE`."""
        plain = (6 - limited(self.to_hit)) * self.chances(False)
        return self.weapon.dice * (plain + self.hits_per_six * self.chances(True))


def limited(needed: i64) -> i64:
    """A 6 always succeeds and a 1 always fails."""
    return max(2, min(needed, 6))


def aimed(
    battle: TableState,
    attacker: Model,
    spot: i64,
    weapon: Weapon,
    target: Model,
    after_moving: bool,
    explained: bool,
) -> Volley:
    """The volley that the attacker would make from `spot`."""
    volley = Volley(attacker, weapon, target.card.armour, after_moving, explained)
    if not volley.melee:
        volley.gap = battle.gap(attacker, spot, target)
        if battle.is_in_melee(target, attacker):
            volley.modify_hit("Target engaged", 1)
    if volley.allows_cover and battle.is_covered(target, spot):
        volley.modify_save("Cover", -1)
    for trait in target.card.traits:
        trait.defend(volley)
    return volley


def is_used(weapon: Weapon, melee: bool, gap: i64) -> bool:
    """T10: all the melee weapons, or all the ranged ones that reach."""
    return weapon.range == 0 if melee else weapon.range > 0 and weapon.range >= gap
