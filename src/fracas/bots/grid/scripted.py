"""The scripted bot on the grid. It takes its figures one by one, and does the best for each."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.bots.grid import feats, handling, screens, shopping, strikes, tricks
from fracas.bots.grid.plans import Plan, plan_action, plan_free_move
from fracas.bots.grid.stance import Stance
from fracas.bots.grid.survey import Survey
from fracas.bots.grid.weights import USUAL, GridStyle
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.choices import (
    DONE,
    END_TURN,
    NO_CHOICE,
    NUMBER,
    PIECE,
    PLACE,
    choice_of,
    sort_of,
    value_of,
)
from fracas.core.pieces import NOBODY
from fracas.core.questions import ACTION, ROLL, TURN, Question
from fracas.core.rng import Rng
from fracas.grid import objects
from fracas.grid.action import MOVE
from fracas.grid.attack import SPLIT
from fracas.grid.carrying import SET_DOWN
from fracas.grid.figures import Figure
from fracas.grid.grenades import Grenade
from fracas.grid.movement import ONWARD, WALKING, Move
from fracas.grid.outfitting import TAKER, WHICH_FEAT
from fracas.grid.powers.damage import BONUS
from fracas.grid.powers.defense import PASS_ON
from fracas.grid.powers.mind import COMMAND, FIGURE_TO, OBJECT_TO, Telekinesis
from fracas.grid.powers.speed import FOLLOW_UP
from fracas.grid.powers.teams import EMERGE
from fracas.grid.squares import Squares
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.scenario.deployment import AREA
from fracas.scenario.placement import PLACE as PLACING
from fracas.scenario.recovery import FREE_MOVES
from fracas.scenario.shop import RECIPIENT, SHOP, Ware


@final
class GridScripted(Answerer):
    def __init__(self, rng: Rng, styles: list[GridStyle] = USUAL) -> None:
        self.rng: Final = rng
        self.styles: Final = styles
        self.benched: list[int] = []
        """Figures that it is to leave as they are."""
        self.first: i64 = NOBODY
        """A figure to consider ahead of the others."""
        # All that it remembers is work already done, so any question can be its first.
        self.battle: GridState | None = None
        self.plan: Plan | None = None
        self.planned_at: i64 = -1
        self.turn: i64 = -1
        self.resting: Final[list[Figure]] = []
        """Those found to be best left as they are this turn."""

    def pick(self, battle: Battle, question: Question) -> i64:
        grid, topic = cast(GridState, battle), question.topic
        if grid is not self.battle:
            self.battle, self.plan, self.turn = grid, None, -1
        if topic is ROLL or topic is AREA:
            return question.any_option(self.rng)
        stance = Stance(grid, question.side, self.styles)
        if topic is TURN or topic is FREE_MOVES:
            return self._who_acts(grid, stance, question)
        if topic is SHOP or topic is RECIPIENT:
            return _shop(grid, stance, question)
        choice = self._as_planned(grid, stance, question)
        if choice == NO_CHOICE or not question.allows(choice):
            choice = _improvise(grid, stance, question)
        return choice

    def _who_acts(self, battle: GridState, stance: Stance, question: Question) -> i64:
        if battle.sides[question.side].loot and question.topic is TURN:
            purchase = shopping.best_buy(battle, stance, question)
            if purchase != NO_CHOICE:
                return purchase
        turn = battle.round * len(battle.sides) + question.side if question.topic is TURN else -2
        if turn != self.turn:
            self.turn = turn
            self.resting.clear()
        figures = [battle.figure(value_of(c)) for c in question.choices if sort_of(c) == PIECE]
        self.plan, self.planned_at = self._next_plan(battle, stance, figures), battle.steps
        plan = self.plan
        if plan is None:
            self.turn = -1
            return END_TURN if question.topic is TURN else DONE
        return plan.figure.choice

    def _next_plan(self, battle: GridState, stance: Stance, figures: list[Figure]) -> Plan | None:
        for figure in figures:
            plan = tricks.at_once(battle, figure)
            if plan is not None:
                return plan
        if self.first != NOBODY:
            figure = battle.figure(self.first)
            if WALKING.cost_obstacle(battle, figure) is None:
                plan = _plan_for(battle, stance, figure, figures)
                if plan.action is not None:
                    return plan
        # Those who would be pushing go last, when it is plain whether a push finishes someone off.
        for tokens in range(2):
            for figure in figures:
                ready = figure.tokens == tokens and WALKING.cost_obstacle(battle, figure) is None
                if ready and figure not in self.resting and int(figure.index) not in self.benched:
                    plan = _plan_for(battle, stance, figure, figures)
                    if plan.action is not None:
                        return plan
                    self.resting.append(figure)
        for figure in figures:
            if figure.now.has_free_action and battle.active != NOBODY:
                plan = tricks.in_defense(battle, figure) or tricks.sidestep(
                    battle, stance, figure, False
                )
                if plan is not None:
                    return plan
        return None

    def _as_planned(self, battle: GridState, stance: Stance, question: Question) -> i64:
        plan, figure = self.plan, question.piece
        if question.topic is ACTION and isinstance(figure, Figure):
            if plan is None or plan.figure is not figure or self.planned_at != battle.steps:
                plan = self.plan = _plan_for(battle, stance, figure, [figure])
                self.planned_at = battle.steps
            return NO_CHOICE if plan.action is None else plan.action.choice
        if plan is None or question.about is not plan.action:
            return NO_CHOICE
        labels = question.labels
        if labels is not None and plan.detail in labels:
            return choice_of(NUMBER, labels.index(plan.detail))
        return plan.aim if self.planned_at == battle.steps else NO_CHOICE


def _plan_for(battle: GridState, stance: Stance, figure: Figure, helpers: list[Figure]) -> Plan:
    """The figure's best action, or a free action that should come before it."""
    if battle.active == NOBODY:
        return plan_free_move(battle, stance, figure, WALKING, attacks=False)
    if figure.now.has_free_action and figure.tokens == 0:
        step = tricks.sidestep(battle, stance, figure, attacks=True)
        if step is not None:
            return step
    plan = plan_action(battle, stance, figure)
    for helper in helpers:
        if helper.now.has_free_action and plan.action is not None:
            support = tricks.in_support(battle, helper, plan)
            if support is not None:
                return support
    return plan


def _shop(battle: GridState, stance: Stance, question: Question) -> i64:
    if isinstance(question.about, Ware):
        return shopping.best_recipient(battle, stance, question.side, question.about)[0]
    purchase = shopping.best_buy(battle, stance, question)
    return DONE if purchase == NO_CHOICE else purchase


def _improvise(battle: GridState, stance: Stance, question: Question) -> i64:
    """A question that no plan settles, because dice or another choice came in between."""
    figure, about, attack = question.piece, question.about, battle.attack
    if not isinstance(figure, Figure):
        return _prepare(battle, question)
    if question.topic is ONWARD and isinstance(about, Move):
        is_yet_to_attack = about.kind != MOVE and not battle.has_attacked
        return (
            question.default()
            if is_yet_to_attack
            else _best_square(battle, stance, figure, question)
        )
    if question.topic is PLACING or (isinstance(about, Move) and question.topic is not FOLLOW_UP):
        return _best_square(battle, stance, figure, question)
    if question.topic is FOLLOW_UP:
        return _best_strike(battle, figure, question)
    if question.topic is EMERGE:
        return tricks.best_shove(battle, figure, question)
    if attack is not None and question.topic is SPLIT:
        return strikes.best_share(attack, question)
    if attack is not None and question.topic is BONUS:
        blow = attack.blows[0]
        return choice_of(NUMBER, strikes.share_bonus(battle, attack, blow.figure, blow.hindered)[0])
    if attack is not None and question.topic.kind == "use":
        return strikes.uses_power(battle, attack, question)
    if question.topic.kind == "target" and isinstance(about, Strike):
        return _best_target(battle, figure, about, question)
    return _seldom(battle, stance, figure, question)


def _prepare(battle: GridState, question: Question) -> i64:
    if question.topic is TAKER:
        return feats.best_taker(battle, question)
    if question.topic is objects.WEIGHT:
        return handling.object_to_place(battle, question)
    if question.topic is objects.SITE:
        return handling.object_site(battle, question)
    return question.default()


def _seldom(battle: GridState, stance: Stance, figure: Figure, question: Question) -> i64:
    """The questions of the rarer powers."""
    topic = question.topic
    if topic is COMMAND:
        return _best_strike(battle, figure, question)
    if topic is SET_DOWN:
        survey = Survey(battle, stance, figure, cast(Squares, question.places))
        return choice_of(PLACE, survey.squares[survey.best()])
    if topic is FIGURE_TO:
        return handling.best_post(battle, stance, figure, cast(Squares, question.places))[0]
    if topic is OBJECT_TO:
        return handling.hurl_at(battle, question)
    if topic is objects.LIFT:
        return handling.heaviest(battle, question)
    if topic is PASS_ON:
        return strikes.best_scapegoat(battle, figure, question)
    if topic is WHICH_FEAT:
        return feats.best_feat(battle, figure, question.amount)[0]
    if topic.kind == "marker":
        return screens.next_marker(battle, figure, question)
    return question.default()


def _best_square(battle: GridState, stance: Stance, figure: Figure, question: Question) -> i64:
    squares = cast(Squares, question.places).copy()
    if isinstance(question.about, Move):
        squares.add(figure.at)
    survey = Survey(battle, stance, figure, squares)
    square = survey.squares[survey.best()]
    return question.default() if square == figure.at else choice_of(PLACE, square)


def _best_strike(battle: GridState, figure: Figure, question: Question) -> i64:
    best: i64 = DONE
    most: i64 = 0
    for choice in question.choices:
        strike = battle.setup.tasks[value_of(choice)]
        if isinstance(strike, Strike) and not isinstance(strike, Grenade | Telekinesis):
            worth = strikes.best_target(battle, figure, strike)[1]
            if worth > most:
                best, most = choice, worth
    return best


def _best_target(battle: GridState, figure: Figure, strike: Strike, question: Question) -> i64:
    best = question.default()
    most: i64 = -1
    for choice in question.choices:
        if sort_of(choice) == PIECE:
            worth = strikes.strike_worth(battle, figure, strike, battle.figure(value_of(choice)))
            if worth > most:
                best, most = choice, worth
    return best
