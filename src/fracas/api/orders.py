"""`Game.do` and `Game.end_turn`: many answers in one call.

Each plays on a copy and returns it, so that a call which proves illegal changes nothing.
"""

from collections.abc import Callable
from typing import Annotated, Any, Self, cast

from pydantic import BeforeValidator, Field

from fracas.api.game import Game
from fracas.api.options import Question
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.core.places import NOWHERE
from fracas.formats.checking import M, Model, Name, checked
from fracas.grid.action import CLOSE, MOVE, RANGED, Action
from fracas.grid.carrying import CARRY
from fracas.grid.figures import Figure
from fracas.grid.power import SYMBOL, Power
from fracas.grid.powers.mind import SUBJECT, MindControl, Telekinesis
from fracas.grid.powers.shapes import ON_THE_MOVE
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.table.turns import ACTION as BETWEEN_TABLE_ACTIONS

Id = Annotated[str, BeforeValidator(str)]

BETWEEN_ACTIONS = ("piece", "free_move")
TAKES_A_TARGET = ("target", "shove", "placing")
OBJECTS = ("lift", "put_down")
MORE_MOVEMENT = ("cover", "onward")
MUST_BE_GIVEN = {
    "destination": "to",
    "aim": "to",
    "marker": "to",
    "placing": "to",
    "target": "targets",
}


class Order(Model):
    kind: Name
    """`move`, `close`, `ranged`, `pick_up`, or the name of a power, grenade or weapon.

    On the open table: `move`, `attack`, `pick_up`, `drop` or `vanish`.
    """
    targets: list[Id] = []
    to: tuple[float, float] | str | None = None
    """A destination, or a square that is aimed at."""
    object_at: tuple[float, float] | str | None = None
    """The square of an object that is picked up, put down, or moved by Telekinesis."""
    split: list[int] | None = None
    """The damage for each target."""
    using: list[Name] = []
    """The powers that change a move, close or ranged action."""
    declining: list[Name] = []
    """Optional protections, such as Super Senses, that are not used."""
    choosing: list[Any] = []
    """Answers to any other questions, in order, each given when it is next an option."""
    then: Self | None = None
    """What follows: an action or attack that this one grants, or more of a move."""


class Throws(Model):
    dice: list[Annotated[int, Field(ge=1, le=6)]] | None = None


def play(game: Game, piece: object, kind: str, details: dict[str, Any]) -> Game:
    given = {key: value for key, value in details.items() if value is not None}
    dice = _parsed(Throws, {"dice": given.pop("dice", [])}).dice
    order = _parsed(Order, {"kind": kind, **given})
    asked = game.question
    if asked is not None and asked.kind not in BETWEEN_ACTIONS and _active(game) is None:
        raise IllegalAnswer(f"first answer this: {asked.prompt}")
    if str(piece) not in game.pieces:
        raise IllegalAnswer(unknown("piece", str(piece), game.pieces))

    trial = game.copy()
    if _active(trial) not in (None, str(piece)):
        trial.answer("done")
    referee, script = trial.referee, _Script(trial, str(piece), order)
    steps = referee.battle.steps
    # Even a forced choice is asked, so that an order for anything else is refused.
    referee.battle.answers.asks_all = True
    first = piece if _active(trial) is None else order.kind
    _run(trial, first, script.answer, dice, lambda: referee.battle.steps > steps)
    script.check_all_used()
    return trial


def end_turn(game: Game, dice: object) -> Game:
    def needs_a_player() -> bool:
        return trial.question is None or not trial.question.routine

    trial = game.copy()
    faces = _parsed(Throws, {"dice": dice}).dice
    first = "end_turn" if _active(trial) is None or trial.why_not("end_turn") is None else "done"
    _run(trial, first, lambda question: question.default, faces, needs_a_player)
    return trial


def _active(game: Game) -> str | None:
    """On the open table, the piece that is between the actions of its activation."""
    asked = game.question
    return asked.piece if asked and asked.asked.topic is BETWEEN_TABLE_ACTIONS else None


def _parsed(model: type[M], data: object) -> M:
    try:
        return checked(model, data, "")
    except BadInput as error:
        raise IllegalAnswer(str(error)) from None


def _run(
    game: Game,
    first: object,
    answer: Callable[[Question], object],
    dice: list[int] | None,
    is_done: Callable[[], bool],
) -> None:
    """Answer until `is_done` holds between two steps. With no `dice`, the game rolls its own."""
    referee, answers = game.referee, game.referee.battle.answers
    manual, left = answers.by_hand, dice or []
    answers.by_hand = manual or dice is not None
    game.answer(first)
    while (question := game.question) and (referee.in_step or not is_done()):
        if len(left) < question.dice:
            short = question.dice - len(left)
            raise IllegalAnswer(f"too few dice: {short} more for the {question.purpose} roll")
        faces, left = left[: question.dice], left[question.dice :]
        game.answer(faces or answer(question))
    if left:
        raise IllegalAnswer(f"too many dice: {left} were not rolled")
    answers.by_hand, answers.asks_all = manual, False
    referee.play()


class _Script:
    """Answers an action's questions. Each part of the order is used up by the one it answers."""

    def __init__(self, game: Game, piece: str, order: Order) -> None:
        self.game = game
        self.battle = game.referee.battle
        self.actor = game.pieces[piece]
        self._take_up(order)

    def _take_up(self, order: Order) -> None:
        if order.split is not None and len(order.split) != len(order.targets):
            raise IllegalAnswer("`split` needs a number for each target")
        self.order = order
        self.shares = dict(zip(order.targets, order.split or [], strict=False))
        self.hits_an_area = False
        """Whether the action picks its own targets, so that any given are only a remark."""
        self.aimed_at: list[str] = []
        self.is_laden = False
        self.awaits_a_hit = False
        """Whether the rest of the order applies only after a hit that has not come."""

    def answer(self, question: Question) -> object:
        order, kind = self.order, question.kind
        self.awaits_a_hit &= kind not in ("follow_up", "placing")
        if kind == "action":
            return self._verb(question)
        if kind == "follow_up":
            is_own = str(question.piece) == self.actor.id
            return self._verb(question) if self._go_on(is_own) else "done"
        if kind in MORE_MOVEMENT and order.then and order.then.kind in (MOVE, question.purpose):
            self._go_on()
            return self._place()
        if question.asked.topic is ON_THE_MOVE and order.then and order.then.kind != MOVE:
            self._go_on()
            self._check_bare_attack(question)
            return self.answer(question)
        if kind == "destination" and CARRY in (order.kind, *order.using) and not self.is_laden:
            return self._passenger(question)
        if order.object_at is not None and (kind in OBJECTS or question.asked.topic is SUBJECT):
            square, order.object_at = order.object_at, None
            return square
        if kind in TAKES_A_TARGET and order.targets:
            return self._target()
        if kind == "pass_on" and question.purpose in order.declining:
            return "done"
        if kind == "item" and order.targets:
            return self._item()
        is_first_target = kind == "target" and not self.aimed_at
        if order.to is not None and (question.asked.places is not None or is_first_target):
            return self._place()
        if kind == "split" and self.shares:
            return self._share(question)
        if kind == "use":
            return self._uses(question)
        if order.choosing and order.choosing[0] in question.options:
            return order.choosing.pop(0)
        if kind in MUST_BE_GIVEN and len(question.options) > 1 and "done" not in question.options:
            raise IllegalAnswer(f"give `{MUST_BE_GIVEN[kind]}`. {question.prompt}")
        return question.default

    def _place(self) -> object:
        to, self.order.to = self.order.to, None
        return to

    def _item(self) -> object:
        lying = {item.id: item.at for item in self.battle.items if item.at != NOWHERE}
        name = self.order.targets.pop(0)
        if name not in lying:
            raise IllegalAnswer(unknown("item on the table:", name, lying))
        return self.battle.setup.point(lying[name])

    def _target(self) -> str:
        """A second attack on a target that fell to the first is not made."""
        target = self.order.targets.pop(0)
        has_fallen = target in self.aimed_at and self.game.pieces[target].at is None
        self.aimed_at.append(target)
        self.hits_an_area = False
        return "done" if has_fallen else target

    def _passenger(self, question: Question) -> object:
        self.is_laden = True
        if self.order.targets:
            return self.order.targets.pop(0)
        if len(question.asked.choices) == 0:
            raise IllegalAnswer("no adjacent friend can be carried")
        if len(question.asked.choices) > 1:
            raise IllegalAnswer("give the friend to carry in `targets`")
        return question.options[0]

    def _check_bare_attack(self, question: Question) -> None:
        order, strike, figure = self.order, question.asked.about, question.asked.piece
        assert isinstance(strike, Strike) and isinstance(figure, Figure)
        if order.kind not in (CLOSE, RANGED) or set(order.using) - {
            "force_blast",
            "super_strength",
        }:
            raise IllegalAnswer(f"{strike.title} grants an attack, which no power can join")
        battle = cast(GridState, self.battle)
        for target in battle.board.figures:
            is_aimed_at = target.id in order.targets[:1]
            if is_aimed_at and strike.is_close(battle, figure, target) != (order.kind == CLOSE):
                raise IllegalAnswer(f"no {order.kind} attack can be made on {target.id} from here")

    def _go_on(self, is_own: bool = True) -> bool:
        """Turn to the order's `then`, if it has one. It may be for a figure under control."""
        order, then = self.order, self.order.then
        if then is not None:
            then.using += [name for name in order.using if is_own and name != CARRY]
            then.declining += order.declining
            then.choosing += order.choosing
            order.then, order.choosing = None, []
            self.check_all_used()
            self._take_up(then)
        return then is not None

    def _verb(self, question: Question) -> str:
        figure = question.asked.piece
        if not isinstance(figure, Figure):
            return self.order.kind
        actions = [task for task in self.battle.setup.tasks if isinstance(task, Action)]
        action = self._way_to_use(_action_for(self.order, figure, actions), figure)
        self.hits_an_area = not action.moves
        self.awaits_a_hit = isinstance(action, MindControl | Telekinesis)
        return action.name

    def _way_to_use(self, named: Action, figure: Figure) -> Action:
        """A power that is named alone is used at range, if its first target is not close."""
        battle = cast(GridState, self.battle)
        targets = [one for one in battle.board.figures if one.id in self.order.targets[:1]]
        if self.order.kind == named.power and isinstance(named, Strike) and targets:
            for action in figure.now.actions:
                is_ranged = action.power == named.power and action.kind == RANGED
                if is_ranged and not named.is_close(battle, figure, targets[0]):
                    return action
        return named

    def _uses(self, question: Question) -> object:
        power = question.asked.about
        if isinstance(power, Power) and power.optional:
            return power.name in self.order.using
        return False if question.purpose in self.order.declining else question.default

    def _share(self, question: Question) -> int:
        attack = self.battle.attack if isinstance(self.battle, GridState) else None
        hit = [blow.figure.id for blow in attack.hits()] if attack else []
        sharing = hit[hit.index(str(question.piece)) :]
        if sum(self.shares.get(target, 0) for target in sharing) != question.asked.amount:
            raise IllegalAnswer("`split` must share out the whole damage value among those hit")
        return self.shares.get(sharing[0], 0)

    def check_all_used(self) -> None:
        """Unless a failed break away, a miss or the actor's fall has cut the action short."""
        order = self.order
        was_held = isinstance(self.battle, GridState) and self.battle.was_held
        if was_held or self.awaits_a_hit or self.actor.health == 0:
            return
        if order.targets and not self.hits_an_area:
            raise IllegalAnswer(f"too many targets: {order.kind} cannot have {order.targets[0]}")
        if order.then is not None:
            raise IllegalAnswer(f"{order.kind} grants no {order.then.kind} action here")
        if order.object_at is not None:
            raise IllegalAnswer(f"{order.kind} can do nothing with an object here")
        if order.to is not None:
            raise IllegalAnswer(f"{order.kind} allows no move and no aimed square here")


def _action_for(order: Order, figure: Figure, actions: list[Action]) -> Action:
    """The one action that an order's kind and powers come to."""
    powers = {power.name: power for power in figure.now.powers}
    activated: set[str] = set()
    kind = MOVE if order.kind == CARRY else order.kind
    for name in [name for name in order.using if name != CARRY]:
        power = powers.get(name)
        if power is None and all(action.power != name for action in figure.now.actions):
            raise IllegalAnswer(f"{figure.title} cannot use {name} now")
        if power is None:
            activated.add(name)
        elif power.actions and not power.optional and power.slot != SYMBOL:
            activated.add(power.actions[0].power)
    for action in actions:
        if activated:
            fits = activated == {action.power} and kind in (action.name, action.kind)
        else:
            fits = kind == action.name
        if not fits:
            continue
        for power in [powers[name] for name in order.using if name in powers]:
            if power.joins not in ("", action.kind) and order.then is None:
                raise IllegalAnswer(f"{power.title} joins only a {power.joins} action")
        return action
    if activated:
        together = " and ".join([order.kind, *sorted(activated)])
        raise IllegalAnswer(f"one action cannot be {together}")
    own = [action.name for action in figure.now.actions]
    raise IllegalAnswer(unknown("action", order.kind, own))
