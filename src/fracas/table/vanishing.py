"""Leaving the table, and coming back."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import NO_CHOICE, value_of
from fracas.core.places import NOWHERE, Places
from fracas.core.questions import Question, Topic
from fracas.core.tasks import Bookkeeping
from fracas.table.action import Action
from fracas.table.actions import MOVE, suffer_parting_attacks
from fracas.table.geometry import BDD
from fracas.table.models import Model
from fracas.table.state import TableState

RETURNING: Final = Topic(
    "place", "{side}: choose where {piece} returns, over 4.5 BDD from enemies."
)
RETURNS_BEYOND: Final = 9 * BDD // 2


def landing_spots(battle: TableState, model: Model) -> Places:
    return battle.landing_spots(model, RETURNS_BEYOND)


@final
class Leave(Action):
    def __init__(self) -> None:
        help = (
            "Tactical action: drop any items and leave the table. The piece returns as the move "
            "action of its next activation, anywhere over 4.5 BDD from all enemies."
        )
        super().__init__("vanish", "Vanish", help)

    def take(self, battle: TableState, model: Model, choice: i64) -> None:
        self.spend(battle, model)
        suffer_parting_attacks(battle, model, NOWHERE)
        if model.removed:
            return
        for item in battle.carried(model):
            if battle.setup.item_kinds[item.kind].takers:
                battle.drop(item, model.at)
        model.at = NOWHERE
        battle.lay_out()
        battle.log.moved(model, vec[i64](), self.name)


@final
class Return(Bookkeeping):
    def pose(self, battle: Battle, subject: i64) -> Question | None:
        table = cast(TableState, battle)
        model = table.model(subject)
        question = Question(RETURNING, model.side, model, VANISH)
        question.places = spots = landing_spots(table, model)
        return None if spots.is_empty() else question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        table = cast(TableState, battle)
        model = table.model(subject)
        if choice == NO_CHOICE:
            table.log.note("Vanish", f"There is nowhere for {model.title} to return to this turn.")
            return
        MOVE.declare(table, model, False, None)
        table.can_move = False
        table.has_moved = True
        model.at = value_of(choice)
        table.lay_out()
        table.log.moved(model, vec[i64]([model.at]), "return")
        table.count_action(MOVE, False)


VANISH: Final = Leave()
RETURN: Final = Return("return")
