"""A plan for the rest of a turn, and the answerer that follows one."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.grid.scripted import GridScripted
from fracas.bots.grid.weights import GridStyle
from fracas.bots.table.scripted import TableScripted
from fracas.bots.table.weights import TableStyle
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.choices import NO_CHOICE, PIECE, sort_of
from fracas.core.pieces import NOBODY
from fracas.core.questions import TURN, Question
from fracas.core.rng import Rng

Style = list[GridStyle] | TableStyle


@final
class Plan:
    """The turn is played in a `style`, and without the pieces that are `benched`.

    Its opening lasts until the side is next asked who acts. That may be left to an `opener`,
    which starts with the piece `first`, or be aimed at a `target`.
    """

    def __init__(
        self,
        style: Style,
        benched: list[int],
        opener: Style | None = None,
        first: i64 = NOBODY,
        target: i64 = NO_CHOICE,
    ) -> None:
        self.style: Final = style
        self.benched: Final = benched
        self.opener: Final = opener
        self.first: Final = first
        self.target: Final = target

    def rest(self) -> "Plan":
        return Plan(self.style, self.benched)

    def script(self, rng: Rng) -> Answerer:
        style = self.style if self.opener is None else self.opener
        if isinstance(style, TableStyle):
            on_table = TableScripted(rng, style)
            on_table.first = self.first
            return on_table
        on_grid = GridScripted(rng, style)
        on_grid.first, on_grid.benched = self.first, self.benched
        return on_grid


@final
class Puppet(Answerer):
    def __init__(self, plan: Plan, rng: Rng) -> None:
        self.plan = plan
        self.rng: Final = rng
        self.script = plan.script(rng)
        self.has_begun = False

    def pick(self, battle: Battle, question: Question) -> i64:
        is_turn, plan = question.topic is TURN, self.plan
        if is_turn and self.has_begun and (plan.opener is not None or plan.target != NO_CHOICE):
            self.plan = plan = plan.rest()
            self.script = plan.script(self.rng)
        self.has_begun = True
        choice = self.script.pick(battle, question)
        is_aiming = not is_turn and sort_of(choice) == PIECE
        return plan.target if is_aiming and plan.target in question.choices else choice
