"""Spending loot."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.choices import DONE, NO_CHOICE, value_of
from fracas.core.pieces import Piece
from fracas.core.questions import TURN, Question, Topic
from fracas.core.setup import Setup
from fracas.core.tasks import Narrowing, Task

SHOP: Final = Topic("shop", "{side} has {amount} to spend: buy something, or be done.")
RECIPIENT: Final = Topic("recipient", "{about}: choose who gets it.")


@final
class Ware(Task):
    """Gives a piece a `weapon`, heals it, or adds `grenades` to the pool.

    It is on sale as each wave is placed and, if `any_turn`, all through the buyer's turns.
    """

    def __init__(
        self,
        what: str,
        title: str,
        help: str,
        cost: i64,
        weapon: str,
        grenades: i64,
        heal: i64,
        any_turn: bool,
    ) -> None:
        super().__init__(f"buy_{what}", title, help)
        self.what: Final = what
        self.cost: Final = cost
        self.weapon: Final = weapon
        self.grenades: Final = grenades
        self.heal: Final = heal
        self.any_turn: Final = any_turn

    def _suits(self, piece: Piece) -> bool:
        return self.heal == 0 or piece.wounds > 0

    def is_on_offer(self, battle: Battle, side: i64) -> bool:
        return battle.sides[side].loot >= self.cost and (
            self.grenades > 0 or any(self._suits(piece) for piece in battle.standing(side))
        )

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        if not (self.weapon or self.heal):
            return None
        question = Question(RECIPIENT, subject, None, self)
        for piece in battle.standing(subject):
            if self._suits(piece):
                question.add(piece.choice)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        piece = None if choice == NO_CHOICE else battle.pieces[value_of(choice)]
        battle.sides[subject].loot -= self.cost
        battle.sides[subject].grenades += self.grenades
        battle.log.bought(subject, self.what, self.cost, piece)
        if piece is not None:
            battle.heal(piece, self.heal, self.what)
            if self.weapon:
                battle.grant(piece, self.weapon)


@final
class Shop(Block):
    def __init__(self, setup: Setup, side: i64, wares: list[Ware]) -> None:
        self.side: Final = side
        self.wares: Final = [setup.add_task(ware) for ware in wares]
        self.browse: Final = setup.add_task(_Browse("shop.browse", self.wares))

    def wave_placed(self, battle: Battle) -> None:
        battle.then(self.browse, self.side)

    def offer(self, battle: Battle, question: Question) -> None:
        if question.side == self.side and battle.sides[self.side].loot and question.topic is TURN:
            for ware in self.wares:
                if ware.any_turn and ware.is_on_offer(battle, self.side):
                    question.add(ware.choice)

    def why_not(self, battle: Battle, question: Question, choice: i64) -> str | None:
        for ware in self.wares:
            if ware.choice == choice and question.side == self.side:
                loot = battle.sides[self.side].loot
                if loot < ware.cost:
                    return f"it costs {ware.cost}, and there is {loot} to spend"
                if not ware.is_on_offer(battle, self.side):
                    return "nobody is wounded" if ware.heal else "nobody is on the table"
                return None if ware.any_turn else "it is on sale only at the start of a wave"
        return None


@final
class _Browse(Narrowing):
    def __init__(self, name: str, wares: list[Ware]) -> None:
        super().__init__(name)
        self.wares: Final = wares

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        question = Question(SHOP, subject)
        question.amount = battle.sides[subject].loot
        for ware in self.wares:
            if ware.is_on_offer(battle, subject):
                question.add(ware.choice)
        question.add_default(DONE)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        if choice != DONE:
            battle.then(battle.setup.tasks[value_of(choice)], subject)
            battle.then(self, subject)
