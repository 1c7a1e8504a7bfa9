"""One attack, from its roll to its knock back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64, mypyc_attr

from fracas.core import dice
from fracas.core.choices import NUMBER, choice_of, value_of
from fracas.core.documents import Document
from fracas.core.events import noted
from fracas.core.items import Item
from fracas.core.questions import Question, Topic
from fracas.grid import objects
from fracas.grid import power as powers
from fracas.grid.damage import after_protection, bearer, is_cancelled
from fracas.grid.effects import POOR_AIM
from fracas.grid.figures import Figure
from fracas.grid.knockback import knock_back
from fracas.grid.power import Power
from fracas.grid.rolls import roll
from fracas.grid.squares import distance
from fracas.grid.state import GridState
from fracas.grid.values import modified

if TYPE_CHECKING:
    from fracas.grid.strike import Strike

SPLIT: Final = Topic("split", "How much of the {amount} damage left goes to {piece}?")
UNLOCKED: Final = -1
CRITICAL_MISS: Final = 2
CRITICAL_HIT: Final = 12


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """What an attack does to one figure."""

    def __init__(self, figure: Figure, hindered: bool) -> None:
        self.figure = figure
        self.passed_on = False
        """Whether `figure` takes the damage for the one hit. It is then no attack's damage."""
        self.hindered: Final = hindered
        self.steadfast = figure.has(powers.STEADFAST)
        """Read before the damage, which may turn the dial off the power."""
        self.needed: i64 = 0
        self.hit = False
        self.dealt: i64 = 0
        self.taken: i64 = 0
        self.knocked: i64 = 0
        self.knocked_from: i64 = 0


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Attack:
    def __init__(self, strike: Strike, attacker: Figure, close: bool) -> None:
        self.strike: Final = strike
        self.attacker: Final = attacker
        self.close: Final = close
        self.powers: vec[Power] = attacker.now.powers
        self.attack_bonus: i64 = strike.attack_bonus
        self.damage_bonus: i64 = strike.damage_bonus
        self.least_damage: i64 = 0
        self.locked_damage: i64 = strike.locked_damage
        self.penetrating = strike.penetrating
        self.origin: Final = attacker.at
        self.centre: i64 = attacker.at
        """The square that an area attack is aimed at."""
        self.central: Figure | None = None
        """Who stands there."""
        self.blows = vec[Blow]()
        self.faces: i64 = 0
        self.knocks_back = False

    def add(self, figure: Figure, hindered: bool) -> Blow:
        blow = Blow(figure, hindered)
        self.blows = append(self.blows, blow)
        return blow

    def drop(self, index: i64) -> None:
        self.blows, _ = pop(self.blows, index)

    def includes(self, figure: Figure) -> bool:
        return any(blow.figure is figure for blow in self.blows)

    def hits(self) -> vec[Blow]:
        return vec[Blow]([blow for blow in self.blows if blow.hit])

    def is_critical(self) -> bool:
        return dice.total(self.faces) >= self.strike.critical

    def is_precise(self) -> bool:
        return self.has(powers.PRECISE)

    def has(self, quality: i64) -> bool:
        return any(power.qualities & quality != 0 for power in self.powers)

    def wielded(self, battle: GridState) -> Item | None:
        """The object that the attacker holds, if this is an attack that it adds to."""
        adds = self.close and self.strike.harms and self.locked_damage == UNLOCKED
        return objects.held_by(battle, self.attacker) if adds else None


def attack_value(battle: GridState, attack: Attack, working: list[Document] | None = None) -> i64:
    """In the working, whatever helps the attacker is negative: it lowers the roll needed."""
    figure = attack.attacker
    smoked = not figure.has(powers.SEES_IN_SMOKE) and battle.stands_in(figure, POOR_AIM)
    printed = -noted(working, "Attack", -figure.now.attack)
    bonus = -noted(working, attack.strike.title, -attack.attack_bonus)
    bonus -= noted(working, "Perplex", -battle.modifier(figure, powers.ATTACK))
    bonus -= noted(working, "Smoke Cloud", 1 if smoked else 0)
    value = modified(printed, bonus)
    noted(working, "Limit", printed + bonus - value)
    return value


def defense_value(
    battle: GridState,
    figure: Figure,
    close: bool,
    hindered: bool,
    working: list[Document] | None = None,
) -> i64:
    printed = noted(working, "Defense", figure.now.defense)
    for friend in battle.board.figures:
        lends = friend.has(powers.LENDS_DEFENSE) and friend.side == figure.side
        if lends and friend.now.defense > printed and battle.is_beside(friend, figure):
            printed += noted(working, "Defend", friend.now.defense - printed)
    bonus = noted(working, "Hindering terrain", 1 if hindered else 0)
    bonus += noted(working, "Perplex", battle.modifier(figure, powers.DEFENSE))
    for power in figure.now.powers:
        bonus += noted(working, power.title, power.defense_bonus(close))
    value = modified(printed, bonus)
    noted(working, "Limit", value - printed - bonus)
    return value


def damage_value(battle: GridState, attack: Attack) -> i64:
    if attack.locked_damage != UNLOCKED:
        return attack.locked_damage
    figure = attack.attacker
    bonus = attack.damage_bonus + battle.modifier(figure, powers.DAMAGE)
    for friend in battle.board.figures:
        if friend.has(powers.AIDS_DAMAGE) and friend.side == figure.side and friend is not figure:
            for power in friend.now.powers:
                if (aid := power.damage_aid(attack)) and battle.is_beside(friend, figure):
                    bonus += aid
    if figure.has(powers.STRONG) and (item := attack.wielded(battle)) is not None:
        bonus += objects.WEIGHTS[item.kind].bonus
    return max(modified(figure.now.damage, bonus), attack.least_damage)


def roll_needed(
    battle: GridState, attack: Attack, blow: Blow, working: list[Document] | None = None
) -> i64:
    """The total that hits, leaving criticals aside."""
    defense = defense_value(battle, blow.figure, attack.close, blow.hindered, working)
    return defense - attack_value(battle, attack, working)


def least_hit(needed: i64, critical: i64) -> i64:
    """A 2 always misses, and a critical always hits."""
    return max(CRITICAL_MISS + 1, min(needed, critical))


def resolve(battle: GridState, attack: Attack) -> None:
    battle.attack = attack
    if not battle.mapped and attack.strike.harms:
        damage_value(battle, attack)  # The odds need every fact before the dice.
    _roll(battle, attack)
    if dice.total(attack.faces) == CRITICAL_MISS:
        if attack.strike.harms:
            battle.wound(attack.attacker, 1, "critical_miss", attack.attacker.side)
        return
    for blow in attack.blows:
        try_to_hit(battle, attack, blow)
    if not any(blow.hit for blow in attack.blows):
        return
    for power in attack.powers:
        power.after_hit(battle, attack)
    attack.strike.deal(battle, attack)
    for power in attack.powers:
        power.after_sharing(battle, attack)
    if attack.strike.harms:
        _inflict(battle, attack)
    for power in attack.powers:
        power.after_damage(battle, attack)
    _knock_back(battle, attack)


def _roll(battle: GridState, attack: Attack) -> None:
    easiest = attack.strike.critical
    for blow in attack.blows:
        blow.needed = roll_needed(battle, attack, blow)
        easiest = least_hit(blow.needed, easiest)
    details = _roll_details(battle, attack) if battle.log.on else None
    attack.faces = roll(battle, attack.attacker, "attack", 2, easiest, details)
    if attack.attacker.has(powers.LUCKY):
        for power in attack.powers:
            power.after_roll(battle, attack, easiest)
    attack.knocks_back = dice.is_double(attack.faces)


def _roll_details(battle: GridState, attack: Attack) -> Document:
    """The first target's figures head the event, and every target's follow."""
    targets: list[Document] = []
    for blow in attack.blows:
        working: list[Document] = []
        needed = roll_needed(battle, attack, blow, working)
        targets.append({"piece": blow.figure.id, "needed": needed, "modifiers": working})
    return {
        "needed": targets[0]["needed"],
        "modifiers": targets[0]["modifiers"],
        "critical": attack.strike.critical,
        "targets": targets,
    }


def try_to_hit(battle: GridState, attack: Attack, blow: Blow) -> None:
    blow.hit = attack.is_critical() or dice.total(attack.faces) >= blow.needed
    if blow.hit and not attack.is_precise():
        for power in blow.figure.now.powers:
            if power.evades(battle, blow.figure):
                blow.hit = False
                return


def split_damage(battle: GridState, attack: Attack) -> None:
    """The attacker shares the whole damage value among those hit."""
    left = damage_value(battle, attack)
    hits = attack.hits()
    for index in range(len(hits) - 1):
        question = Question(SPLIT, attack.attacker.side, hits[index].figure)
        question.amount = left
        for share in range(left + 1):
            question.add(choice_of(NUMBER, share))
        sharers = len(hits) - index
        question.preferred = choice_of(NUMBER, (left + sharers - 1) // sharers)
        hits[index].dealt = value_of(battle.ask(question))
        left -= hits[index].dealt
    hits[-1].dealt = left


def _inflict(battle: GridState, attack: Attack) -> None:
    """All of it lands at once, so every power protects before any dial turns."""
    side = attack.attacker.side
    for blow in attack.blows:
        if blow.hit:
            if attack.is_critical():
                blow.dealt += 1
            if blow.figure.has(powers.DEFLECTS) and not attack.is_precise():
                _pass_on(battle, blow, side)
            blow.taken = _past_protection(battle, attack, blow)
    for blow in attack.blows:
        blow.taken = battle.wound(blow.figure, blow.taken, attack.strike.kind, side)


def _pass_on(battle: GridState, blow: Blow, side: i64) -> None:
    friend = bearer(battle, blow.figure, blow.dealt, side)
    if friend is not blow.figure:
        blow.figure, blow.passed_on = friend, True
        blow.steadfast = friend.has(powers.STEADFAST)


def _past_protection(battle: GridState, attack: Attack, blow: Blow) -> i64:
    figure = blow.figure
    # The one close attack that penetrates by its nature is Exploit Weakness.
    withstood = figure.has(powers.FORTIFIED) and attack.close and attack.strike.penetrating
    penetrating = attack.penetrating and not withstood
    if blow.passed_on:
        return after_protection(battle, figure, blow.dealt, penetrating)
    least = 1 if attack.has(powers.PRECISE | powers.PIERCES) else 0
    if figure.has(powers.CANCELS) and is_cancelled(battle, figure, blow.dealt, penetrating, least):
        return 0
    return after_protection(battle, figure, blow.dealt, penetrating, least)


def _knock_back(battle: GridState, attack: Attack) -> None:
    victims: list[Blow] = []
    for blow in attack.blows:
        if blow.hit and not blow.steadfast and not blow.figure.removed:
            attack.strike.measure_knock_back(attack, blow)
            if blow.knocked > 0:
                victims.append(blow)
    if len(victims) > 1:
        victims.sort(key=lambda blow: -distance(blow.knocked_from, blow.figure.at))
    for blow in victims:
        if not blow.figure.removed:
            knock_back(battle, blow.figure, blow.knocked_from, blow.knocked, attack.attacker.side)
