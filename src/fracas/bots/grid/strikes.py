"""Choosing targets, and the choices that come up in the middle of an attack."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.bots.grid import weights
from fracas.bots.grid.reach import Reach
from fracas.bots.grid.stance import Stance
from fracas.bots.grid.worth import (
    BLADES,
    THROWS,
    blow,
    clawed,
    expected,
    expected_of,
    harm,
    has,
    throws_of_at_least,
)
from fracas.core.choices import DONE, NO, NO_CHOICE, NUMBER, PLACE, YES, choice_of, value_of
from fracas.core.questions import Question
from fracas.grid import sight
from fracas.grid.attack import Attack, Blow, damage_value
from fracas.grid.damage import sure_protection
from fracas.grid.figures import Figure
from fracas.grid.grenades import PLASMA_DAMAGE, Flashbang, Grenade, Ink, Plasma, Smoke
from fracas.grid.power import TIRELESS
from fracas.grid.powers import POWERS
from fracas.grid.powers.attack import PulseWave, Quake
from fracas.grid.powers.mind import STRAINING_POINTS, MindControl
from fracas.grid.powers.shapes import TwoAttacks
from fracas.grid.squares import DIRECTIONS, distance, step
from fracas.grid.state import GridState
from fracas.grid.strike import Strike

EXPLOSION: Final = POWERS["energy_explosion"]
FORCE_BLAST: Final = POWERS["force_blast"]
PROTECTED: Final = POWERS["protected"]


def best_target(battle: GridState, figure: Figure, strike: Strike) -> tuple[i64, i64]:
    """The choice of target, and what the strike is then worth."""
    if isinstance(strike, PulseWave):
        return NO_CHOICE, _pulse(battle, figure, strike)
    aim: i64 = NO_CHOICE
    most: i64 = 0
    total: i64 = 0
    reach = strike.farthest(battle, figure)
    for target in battle.board.figures:
        near = target.side != figure.side and distance(figure.at, target.at) <= reach
        if near and strike.target_obstacle(battle, figure, target) is None:
            worth = strike_worth(battle, figure, strike, target)
            total += worth
            if worth > most:
                aim, most = target.choice, worth
    if isinstance(strike, Quake):
        return NO_CHOICE, total
    return aim, most * 7 // 4 if isinstance(strike, TwoAttacks) else most


def _pulse(battle: GridState, figure: Figure, wave: PulseWave) -> i64:
    """No power protects its victims."""
    if wave.obstacle(battle, figure) is not None:
        return 0
    victims = wave.victims(battle, figure)
    total: i64 = 0
    for victim in victims:
        worth = _if_hit(figure, victim, harm(victim, 1 if len(victims) > 1 else figure.now.damage))
        total += -worth if victim.side == figure.side else worth
    return total


def _if_hit(figure: Figure, target: Figure, worth: i64) -> i64:
    return worth * throws_of_at_least(target.now.defense - figure.now.attack) // THROWS


def _treachery(battle: GridState, puppet: Figure) -> i64:
    """The best attack that a figure could make on its own side."""
    board = battle.board
    is_based = len(board.beside(puppet, friends=True)) > 0
    most: i64 = 0
    for friend in board.figures:
        if friend.side == puppet.side and friend is not puppet:
            reach, apart = Reach(puppet, friend), distance(puppet.at, friend.at)
            if board.adjacent(puppet, friend):
                most = max(most, reach.blow)
            elif not is_based:
                most = max(most, reach.shot(apart, board.line_of_fire(puppet, friend.at)))
    return most


def strike_worth(battle: GridState, figure: Figure, strike: Strike, target: Figure) -> i64:
    attack = Attack(strike, figure, strike.is_close(battle, figure, target))
    hindered = not attack.close and battle.board.line_of_fire(figure, target.at) == sight.HINDERED
    if not strike.harms:
        return _if_hit(figure, target, _harmless_hit(battle, figure, strike, target))
    worth = share_bonus(battle, attack, target, hindered)[1]
    if strike.kind == EXPLOSION.joins and has(figure, EXPLOSION):
        for other in battle.board.beside(target, friends=True):
            worth += expected(battle, attack, other, False, figure.card.bolts)
    return worth


def _harmless_hit(battle: GridState, figure: Figure, strike: Strike, target: Figure) -> i64:
    if isinstance(strike, MindControl):
        strain = harm(figure, 1) if target.card.points >= STRAINING_POINTS else i64(0)
        return _treachery(battle, target) - strain
    # A token takes an action away, and a second one pushes.
    return weights.CLICK // 2 + (harm(target, 1) if target.tokens else i64(0))


def share_bonus(
    battle: GridState, attack: Attack, target: Figure, hindered: bool
) -> tuple[i64, i64]:
    """How much of a strike's spare bonus is best put into damage, and the attack's worth then."""
    trial = (
        Attack(attack.strike, attack.attacker, attack.close)
        if attack.strike.spare_bonus
        else attack
    )
    best: i64 = 0
    most: i64 = -1
    for share in range(attack.strike.spare_bonus + 1):
        trial.damage_bonus = attack.strike.damage_bonus + share
        trial.attack_bonus = attack.strike.attack_bonus + attack.strike.spare_bonus - share
        worth = expected_of(battle, trial, target, hindered)
        if worth > most:
            best, most = share, worth
    return best, most


def best_throw(
    battle: GridState, stance: Stance, figure: Figure, grenade: Grenade, to_beat: i64
) -> tuple[i64, i64]:
    """The square where a grenade does the most good, if that is more than `to_beat`."""
    terrain, attack = battle.board.terrain, Attack(grenade, figure, close=False)
    near = vec[Figure]()
    for other in battle.board.figures:
        if distance(figure.at, other.at) <= grenade.range(battle, figure) + 1:
            near = append(near, other)
    if all(other.side == figure.side for other in near):
        return NO_CHOICE, 0
    at_centre = vec[i64]([_blast(battle, stance, attack, grenade, other, True) for other in near])
    at_edge = vec[i64]([_blast(battle, stance, attack, grenade, other, False) for other in near])
    aim: i64 = NO_CHOICE
    for enemy in near:
        for towards in range(DIRECTIONS if enemy.side != figure.side else 0):
            square = step(enemy.at, towards)
            if not terrain.ground.contains(square):
                continue
            worth: i64 = 0
            for index in range(len(near)):
                if near[index].at == square:
                    worth += at_centre[index]
                elif terrain.adjacent(square, near[index].at):
                    worth += at_edge[index]
            if worth > to_beat and grenade.can_reach(battle, figure, square):
                aim, to_beat = choice_of(PLACE, square), worth
    return aim, i64(0) if aim == NO_CHOICE else to_beat


def _blast(
    battle: GridState,
    stance: Stance,
    attack: Attack,
    grenade: Grenade,
    victim: Figure,
    centre: bool,
) -> i64:
    if grenade.spares(battle, attack.attacker, victim) is not None:
        return 0
    worth = _after_effect(attack.attacker, grenade, victim, centre)
    if grenade.harms:
        worth += expected(battle, attack, victim, False, grenade.damage_at(centre))
    return -worth * stance.caution // 100 if victim.side == attack.attacker.side else worth


def _after_effect(thrower: Figure, grenade: Grenade, victim: Figure, centre: bool) -> i64:
    if isinstance(grenade, Ink):
        return harm(victim, 1) // 2
    if isinstance(grenade, Smoke) and victim.card.range:
        return Reach(victim, thrower).open_shot // 2
    if isinstance(grenade, Plasma):
        return _if_hit(thrower, victim, blow(victim, PLASMA_DAMAGE if centre else 1, False))
    if isinstance(grenade, Flashbang) and victim.tokens == 0 and not victim.has(TIRELESS):
        # It has to rest for a turn, or else be pushed.
        return _if_hit(thrower, victim, min(Reach(victim, thrower).blow, harm(victim, 1)))
    return 0


def best_scapegoat(battle: GridState, figure: Figure, question: Question) -> i64:
    """Whoever loses the fewest points' worth of dial."""
    best: i64 = DONE
    least = _loss(figure, question.amount)
    for choice in question.choices:
        if (
            choice != DONE
            and (loss := _loss(battle.figure(value_of(choice)), question.amount)) < least
        ):
            best, least = choice, loss
    return best


def _loss(figure: Figure, dealt: i64) -> i64:
    taken = min(dealt - sure_protection(figure, dealt, False), figure.health_left())
    return 100 * figure.card.points * taken // figure.card.health


def best_share(attack: Attack, question: Question) -> i64:
    """Give this target what leaves the most good for it and for the best of those after it."""
    hits = attack.hits()
    first: i64 = 0
    while hits[first].figure is not question.piece:
        first += 1
    extra: i64 = 1 if attack.is_critical() else 0
    best: i64 = 0
    most: i64 = -1
    for share in range(question.amount + 1):
        rest: i64 = 0
        for later in hits[first + 1 :]:
            rest = max(
                rest, blow(later.figure, question.amount - share + extra, attack.penetrating)
            )
        worth = blow(hits[first].figure, share + extra, attack.penetrating) + rest
        if worth > most:
            best, most = share, worth
    return choice_of(NUMBER, best)


def uses_power(battle: GridState, attack: Attack, question: Question) -> i64:
    if question.about is BLADES:
        target = attack.hits()[0].figure
        plain = blow(target, damage_value(battle, attack), attack.penetrating)
        return YES if clawed(target) > plain else NO
    if question.about is PROTECTED:
        return (
            YES
            if any(_is_grave(attack, one) for one in attack.hits() if one.figure is question.piece)
            else NO
        )
    return YES if question.about is FORCE_BLAST else question.default()


def _is_grave(attack: Attack, hit: Blow) -> bool:
    taken = hit.dealt - sure_protection(hit.figure, hit.dealt, attack.penetrating)
    return taken >= min(2, hit.figure.health_left())
