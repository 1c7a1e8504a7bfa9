"""Single-use weapons that a scenario defines, and picking things up."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.choices import NUMBER, PLACE, choice_of, sort_of, value_of
from fracas.core.items import Item
from fracas.core.pieces import NOBODY
from fracas.core.questions import Question, Topic
from fracas.grid.action import Action
from fracas.grid.attack import Attack
from fracas.grid.figures import Figure
from fracas.grid.state import GridState
from fracas.grid.strike import Strike

ITEM: Final = Topic("item", "Choose what {piece} picks up.")


@final
class Weapon(Strike):
    """A power action with locked range and damage. The weapon is spent, hit or miss."""

    def __init__(
        self, name: str, title: str, help: str, close: bool, reach: i64, damage: i64
    ) -> None:
        super().__init__(name, title, help, close, ranged=reach > 0)
        self.reach: Final = reach
        self.locked_damage = damage
        self.criticals_penetrate = False

    def range(self, battle: GridState, figure: Figure) -> i64:
        return self.reach

    def make(self, battle: GridState, attack: Attack) -> None:
        item = battle.held(attack.attacker, self.name)
        if item is not None:
            battle.discard(item)
        super().make(battle, attack)

    def deal(self, battle: GridState, attack: Attack) -> None:
        attack.penetrating = self.criticals_penetrate and attack.is_critical()
        super().deal(battle, attack)


@final
class PickUp(Action):
    """A power action, or for a `free` kind of item a free one that has no limit."""

    def __init__(self) -> None:
        super().__init__("pick_up", "Pick up", "Take an item from this square or the next.")

    def can_take(self, battle: GridState, figure: Figure, item: Item) -> bool:
        if item.holder != NOBODY:
            return False
        if item.at != figure.at and not battle.board.terrain.adjacent(figure.at, item.at):
            return False
        kind = battle.setup.item_kinds[item.kind]
        return battle.may_hold(figure, kind) and (
            kind.free or super().cost_obstacle(battle, figure) is None
        )

    def cost_obstacle(self, battle: GridState, figure: Figure) -> str | None:
        return None

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        for item in battle.items:
            if self.can_take(battle, figure, item):
                return None
        return "nothing that it can pick up is within reach"

    def aim(self, battle: GridState, figure: Figure) -> Question | None:
        squares = battle.board.terrain.no_squares()
        for item in battle.items:
            if self.can_take(battle, figure, item):
                squares.add(item.at)
        question = Question(ITEM, figure.side, figure, self)
        question.places = squares
        return question

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        return "nothing there is within reach" if sort_of(choice) == PLACE else None

    def take(self, battle: GridState, figure: Figure, choice: i64) -> None:
        kinds = battle.setup.item_kinds
        here = [item for item in battle.items if item.at == value_of(choice)]
        here = [item for item in here if self.can_take(battle, figure, item)]
        item = battle.which_item(figure, sorted(here, key=lambda one: not kinds[one.kind].free))
        which = choice_of(NUMBER, battle.items.index(item))
        if kinds[item.kind].free:
            self.perform(battle, figure, which, True)
        else:
            super().take(battle, figure, which)

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        """By now the choice is of an item, by its index."""
        self.declare(battle, figure, free)
        battle.pick_up(battle.items[value_of(choice)], figure)


PICK_UP: Final = PickUp()
