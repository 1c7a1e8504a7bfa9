"""Team abilities."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.choices import DONE, PLACE, sort_of, value_of
from fracas.core.questions import Question, Topic
from fracas.grid import power
from fracas.grid.action import Action
from fracas.grid.figures import Figure
from fracas.grid.ground import WALK
from fracas.grid.knockback import knock_back
from fracas.grid.movement import Move
from fracas.grid.power import TEAM, Power
from fracas.grid.powers.speed import PHASING
from fracas.grid.squares import Squares
from fracas.grid.state import GridState

TAKE_COVER: Final = Topic(
    "cover", "{piece} may move into cover for free: choose where, or be done."
)
EMERGE: Final = Topic("shove", "{piece} may knock an adjacent enemy back: choose one, or be done.")
COVER_SPEED: Final = 3


@final
class TakeCover(Move):
    def speed(self, battle: GridState, figure: Figure, burden: i64 = 0) -> i64:
        return COVER_SPEED

    def destinations(self, battle: GridState, figure: Figure) -> Squares:
        squares = super().destinations(battle, figure)
        squares.keep(battle.board.terrain.shelter)
        squares.discard(figure.at)
        return battle.offered(squares)

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        """It is no action of the figure's, so it takes up neither friend nor object."""
        self.declare(battle, figure, free)
        self.travel(battle, figure, value_of(choice), COVER_SPEED, figure.at)

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        if sort_of(choice) == PLACE and not battle.board.terrain.shelter.has(value_of(choice)):
            return "the move must end in hindering terrain, or beside blocking terrain or a wall"
        return super().why_not(battle, figure, choice)


@final
class Cog(Power):
    def __init__(self) -> None:
        help = (
            "After an action with a ranged attack, may move up to 3 squares for free, to end in "
            "hindering terrain or beside blocking terrain or a wall."
        )
        super().__init__("cog", "COG", TEAM, "", help)
        self.move: Final = TakeCover("cog", "COG move", help, WALK, kind="cog")

    def after_action(self, battle: GridState, figure: Figure, action: Action) -> None:
        if not battle.has_shot:
            return
        question = Question(TAKE_COVER, figure.side, figure, self.move)
        question.add(DONE)
        question.places = self.move.destinations(battle, figure)
        choice = battle.ask(question)
        if choice != DONE:
            self.move.perform(battle, figure, choice, True)


@final
class Burrower(Power):
    def after_action(self, battle: GridState, figure: Figure, action: Action) -> None:
        if action is not PHASING or battle.was_held:
            return
        enemies = battle.maybe_beside(figure, friends=False)
        if len(enemies) == 0:
            return
        question = Question(EMERGE, figure.side, figure, self)
        question.add(DONE)
        for enemy in enemies:
            if not (enemy.immune or enemy.has(power.STEADFAST)):
                question.add(enemy.choice)
        choice = battle.ask(question)
        if choice != DONE:
            battle.announce(figure, self)
            knock_back(battle, battle.figure(value_of(choice)), figure.at, 1, figure.side)


POWERS: Final[list[Power]] = [
    Cog(),
    Burrower(
        "locust_horde",
        "Locust Horde",
        TEAM,
        "",
        "Can use Phasing/Teleport, and after such a move may knock one adjacent enemy back 1.",
        actions=[PHASING],
    ),
]
