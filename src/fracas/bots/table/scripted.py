"""The default bot on the open table. It plays for items where they decide the game."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.bots.table.harm import SURE
from fracas.bots.table.outlook import Outlook
from fracas.bots.table.plans import Planner
from fracas.bots.table.weights import USUAL, TableStyle
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.choices import DONE, NO_CHOICE, PIECE, PLACE, choice_of, sort_of, value_of
from fracas.core.pieces import NOBODY
from fracas.core.places import Places
from fracas.core.questions import TURN, Question
from fracas.core.rng import Rng
from fracas.core.tasks import Task
from fracas.scenario.deployment import AREA
from fracas.scenario.placement import PLACE as DEPLOYING
from fracas.scenario.recovery import FREE_MOVES
from fracas.scenario.shop import RECIPIENT, SHOP
from fracas.scenario.spawns import sources
from fracas.scenario.terrain import ZONE
from fracas.table.actions import DESTINATION, ITEM, PICK_UP, TARGET
from fracas.table.battle import TableBattle
from fracas.table.geometry import BDD, down, is_within, length
from fracas.table.models import Model
from fracas.table.turns import ACTION
from fracas.table.vanishing import RETURNING, VANISH

TRIES: Final = 6
"""How many random spots it weighs for a piece that returns."""
FAR: Final = 10 * BDD
HOPELESS: Final = -(1 << 40)
CONTESTED: Final = 3
"""How many of the loose items it looks at when choosing who acts."""


@final
class TableScripted(Answerer):
    def __init__(self, rng: Rng, style: TableStyle = USUAL) -> None:
        self.rng: Final = rng
        self.style: Final = style
        self.first: i64 = NOBODY
        """A piece to activate ahead of the others."""
        self._planner: Planner | None = None
        self._planned_at: i64 = 0

    def pick(self, battle: Battle, question: Question) -> i64:
        table, topic, model = cast(TableBattle, battle), question.topic, question.piece
        if topic is TURN:
            first = choice_of(PIECE, self.first)
            return first if first in question.choices else _who_acts(table, self.style, question)
        if isinstance(model, Model):
            if topic is ACTION:
                return self._action(table, model, question)
            if topic is DESTINATION or topic is TARGET or topic is ITEM:
                return self._aim(table, model, question)
            if topic is DEPLOYING:
                return choice_of(PLACE, self._post(table, model, cast(Places, question.places)))
            if topic is RETURNING:
                return choice_of(PLACE, self._ambush(table, model, cast(Places, question.places)))
        if topic is SHOP or topic is RECIPIENT:
            return self._purchase(question)
        if topic is AREA and self.style.lure:
            return question.at(i64(_southward(table) > 0))
        if topic is ZONE and self.style.sitings:
            return choice_of(PLACE, self._zone(table, cast(Places, question.places)))
        if topic is FREE_MOVES:
            return _collector(table, question)
        return question.any_option(self.rng)

    def _plan(self, battle: TableBattle, model: Model) -> Planner:
        """A plan is kept from the choice of an action to the choice of its aim."""
        planner = self._planner
        if (
            planner is None
            or planner.battle is not battle
            or planner.model is not model
            or self._planned_at != battle.steps
        ):
            planner = self._planner = Planner(Outlook(battle, model, self.style))
            self._planned_at = battle.steps
            planner.plan()
        return planner

    def _action(self, battle: TableBattle, model: Model, question: Question) -> i64:
        costs_nothing = not battle.can_act or battle.active == NOBODY
        if costs_nothing and PICK_UP.choice in question.choices:
            return PICK_UP.choice
        if battle.active == NOBODY or len(question.choices) == 1:
            return question.default()
        planner = self._plan(battle, model)
        if VANISH.choice in question.choices:
            planner.consider_vanishing()
        return planner.verb if planner.verb in question.choices else question.default()

    def _aim(self, battle: TableBattle, model: Model, question: Question) -> i64:
        """Somebody else may have chosen the action, in which case the plan may not fit."""
        planner, verb = self._plan(battle, model), cast(Task, question.about)
        return planner.aim if planner.verb == verb.choice else question.default()

    def _post(self, battle: TableBattle, model: Model, places: Places) -> i64:
        """Well forward, and not on top of its friends."""
        best, most = places.any(self.rng), i64(HOPELESS)
        for _ in range(self.style.posts):
            spot = places.any(self.rng)
            room: i64 = self.style.elbow_room
            for other in battle.models:
                if is_within(other.at - spot, room):
                    room = length(other.at - spot)
            worth = room + min(down(spot), battle.depth - down(spot))
            if self.style.lure:
                worth += _promise_of(battle, spot) * self.style.lure // SURE
            if worth > most:
                best, most = spot, worth
        return best

    def _zone(self, battle: TableBattle, places: Places) -> i64:
        """Near other places that creatures come from, so that one edge is the one to pick."""
        best, most = places.any(self.rng), i64(HOPELESS)
        southward = _southward(battle)
        for _ in range(self.style.sitings):
            spot = places.any(self.rng)
            worth = down(spot) if southward > 0 else -down(spot)
            worth = worth * self.style.edge // SURE + _promise_of(battle, spot)
            if worth > most:
                best, most = spot, worth
        return best

    def _ambush(self, battle: TableBattle, model: Model, places: Places) -> i64:
        """On an item, if one lies clear of the enemy."""
        for item in battle.items:
            if item.holder == NOBODY and places.has(item.at):
                return item.at
        best, most = places.any(self.rng), i64(0)
        for _ in range(TRIES):
            spot = places.any(self.rng)
            planner = Planner(Outlook(battle, model, self.style))
            planner.outlook.survey(spot)
            worth = planner.prospect(spot)
            if worth > most:
                best, most = spot, worth
        return best

    def _purchase(self, question: Question) -> i64:
        """Anything rather than nothing, and for anyone."""
        count = len(question.choices) - i64(DONE in question.choices)
        return question.at(self.rng.below(count)) if count else DONE


def _who_acts(battle: TableBattle, style: TableStyle, question: Question) -> i64:
    """First whoever can get to a loose item, before the enemy does; then by urgency."""
    chosen: i64 = NO_CHOICE
    least: i64 = 0
    looked: i64 = 0
    for item in reversed(battle.items):
        if item.holder != NOBODY or looked == CONTESTED:
            continue
        looked += 1
        for choice in question.choices:
            if sort_of(choice) == PIECE:
                model = battle.model(value_of(choice))
                reach = model.radius + model.card.reach + model.card.move
                if model.is_standing() and is_within(item.at - model.at, reach):
                    distance = length(item.at - model.at)
                    if chosen == NO_CHOICE or distance < least:
                        chosen, least = choice, distance
    if chosen != NO_CHOICE:
        return chosen
    return _most_urgent(battle, style, question) if style.orders else question.at(0)


def _most_urgent(battle: TableBattle, style: TableStyle, question: Question) -> i64:
    chosen = question.at(0)
    most: i64 = HOPELESS
    for choice in question.choices:
        if sort_of(choice) == PIECE:
            urgency = _urgency(battle, style, battle.model(value_of(choice)))
            if urgency > most:
                chosen, most = choice, urgency
    return chosen


def _urgency(battle: TableBattle, style: TableStyle, model: Model) -> i64:
    if not model.is_standing():
        return 0
    prey: i64 = FAR
    rival: i64 = FAR
    for foe in battle.foes[model.side]:
        if foe.wild and is_within(foe.at - model.at, prey):
            prey = length(foe.at - model.at)
        elif not foe.wild and is_within(foe.at - model.at, rival):
            rival = length(foe.at - model.at)
    load = len(battle.carried(model))
    return (
        (prey * style.prey_first + rival * style.rival_first) // -BDD
        + load * style.laden_first
        + model.wounds * style.wounded_first
        + i64(prey < FAR) * style.busy_first
        + model.card.move * style.fast_first // BDD
    )


def _promise_of(battle: TableBattle, spot: i64) -> i64:
    """How near a spot is to where creatures come from."""
    total: i64 = 0
    for source in sources(battle):
        total += FAR * FAR // (FAR + length(source - spot))
    return total


def _southward(battle: TableBattle) -> i64:
    """Positive if creatures come more from the south than from the north."""
    southward: i64 = 0
    for source in sources(battle):
        southward += 2 * down(source) - battle.depth
    return southward


def _collector(battle: TableBattle, question: Question) -> i64:
    """Between waves it stays put, but takes what is within reach."""
    for choice in question.choices:
        if (
            sort_of(choice) == PIECE
            and PICK_UP.refusal(battle, battle.model(value_of(choice))) is None
        ):
            return choice
    return DONE
