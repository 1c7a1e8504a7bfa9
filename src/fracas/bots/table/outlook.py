"""How the table looks to one model: what it could gain, where, and what could hurt it.

Everything is valued in thousandths of one item held at the end of the game.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fracas.bots.holding import site_for
from fracas.bots.table.harm import SURE, briefing_of, share_lost
from fracas.bots.table.weights import TableStyle
from fracas.bots.whims import liking
from fracas.core.items import Item
from fracas.core.pieces import NOBODY
from fracas.table.battle import TableBattle
from fracas.table.geometry import BDD, dot, is_under, is_within, length
from fracas.table.models import ENGAGEMENT, Model

ITEM: Final = 1000
LOOT: Final = 250
"""An item, in a game that items do not decide."""
ENDLESS: Final = 6
"""The most turns that it looks ahead."""
NEIGHBOURS: Final = 3 * BDD // 2
"""Goals this close together count as one."""
MOST_TARGETS: Final = 5
MOST_GOALS: Final = 4
HOLDING: Final = 2500
"""The pull of an objective."""


@final
@mypyc_attr(acyclic=True)
class Lead:
    """Something at a place that matters within `reach` of it: a goal, a target or a threat."""

    def __init__(self, at: i64, reach: i64, worth: i64, rank: i64, model: Model | None) -> None:
        self.at = at
        self.reach = reach
        self.worth = worth
        self.rank: Final = rank
        self.model: Final = model


def _falls_short(leads: vec[Lead], most: i64, rank: i64) -> bool:
    return rank <= 0 or (len(leads) == most and rank <= leads[-1].rank)


def _shortlisted(leads: vec[Lead], most: i64, lead: Lead) -> vec[Lead]:
    """The best `most`, in order."""
    if len(leads) < most:
        leads = append(leads, lead)
    index = len(leads) - 1
    while index > 0 and leads[index - 1].rank < lead.rank:
        leads[index] = leads[index - 1]
        index -= 1
    leads[index] = lead
    return leads


@final
@mypyc_attr(free_list_len=1)
class Outlook:
    def __init__(self, battle: TableBattle, model: Model, style: TableStyle) -> None:
        self.style: Final = style
        self.battle: Final = battle
        self.model: Final = model
        self.briefing: Final = briefing_of(battle.table)
        self.hunts: Final = self.briefing.last_round > 0 and battle.round >= style.hunts_from
        self.turns: i64 = ENDLESS
        """How many more times it will be activated."""
        self.item: i64 = 0
        if self.hunts:
            self.turns, self.item = min(self.briefing.last_round - battle.round, ENDLESS), ITEM
        elif self.briefing.last_round == 0:
            self.item = LOOT
        self.taking: Final = self.item - self.turns * style.patience * i64(self.hunts)
        self.loads = vec[i64]([0] * len(battle.pieces))
        self.loose = vec[Item]()
        self.goals = vec[Lead](capacity=MOST_GOALS)
        self.targets = vec[Lead](capacity=MOST_TARGETS)
        self.threats = vec[Lead](capacity=16)
        self._count_items()

    def _count_items(self) -> None:
        for item in self.battle.items:
            if item.holder != NOBODY:
                self.loads[item.holder] += i64(self.hunts)
            elif self.item and self.battle.may_hold(
                self.model, self.battle.setup.item_kinds[item.kind]
            ):
                self.loose = append(self.loose, item)

    def survey(self, here: i64) -> None:
        """Find what matters to the model if it starts from there."""
        model = self.model
        site = site_for(self.battle, model)
        if site is not None:
            self._note_goal(here, site.at, site.radius * 3 // 4, HOLDING, None, needs_sight=False)
        for item in self.loose:
            self._note_goal(here, item.at, model.radius + model.card.reach, self.item, None)
        for foe in self.battle.foes[model.side]:
            self._note_foe(here, foe)
        if self.hunts and self.turns > 1 and len(self.goals) < MOST_GOALS:
            for wall in self.battle.walls:
                if wall.shape.spawn_zone:
                    self._note_goal(
                        here, wall.at, self.style.watch, self.style.waiting, None, needs_sight=False
                    )
        for goal in self.goals:
            goal.worth = self.fancied(goal.worth * self._claim(here, goal) // SURE, goal.at)
        for target in self.targets:
            target.worth = self.fancied(self._closer_look(target), target.at + 1)

    def fancied(self, worth: i64, thing: i64) -> i64:
        whim: i64 = self.style.whim
        return worth + worth * (2 * liking(whim, thing) - whim) // SURE if whim else worth

    def life(self, model: Model) -> i64:
        """What its side loses if a piece falls."""
        return (
            model.card.points * self.style.service * self.turns // 100
            + self.loads[model.index] * self.style.carried
        )

    def _note_foe(self, here: i64, foe: Model) -> None:
        model = self.model
        bases, move = model.radius + foe.radius, model.card.move
        if is_within(foe.at - here, bases + _striking_distance(foe) + 2 * move):
            self._note_threat(foe)
        worth = self.life(foe) * self.style.malice // SURE + self.style.pest
        pull = worth // 4
        if foe.wild:
            worth, pull = self.style.pest, 0
            if self.hunts:
                worth, pull = self.style.our_kill, self.style.stalking * i64(self.turns > 0)
        elif self.hunts:
            pull = min(
                self.loads[foe.index] * self.style.raiding // foe.health_left()
                + self.style.bullying,
                ITEM,
            )
        stand_off: i64 = self.style.stand_off
        self._note_goal(
            here, foe.at, bases + max(min(model.range, stand_off), ENGAGEMENT), pull, foe
        )
        if is_within(foe.at - here, bases + _striking_distance(model)):
            harm = max(self.briefing.harm(model, foe, True), self.briefing.harm(model, foe, False))
            rank = worth * share_lost(harm, foe) // (length(foe.at - here) + 4 * BDD)
            if model.touches(here, foe):
                rank += ITEM
            if not _falls_short(self.targets, MOST_TARGETS, rank + 1):
                target = Lead(foe.at, 0, worth, rank + 1, foe)
                self.targets = _shortlisted(self.targets, MOST_TARGETS, target)

    def _note_threat(self, foe: Model) -> None:
        """A threat's `worth` is the harm to expect from it, since it may pick on somebody else."""
        model = self.model
        if self.turns == 0 and foe.activated and not foe.wild:
            return
        share: i64 = self.style.stray_fire
        if foe.quarry == model.index:
            share = SURE
        elif foe.quarry != NOBODY:
            return
        elif foe.wild:
            share = self.style.hunger
        elif self.loads[model.index]:
            share = self.style.aimed_fire
        bases = model.radius + foe.radius + foe.card.move
        shot = self.briefing.harm(foe, model, False) * share // SURE
        blow = self.briefing.harm(foe, model, True) * share // SURE
        if shot:
            self.threats = append(self.threats, Lead(foe.at, bases + foe.range, shot, 0, foe))
        if blow > shot:
            self.threats = append(
                self.threats, Lead(foe.at, bases + ENGAGEMENT, blow - shot, 0, foe)
            )

    def _note_goal(
        self,
        here: i64,
        at: i64,
        reach: i64,
        worth: i64,
        foe: Model | None,
        needs_sight: bool = True,
    ) -> None:
        if _falls_short(self.goals, MOST_GOALS, worth):
            return
        gap, move = max(length(at - here) - reach, 0), self.model.card.move
        rank = self.discounted(worth, gap)
        if gap > move * (2 * self.turns + 1) or _falls_short(self.goals, MOST_GOALS, rank):
            return
        if any(one.rank >= rank and is_within(one.at - at, NEIGHBOURS) for one in self.goals):
            return
        if gap == 0 and needs_sight and not self.battle.has_sight(here, at):
            reach = ENGAGEMENT if foe is None else self.model.radius + foe.radius + ENGAGEMENT
        self.goals = _shortlisted(self.goals, MOST_GOALS, Lead(at, reach, worth, rank, foe))

    def discounted(self, worth: i64, gap: i64) -> i64:
        stride = max(self.model.card.move, BDD) * self.style.stride // SURE
        return worth * stride // (stride + gap)

    def _claim(self, here: i64, goal: Lead) -> i64:
        """The share of a goal that will be left by those who are nearer, in parts of SURE."""
        if not self.hunts:
            return SURE
        distance = length(goal.at - here)
        supply: i64 = 0
        rivals: i64 = 1
        for other in self.battle.models:
            if other.wild:
                supply += i64(is_within(other.at - goal.at, self.style.pile))
            elif is_under(other.at - goal.at, distance) and other is not self.model:
                rivals += 1
        for item in self.loose:
            supply += i64(is_within(item.at - goal.at, self.style.pile))
        return min(max(supply, 1) * SURE // rivals, SURE)

    def _closer_look(self, target: Lead) -> i64:
        """Who would get the body, and whether the target endangers our carriers."""
        foe, side = target.model, self.model.side
        if foe is None or not self.hunts:
            return target.worth
        collector = self.model
        endangered: i64 = 0
        for other in self.battle.models:
            if other.wild:
                continue
            if other.side == side and foe.is_within(foe.at, other, _striking_distance(foe)):
                endangered += self.loads[other.index]
            can_come = self.turns > 0 or not other.activated
            if can_come and _is_nearer(other, collector, foe.at):
                collector = other
        worth = target.worth
        is_too_late = self.turns == 0 and collector is self.model
        if foe.wild and (collector.side != side or is_too_late):
            worth = self.style.their_kill
        return worth + self.style.shielding * endangered // foe.card.health


def _striking_distance(model: Model) -> i64:
    return model.card.move + max(model.range, ENGAGEMENT)


def _is_nearer(one: Model, other: Model, point: i64) -> bool:
    return dot(one.at - point, one.at - point) < dot(other.at - point, other.at - point)
