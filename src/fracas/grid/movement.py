"""Moving, and breaking away to do so."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import PLACE, choice_of, sort_of, value_of
from fracas.core.documents import Document
from fracas.core.events import noted
from fracas.core.questions import Question, Topic
from fracas.grid.action import MOVE, Action
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING, LEAP, PHASE, SWIM, WALK
from fracas.grid.power import FLIES, SPEED, STICKY, SWIMS
from fracas.grid.rolls import roll
from fracas.grid.squares import Squares, distance
from fracas.grid.state import GridState
from fracas.grid.values import clamped, halved, modified

DESTINATION: Final = Topic("destination", "{about}: choose where {piece} goes.")
BREAK_AWAY: Final = 4


class Move(Action):
    def __init__(self, name: str, title: str, help: str, way: i64 = WALK, kind: str = MOVE) -> None:
        super().__init__(name, title, help, kind)
        self.way: Final = way
        self.moves = True
        self.burden: i64 = 0
        """A penalty to speed."""

    def way_of(self, figure: Figure) -> i64:
        """A flier goes where a leap would."""
        if self.way != WALK or not figure.has(FLIES | SWIMS):
            return self.way
        return LEAP if figure.has(FLIES) else SWIM

    def base_speed(self, figure: Figure) -> i64:
        return figure.now.speed

    def speed(self, battle: GridState, figure: Figure) -> i64:
        speed = self.base_speed(figure)
        if battle.board.is_slowed(figure, self.way_of(figure)):
            speed = halved(speed)
        return modified(speed, battle.modifier(figure, SPEED) - self.burden)

    def destinations(self, battle: GridState, figure: Figure) -> Squares:
        return battle.board.destinations(figure, self.speed(battle, figure), self.way_of(figure))

    def aim(self, battle: GridState, figure: Figure) -> Question:
        question = Question(DESTINATION, figure.side, figure, self)
        question.places = self.destinations(battle, figure)
        question.preferred = choice_of(PLACE, figure.at)
        return question

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        if sort_of(choice) != PLACE:
            return None
        square, speed = value_of(choice), self.speed(battle, figure)
        other = battle.board.figure_at(square)
        if other is not None:
            return f"{other.title} is there"
        if battle.board.terrain.ground.has(square, BLOCKING):
            return "it is blocking terrain"
        if distance(figure.at, square) > speed:
            return f"it is {distance(figure.at, square)} squares away, and the speed is {speed}"
        return f"terrain or an enemy stops every path of {speed} squares or fewer"

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        self.declare(battle, figure, free)
        self.travel(battle, figure, value_of(choice))

    def travel(self, battle: GridState, figure: Figure, to: i64) -> bool:
        """Go to a legal destination. Returns False if the figure fails to break away."""
        if to == figure.at:
            return True
        if not _breaks_away(battle, figure, self.way):
            battle.was_held = True
            return False
        if battle.log.on:
            path = battle.board.path(figure, to, self.speed(battle, figure), self.way_of(figure))
        else:
            path = vec[i64]([to])
        battle.carry(figure, path, self.name)
        return True


def break_away_roll(
    battle: GridState, figure: Figure, way: i64, working: list[Document] | None = None
) -> i64:
    """The face needed to leave the square, or 0 if no roll is."""
    enemies = battle.board.beside(figure, friends=False)
    held = any(enemy.has(STICKY) for enemy in enemies)
    if len(enemies) == 0 or (way == PHASE and not held):
        return 0
    needed = noted(working, "Break away", BREAK_AWAY)
    penalty = noted(working, "Leap/Climb", -2 if way == LEAP else 0)
    penalty += noted(working, "Plasticity", -2 if figure.has(STICKY) else 0)
    penalty += noted(working, "Enemy's Plasticity", 2 if held else 0)
    # A 1 always fails and a 6 always succeeds.
    limited = max(2, min(needed + clamped(penalty), 6))
    noted(working, "Limit", limited - needed - penalty)
    return limited


def _breaks_away(battle: GridState, figure: Figure, way: i64) -> bool:
    working: list[Document] | None = [] if battle.log.on else None
    needed = break_away_roll(battle, figure, way, working)
    if needed == 0:
        return True
    details = None if working is None else {"modifiers": working}
    return roll(battle, figure, "break_away", 1, needed, details) >= needed


WALKING: Final = Move(MOVE, "Move", "Move up to the figure's speed in squares.")
