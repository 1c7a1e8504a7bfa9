"""Free actions: what to do before an attack, and with what is left at the end of a turn."""

from typing import Final

from mypy_extensions import i64

from fracas.bots.grid.plans import Plan, plan_free_move
from fracas.bots.grid.reach import Reach, nearest_enemy
from fracas.bots.grid.stance import Stance
from fracas.core.choices import NO_CHOICE, PIECE, PLACE, choice_of, sort_of, value_of
from fracas.core.questions import Question
from fracas.grid import power
from fracas.grid.action import Action
from fracas.grid.attack import UNLOCKED
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING
from fracas.grid.movement import Move
from fracas.grid.powers.attack import Poison
from fracas.grid.powers.damage import Outwit, Perplex
from fracas.grid.powers.feats import NANOBOT_HEALING, AutomaticRegeneration, Nanobots
from fracas.grid.powers.speed import Rush
from fracas.grid.squares import direction, distance, step
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.weapons import PICK_UP

ANY_GAIN: Final = 1


def at_once(battle: GridState, figure: Figure) -> Plan | None:
    """A free action that can only do good."""
    plan = Plan(figure)
    if figure.now.has_free_action:
        for action in figure.now.actions:
            if _only_helps(figure, action) and action.refusal(battle, figure) is None:
                plan.consider(action, NO_CHOICE, ANY_GAIN)
    for item in battle.items:
        if PICK_UP.can_take(battle, figure, item) and battle.setup.item_kinds[item.kind].free:
            plan.consider(PICK_UP, choice_of(PLACE, item.at), ANY_GAIN)
    return None if plan.action is None else plan


def _only_helps(figure: Figure, action: Action) -> bool:
    if figure.wounds and isinstance(action, Nanobots):
        return figure.wounds >= NANOBOT_HEALING or figure.health_left() == 1
    return isinstance(action, Poison) or (
        figure.wounds > 0 and isinstance(action, AutomaticRegeneration)
    )


def sidestep(battle: GridState, stance: Stance, figure: Figure, attacks: bool) -> Plan | None:
    for action in figure.now.actions:
        if action.free and isinstance(action, Move) and action.refusal(battle, figure) is None:
            apart = distance(figure.at, nearest_enemy(battle, figure).at)
            if attacks and apart > max(figure.card.range, 1) + action.speed(battle, figure):
                return None
            plan = plan_free_move(battle, stance, figure, action, attacks)
            return None if plan.action is None else plan
    return None


def in_support(battle: GridState, helper: Figure, attack: Plan) -> Plan | None:
    """Counter the target's defense, or add to the attacker's damage."""
    strike, attacker = attack.action, attack.figure
    aimed = attack.aim != NO_CHOICE and sort_of(attack.aim) == PIECE and isinstance(strike, Strike)
    if not (aimed or isinstance(strike, Rush)):
        return None
    target = battle.figure(value_of(attack.aim)) if aimed else nearest_enemy(battle, attacker)
    locked = isinstance(strike, Strike) and strike.locked_damage != UNLOCKED
    plan = Plan(helper)
    _consider_tricks(
        battle, plan, target, power.DEFENSE, attacker, "attack+1" if locked else "damage+1"
    )
    return None if plan.action is None else plan


def in_defense(battle: GridState, helper: Figure) -> Plan | None:
    """Blunt the nearest enemy, and shield the friend nearest to it."""
    enemy = nearest_enemy(battle, helper)
    if enemy is helper:
        return None
    friend = nearest_enemy(battle, enemy)
    if (
        friend.side != helper.side
        or distance(enemy.at, friend.at) > Reach(enemy, friend).farthest()
    ):
        return None
    plan = Plan(helper)
    for slot in (power.SPEED, power.ATTACK, power.DAMAGE):
        _consider_tricks(battle, plan, enemy, slot, friend, "defense+1")
    return None if plan.action is None else plan


def _consider_tricks(
    battle: GridState, plan: Plan, enemy: Figure, slot: str, friend: Figure, change: str
) -> None:
    helper = plan.figure
    for action in helper.now.actions:
        if plan.action is not None or not action.free or battle.has_used(helper, action.name):
            continue
        if isinstance(action, Perplex) and action.target_obstacle(battle, helper, friend) is None:
            plan.consider(action, friend.choice, ANY_GAIN)
            plan.detail = change
        if isinstance(action, Outwit) and action.target_obstacle(battle, helper, enemy) is None:
            for one in enemy.now.powers:
                if one.slot == slot and enemy.card.can_lose(one):
                    plan.consider(action, enemy.choice, ANY_GAIN)
                    plan.detail = one.name


def best_shove(battle: GridState, figure: Figure, question: Question) -> i64:
    """Knock an enemy back only into something that hurts. Otherwise it is better kept close."""
    ground = battle.board.terrain.ground
    for enemy in battle.board.beside(figure, friends=False):
        behind = step(enemy.at, direction(figure.at, enemy.at))
        hurts = not battle.board.terrain.adjacent(enemy.at, behind) or ground.has(behind, BLOCKING)
        if hurts and question.allows(enemy.choice):
            return enemy.choice
    return question.default()
