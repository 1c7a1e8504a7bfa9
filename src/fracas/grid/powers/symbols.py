"""The abilities that combat symbols give."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import value_of
from fracas.core.questions import Question, Topic
from fracas.grid import power
from fracas.grid.figures import Figure
from fracas.grid.movement import Move
from fracas.grid.power import SYMBOL, Power
from fracas.grid.powers.defense import Willpower
from fracas.grid.squares import Squares
from fracas.grid.state import GridState

PASSENGER: Final = Topic("target", "{about}: choose whom {piece} takes along.")
SET_DOWN: Final = Topic("set_down", "{about}: choose where {piece} is set down.")


@final
class Carry(Move):
    def __init__(self) -> None:
        super().__init__("carry", "Carry", "Move at -2 speed, and take an adjacent friend along.")
        self.power = "carry"
        self.burden = 2

    def passengers(self, battle: GridState, figure: Figure) -> list[Figure]:
        friends = battle.board.beside(figure, friends=True)
        return [friend for friend in friends if not friend.has(power.FLIES | power.FURIOUS)]

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        return None if self.passengers(battle, figure) else "no adjacent friend can be carried"

    def destinations(self, battle: GridState, figure: Figure) -> Squares:
        """Only those with room for a passenger."""
        squares = super().destinations(battle, figure)
        for square in squares.listed():
            squares.put(square, square == figure.at or _room_beside(battle, square).size() > 0)
        return squares

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        question = Question(PASSENGER, figure.side, figure, self)
        for friend in self.passengers(battle, figure):
            question.add(friend.choice)
        passenger = battle.figure(value_of(battle.ask(question)))
        self.declare(battle, figure, free, [passenger])
        if not self.travel(battle, figure, value_of(choice)):
            return
        squares = _room_beside(battle, figure.at)
        squares.put(passenger.at, battle.board.adjacent(figure, passenger))
        question = Question(SET_DOWN, figure.side, passenger, self)
        question.places = squares
        battle.carry(passenger, vec[i64]([passenger.at, value_of(battle.ask(question))]), self.name)
        passenger.acted = True


def _room_beside(battle: GridState, square: i64) -> Squares:
    squares = battle.board.terrain.no_squares()
    squares.add_towards(square, battle.board.terrain.around(square))
    battle.board.keep_free(squares)
    return squares


POWERS: Final[list[Power]] = [
    Power(
        "wing",
        "",
        SYMBOL,
        "",
        "Flies over height, hindering, enemies and outdoor obstacles, and can carry a friend.",
        power.FLIES,
        [Carry()],
    ),
    Power("dolphin", "", SYMBOL, "", "Water does not slow it.", power.SWIMS),
    Willpower("indomitable", "", SYMBOL, "", "Takes no damage from pushing."),
]
