"""The exact odds of an attack, worked out from the same volleys that the dice are rolled for."""

import math

from mypy_extensions import i64

from fracas.core.documents import Document
from fracas.table.models import ENGAGEMENT, Model
from fracas.table.state import TableState
from fracas.table.volley import Volley, aimed, is_used, limited


def preview(battle: TableState, attacker: Model, target: Model, spot: i64) -> Document:
    """What an attack from `spot` would do to its target. Bystanders are left out.

    `chances` is how likely each number of wounds is, up to the target's health.
    """
    after_moving = spot != attacker.at or (battle.active == attacker.index and battle.has_moved)
    return odds_of(battle, attacker, target, spot, after_moving)


def odds_of(
    battle: TableState, attacker: Model, target: Model, spot: i64, after_moving: bool
) -> Document:
    gap = battle.gap(attacker, spot, target)
    melee = gap <= ENGAGEMENT
    volleys = [
        aimed(battle, attacker, spot, weapon, target, after_moving, True)
        for weapon in attacker.weapons
        if is_used(weapon, melee, gap)
    ]
    health = int(target.health_left())
    chances = [1.0] + [0.0] * health
    for volley in volleys:
        for _ in range(volley.weapon.dice):
            chances = _after_a_die(chances, volley)
    return {
        "melee": melee,
        "chances": chances,
        "kill": chances[health],
        "wounds": sum([wounds * chance for wounds, chance in enumerate(chances)]),
        "weapons": [_described(volley) for volley in volleys],
    }


def _after_a_die(chances: list[float], volley: Volley) -> list[float]:
    hit = (6 - int(limited(volley.to_hit))) / 6
    outcomes = [
        (5 / 6 - hit, 0, 0.0),
        (hit, 1, int(volley.chances(False)) / 36),
        (1 / 6, int(volley.hits_per_six), int(volley.chances(True)) / 36),
    ]
    after = [0.0] * len(chances)
    for likelihood, hits, each in outcomes:
        for wounds in range(hits + 1):
            ways = math.comb(hits, wounds) * each**wounds * (1 - each) ** (hits - wounds)
            for before, chance in enumerate(chances):
                total = min(before + wounds * int(volley.wounds_each), len(chances) - 1)
                after[total] += chance * likelihood * ways
    return after


def _described(volley: Volley) -> Document:
    return {
        "name": volley.weapon.title,
        "dice": volley.weapon.dice,
        "hit": limited(volley.to_hit),
        "save": limited(volley.to_save),
        "hit_modifiers": volley.hit_working,
        "save_modifiers": volley.save_working,
    }
