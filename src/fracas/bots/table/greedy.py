"""The fixed baseline: attack the weakest in reach, else pick up, else approach the nearest."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.choices import DONE, PIECE, PLACE, choice_of, sort_of, value_of
from fracas.core.questions import TURN, Question
from fracas.core.rng import Rng
from fracas.table.actions import ATTACK, DESTINATION, MOVE, PICK_UP, TARGET
from fracas.table.battle import TableBattle
from fracas.table.models import Model
from fracas.table.turns import ACTION
from fracas.table.walks import Walk


@final
class TableGreedy(Answerer):
    def __init__(self, rng: Rng) -> None:
        self.rng: Final = rng

    def pick(self, battle: Battle, question: Question) -> i64:
        table, topic, model = cast(TableBattle, battle), question.topic, question.piece
        if topic is TURN:
            first = question.at(0)
            return first if sort_of(first) == PIECE else question.default()
        if topic is TARGET:
            return _weakest(table, question)
        if isinstance(model, Model):
            if topic is ACTION:
                return _action(table, model, question)
            if topic is DESTINATION:
                return choice_of(PLACE, _approach(table, model, cast(Walk, question.places)))
        return question.default() if DONE in question.choices else question.any_option(self.rng)


def _action(battle: TableBattle, model: Model, question: Question) -> i64:
    has_target = battle.nearest_enemy(model, attackable=True) is not None
    if has_target and ATTACK.choice in question.choices:
        return ATTACK.choice
    if PICK_UP.choice in question.choices:
        return PICK_UP.choice
    return MOVE.choice if MOVE.choice in question.choices and not has_target else question.default()


def _weakest(battle: TableBattle, question: Question) -> i64:
    chosen = question.default()
    for choice in question.choices:
        if (
            battle.model(value_of(choice)).health_left()
            < battle.model(value_of(chosen)).health_left()
        ):
            chosen = choice
    return chosen


def _approach(battle: TableBattle, model: Model, walk: Walk) -> i64:
    nearest = battle.nearest_enemy(model, attackable=False)
    return model.at if nearest is None else walk.up_to(cast(Model, nearest))
