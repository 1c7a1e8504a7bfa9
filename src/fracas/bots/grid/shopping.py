"""What to buy, and for whom."""

from mypy_extensions import i64

from fracas.bots.grid.reach import Reach
from fracas.bots.grid.stance import Stance
from fracas.bots.grid.worth import expected_of, harm
from fracas.core.choices import NO_CHOICE, VERB, sort_of, value_of
from fracas.core.questions import Question
from fracas.grid.attack import Attack
from fracas.grid.figures import Figure
from fracas.grid.state import GridState
from fracas.grid.weapons import Weapon
from fracas.scenario.shop import Ware


def best_buy(battle: GridState, stance: Stance, question: Question) -> i64:
    """The ware on offer that gives the most for its price, if that beats saving the loot."""
    best: i64 = NO_CHOICE
    most: i64 = stance.style.worth_a_token * stance.thrift // 100
    for choice in question.choices:
        ware = battle.setup.tasks[value_of(choice)] if sort_of(choice) == VERB else None
        if isinstance(ware, Ware):
            worth = best_recipient(battle, stance, question.side, ware)[1] // ware.cost
            if worth > most:
                best, most = choice, worth
    return best


def best_recipient(battle: GridState, stance: Stance, side: i64, ware: Ware) -> tuple[i64, i64]:
    """The choice of who should have a ware, and what it is then worth."""
    if ware.grenades:
        enemies = len(battle.board.figures) - len(battle.standing(side))
        worth = stance.style.grenade_per_enemy * enemies // (1 + battle.sides[side].grenades)
        return NO_CHOICE, worth * ware.grenades
    best: i64 = NO_CHOICE
    most: i64 = -1
    for figure in battle.board.figures:
        if figure.side == side and (figure.wounds or not ware.heal):
            worth = (
                harm(figure, min(ware.heal, figure.wounds))
                * stance.caution
                * stance.style.healing
                // 10_000
            )
            for weapon in battle.grid.weapons:
                if weapon.name == ware.weapon:
                    worth += _edge(battle, stance, figure, weapon)
            if worth > most:
                best, most = figure.choice, worth
    return best, most


def _edge(battle: GridState, stance: Stance, figure: Figure, weapon: Weapon) -> i64:
    """What a weapon adds against the enemies now on the map. Each one held makes it less."""
    total: i64 = 0
    enemies: i64 = 0
    style, outranges = stance.style, weapon.reach > figure.card.range
    for enemy in battle.board.figures:
        if enemy.side != figure.side:
            reach = Reach(figure, enemy)
            armed = expected_of(battle, Attack(weapon, figure, weapon.close), enemy, False)
            gain = max(armed - (reach.blow if weapon.close else reach.open_shot), 0)
            total += armed * style.long_weapon_use if outranges else gain * style.close_weapon_use
            enemies += 1
    held: i64 = 0
    for item in battle.items:
        if item.kind == weapon.name:
            held += 4 if item.holder == figure.index else 1
    return total * 4 // (100 * max(enemies, 1) * (4 + held))
