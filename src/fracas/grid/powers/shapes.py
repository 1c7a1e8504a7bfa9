"""Shapes of action that several powers share."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import DONE, PIECE, sort_of, value_of
from fracas.core.questions import Question, Topic
from fracas.grid import effects, markers, targeting
from fracas.grid.action import Action
from fracas.grid.attack import Attack
from fracas.grid.effects import Effect
from fracas.grid.figures import Figure
from fracas.grid.movement import Move
from fracas.grid.power import Power
from fracas.grid.squares import Squares
from fracas.grid.state import GridState
from fracas.grid.strike import TARGET, Strike
from fracas.grid.values import range_of

FIRST_MARKER: Final = Topic("marker", "{about}: place the first marker for {piece}.")
SECOND_ATTACK: Final = Topic("target", "{about}: choose a second attack for {piece}, or be done.")
ON_THE_MOVE: Final = Topic("target", "{about}: choose a target for {piece}, or be done.")
LEAST_MARKER_RANGE: Final = 4


class TwoAttacks(Strike):
    def second_question(self, battle: GridState, figure: Figure) -> Question:
        return self.targets(battle, figure, SECOND_ATTACK, None)

    def prepare_second(self, attack: Attack) -> None:
        """How the second attack differs from the first."""

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        at_first = figure.now.powers
        super().perform(battle, figure, choice, free)
        if figure.removed:
            return
        question = self.second_question(battle, figure)
        question.add(DONE)
        question.preferred = choice if question.allows(choice) else DONE
        second = battle.ask(question)
        if second != DONE:
            attack = self.take_aim(battle, figure, second)
            attack.powers = vec[Power]([one for one in attack.powers if one in at_first])
            self.prepare_second(attack)
            self.make(battle, attack)


class MoveThenStrike(Move):
    """A move at full speed, and an attack that is no action, so that no other power joins it."""

    def __init__(self, name: str, title: str, way: i64, strike: Strike) -> None:
        super().__init__(name, title, "", way, kind=name)
        self.strike: Final = strike

    def after_strike(self, battle: GridState, figure: Figure) -> None:
        """The attack has been made."""

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        start = figure.at
        left = self.set_out(battle, figure, choice, free)
        if battle.was_held:
            return
        question = self.strike.targets(battle, figure, ON_THE_MOVE, None)
        question.add(DONE)
        question.places = self.strike.breakable(battle, figure, one_will_do=False)
        target = battle.ask(question)
        if target != DONE:
            self.strike.perform(battle, figure, target, True)
            self.after_strike(battle, figure)
        if self.dashes:
            self.go_on(battle, figure, left, start)


class SinglesOut(Action):
    """An action that is aimed at one figure, without attacking it."""

    def target_obstacle(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        return targeting.IMMUNE if target.is_safe_from(figure.side) else None

    def affect(self, battle: GridState, figure: Figure, target: Figure) -> None:
        """The action's effect."""

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        for target in battle.board.figures:
            if self.target_obstacle(battle, figure, target) is None:
                return None
        return "there is nobody that it can be used on"

    def aim(self, battle: GridState, figure: Figure) -> Question | None:
        question = Question(TARGET, figure.side, figure, self)
        for target in battle.board.figures:
            if self.target_obstacle(battle, figure, target) is None:
                question.add(target.choice)
        return question

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        if sort_of(choice) != PIECE:
            return None
        target = battle.figure(value_of(choice))
        reason = self.target_obstacle(battle, figure, target)
        return targeting.in_detail(battle, figure, target.at, reason)

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        target = battle.figure(value_of(choice))
        self.declare(battle, figure, free, [target])
        self.affect(battle, figure, target)


@final
class LaysMarkers(Action):
    """Up to `most` connected markers within range, the first of them in line of fire."""

    def __init__(self, name: str, most: i64, marker: str, detail: str = "") -> None:
        super().__init__(name)
        self.most: Final = most
        self.marker: Final = marker
        self.detail: Final = detail

    def _sites(self, battle: GridState, figure: Figure) -> Squares:
        terrain = battle.board.terrain
        squares = terrain.within(range_of(battle, figure, LEAST_MARKER_RANGE), figure.at)
        squares.exclude(terrain.blocking)
        if self.marker == effects.BLOCKING_MARK:
            for square in squares.listed():
                squares.put(
                    square, terrain.ground.is_clear(square) and battle.board.is_free(square)
                )
        return battle.offered(squares)

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        for square in self._sites(battle, figure).listed():
            if battle.board.sees(figure, square):
                return None
        return "there is no square in sight for a marker"

    def aim(self, battle: GridState, figure: Figure) -> Question:
        squares = self._sites(battle, figure)
        for square in squares.listed():
            squares.put(square, battle.board.sees(figure, square))
        question = Question(FIRST_MARKER, figure.side, figure, self)
        question.places = squares
        return question

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        self.declare(battle, figure, free)
        # The markers close the map only once they are all down.
        terrain = battle.board.terrain
        sites = self._sites(battle, figure)
        touching = terrain.no_squares()
        square: i64 | None = value_of(choice)
        left = self.most
        while square is not None:
            marker = Effect(self.marker, self.power, figure, effects.SUSTAINED)
            markers.lay(battle, marker, square, self.detail)
            sites.discard(square)
            touching.add_towards(square, terrain.around(square))
            touching.keep(sites)
            left -= 1
            square = (
                markers.next_marker(battle, figure, self, touching.copy(), left) if left else None
            )
