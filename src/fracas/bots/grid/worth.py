"""What damage is worth, and how much of it an attack is likely to do."""

from typing import Final

from mypy_extensions import i64

from fracas.bots.grid import weights
from fracas.grid.attack import UNLOCKED, Attack, attack_value, damage_value, defense_value
from fracas.grid.damage import sure_protection
from fracas.grid.figures import Figure
from fracas.grid.power import Power
from fracas.grid.powers import POWERS
from fracas.grid.state import GridState

BLADES: Final = POWERS["blades_claws_fangs"]
SUPER_SENSES: Final = POWERS["super_senses"]
THROWS: Final = 36


def throws_of_at_least(total: i64) -> i64:
    """Out of the 36 that two dice can make. A 2 always misses, and a 12 always hits."""
    total = max(3, min(total, 12))
    if total > 7:
        return (13 - total) * (14 - total) // 2
    return THROWS - (total - 1) * (total - 2) // 2


def harm(figure: Figure, damage: i64) -> i64:
    """The worth of some clicks off a figure's dial."""
    left = figure.health_left()
    danger = max(figure.now.attack - 5, 1) * (figure.now.damage + 1)
    worth = min(damage, left) * (weights.CLICK + weights.FOCUS * danger // left)
    return worth + weights.KNOCK_OUT if damage >= left else worth


def blow(figure: Figure, dealt: i64, penetrating: bool) -> i64:
    return harm(figure, dealt - sure_protection(figure, dealt, penetrating))


def clawed(figure: Figure) -> i64:
    """The mean worth of a d6 of damage."""
    total: i64 = 0
    for face in range(1, 7):
        total += blow(figure, face, False)
    return total // 6


def expected(battle: GridState, attack: Attack, target: Figure, hindered: bool, dealt: i64) -> i64:
    """The mean worth of an attack on one target, by the rules' own values."""
    strike = attack.strike
    needed = defense_value(battle, target, attack.close, hindered) - attack_value(battle, attack)
    criticals = throws_of_at_least(strike.critical)
    hits = max(throws_of_at_least(needed) - criticals, 0)
    on_hit = blow(target, dealt, attack.penetrating)
    if (
        attack.locked_damage == UNLOCKED
        and strike.kind == BLADES.joins
        and has(attack.attacker, BLADES)
    ):
        on_hit = max(on_hit, clawed(target))
    on_critical = max(on_hit, blow(target, dealt + 1, attack.penetrating or strike.critical < 12))
    worth = (hits * on_hit + criticals * on_critical) // THROWS
    return worth * 2 // 3 if has(target, SUPER_SENSES) and not attack.is_precise() else worth


def expected_of(battle: GridState, attack: Attack, target: Figure, hindered: bool) -> i64:
    return expected(battle, attack, target, hindered, damage_value(battle, attack))


def has(figure: Figure, power: Power) -> bool:
    return any(one is power for one in figure.now.powers)
