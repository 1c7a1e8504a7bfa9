"""Objects: hindering terrain that the strong can pick up, swing and throw."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import DONE, NUMBER, choice_of, value_of
from fracas.core.items import Item
from fracas.core.named import Named
from fracas.core.pieces import NOBODY, Piece
from fracas.core.questions import Question, Topic
from fracas.core.tasks import Task
from fracas.grid.ground import OBJECT
from fracas.grid.squares import Squares

if TYPE_CHECKING:
    from fracas.grid.state import GridState

WEIGHT: Final = Topic("object", "{side}: choose an object to place ({amount} left), or be done.")
SITE: Final = Topic("object_site", "{side}: place the {about}.")
LIFT: Final = Topic("lift", "{piece} may pick an object up: choose one, or be done.")
PUT_DOWN: Final = Topic("put_down", "{piece} may put its object down: choose where, or be done.")
MOST_PLACED: Final = 3


@final
class Weight(Named):
    """A kind of object: its `bonus` to a close attack, and its `range` and `damage` if thrown."""

    def __init__(self, name: str, bonus: i64, reach: i64, damage: i64) -> None:
        help = (
            f"With Super Strength, adds {bonus} to the damage of a close attack, or is thrown "
            f"{reach} squares for {damage}. On the ground it is hindering terrain."
        )
        super().__init__(name, name.replace("_", " ").capitalize(), help)
        self.bonus: Final = bonus
        self.range: Final = reach
        self.damage: Final = damage


LIGHT: Final[Weight] = Weight("light_object", 1, 6, 2)
HEAVY: Final[Weight] = Weight("heavy_object", 2, 4, 3)
WEIGHTS: Final[dict[str, Weight]] = {weight.name: weight for weight in (LIGHT, HEAVY)}
NAMES: Final[list[str]] = list(WEIGHTS)


def held_by(battle: GridState, piece: Piece) -> Item | None:
    for item in battle.items:
        if item.holder == piece.index and item.kind in WEIGHTS:
            return item
    return None


def lying(battle: GridState) -> list[Item]:
    return [item for item in battle.items if item.holder == NOBODY and item.kind in WEIGHTS]


def loose(battle: GridState, near: i64, reach: i64) -> Squares:
    squares = battle.board.terrain.solid_within(reach, near)
    for square in squares.listed():
        squares.put(square, battle.board.terrain.ground.has(square, OBJECT))
    return battle.offered(squares) if lying(battle) else squares


def use_up(battle: GridState, item: Item) -> None:
    battle.discard(item)
    if battle.log.on:
        battle.log.add("item_destroyed", {"item": item.id})
    battle.apply_effects()


def set_down(battle: GridState, item: Item, square: i64) -> None:
    battle.drop(item, square)
    battle.apply_effects()


def handle(battle: GridState, piece: Piece, reaches_out: bool) -> bool:
    """Let a figure pick up or put down one object. Returns whether it did."""
    terrain, held = battle.board.terrain, held_by(battle, piece)
    squares = terrain.within(0, piece.at)
    if reaches_out:
        squares.add_towards(piece.at, terrain.around(piece.at))
    if held is None:
        squares.keep(loose(battle, piece.at, 1))
    else:
        squares.exclude(loose(battle, piece.at, 1))
        squares.exclude(terrain.blocking)
        squares = battle.offered(squares)
    question = Question(LIFT if held is None else PUT_DOWN, piece.side, piece)
    question.add(DONE)
    question.places = squares
    choice = battle.ask(question)
    if choice == DONE:
        return False
    if held is None:
        battle.hand(battle.object_at(value_of(choice)), piece)
        battle.apply_effects()
    else:
        set_down(battle, held, value_of(choice))
    return True


@final
class PlaceObjects(Task):
    """One side's objects. The second differs from the first, so any three are a legal mix."""

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        grid = cast("GridState", battle)
        placed: list[str] = []
        while len(placed) < MOST_PLACED and (sites := grid.object_sites()).size():
            question = Question(WEIGHT, subject)
            question.labels = NAMES
            question.amount = MOST_PLACED - len(placed)
            question.add(DONE)
            for index, name in enumerate(NAMES):
                if placed != [name]:
                    question.add(choice_of(NUMBER, index))
            choice = battle.ask(question)
            if choice == DONE:
                return
            placed.append(NAMES[value_of(choice)])
            question = Question(SITE, subject, None, WEIGHTS[placed[-1]])
            question.places = sites
            square = value_of(battle.ask(question))
            set_down(grid, battle.new_item(placed[-1]), square)


PLACE_OBJECTS: Final[Task] = PlaceObjects("place_objects")
