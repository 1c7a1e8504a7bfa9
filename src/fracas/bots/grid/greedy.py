"""The fixed baseline: attack the weakest in reach, else pick up, else approach. Never push."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.bots.grid.atlas import atlas_of, walk
from fracas.bots.grid.reach import nearest_enemy
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.choices import PIECE, PLACE, choice_of, sort_of, value_of
from fracas.core.questions import ACTION, ROLL, TURN, Question
from fracas.core.rng import Rng
from fracas.grid.action import Action
from fracas.grid.figures import Figure
from fracas.grid.movement import DESTINATION, DESTINATION_OR_PASSENGER, WALKING
from fracas.grid.squares import Squares
from fracas.grid.state import GridState
from fracas.grid.strike import CLOSE_COMBAT, RANGED_COMBAT, TARGET
from fracas.grid.weapons import PICK_UP
from fracas.scenario.deployment import AREA
from fracas.scenario.placement import PLACE as PLACING


@final
class GridGreedy(Answerer):
    def __init__(self, rng: Rng) -> None:
        self.rng: Final = rng

    def pick(self, battle: Battle, question: Question) -> i64:
        grid, topic = cast(GridState, battle), question.topic
        if topic is TURN:
            return _who_acts(grid, question)
        if topic is TARGET:
            return _weakest(grid, question)
        if topic is ROLL or topic is AREA or topic is PLACING:
            return question.any_option(self.rng)
        figure = question.piece
        if isinstance(figure, Figure):
            action = _action(grid, figure) if topic is ACTION else None
            if action is not None:
                return action.choice
            if topic is DESTINATION or topic is DESTINATION_OR_PASSENGER:
                return choice_of(PLACE, _approach(grid, figure, cast(Squares, question.places)))
        return question.default()


def _who_acts(battle: GridState, question: Question) -> i64:
    """Attacks come before anything else."""
    chosen = question.default()
    for choice in question.choices:
        if sort_of(choice) == PIECE:
            action = _action(battle, battle.figure(value_of(choice)))
            if action is CLOSE_COMBAT or action is RANGED_COMBAT:
                return choice
            if action is not None and sort_of(chosen) != PIECE:
                chosen = choice
    return chosen


def _action(battle: GridState, figure: Figure) -> Action | None:
    if WALKING.cost_obstacle(battle, figure) is not None:
        return PICK_UP if PICK_UP.refusal(battle, figure) is None else None
    if figure.tokens > 0:
        return None
    for strike in (CLOSE_COMBAT, RANGED_COMBAT):
        if strike.refusal(battle, figure) is None and strike.has_target(battle, figure):
            return strike
    if PICK_UP.refusal(battle, figure) is None:
        return PICK_UP
    moves = _approach(battle, figure, WALKING.destinations(battle, figure)) != figure.at
    return WALKING if moves else None


def _weakest(battle: GridState, question: Question) -> i64:
    chosen = question.default()
    least: i64 = -1
    for choice in question.choices:
        if sort_of(choice) == PIECE:
            health = battle.figure(value_of(choice)).health_left()
            if least < 0 or health < least:
                chosen, least = choice, health
    return chosen


def _approach(battle: GridState, figure: Figure, squares: Squares) -> i64:
    """The square that is the shortest walk from the nearest enemy."""
    nearest = nearest_enemy(battle, figure)
    bearings, ground = atlas_of(battle.grid).bearings(nearest.at), battle.board.terrain.ground
    best = figure.at
    for square in squares.listed():
        if walk(bearings[ground.index(square)]) < walk(bearings[ground.index(best)]):
            best = square
    return best
