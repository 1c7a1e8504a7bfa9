"""The best use of what is left of an activation, found by weighing a handful of spots."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fracas.bots.table.harm import SURE, share_lost
from fracas.bots.table.outlook import Lead, Outlook
from fracas.bots.whims import liking
from fracas.core.choices import DONE, NO_CHOICE, PLACE, choice_of
from fracas.core.places import NOWHERE
from fracas.table import combat
from fracas.table.actions import ATTACK, MOVE, PICK_UP, strikes_on_leaving
from fracas.table.geometry import BDD, POINTS, bearing, is_within, length, toward
from fracas.table.models import ENGAGEMENT
from fracas.table.routes import path_length
from fracas.table.vanishing import VANISH, landing_spots
from fracas.table.walks import Walk

COVERED: Final = 750
"""How much of the harm gets through cover."""
FUSS: Final = 5
"""A move has to gain this much to be worth making."""
SLACK: Final = BDD // 20
DETOUR: Final = BDD


@final
@mypyc_attr(free_list_len=1)
class Planner:
    """After `plan`, `verb` is the next action and `aim` is its place or its target."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook: Final = outlook
        self.battle: Final = outlook.battle
        self.model: Final = outlook.model
        self.verb: i64 = DONE
        self.aim: i64 = NO_CHOICE
        self.worth: i64 = 0
        self._deed_verb: i64 = DONE
        self._deed_aim: i64 = NO_CHOICE
        self._acts_here: i64 = 0
        self._opening = (i64(DONE), i64(NO_CHOICE))

    def plan(self) -> None:
        battle, model = self.battle, self.model
        self.outlook.survey(model.at)
        if battle.can_act:
            self._acts_here = self._deed(model.at)
            self._opening = (self._deed_verb, self._deed_aim)
            self.verb, self.aim = self._opening
        walk = Walk(battle, model)
        steps = vec[i64]([self._step_toward(walk, goal) for goal in self.outlook.goals])
        self.worth = self._acts_here + self.stance(model.at)
        for index in range(len(steps)):
            goal, spot = self.outlook.goals[index], steps[index]
            further = toward(spot, toward(goal.at, spot, max(goal.reach - SLACK, 0)), walk.move)
            self._try(walk, spot, further)
        self._try_other_moves(walk)

    def _step_toward(self, walk: Walk, goal: Lead) -> i64:
        """If the way is a detour, this step becomes the goal, so that it is seen as a gain."""
        way = walk.way_to(goal.at, goal.reach - SLACK)
        spot, distance = walk.follow(way, goal.at), path_length(way)
        if distance > walk.move and distance > length(way[-1] - walk.start) + DETOUR:
            goal.worth = self.outlook.discounted(goal.worth, distance - walk.move)
            goal.at, goal.reach = spot, 0
        return spot

    def _try_other_moves(self, walk: Walk) -> None:
        model = self.model
        if self.battle.can_move and self.battle.can_act:
            self._try_to_engage(walk)
        if self._danger(model.at):
            # Of equal spots the first is taken, so each side starts toward its own edge.
            home = POINTS * (3 + 2 * self.battle.sides[model.side].area) // 4
            for point in range(home, home + POINTS, 2):
                step = bearing(point, walk.farthest)
                self._try(walk, model.at + step, model.at + 2 * step)

    def _try_to_engage(self, walk: Walk) -> None:
        """Go to the nearest item, and into reach of the best target."""
        outlook, model = self.outlook, self.model
        reach = model.radius + model.card.reach
        for item in outlook.loose:
            if is_within(item.at - model.at, reach + walk.farthest):
                spot = walk.towards(item.at, reach - SLACK)
                if self.battle.can_reach(model, spot, item):
                    self._try(walk, spot, NOWHERE)
                    break
        for target in outlook.targets:
            foe = target.model
            if foe is not None and not model.touches(model.at, foe):
                if model.has_melee and model.is_within(model.at, foe, walk.farthest + ENGAGEMENT):
                    self._try(walk, walk.up_to(foe), NOWHERE)
                elif model.range:
                    short = model.radius + foe.radius + model.range - SLACK
                    self._try(walk, walk.towards(foe.at, short), NOWHERE)
                return

    def _try(self, walk: Walk, spot: i64, further: i64) -> None:
        """Weigh a move to `spot`: after acting, before acting, or going on to `further`."""
        battle, model = self.battle, self.model
        if spot == model.at or not battle.is_on_table(spot, model.radius):
            return
        worth = self.stance(spot) + liking(self.outlook.style.whim, spot) // 8
        acts_first = False
        if battle.can_move and battle.can_act:
            acts_there = self._deed(spot)
            acts_first = self._acts_here > 0 and self._acts_here >= acts_there
            worth += max(self._acts_here, acts_there)
            if battle.is_on_table(further, model.radius):
                hurried = self.stance(further)
                if hurried > worth:
                    worth, acts_first = hurried, False
        if worth - FUSS <= self.worth:
            return
        worth -= self._parting_cost(spot) + FUSS
        if worth > self.worth and walk.has(spot):
            self.worth = worth
            self.verb, self.aim = MOVE.choice, choice_of(PLACE, spot)
            if acts_first:
                self.verb, self.aim = self._opening

    def consider_vanishing(self) -> None:
        """With nothing to do nearby, it is the quickest way to an item that nobody guards."""
        outlook = self.outlook
        if outlook.turns == 0 or outlook.loads[self.model.index] or len(outlook.targets):
            return
        landing = landing_spots(self.battle, self.model)
        if self.worth < outlook.item // 2 and any(landing.has(item.at) for item in outlook.loose):
            self.verb = VANISH.choice

    def prospect(self, spot: i64) -> i64:
        """What it is worth to arrive at a spot with the tactical action still to use."""
        return self._deed(spot) + self.stance(spot)

    def _deed(self, spot: i64) -> i64:
        """The worth of the best tactical action from a spot, which is noted."""
        battle, model, outlook = self.battle, self.model, self.outlook
        best: i64 = 0
        self._deed_verb = DONE
        for item in outlook.loose:
            if battle.can_reach(model, spot, item):
                best = outlook.taking
                self._deed_verb, self._deed_aim = PICK_UP.choice, choice_of(PLACE, item.at)
                break
        for target in outlook.targets:
            foe = target.model
            if foe is None or not model.is_within(spot, foe, max(model.range, ENGAGEMENT)):
                continue
            melee = model.touches(spot, foe)
            worth = target.worth * share_lost(outlook.briefing.harm(model, foe, melee), foe) // SURE
            if worth > best and not melee and battle.has_cover(foe.at, spot):
                worth = worth * COVERED // SURE
            if worth > best and combat.can_attack(battle, model, spot, foe):
                best = worth
                self._deed_verb, self._deed_aim = ATTACK.choice, foe.choice
        return best

    def stance(self, spot: i64) -> i64:
        """The worth of ending the activation there: the best goal, less the risk."""
        outlook, model = self.outlook, self.model
        pull: i64 = 0
        for goal in outlook.goals:
            if goal.worth > pull:
                gap = max(length(goal.at - spot) - goal.reach, 0)
                if gap <= model.card.move * (2 * outlook.turns - 1):
                    pull = max(pull, outlook.discounted(goal.worth, gap))
        return pull * outlook.style.promise // SURE - self._cost(self._danger(spot))

    def _danger(self, spot: i64) -> i64:
        harm: i64 = 0
        for threat in self.outlook.threats:
            if is_within(threat.at - spot, threat.reach):
                harm += threat.worth
        if harm and self.battle.has_cover(spot, spot):
            harm = harm * COVERED // SURE
        return harm

    def _parting_cost(self, spot: i64) -> i64:
        harm: i64 = 0
        for foe in self.battle.foes[self.model.side]:
            if strikes_on_leaving(foe, self.model, spot):
                harm += self.outlook.briefing.harm(foe, self.model, True)
        return self._cost(harm)

    def _cost(self, harm: i64) -> i64:
        if harm == 0:
            return 0
        stake = self.outlook.life(self.model) * self.outlook.style.caution // SURE
        if not self.outlook.hunts:
            # In a plain fight somebody has to close in, or it never ends.
            stake //= 8
        return stake * share_lost(harm, self.model) // SURE
