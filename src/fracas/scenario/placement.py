"""Putting one mustered piece on the table."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import NO_CHOICE, value_of
from fracas.core.pieces import Piece
from fracas.core.places import Places
from fracas.core.questions import Question, Topic
from fracas.core.tasks import Bookkeeping

PLACE: Final = Topic("place", "{side}: place {piece}.")


@final
class Placement(Bookkeeping):
    """`leeway` is how far outside the starting area each sort of piece may go."""

    def __init__(self, name: str, leeway: dict[str, int], rule: str) -> None:
        super().__init__(name)
        self.leeway: Final = leeway
        self.rule: Final = rule

    def leeway_of(self, piece: Piece) -> int:
        return self.leeway.get(piece.profile.name, 0)

    def _proper_places(self, battle: Battle, piece: Piece) -> Places:
        return battle.entry_places(piece, self.leeway_of(piece))

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        piece = battle.pieces[subject]
        question = Question(PLACE, piece.side, piece)
        question.places = places = self._proper_places(battle, piece)
        if not places.is_empty():
            return question
        question.places = places = battle.overflow_places(piece)
        return None if places.is_empty() else question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        piece = battle.pieces[subject]
        if choice == NO_CHOICE:
            battle.log.note(self.rule, f"There is no room for {piece.title}, which stays away.")
            battle.withdraw(piece)
            return
        if battle.log.on and not self._proper_places(battle, piece).has(value_of(choice)):
            battle.log.note(self.rule, f"The starting area is full, so {piece.title} goes nearby.")
        battle.deploy(piece, value_of(choice), self.leeway)
