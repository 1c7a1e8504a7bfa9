"""Moving, and breaking away to do so."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import PIECE, PLACE, choice_of, sort_of, value_of
from fracas.core.documents import Document
from fracas.core.events import noted
from fracas.core.questions import Question, Topic
from fracas.grid import carrying, objects
from fracas.grid.action import MOVE, Action
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING, LEAP, PHASE, SWIM, WALK
from fracas.grid.power import CARRIES, FLIES, GIANT, SPEED, STICKY, STRONG, SWIMS, TIRELESS
from fracas.grid.rolls import roll
from fracas.grid.routes import STOPPED
from fracas.grid.squares import Squares, distance
from fracas.grid.state import GridState
from fracas.grid.values import clamped, halved, modified

DESTINATION: Final = Topic("destination", "{about}: choose where {piece} goes.")
DESTINATION_OR_PASSENGER: Final = Topic(
    "destination", "{about}: choose where {piece} goes, or first a friend for it to carry."
)
LADEN: Final = Topic("destination", "{about}: choose where {piece} goes, with a speed of {amount}.")
ONWARD: Final = Topic("onward", "{about}: {piece} may go {amount} more. Choose where it stops.")
BREAK_AWAY: Final = 4


class Move(Action):
    def __init__(self, name: str, title: str, help: str, way: i64 = WALK, kind: str = MOVE) -> None:
        super().__init__(name, title, help, kind)
        self.way: Final = way
        self.moves = True
        self.dashes = False
        """Whether it passes enemies, breaks away easily, and can go on after a halt."""

    def way_of(self, figure: Figure) -> i64:
        """A flier or a giant goes where a leap would."""
        if self.way != WALK or not figure.has(FLIES | GIANT | SWIMS):
            return self.way
        return LEAP if figure.has(FLIES | GIANT) else SWIM

    def base_speed(self, figure: Figure) -> i64:
        return figure.now.speed

    def speed(self, battle: GridState, figure: Figure, burden: i64 = 0) -> i64:
        speed = self.base_speed(figure)
        if battle.board.is_slowed(figure, self.way_of(figure)):
            speed = halved(speed)
        return modified(speed, battle.modifier(figure, SPEED) - burden)

    def destinations(self, battle: GridState, figure: Figure) -> Squares:
        return self._within(battle, figure, self.speed(battle, figure))

    def _within(self, battle: GridState, figure: Figure, speed: i64) -> Squares:
        return battle.board.destinations(figure, speed, self.way_of(figure), self.dashes)

    def path(self, battle: GridState, figure: Figure, to: i64) -> vec[i64]:
        """To a legal destination."""
        return battle.board.path(figure, to, self.way_of(figure), self.dashes)

    def _where(self, topic: Topic, figure: Figure, squares: Squares) -> Question:
        question = Question(topic, figure.side, figure, self)
        question.places = squares
        question.preferred = choice_of(PLACE, figure.at)
        return question

    def aim(self, battle: GridState, figure: Figure) -> Question:
        squares = self.destinations(battle, figure)
        if figure.has(CARRIES) or battle.board.has_odd_sizes:
            question = self._where(DESTINATION_OR_PASSENGER, figure, squares)
            for friend in battle.board.figures:
                if carrying.obstacle(battle, figure, friend) is None:
                    question.add(friend.choice)
            if len(question.choices):
                return question
        return self._where(DESTINATION, figure, squares)

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        if sort_of(choice) == PIECE:
            return carrying.obstacle(battle, figure, battle.figure(value_of(choice)))
        if sort_of(choice) != PLACE:
            return None
        return why_not_there(battle, figure, value_of(choice), self.speed(battle, figure))

    def may_ask(self, battle: Battle, subject: i64, choice: i64) -> bool:
        """A plain move asks only about a passenger, an object, a push or an enemy at either end."""
        grid = cast(GridState, battle)
        figure, to = grid.figure(subject), value_of(choice)
        if self.kind != MOVE or sort_of(choice) != PLACE or figure.has(STRONG):
            return True
        return (figure.tokens > 0 and figure.has(TIRELESS)) or any(
            other.side != figure.side
            and min(distance(other.at, figure.at), distance(other.at, to)) == 1
            for other in grid.board.figures
        )

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        self.set_out(battle, figure, choice, free)

    def set_out(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> i64:
        """Declare and make the move, with any passenger or object. Returns as `travel` does."""
        if sort_of(choice) == PIECE:
            self._carry(battle, figure, battle.figure(value_of(choice)), free)
            return 0
        self.declare(battle, figure, free)
        start = figure.at
        left = self.travel(battle, figure, value_of(choice), self.speed(battle, figure), start)
        handles = figure.has(STRONG) and not battle.was_held
        if handles and objects.handle(battle, figure, reaches_out=left != STOPPED):
            return self.go_on(battle, figure, left, start)
        return left

    def _carry(self, battle: GridState, figure: Figure, passenger: Figure, free: bool) -> None:
        speed = self.speed(battle, figure, carrying.burden(figure, passenger))
        squares = self._within(battle, figure, speed)
        for square in squares.listed():
            squares.put(square, carrying.room_beside(battle, square, figure, passenger).size() > 0)
        question = self._where(LADEN, figure, squares)
        question.amount = speed
        to = value_of(battle.ask(question))
        self.declare(battle, figure, free, [passenger], carrying.CARRY)
        self.travel(battle, figure, to, speed, figure.at)
        if not battle.was_held:
            carrying.set_down(battle, figure, passenger)

    def go_on(self, battle: GridState, figure: Figure, left: i64, start: i64) -> i64:
        """Offer what is left of a move that has halted part way."""
        if left <= 0 or figure.removed:
            return left
        question = self._where(ONWARD, figure, self._within(battle, figure, left))
        question.amount = left
        return self.travel(battle, figure, value_of(battle.ask(question)), left, start, True)

    def travel(
        self,
        battle: GridState,
        figure: Figure,
        to: i64,
        speed: i64,
        start: i64,
        onward: bool = False,
    ) -> i64:
        """Go to a legal destination, in a move that began on `start` and may have halted since.

        Returns the speed that is left for a figure that could use it, or STOPPED.
        """
        if to == figure.at and battle.stays(self, figure, speed, onward):
            return speed
        if figure.at == start and not self._breaks_away(battle, figure):
            battle.was_held = True
            return STOPPED
        left: i64 = 0
        if self.dashes or figure.has(STRONG):
            left = battle.board.speed_left(figure, to, speed, self.way_of(figure), self.dashes)
        path = self.path(battle, figure, to) if battle.log.on else vec[i64]([to])
        battle.carry(figure, path, self.name)
        return left

    def break_away_roll(
        self, battle: GridState, figure: Figure, working: list[Document] | None = None
    ) -> i64:
        """The face needed to leave the square, or 0 if no roll is."""
        enemies = battle.holders(figure)
        held = any(enemy.has(STICKY) for enemy in enemies) and not figure.has(GIANT)
        if len(enemies) == 0 or (self.way == PHASE and not held):
            return 0
        needed = noted(working, "Break away", BREAK_AWAY)
        penalty = noted(working, self.title, -2 if self.way == LEAP or self.dashes else 0)
        penalty += noted(working, "Size", -1 if figure.has(GIANT) else 0)
        penalty += noted(working, "Plasticity", -2 if figure.has(STICKY) else 0)
        penalty += noted(working, "Enemy's Plasticity", 2 if held else 0)
        # A 1 always fails and a 6 always succeeds.
        limited = max(2, min(needed + clamped(penalty), 6))
        noted(working, "Limit", limited - needed - penalty)
        return limited

    def _breaks_away(self, battle: GridState, figure: Figure) -> bool:
        working: list[Document] | None = [] if battle.log.on else None
        needed = self.break_away_roll(battle, figure, working)
        if needed == 0:
            return True
        details = None if working is None else {"modifiers": working}
        return roll(battle, figure, "break_away", 1, needed, details) >= needed


def why_not_there(battle: GridState, figure: Figure, square: i64, speed: i64) -> str:
    other = battle.board.figure_at(square)
    if other is not None:
        return f"{other.title} is there"
    if battle.board.terrain.ground.has(square, BLOCKING):
        return "it is blocking terrain"
    if distance(figure.at, square) > speed:
        return f"it is {distance(figure.at, square)} squares away, and the speed is {speed}"
    return f"terrain or an enemy stops every path of {speed} squares or fewer"


WALKING: Final = Move(MOVE, "Move", "Move up to the figure's speed in squares.")
