"""`Game.do`: one whole action, described in a call and answered question by question."""

from collections.abc import Callable, Sequence
from typing import Any, Self, cast

from fracas.api.game import Game
from fracas.api.options import Question
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.core.questions import TURN
from fracas.formats.checking import Model, Name, checked
from fracas.grid.action import MOVE, Action
from fracas.grid.figures import Figure
from fracas.grid.power import Power
from fracas.grid.state import GridState


class Order(Model):
    kind: Name
    """`move`, `close`, `ranged`, `pick_up`, or the name of a power, grenade or weapon."""
    targets: list[str] = []
    to: tuple[float, float] | str | None = None
    """A destination, or a square that is aimed at."""
    split: list[int] | None = None
    """The damage for each target."""
    using: list[Name] = []
    """The powers that change a move, close or ranged action."""
    declining: list[Name] = []
    """Optional protections, such as Super Senses, that are not used."""
    choosing: list[Any] = []
    """Answers to any other questions, in order, each given when it is next an option."""
    then: Self | None = None
    """The action that Charge or Running Shot grants, or the move that the COG team does."""


def play(game: Game, piece: object, kind: str, details: dict[str, Any]) -> Game:
    dice = details.pop("dice", None) or []
    if details.get("targets") is not None:
        details["targets"] = [str(target) for target in details["targets"]]
    try:
        given = {key: value for key, value in details.items() if value is not None}
        order = checked(Order, {"kind": kind, **given}, "do")
    except BadInput as error:
        raise IllegalAnswer(str(error)) from None
    if game.question is not None and game.question.kind not in ("piece", "free_move"):
        raise IllegalAnswer(f"first answer this: {game.question.prompt}")
    trial = game.copy()
    battle, script = trial.referee.battle, _Script(trial, order)
    steps = battle.steps
    battle.answers.asks_all = True
    trial.answer(str(piece))
    _run(trial, script.answer, dice, lambda: battle.steps > steps and not trial.referee.in_step)
    script.check_all_used()
    return trial


def end_turn(game: Game, dice: Sequence[int] | None) -> Game:
    trial = game.copy()
    referee = trial.referee
    manual = referee.battle.answers.by_hand
    referee.battle.answers.by_hand = manual or dice is not None
    trial.answer("end_turn")
    referee.battle.answers.by_hand = manual

    def is_next_turn() -> bool:
        asked = referee.question
        return asked is None or asked.topic is TURN or not (referee.in_step or asked.topic.routine)

    _run(trial, lambda question: question.default, dice, is_next_turn)
    return trial


def _run(
    game: Game,
    answer: Callable[[Question], object],
    dice: Sequence[int] | None,
    is_done: Callable[[], bool],
) -> None:
    answers = game.referee.battle.answers
    manual, left = answers.by_hand, list(dice or [])
    answers.by_hand = manual or dice is not None
    while (question := game.question) and not is_done():
        if question.kind != "roll":
            game.answer(answer(question))
        elif len(left) < question.dice:
            raise IllegalAnswer(
                f"too few dice: {question.dice} more for the {question.purpose} roll"
            )
        else:
            game.answer([left.pop(0) for _ in range(question.dice)])
    if left:
        raise IllegalAnswer(f"too many dice: {left} were not rolled")
    answers.by_hand, answers.asks_all = manual, False
    if not game.referee.in_step:
        game.referee.play()


class _Script:
    """Each part of an order is used up by the question that it answers."""

    def __init__(self, game: Game, order: Order) -> None:
        self.game = game
        self.order = order
        self.shares = self._shares(order)
        self.aimed = False

    def answer(self, question: Question) -> object:
        order, kind = self.order, question.kind
        if kind == "action":
            return self._verb(question)
        if kind == "follow_up":
            return self._verb(question) if self._go_on() else "done"
        if kind == "cover" and order.then and order.then.kind in (MOVE, question.purpose):
            self._go_on()
            return self._place()
        if kind in ("target", "shove") and order.targets:
            self.aimed = True
            return order.targets.pop(0)
        if question.asked.places is not None and order.to is not None:
            return self._place()
        if kind == "split" and self.shares is not None:
            return self._share(question)
        if kind == "use":
            return self._uses(question)
        if order.choosing and order.choosing[0] in question.options:
            return order.choosing.pop(0)
        opens_action = not self.game.referee.in_step and kind != "item"
        needed = kind in _MUST_BE_GIVEN and (opens_action or "done" not in question.options)
        if needed and len(question.options) > 1:
            raise IllegalAnswer(f"give `{_MUST_BE_GIVEN[kind]}`. {question.prompt}")
        return question.default

    def _place(self) -> object:
        to, self.order.to = self.order.to, None
        return to

    def _go_on(self) -> bool:
        """Turn to the order's `then`, if it has one."""
        order, then = self.order, self.order.then
        if then is not None:
            order.then = None
            self.check_all_used()
            then.using += order.using
            then.declining += order.declining
            self.order, self.shares, self.aimed = then, self._shares(then), False
        return then is not None

    def _verb(self, question: Question) -> str:
        """The action that the order's kind and powers come to."""
        battle, order = cast(GridState, self.game.referee.battle), self.order
        figure = cast(Figure, question.asked.piece)
        actions = [task for task in battle.setup.tasks if isinstance(task, Action)]
        usable = {power.name: power for power in figure.now.powers}
        for name in order.using:
            if name not in usable and all(action.power != name for action in figure.now.actions):
                raise IllegalAnswer(f"{figure.title} cannot use {name} now")
        activated = [
            name for name in order.using if name not in usable or _needs_action(usable[name])
        ]
        for action in actions:
            fits = order.kind in (action.name, action.kind) and set(activated) <= {action.power}
            if fits and (action.power in activated or action.name == order.kind):
                self._check_joins(action, [usable[name] for name in order.using if name in usable])
                return action.name
        if activated:
            raise IllegalAnswer(f"one action cannot be {' and '.join([order.kind, *activated])}")
        raise IllegalAnswer(
            unknown("action", order.kind, [action.name for action in figure.now.actions])
        )

    def _check_joins(self, action: Action, powers: list[Power]) -> None:
        for power in powers:
            if power.joins and power.joins != action.kind and self.order.then is None:
                raise IllegalAnswer(f"{power.title} joins only a {power.joins} action")

    def _uses(self, question: Question) -> object:
        power = question.asked.about
        if isinstance(power, Power) and power.optional:
            return power.name in self.order.using
        return False if question.purpose in self.order.declining else question.default

    @staticmethod
    def _shares(order: Order) -> dict[str, int] | None:
        if order.split is None:
            return None
        if len(order.split) != len(order.targets):
            raise IllegalAnswer("`split` needs a number for each target")
        return dict(zip(order.targets, order.split, strict=True))

    def _share(self, question: Question) -> int:
        attack, shares = cast(GridState, self.game.referee.battle).attack, self.shares or {}
        hit = [blow.figure.id for blow in attack.hits()] if attack else []
        sharing = hit[hit.index(str(question.piece)) :]
        if sum(shares.get(target, 0) for target in sharing) != question.asked.amount:
            raise IllegalAnswer("`split` must share out the whole damage value among those hit")
        return shares.get(sharing[0], 0)

    def check_all_used(self) -> None:
        order, battle = self.order, cast(GridState, self.game.referee.battle)
        if battle.was_held:
            return
        if order.targets and self.aimed and not battle.over:
            raise IllegalAnswer(
                f"too many targets: {order.kind} cannot also have {order.targets[0]}"
            )
        if order.then is not None and order.then.kind not in (MOVE, "cog"):
            raise IllegalAnswer(f"{order.kind} grants no {order.then.kind} action here")
        if order.to is not None or order.then is not None:
            raise IllegalAnswer(f"{order.kind} allows no move and no aimed square here")


_MUST_BE_GIVEN = {"destination": "to", "aim": "to", "marker": "to", "target": "targets"}


def _needs_action(power: Power) -> bool:
    return bool(power.actions) and not power.optional and power.slot != "team"
