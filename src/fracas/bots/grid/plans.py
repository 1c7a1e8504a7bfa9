"""The best thing that one figure can do."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.grid import handling, screens, weights
from fracas.bots.grid.reach import Reach, farthest_possible, nearest_enemy
from fracas.bots.grid.stance import Stance
from fracas.bots.grid.strikes import best_target, best_throw
from fracas.bots.grid.survey import Survey
from fracas.bots.grid.worth import THROWS, harm, throws_of_at_least
from fracas.core.choices import NO_CHOICE, PLACE, choice_of, value_of
from fracas.core.pieces import NOBODY
from fracas.grid import sight
from fracas.grid.action import CLOSE, RANGED, Action
from fracas.grid.figures import Figure
from fracas.grid.grenades import Grenade
from fracas.grid.movement import Move
from fracas.grid.power import CARRIES
from fracas.grid.powers.damage import Support
from fracas.grid.powers.defense import Regenerate
from fracas.grid.powers.mind import Telekinesis
from fracas.grid.powers.shapes import LaysMarkers, MoveThenStrike
from fracas.grid.powers.speed import Rush, Shove
from fracas.grid.squares import distance
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.turns import actions_of
from fracas.grid.weapons import PICK_UP, Weapon


@final
class Plan:
    """An action and where it is aimed. With no action, the figure had better rest."""

    def __init__(self, figure: Figure, worth: i64 = 0) -> None:
        self.figure: Final = figure
        self.action: Action | None = None
        self.aim: i64 = NO_CHOICE
        self.detail = ""
        """The label to pick, if the action goes on to ask for one."""
        self.worth = worth

    def consider(self, action: Action, aim: i64, worth: i64) -> None:
        if worth > self.worth:
            self.action, self.aim, self.worth = action, aim, worth


def plan_action(battle: GridState, stance: Stance, figure: Figure) -> Plan:
    """For a figure that can afford an action. A plan has to be worth its token, and any push."""
    style, cost = stance.style, stance.cost_of_acting(figure)
    plan = Plan(figure, cost)
    stride: Move | None = None
    rush: Rush | None = None
    for action in actions_of(battle, figure):
        if action.free or action.cost_obstacle(battle, figure) is not None:
            continue
        if isinstance(action, Rush):
            rush = action
        elif isinstance(action, MoveThenStrike):
            _consider_dash(battle, stance, plan, action)
        elif isinstance(action, Move):
            stride = action if stride is None or action.way > stride.way else stride
        elif isinstance(action, Strike):
            _consider_strike(battle, stance, plan, action)
        elif action.obstacle(battle, figure) is None:
            _consider_power(battle, stance, plan, action)
    if rush is not None and _best_in_reach(battle, figure) * 3 // 2 > cost:
        _consider_rush(battle, stance, plan, rush)
    # A plain move rarely beats an attack, and is rarely worth a push.
    if stride is not None and cost <= style.second_token and plan.worth < style.restless:
        _consider_move(battle, stance, plan, stride)
    return plan


def _consider_strike(battle: GridState, stance: Stance, plan: Plan, strike: Strike) -> None:
    if isinstance(strike, Grenade):
        if strike.obstacle(battle, plan.figure) is None:
            reserve = stance.thrift * stance.style.grenade // 100
            aim, worth = best_throw(battle, stance, plan.figure, strike, plan.worth + reserve)
            plan.consider(strike, aim, worth - reserve)
        return
    if isinstance(strike, Telekinesis):
        if strike.obstacle(battle, plan.figure) is None:
            aim, worth = handling.best_subject(battle, stance, plan.figure, strike)
            plan.consider(strike, aim, worth)
        return
    aim, worth = best_target(battle, plan.figure, strike)
    spent = stance.thrift * stance.style.weapon // 100 + 1 if isinstance(strike, Weapon) else i64(0)
    plan.consider(strike, aim, worth - spent)


def _best_in_reach(battle: GridState, figure: Figure) -> i64:
    """The most that an attack after a half move could be worth."""
    best: i64 = 0
    for enemy in battle.board.figures:
        apart = distance(figure.at, enemy.at)
        if enemy.side != figure.side and apart <= farthest_possible(figure):
            best = max(best, Reach(figure, enemy).rush(apart, apart, sight.CLEAR, False))
    return best


def _consider_rush(battle: GridState, stance: Stance, plan: Plan, rush: Rush) -> None:
    square, gain = _best_move(
        battle, stance, plan.figure, rush, rush.grants == CLOSE, rush.grants == RANGED
    )
    plan.consider(rush, square, gain)


def _consider_dash(battle: GridState, stance: Stance, plan: Plan, dash: MoveThenStrike) -> None:
    figure, strike = plan.figure, dash.strike
    if dash.obstacle(battle, figure) is None:
        square, gain = _best_move(battle, stance, figure, dash, True, strike.ranged)
        gain = gain * (10 + 2 * strike.attack_bonus + 4 * strike.damage_bonus) // 10
        plan.consider(dash, square, gain if dash.dashes else gain - harm(figure, 1))


def _consider_move(battle: GridState, stance: Stance, plan: Plan, move: Move) -> None:
    figure = plan.figure
    apart = distance(figure.at, nearest_enemy(battle, figure).at)
    if stance.pull == 0 and not (_is_threatened(battle, figure) or _has_loose_items(battle)):
        return
    square, gain = _best_move(battle, stance, figure, move, False, False)
    if square != NO_CHOICE and (figure.has(CARRIES) or battle.board.has_odd_sizes):
        friend = handling.passenger(battle, figure, move, value_of(square))
        square = square if friend == NO_CHOICE else friend
    plan.consider(move, square, gain - stance.tempo if apart <= weights.ALERT else gain)


def _is_threatened(battle: GridState, figure: Figure) -> bool:
    return any(
        enemy.side != figure.side and distance(enemy.at, figure.at) <= farthest_possible(enemy)
        for enemy in battle.board.figures
    )


def _has_loose_items(battle: GridState) -> bool:
    return any(item.holder == NOBODY for item in battle.items)


def plan_free_move(
    battle: GridState, stance: Stance, figure: Figure, move: Move, attacks: bool
) -> Plan:
    """A move that costs nothing: to where the figure can attack, or to where it is best off."""
    plan = Plan(figure)
    square, gain = _best_move(battle, stance, figure, move, attacks, attacks)
    plan.consider(move, square, gain)
    return plan


def _best_move(
    battle: GridState, stance: Stance, figure: Figure, move: Move, closes: bool, shoots: bool
) -> tuple[i64, i64]:
    """The choice of square, and what is gained by going there and making any attack."""
    squares = move.destinations(battle, figure)
    survey = Survey(battle, stance, figure, squares)
    if isinstance(move, MoveThenStrike) and move.dashes:
        survey.in_passing(move.strike.range(battle, figure))
    here = survey.here()
    best = survey.best(closes, shoots)
    if best == NOBODY or survey.squares[best] == figure.at:
        return NO_CHOICE, 0
    gain = survey.attack(best, closes, shoots) + survey.standing(best) - survey.standing(here)
    if move.free:
        gain -= survey.attack(here, closes, shoots)
    needed = move.break_away_roll(battle, figure)
    return choice_of(PLACE, survey.squares[best]), gain * (7 - max(needed, 1)) // 6


def _consider_power(battle: GridState, stance: Stance, plan: Plan, action: Action) -> None:
    figure = plan.figure
    if action is PICK_UP:
        plan.consider(action, NO_CHOICE, weights.ITEM)
    elif isinstance(action, Regenerate):
        plan.consider(action, NO_CHOICE, _healing(stance, figure, least=0))
    elif isinstance(action, Support):
        for friend in battle.board.beside(figure, friends=True):
            if action.target_obstacle(battle, figure, friend) is None:
                chance = throws_of_at_least(friend.now.defense - figure.now.attack)
                plan.consider(action, friend.choice, _healing(stance, friend, 1) * chance // THROWS)
    elif isinstance(action, Shove):
        for enemy in battle.board.beside(figure, friends=False):
            if action.target_obstacle(battle, figure, enemy) is None:
                plan.consider(action, enemy.choice, Reach(enemy, figure).blow // 4)
    elif isinstance(action, LaysMarkers):
        _consider_screen(battle, stance, plan, action)


def _healing(stance: Stance, figure: Figure, least: i64) -> i64:
    """The mean worth of healing 2 less than a d6."""
    clicks: i64 = 0
    for face in range(1, 7):
        clicks += min(max(face - 2, least), figure.wounds)
    return clicks * weights.CLICK * max(stance.caution, 100) // 400


def _consider_screen(battle: GridState, stance: Stance, plan: Plan, action: LaysMarkers) -> None:
    question = action.aim(battle, plan.figure)
    aim, saved = screens.best_marker(battle, action, question)
    plan.consider(action, aim, saved * stance.fear // 100)
