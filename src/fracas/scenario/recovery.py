"""A breather between waves: tokens go, wounds heal, and each piece may move for free."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.choices import DONE, value_of
from fracas.core.questions import Question, Topic
from fracas.core.setup import Setup
from fracas.core.tasks import Narrowing

FREE_MOVES: Final = Topic("free_move", "{side}: choose who makes a free move, or be done.")


@final
class Recovery(Block):
    def __init__(self, setup: Setup, side: i64, heal: i64, free_moves: i64) -> None:
        self.side: Final = side
        self.heal: Final = heal
        self.free_moves: Final = free_moves
        self.regroup: Final = setup.add_task(_Regroup("recovery.free_moves"))

    def wave_ended(self, battle: Battle, last: bool) -> None:
        if last:
            return
        for piece in battle.pieces:
            # One that has vanished rests too, though it has nowhere to move from.
            if piece.side == self.side and not piece.removed:
                battle.refresh(piece)
                battle.heal(piece, self.heal, "recovery")
                piece.free_moves = self.free_moves if piece.is_standing() else i64(0)
        battle.then(self.regroup, self.side)


@final
class _Regroup(Narrowing):
    def pose(self, battle: Battle, subject: i64) -> Question | None:
        question = Question(FREE_MOVES, subject)
        for piece in battle.standing(subject):
            if battle.can_act_freely(piece):
                question.add(piece.choice)
        question.add_default(DONE)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        if choice == DONE:
            for piece in battle.standing(subject):
                piece.free_moves = 0
        else:
            battle.act_freely(battle.pieces[value_of(choice)])
            battle.then(self, subject)
