"""Why a choice is not on offer, in the words of the rule that forbids it."""

from typing import Final

from mypy_extensions import i64

from fracas.core.choices import PIECE, PLACE, VERB, sort_of, value_of
from fracas.core.questions import ACTION, TURN, Question
from fracas.grid.action import Action
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING
from fracas.grid.movement import LADEN, ONWARD, WALKING, why_not_there
from fracas.grid.powers.mind import COMMAND
from fracas.grid.powers.speed import Rush
from fracas.grid.state import GridState
from fracas.grid.turns import actions_of

AIMING: Final = ("destination", "target", "aim", "cover", "item")
"""The kinds of question that an action's own `why_not` speaks of."""


def why_not(battle: GridState, question: Question, choice: i64) -> str | None:
    sort, value = sort_of(choice), value_of(choice)
    if sort == PIECE and not (value < len(battle.pieces) and battle.pieces[value].is_standing()):
        return "it is not on the map"
    if sort == PIECE and question.topic is TURN:
        figure = battle.figure(value)
        if figure.side != question.side:
            return f"it is the turn of {battle.setup.factions[question.side].title}"
        return WALKING.cost_obstacle(battle, figure)
    actor, about = question.piece, question.about
    if not isinstance(actor, Figure):
        return None
    if sort == VERB and question.topic is ACTION:
        action = battle.setup.tasks[value]
        return action_refusal(battle, actor, action) if isinstance(action, Action) else None
    if sort == VERB and question.topic is COMMAND:
        action = battle.setup.tasks[value]
        return action.obstacle(battle, actor) if isinstance(action, Action) else None
    if sort == PLACE and (question.topic is LADEN or question.topic is ONWARD):
        return why_not_there(battle, actor, value, question.amount)
    if question.topic.kind == "placing":
        return "it is taken, or not within 8 squares and line of fire of both"
    if sort == VERB and isinstance(about, Rush):
        return about.why_not_then(battle, actor, battle.setup.tasks[value])
    if isinstance(about, Action) and question.topic.kind in AIMING:
        return about.why_not(battle, actor, choice)
    if sort == PLACE and not actor.is_standing():
        return _why_not_enter(battle, value)
    return None


def action_refusal(battle: GridState, figure: Figure, action: Action) -> str | None:
    if action not in actions_of(battle, figure):
        return f"{figure.title} does not have {action.title} now"
    return action.refusal(battle, figure)


def _why_not_enter(battle: GridState, square: i64) -> str:
    if battle.board.terrain.ground.has(square, BLOCKING):
        return "it is blocking terrain"
    other = battle.board.figure_at(square)
    return "it is too far from the starting area" if other is None else f"{other.title} is there"
