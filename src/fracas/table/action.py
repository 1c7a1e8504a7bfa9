"""What every action has in common: its cost and its place in the log (T6)."""

from typing import cast

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.pieces import NOBODY
from fracas.core.questions import Question
from fracas.core.tasks import Task
from fracas.table.models import Model
from fracas.table.state import TableState


class Action(Task):
    """A verb whose subject is a model. Unless it says otherwise, it is a tactical action."""

    def __init__(self, name: str, title: str, help: str) -> None:
        super().__init__(name, title, help)
        self.asks = False

    def cost_obstacle(self, battle: TableState, model: Model) -> str | None:
        if battle.active == NOBODY:
            return "only free moves can be made now"
        return None if battle.can_act else "it has used its tactical action"

    def obstacle(self, battle: TableState, model: Model) -> str | None:
        """Why the model cannot do this, supposing that it can afford to. None if it can."""
        return None

    def refusal(self, battle: TableState, model: Model) -> str | None:
        reason = self.cost_obstacle(battle, model)
        return self.obstacle(battle, model) if reason is None else reason

    def aim(self, battle: TableState, model: Model) -> Question | None:
        """Where, or at whom."""
        return None

    def why_not(self, battle: TableState, model: Model, choice: i64) -> str | None:
        """Why `aim` does not offer a choice."""
        return None

    def take(self, battle: TableState, model: Model, choice: i64) -> None:
        """Pay for the action and perform it."""

    def declare(self, battle: TableState, model: Model, free: bool, target: Model | None) -> None:
        if battle.log.on:
            targets = [] if target is None else [target.id]
            battle.log.action(model, self.kind, free, {"targets": targets})

    def spend(self, battle: TableState, model: Model) -> None:
        """Use the tactical action on something that has no target."""
        battle.can_act = False
        self.declare(battle, model, False, None)
        battle.count_action(self, False)

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        table = cast(TableState, battle)
        return self.aim(table, table.model(subject))

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        table = cast(TableState, battle)
        self.take(table, table.model(subject), choice)
        table.close_action()
