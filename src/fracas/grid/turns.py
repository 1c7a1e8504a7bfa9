"""Rounds, turns, and the choice of who does what."""

from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import END_TURN, NO_CHOICE, PIECE, sort_of, value_of
from fracas.core.pieces import NOBODY
from fracas.core.questions import ACTION, TURN, Question, Topic
from fracas.core.tasks import Bookkeeping, Narrowing, Task
from fracas.grid import effects
from fracas.grid.action import Action
from fracas.grid.effects import Effect
from fracas.grid.figures import Figure
from fracas.grid.grenades import GRENADES
from fracas.grid.movement import WALKING
from fracas.grid.objects import WEIGHTS
from fracas.grid.power import STARTS_TURN
from fracas.grid.state import GridState
from fracas.grid.weapons import PICK_UP

ORDER: Final = Topic("order", "{side}: choose which start-of-turn effect is next.", routine=True)


def actions_of(battle: GridState, figure: Figure) -> vec[Action]:
    """Everything that the figure could ever be told to do on this click."""
    if not battle.items:
        return figure.now.actions
    actions = figure.now.actions[:]
    for weapon in battle.grid.weapons:
        if battle.held(figure, weapon.name) is not None:
            actions = append(actions, weapon)
    if any(item.holder == NOBODY and item.kind not in WEIGHTS for item in battle.items):
        actions = append(actions, PICK_UP)
    return actions


def can_act(battle: GridState, figure: Figure) -> bool:
    if WALKING.cost_obstacle(battle, figure) is None:
        return True
    if figure.now.has_free_action:
        for action in figure.now.actions:
            if action.free and action.refusal(battle, figure) is None:
                return True
    return PICK_UP.obstacle(battle, figure) is None


@final
class StartRound(Bookkeeping):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        battle.open_round()
        plan_turns(battle, START_TURN)


def plan_turns(battle: Battle, opener: Task) -> None:
    """A turn for each player, of which the first begins with `opener`; then the next round."""
    players = battle.setup.players
    first = players.index(battle.first)
    for offset in range(len(players)):
        battle.then(START_TURN if offset else opener, players[(first + offset) % len(players)])
    battle.then(END_ROUND)
    battle.then(START_ROUND)


@final
class EndRound(Bookkeeping):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        for figure in cast(GridState, battle).board.figures:
            figure.immune = False
        battle.close_round()


@final
class StartTurn(Bookkeeping):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        grid = cast(GridState, battle)
        open_turn(grid, subject)
        if grid.effects:
            grid.end_effects(
                [
                    effect
                    for effect in grid.effects
                    if grid.pieces[effect.owner].side == subject and effect.detail != effects.BURSTS
                ]
            )
        TURN_EFFECTS.plan_if_due(battle, subject)
        battle.then(TAKE_TURN, subject)


def open_turn(battle: GridState, side: i64) -> None:
    battle.active = side
    battle.actions_left = battle.grid.actions[side]
    battle.turn_is_starting = True
    for figure in battle.board.figures:
        figure.acted = False
        figure.rested = True
    if battle.log.on:
        battle.log.for_side("turn_started", side, {"actions": battle.actions_left})


@final
class TurnEffects(Task):
    """The start-of-turn effects, one a step, in the order that the active player picks."""

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        grid = cast(GridState, battle)
        question = Question(ORDER, subject)
        for figure in grid.board.figures:
            due = figure.has(STARTS_TURN) and figure.side == subject
            if due and not grid.has_used(figure, self.name):
                question.add(figure.choice)
        if grid.effects and (bursting := _bursting(grid, subject)):
            squares = grid.board.terrain.no_squares()
            for marker in bursting:
                squares.add(_site(grid, marker))
            question.places = squares
        return question if question.size() else None

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        if choice == NO_CHOICE:
            return
        grid = cast(GridState, battle)
        if sort_of(choice) == PIECE:
            figure = grid.figure(value_of(choice))
            grid.use_up(figure, self.name)
            for power in figure.now.powers:
                power.start_turn(grid, figure)
        else:
            marker = next(m for m in _bursting(grid, subject) if _site(grid, m) == value_of(choice))
            grid.end_effects([marker])
            for grenade in GRENADES:
                if grenade.name == marker.source:
                    grenade.burst(grid, marker, subject)
        self.plan_if_due(battle, subject)
        battle.close_action()

    def plan_if_due(self, battle: Battle, side: i64) -> None:
        if self.pose(battle, side) is not None:
            battle.then(self, side)


def _site(battle: GridState, effect: Effect) -> i64:
    return effect.at if effect.target == NOBODY else battle.pieces[effect.target].at


def _bursting(battle: GridState, side: i64) -> list[Effect]:
    return [
        effect
        for effect in battle.effects
        if effect.detail == effects.BURSTS and battle.pieces[effect.owner].side == side
    ]


@final
class TakeTurn(Narrowing):
    def pose(self, battle: Battle, subject: i64) -> Question | None:
        grid = cast(GridState, battle)
        question = Question(TURN, subject)
        for figure in grid.board.figures:
            if figure.side == subject and can_act(grid, figure):
                question.add(figure.choice)
        battle.add_offers(question)
        question.add_default(END_TURN)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        if choice == END_TURN:
            battle.then(FINISH_TURN, subject)
            return
        if sort_of(choice) == PIECE:
            battle.then(CHOOSE_ACTION, value_of(choice))
        else:
            battle.then(battle.setup.tasks[value_of(choice)], subject)
        battle.then(self, subject)


@final
class ChooseAction(Narrowing):
    def pose(self, battle: Battle, subject: i64) -> Question | None:
        grid = cast(GridState, battle)
        figure = grid.figure(subject)
        question = Question(ACTION, figure.side, figure)
        for action in actions_of(grid, figure):
            if action.refusal(grid, figure) is None:
                question.add(action.choice)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        battle.then(battle.setup.tasks[value_of(choice)], subject)


@final
class FinishTurn(Bookkeeping):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        grid = cast(GridState, battle)
        if grid.effects:
            grid.end_effects([e for e in grid.effects if e.lasts == effects.THIS_TURN])
        for figure in grid.board.figures:
            if figure.side == subject and figure.rested:
                figure.tokens = 0
        grid.active = NOBODY
        if grid.log.on:
            grid.log.for_side("turn_ended", subject, {})


START_ROUND: Final = StartRound("start_round")
END_ROUND: Final = EndRound("end_round")
START_TURN: Final = StartTurn("start_turn")
TURN_EFFECTS: Final = TurnEffects("turn_effects")
TAKE_TURN: Final = TakeTurn("take_turn")
CHOOSE_ACTION: Final = ChooseAction("choose_action")
FINISH_TURN: Final = FinishTurn("finish_turn")
STAGES: Final[list[Task]] = [
    START_ROUND,
    END_ROUND,
    START_TURN,
    TURN_EFFECTS,
    TAKE_TURN,
    CHOOSE_ACTION,
    FINISH_TURN,
]
