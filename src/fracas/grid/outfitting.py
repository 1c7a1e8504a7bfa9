"""Choosing feats in the game itself."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.choices import DONE, NUMBER, choice_of, value_of
from fracas.core.pieces import NOBODY
from fracas.core.questions import Question, Topic
from fracas.core.setup import Setup
from fracas.core.tasks import Task
from fracas.grid.feats import Feat
from fracas.grid.figures import Figure
from fracas.grid.state import GridState

TAKER: Final = Topic(
    "feat_taker", "{side} has {amount} points for feats: choose who takes one, or be done."
)
WHICH_FEAT: Final = Topic("feat", "Choose a feat for {piece} ({amount} points left).")


@final
class Outfitting(Block):
    """Each side spends its budget once deployed. The side that comes in `waves` does so in each."""

    def __init__(self, setup: Setup, budgets: list[int], waves: i64) -> None:
        self.waves: Final = waves
        self.choose: Final = setup.add_task(_Choose("feats.choose", budgets))

    def game_started(self, battle: Battle) -> None:
        for side in battle.setup.players:
            if side != self.waves:
                battle.then(self.choose, side)

    def wave_placed(self, battle: Battle) -> None:
        if self.waves != NOBODY:
            battle.then(self.choose, self.waves)


def on_offer(battle: GridState, figure: Figure, points: i64) -> list[Feat]:
    taken = [one.name for one in battle.feats if one.holder == figure.index]
    return [
        feat
        for feat in battle.grid.feats.values()
        if feat.cost <= points and feat.name not in taken and figure.card.can_take(feat)
    ]


@final
class _Choose(Task):
    def __init__(self, name: str, budgets: list[int]) -> None:
        super().__init__(name)
        self.budgets: Final = budgets

    def _points_left(self, battle: GridState, side: i64) -> i64:
        left = i64(self.budgets[side])
        for taken in battle.feats:
            holder = battle.pieces[taken.holder]
            if holder.side == side and not holder.removed:
                left -= battle.grid.feats[taken.name].cost
        return left

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        grid = cast(GridState, battle)
        question = Question(TAKER, subject)
        question.amount = self._points_left(grid, subject)
        for figure in grid.board.figures:
            if figure.side == subject and on_offer(grid, figure, question.amount):
                question.add(figure.choice)
        question.add_default(DONE)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        if choice == DONE:
            return
        grid = cast(GridState, battle)
        figure, names = grid.figure(value_of(choice)), grid.grid.power_names
        question = Question(WHICH_FEAT, subject, figure)
        question.amount = self._points_left(grid, subject)
        question.labels = names
        for feat in on_offer(grid, figure, question.amount):
            question.add(choice_of(NUMBER, names.index(feat.name)))
        grid.give_feat(figure, names[value_of(battle.ask(question))])
        battle.then(self, subject)
