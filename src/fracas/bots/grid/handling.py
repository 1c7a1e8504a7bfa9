"""Moving things other than oneself: friends, by Carry or Telekinesis, and objects."""

from typing import cast

from mypy_extensions import i64

from fracas.bots.grid.reach import farthest_possible, nearest_enemy
from fracas.bots.grid.stance import Stance
from fracas.bots.grid.strikes import best_target
from fracas.bots.grid.survey import Survey
from fracas.bots.grid.worth import blow, expected_of
from fracas.core.choices import DONE, NO_CHOICE, NUMBER, PLACE, choice_of, sort_of, value_of
from fracas.core.pieces import NOBODY
from fracas.core.questions import Question
from fracas.grid import carrying, objects
from fracas.grid.figures import Figure
from fracas.grid.movement import WALKING, Move
from fracas.grid.power import STRONG
from fracas.grid.powers.mind import Telekinesis
from fracas.grid.squares import Squares, distance
from fracas.grid.state import GridState
from fracas.grid.strike import CLOSE_COMBAT, RANGED_COMBAT


def passenger(battle: GridState, figure: Figure, move: Move, to: i64) -> i64:
    """The choice of a friend who is out of the fight, and would come on no faster by itself."""
    enemy = nearest_enemy(battle, figure)
    if distance(to, enemy.at) >= distance(figure.at, enemy.at):
        return NO_CHOICE
    for friend in battle.board.beside(figure, friends=True):
        if carrying.obstacle(battle, figure, friend) is None:
            speed = move.speed(battle, figure, carrying.burden(figure, friend))
            is_idle = distance(friend.at, nearest_enemy(battle, friend).at) > farthest_possible(
                friend
            )
            if is_idle and speed > 0 and (friend.tokens > 0 or friend.now.speed <= speed):
                return friend.choice
    return NO_CHOICE


def best_subject(
    battle: GridState, stance: Stance, figure: Figure, power: Telekinesis
) -> tuple[i64, i64]:
    """Hurl an object, or put a friend who has nobody to attack where it has."""
    best: i64 = NO_CHOICE
    most: i64 = 0
    question = power.aim(battle, figure)
    for square in cast(Squares, question.places).listed():
        for enemy in battle.board.figures:
            if power.can_hurl(battle, figure, square, enemy):
                worth = expected_of(battle, power.hurling(battle, figure, square), enemy, False)
                if worth > most:
                    best, most = choice_of(PLACE, square), worth
    for choice in question.choices:
        friend = battle.figure(value_of(choice))
        if friend.side == figure.side and battle.actions_left > 1 and _wants_a_lift(battle, friend):
            worth = best_post(battle, stance, friend, power.sites(battle, figure, friend))[1]
            if worth > most:
                best, most = choice, worth
    return best, most


def _wants_a_lift(battle: GridState, friend: Figure) -> bool:
    return (
        friend.tokens == 0
        and WALKING.cost_obstacle(battle, friend) is None
        and best_target(battle, friend, CLOSE_COMBAT)[1] == 0
        and best_target(battle, friend, RANGED_COMBAT)[1] == 0
    )


def best_post(battle: GridState, stance: Stance, friend: Figure, sites: Squares) -> tuple[i64, i64]:
    """The choice of square to attack from, and what that attack is worth."""
    survey = Survey(battle, stance, friend, sites)
    best = survey.best(closes=True, shoots=True)
    if best == NOBODY:
        return choice_of(PLACE, friend.at), 0
    return choice_of(PLACE, survey.squares[best]), survey.attack(best, True, True)


def hurl_at(battle: GridState, question: Question) -> i64:
    best = question.default()
    most: i64 = -1
    for choice in question.choices:
        worth = blow(battle.figure(value_of(choice)), objects.HEAVY.damage, False)
        if worth > most:
            best, most = choice, worth
    return best


def heaviest(battle: GridState, question: Question) -> i64:
    best: i64 = DONE
    for square in cast(Squares, question.places).listed():
        if best == DONE or battle.object_at(square).kind == objects.HEAVY.name:
            best = choice_of(PLACE, square)
    return best


def object_to_place(battle: GridState, question: Question) -> i64:
    """Objects are worth having only for a force that can use them."""
    for piece in battle.pieces:
        card = battle.figure(piece.index).card
        uses = card.qualities & STRONG or any(one.has_power("telekinesis") for one in card.dial)
        if piece.side == question.side and uses:
            heavy = choice_of(NUMBER, objects.NAMES.index(objects.HEAVY.name))
            others = [choice for choice in question.choices if sort_of(choice) == NUMBER]
            return heavy if question.allows(heavy) else others[0]
    return DONE


def object_site(battle: GridState, question: Question) -> i64:
    """On the way out of the starting area."""
    area = battle.grid.map.areas[battle.sides[question.side].area]
    home, sites = area.at(area.size() // 2), cast(Squares, question.places).listed()
    best = sites[0]
    for square in sites:
        if distance(square, home) < distance(best, home):
            best = square
    return choice_of(PLACE, best)
