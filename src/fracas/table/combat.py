"""Who can attack what, and the dice of an attack (T10 to T15)."""

from typing import Final

from mypy_extensions import i64

from fracas.core import dice
from fracas.core.documents import Document
from fracas.core.events import noted
from fracas.table.geometry import BDD
from fracas.table.models import ENGAGEMENT, Model, Weapon
from fracas.table.state import TableState
from fracas.table.terrain import Feature
from fracas.table.volley import NEVER, Volley, aimed, is_used, limited

BLAST_REACH: Final[i64] = BDD


def target_obstacle(
    battle: TableState, model: Model, spot: i64, engaged: bool, target: Model
) -> str | None:
    """Why a model at `spot`, which is or is not `engaged` there, cannot attack an enemy."""
    if engaged:
        if not model.touches(spot, target):
            return "an engaged piece can attack only an enemy that it is engaged with"
        return None if model.has_melee else "it is engaged, and has no melee weapon"
    if model.range == 0 or not model.is_within(spot, target, model.range):
        return "it is out of range"
    return None if battle.has_sight(spot, target.at) else "blocking terrain cuts the line of sight"


def can_attack(battle: TableState, model: Model, spot: i64, target: Model) -> bool:
    if not model.is_within(spot, target, max(model.range, ENGAGEMENT)):
        return False
    engaged = model.touches(spot, target) or battle.is_engaged_at(model, spot)
    return target_obstacle(battle, model, spot, engaged, target) is None


def attack(battle: TableState, model: Model, target: Model, after_moving: bool) -> None:
    gap = battle.gap(model, model.at, target)
    for weapon in model.weapons:
        if is_used(weapon, gap <= ENGAGEMENT, gap) and not target.removed:
            _fire(battle, model, weapon, target, after_moving)


def _fire(
    battle: TableState, model: Model, weapon: Weapon, target: Model, after_moving: bool
) -> None:
    battle.log.acts(model, weapon.name)
    volley = aimed(battle, model, model.at, weapon, target, after_moving, battle.log.on)
    about = _about(model, weapon, target.id) if battle.log.on else None
    hits, sixes = _roll_to_hit(battle, model, volley, about)
    if hits + sixes == 0:
        return
    bystanders = battle.bystanders(model, target, volley.bystanders, BLAST_REACH)
    wounds = _roll_to_wound(battle, target.side, volley, hits, sixes, about)
    battle.wound(target, wounds, "attack", model.side)
    for other in bystanders:
        volley = aimed(battle, model, model.at, weapon, other, after_moving, battle.log.on)
        about = _about(model, weapon, other.id) if battle.log.on else None
        wounds = _roll_to_wound(battle, other.side, volley, hits, sixes, about)
        battle.wound(other, wounds, "blast", model.side)


def _about(model: Model, weapon: Weapon, target: str) -> Document:
    return {"piece": model.id, "weapon": weapon.title, "target": target}


def _roll_to_hit(
    battle: TableState, model: Model, volley: Volley, about: Document | None
) -> tuple[i64, i64]:
    """The ordinary hits, and those that have a 6's extra pierce."""
    faces = battle.throw("attack", model.side, volley.weapon.dice)
    _log(battle, "attack", model.side, faces, volley.to_hit, volley.hit_working, about)
    sixes = dice.at_least(faces, 6)
    hits = dice.at_least(faces, limited(volley.to_hit)) - sixes
    sixes *= volley.hits_per_six
    return (hits, sixes) if volley.pierce_on_six else (hits + sixes, 0)


def _roll_to_wound(
    battle: TableState, side: i64, volley: Volley, hits: i64, sixes: i64, about: Document | None
) -> i64:
    if about is not None:
        about = about | {"piece": about["target"], "attacker": about["piece"]}
    wounds = _failures(battle, "save", side, hits, volley.to_save, volley.save_working, about)
    volley.modify_save("Rending", volley.pierce_on_six)
    wounds += _failures(battle, "save", side, sixes, volley.to_save, volley.save_working, about)
    if volley.to_ignore != NEVER:
        wounds = _failures(battle, "regeneration", side, wounds, volley.to_ignore, None, about)
    return wounds * volley.wounds_each


def _failures(
    battle: TableState,
    purpose: str,
    side: i64,
    count: i64,
    needed: i64,
    working: list[Document] | None,
    about: Document | None,
) -> i64:
    failures = count
    for thrown in range(0, count, dice.HANDFUL):
        faces = battle.throw(purpose, side, min(count - thrown, dice.HANDFUL))
        _log(battle, purpose, side, faces, needed, working, about)
        failures -= dice.at_least(faces, limited(needed))
    return failures


def _log(
    battle: TableState,
    purpose: str,
    side: i64,
    faces: i64,
    needed: i64,
    working: list[Document] | None,
    about: Document | None,
) -> None:
    if about is not None:
        modifiers = list(working or [])
        noted(modifiers, "Limit", limited(needed) - needed)
        more = {"modifiers": modifiers, "successes": dice.at_least(faces, limited(needed))}
        battle.log.rolled(purpose, side, faces, limited(needed), about | more)


# Terrain as a target


def can_breach(battle: TableState, model: Model, wall: Feature) -> bool:
    """Whether a model that is not engaged can attack a piece of blocking terrain."""
    if wall.health_left() > 0:
        for weapon in model.weapons:
            if battle.reaches_wall(model, weapon, wall):
                return True
    return False


def breach(battle: TableState, model: Model, wall: Feature, after_moving: bool) -> None:
    name = wall.described(battle.features.index(wall))["terrain"] if battle.log.on else ""
    for weapon in model.weapons:
        if wall.health_left() > 0 and battle.reaches_wall(model, weapon, wall):
            volley = Volley(model, weapon, wall.shape.armour, after_moving, battle.log.on)
            about = _about(model, weapon, name) if battle.log.on else None
            hits, sixes = _roll_to_hit(battle, model, volley, about)
            wounds = _roll_to_wound(battle, model.side, volley, hits, sixes, about)
            _damage(battle, wall, name, min(wounds, wall.health_left()))


def _damage(battle: TableState, wall: Feature, name: str, amount: i64) -> None:
    wall.wounds += amount
    destroyed = wall.health_left() == 0
    if amount and battle.log.on:
        battle.log.add(
            "terrain_damaged", {"terrain": name, "amount": amount, "destroyed": destroyed}
        )
    if destroyed:
        battle.sort_terrain()
