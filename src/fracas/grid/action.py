"""What every action has in common: its cost, its token and its place in the log."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import NO_CHOICE
from fracas.core.documents import Document
from fracas.core.pieces import NOBODY
from fracas.core.questions import Question
from fracas.core.tasks import Task

if TYPE_CHECKING:
    from fracas.grid.figures import Figure
    from fracas.grid.state import GridState

# The kinds of action that need no power. A power that changes one keeps its kind.
MOVE: Final = "move"
CLOSE: Final = "close"
RANGED: Final = "ranged"


class Action(Task):
    """A verb whose subject is a figure."""

    def __init__(self, name: str, title: str = "", help: str = "", kind: str = "") -> None:
        super().__init__(name, title, help)
        self.kind = kind or name
        self.power = ""
        """The power that grants it, if any."""
        self.free = False
        self.tokens: i64 = 1
        self.moves = False

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        """Why the figure cannot do this, supposing that it can afford to. None if it can."""
        return None

    def aim(self, battle: GridState, figure: Figure) -> Question | None:
        """Where, or at whom."""
        return None

    def ask_aim(self, battle: GridState, figure: Figure) -> i64:
        """Aim in the middle of another action, which has granted this one."""
        question = self.aim(battle, figure)
        return i64(NO_CHOICE) if question is None else battle.ask(question)

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        """Why `aim` does not offer a choice."""
        return None

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        """The action's own effects, from its `declare` on."""

    def cost_obstacle(self, battle: GridState, figure: Figure) -> str | None:
        """Why the figure cannot afford this now."""
        if battle.active == NOBODY:
            if self.kind == MOVE and figure.free_moves > 0:
                return None
            return "only free moves can be made now"
        if self.free:
            return "it has done that this turn" if battle.has_used(figure, self.name) else None
        if figure.acted:
            return "it has already acted this turn"
        if figure.tokens + self.tokens > 2:
            return "it has too many action tokens"
        return None if battle.actions_left > 0 else "its side has no actions left"

    def refusal(self, battle: GridState, figure: Figure) -> str | None:
        reason = self.cost_obstacle(battle, figure)
        return self.obstacle(battle, figure) if reason is None else reason

    def declare(
        self,
        battle: GridState,
        figure: Figure,
        free: bool,
        targets: list[Figure] | None = None,
        also_using: str = "",
    ) -> None:
        battle.log.acts(figure, self.name)
        if battle.log.on:
            more: Document = {"targets": [target.id for target in targets or []]}
            using = [self.power] if self.power and self.kind != self.name else []
            using += [also_using] if also_using else []
            if using:
                more["using"] = using
            battle.log.action(figure, self.kind, free, more)

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        grid = cast("GridState", battle)
        return self.aim(grid, grid.figure(subject))

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        grid = cast("GridState", battle)
        figure = grid.figure(subject)
        figure.immune = False
        grid.attack = None
        grid.has_attacked = False
        grid.has_shot = False
        grid.was_held = False
        self.take(grid, figure, choice)
        self.follow_through(grid, figure)
        grid.attack = None
        grid.close_action()

    def follow_through(self, battle: GridState, figure: Figure) -> None:
        if not figure.removed:
            for power in figure.now.powers:
                power.after_action(battle, figure, self)

    def take(self, battle: GridState, figure: Figure, choice: i64) -> None:
        """Pay for the action and perform it."""
        if battle.active == NOBODY:
            figure.free_moves -= 1
            self.perform(battle, figure, choice, True)
        elif self.free:
            battle.use_up(figure, self.name)
            self.perform(battle, figure, choice, True)
        else:
            start = figure.at
            battle.actions_left -= 1
            battle.turn_is_starting = False
            figure.acted = True
            self.perform(battle, figure, choice, False)
            if battle.has_attacked or figure.at != start or not self.moves:
                battle.count_action(self, battle.has_attacked)
            for _token in range(self.tokens):
                battle.give_token(figure)
