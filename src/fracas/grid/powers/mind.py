"""The powers that act through other figures: Mind Control and Telekinesis."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import DONE, PIECE, PLACE, choice_of, sort_of, value_of
from fracas.core.questions import Question, Topic
from fracas.grid import objects, power, sight, targeting
from fracas.grid.action import CLOSE, RANGED, Action
from fracas.grid.attack import Attack
from fracas.grid.figures import Figure
from fracas.grid.power import ATTACK, SPEED, Power
from fracas.grid.squares import Squares, distance
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.turns import actions_of
from fracas.grid.values import range_of
from fracas.grid.weapons import PICK_UP

COMMAND: Final = Topic("follow_up", "{about}: choose an action for {piece}, or be done.")
SUBJECT: Final = Topic("target", "{about}: choose a figure or an object for {piece} to move.")
FIGURE_TO: Final = Topic("placing", "{about}: choose where {piece} is placed.")
OBJECT_TO: Final = Topic("placing", "{about}: choose a square for the object, or an enemy to hit.")
LEAST_CONTROL_RANGE: Final = 4
STRAINING_POINTS: Final = 150
TELEKINETIC_RANGE: Final = 8


@final
class MindControl(Strike):
    def __init__(self, name: str, title: str, kind: str) -> None:
        super().__init__(name, title, "", kind == CLOSE, kind == RANGED, kind)
        self.harms = False

    def range(self, battle: GridState, figure: Figure) -> i64:
        return range_of(battle, figure, LEAST_CONTROL_RANGE)

    def spares(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        if target.has(power.FURIOUS):
            return "Battle Fury cannot be controlled"
        return super().spares(battle, figure, target)

    def deal(self, battle: GridState, attack: Attack) -> None:
        """Nothing is dealt."""

    def make(self, battle: GridState, attack: Attack) -> None:
        super().make(battle, attack)
        side = attack.attacker.side
        points: i64 = 0
        for blow in attack.hits():
            points += blow.figure.card.points
            if not blow.figure.removed:
                self._command(battle, blow.figure, side)
        if points >= STRAINING_POINTS:
            battle.wound(attack.attacker, 1, self.power, side)

    def _command(self, battle: GridState, puppet: Figure, side: i64) -> None:
        own_side, puppet.side = puppet.side, side
        question = Question(COMMAND, side, puppet, self)
        for action in actions_of(battle, puppet):
            is_single = action.tokens == 1 and action is not PICK_UP
            if is_single and action.obstacle(battle, puppet) is None:
                question.add(action.choice)
        question.add_default(DONE)
        chosen = battle.setup.tasks[value_of(battle.ask(question))]
        if isinstance(chosen, Action):
            has_shot, battle.has_shot = battle.has_shot, False
            chosen.perform(battle, puppet, chosen.ask_aim(battle, puppet), True)
            chosen.follow_through(battle, puppet)
            battle.has_shot, battle.was_held = has_shot, False
        puppet.side = puppet.owner if puppet.removed else own_side


class _Telekinetic(Strike):
    def __init__(self, name: str = "telekinesis") -> None:
        super().__init__(name, "", "", close=False, ranged=True)

    def range(self, battle: GridState, figure: Figure) -> i64:
        return TELEKINETIC_RANGE


@final
class _Hurl(_Telekinetic):
    def retarget(self, battle: GridState, attack: Attack) -> None:
        """The object is already on its way."""


@final
class Telekinesis(_Telekinetic):
    """Its attack is the one that gets hold of an enemy."""

    def __init__(self) -> None:
        super().__init__()
        self.harms = False
        self.hurl: Final = _Hurl()

    def spares(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        if target.has(power.GIANT):
            return "it is too large"
        return super().spares(battle, figure, target)

    def subject_obstacle(self, battle: GridState, figure: Figure, subject: Figure) -> str | None:
        if subject.side != figure.side:
            return self.target_obstacle(battle, figure, subject)
        if subject is figure:
            return "it cannot move itself"
        reason = targeting.sighting_obstacle(battle, figure, subject, TELEKINETIC_RANGE)
        return self.spares(battle, figure, subject) if reason is None else reason

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        if battle.has_used(figure, self.name):
            return "it has itself been placed by Telekinesis this turn"
        return None if self.aim(battle, figure).size() else "nothing that it can move is in sight"

    def aim(self, battle: GridState, figure: Figure) -> Question:
        question = Question(SUBJECT, figure.side, figure, self)
        for subject in battle.board.figures:
            if self.subject_obstacle(battle, figure, subject) is None:
                question.add(subject.choice)
        squares = objects.loose(battle, figure.at, TELEKINETIC_RANGE)
        for square in squares.listed():
            squares.put(square, battle.board.sees(figure, square))
        question.places = squares
        return question

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        if sort_of(choice) != PIECE:
            return "there is no object there, within 8 squares and line of fire"
        subject = battle.figure(value_of(choice))
        reason = self.subject_obstacle(battle, figure, subject)
        return targeting.in_detail(battle, figure, subject.at, reason)

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        if sort_of(choice) == PLACE:
            self._move_object(battle, figure, value_of(choice), free)
        elif (subject := battle.figure(value_of(choice))).side == figure.side:
            self.declare(battle, figure, free, [subject])
            self._place(battle, figure, subject)
        else:
            super().perform(battle, figure, choice, free)

    def deal(self, battle: GridState, attack: Attack) -> None:
        self._place(battle, attack.attacker, attack.blows[0].figure)

    def sites(self, battle: GridState, figure: Figure, subject: Figure) -> Squares:
        """Neither of the two is in the way of the other's line of fire."""
        board = battle.board
        squares = board.terrain.within(TELEKINETIC_RANGE, figure.at)
        squares.keep(board.terrain.within(TELEKINETIC_RANGE, subject.at))
        board.keep_free(squares)
        for square in squares.listed():
            status = board.trace(figure, square, past=subject)[0]
            status = max(status, board.trace(subject, square, past=figure)[0])
            squares.put(square, not sight.is_blocked(status))
        squares.add(subject.at)
        return squares

    def _place(self, battle: GridState, figure: Figure, subject: Figure) -> None:
        question = Question(FIGURE_TO, figure.side, subject, self)
        question.places = self.sites(battle, figure, subject)
        question.preferred = choice_of(PLACE, subject.at)
        to = value_of(battle.ask(question))
        battle.carry(subject, vec[i64]([subject.at, to]), self.name)
        battle.use_up(subject, self.name)

    def _can_send(self, battle: GridState, figure: Figure, start: i64, to: i64) -> bool:
        board = battle.board
        return (
            max(distance(figure.at, to), distance(start, to)) <= TELEKINETIC_RANGE
            and board.sees(figure, to)
            and board.has_line(start, to)
        )

    def can_hurl(self, battle: GridState, figure: Figure, start: i64, target: Figure) -> bool:
        return (
            target.side != figure.side
            and self.hurl.spares(battle, figure, target) is None
            and targeting.shooting_obstacle(battle, figure, target) is None
            and self._can_send(battle, figure, start, target.at)
        )

    def hurling(self, battle: GridState, figure: Figure, start: i64) -> Attack:
        attack = Attack(self.hurl, figure, close=False)
        attack.locked_damage = objects.WEIGHTS[battle.object_at(start).kind].damage
        return attack

    def _move_object(self, battle: GridState, figure: Figure, start: i64, free: bool) -> None:
        item = battle.object_at(start)
        choice = battle.ask(self._object_question(battle, figure, start))
        if sort_of(choice) == PLACE:
            self.declare(battle, figure, free)
            objects.set_down(battle, item, value_of(choice))
            return
        attack, target = self.hurling(battle, figure, start), battle.figure(value_of(choice))
        attack.add(target, hindered=False)
        self.declare(battle, figure, free, [target])
        objects.use_up(battle, item)
        self.hurl.make(battle, attack)

    def _object_question(self, battle: GridState, figure: Figure, start: i64) -> Question:
        question = Question(OBJECT_TO, figure.side, figure, self)
        for target in battle.board.figures:
            if self.can_hurl(battle, figure, start, target):
                question.add(target.choice)
        squares = battle.board.terrain.within(TELEKINETIC_RANGE, figure.at)
        battle.board.keep_free(squares)
        squares.exclude(objects.loose(battle, figure.at, TELEKINETIC_RANGE))
        for square in squares.listed():
            squares.put(square, self._can_send(battle, figure, start, square))
        squares.add(start)
        question.places = squares
        question.preferred = choice_of(PLACE, start)
        return question


POWERS: Final[list[Power]] = [
    Power(
        "mind_control",
        "",
        SPEED,
        "blue",
        "A close or ranged action (range at least 4) can make each figure hit take one action for "
        "you, in place of damage. Controlling 150 points or more costs 1 damage.",
        actions=[
            MindControl("mind_control", "Mind Control (close)", CLOSE),
            MindControl("mind_control_shot", "Mind Control (ranged)", RANGED),
        ],
    ),
    Power(
        "telekinesis",
        "",
        ATTACK,
        "gray",
        "Power action: place another figure or an object, all within 8 squares and line of fire. "
        "An enemy must first be hit. An object can be hurled at one.",
        actions=[Telekinesis()],
    ),
]
