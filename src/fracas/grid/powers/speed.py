"""The powers of the speed slot."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.choices import DONE
from fracas.core.questions import Question, Topic
from fracas.core.tasks import Task
from fracas.grid import power
from fracas.grid.action import CLOSE, RANGED, Action
from fracas.grid.attack import Attack
from fracas.grid.figures import Figure
from fracas.grid.ground import LEAP, PHASE, WALK
from fracas.grid.knockback import knock_back
from fracas.grid.movement import Move
from fracas.grid.power import SPEED, Power
from fracas.grid.powers.shapes import MoveThenStrike, SinglesOut, TwoAttacks
from fracas.grid.rolls import roll_d6
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.values import half_range, halved

FOLLOW_UP: Final = Topic("follow_up", "{about}: choose an attack for {piece}, or be done.")
SIDESTEP_SPEED: Final = 2


@final
class Flurry(TwoAttacks):
    def __init__(self) -> None:
        super().__init__("flurry", "Flurry", "", close=True, ranged=False, kind=CLOSE)

    def second_question(self, battle: GridState, figure: Figure) -> Question:
        question = super().second_question(battle, figure)
        question.places = self.breakable(battle, figure, one_will_do=False)
        return question


@final
class _PassingAttack(Strike):
    def range(self, battle: GridState, figure: Figure) -> i64:
        return half_range(battle, figure)

    def most_targets(self, figure: Figure, close: bool) -> i64:
        return i64(1) if close else figure.card.bolts


class Hypersonic(MoveThenStrike):
    def __init__(self, name: str, title: str) -> None:
        strike = _PassingAttack("passing_attack", title, "", close=True, ranged=True)
        super().__init__(name, title, WALK, strike)
        self.dashes = True


@final
class Earthbound(Power):
    def __init__(self) -> None:
        help = "Has only the standard combat symbols. Cannot be countered."
        super().__init__("earthbound", "", SPEED, "lime", help, power.EARTHBOUND)
        self.counterable = False


@final
class Rush(Move):
    """A move at half speed, then a free combat action of one kind."""

    def __init__(self, name: str, grants: str) -> None:
        super().__init__(name, "", "", WALK, kind=name)
        self.grants: Final = grants

    def base_speed(self, figure: Figure) -> i64:
        return halved(figure.now.speed)

    def why_not_then(self, battle: GridState, figure: Figure, task: Task) -> str | None:
        if isinstance(task, Action) and task.kind == self.grants:
            return task.obstacle(battle, figure)
        return f"{self.title} grants only a {self.grants} action, and never a power action"

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        self.set_out(battle, figure, choice, free)
        if battle.was_held:
            return
        question = Question(FOLLOW_UP, figure.side, figure, self)
        for action in figure.now.actions:
            if action.kind == self.grants and action.obstacle(battle, figure) is None:
                question.add(action.choice)
        question.add(DONE)
        chosen = battle.ask(question)
        for action in figure.now.actions:
            if action.choice == chosen:
                action.perform(battle, figure, action.ask_aim(battle, figure), True)


@final
class Sidestep(Move):
    def __init__(self) -> None:
        super().__init__("sidestep", "", "", WALK, kind="sidestep")
        self.free = True

    def speed(self, battle: GridState, figure: Figure, burden: i64 = 0) -> i64:
        return SIDESTEP_SPEED


@final
class Shove(SinglesOut):
    def target_obstacle(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        if target.side == figure.side or not battle.may_adjoin(figure, target):
            return "it is not an adjacent enemy"
        if target.has(power.STEADFAST):
            return "it cannot be knocked back"
        return super().target_obstacle(battle, figure, target)

    def affect(self, battle: GridState, figure: Figure, target: Figure) -> None:
        knock_back(battle, target, figure.at, roll_d6(battle, figure, self.name), figure.side)


@final
class ForceBlast(Power):
    def __init__(self) -> None:
        help = "Power action: knock an adjacent enemy back d6 squares. Any hit may knock back."
        super().__init__("force_blast", "", SPEED, "purple", help, actions=[Shove("force_blast")])
        self.optional = True

    def after_damage(self, battle: GridState, attack: Attack) -> None:
        moved = any(b.taken > 0 and not (b.steadfast or b.figure.removed) for b in attack.blows)
        if moved and not attack.knocks_back:
            attack.knocks_back = battle.may(attack.attacker, self, default=False, routine=False)


def _climbing_attack() -> Strike:
    help = "Attack an adjacent enemy at any height."
    strike = Strike("leap_attack", "Leap/Climb attack", help, close=True, ranged=False, kind=CLOSE)
    strike.climbs = True
    return strike


PHASING: Final = Move("phasing_teleport", "Phasing/Teleport", "", PHASE)

POWERS: Final[list[Power]] = [
    Power(
        "flurry",
        "",
        SPEED,
        "red",
        "A close action can make two attacks, one after the other.",
        actions=[Flurry()],
    ),
    Power(
        "leap_climb",
        "Leap/Climb",
        SPEED,
        "orange",
        "Moves over height, hindering, enemies and outdoor obstacles, breaks away on a 2, "
        "and makes close attacks at any height.",
        actions=[Move("leap_climb", "Leap/Climb", "", LEAP), _climbing_attack()],
    ),
    Power(
        "phasing_teleport",
        "Phasing/Teleport",
        SPEED,
        "yellow",
        "Moves through all terrain and figures, with no need to break away.",
        actions=[PHASING],
    ),
    Earthbound(),
    Power(
        "charge",
        "",
        SPEED,
        "green",
        "Power action: move at half speed, then take a close action. Cannot be knocked back.",
        power.STEADFAST,
        [Rush("charge", CLOSE)],
    ),
    Power(
        "plasticity",
        "",
        SPEED,
        "darkblue",
        "Breaks away on a 2. Enemies must stop next to it, and need a 6 to break away.",
        power.STICKY,
    ),
    ForceBlast(),
    Power(
        "sidestep",
        "",
        SPEED,
        "pink",
        "Free action: move up to 2 squares.",
        actions=[Sidestep()],
    ),
    Power(
        "hypersonic_speed",
        "",
        SPEED,
        "brown",
        "Power action: move past enemies, breaking away on a 2, and halt on the way for one "
        "attack, close or at half range.",
        actions=[Hypersonic("hypersonic_speed", "Hypersonic Speed")],
    ),
    Power(
        "stealth",
        "",
        SPEED,
        "black",
        "On other players' turns, a hindered line of fire to this figure is blocked.",
        power.STEALTHY,
    ),
    Power(
        "running_shot",
        "",
        SPEED,
        "gray",
        "Power action: move at half speed, then take a ranged action.",
        actions=[Rush("running_shot", RANGED)],
    ),
]
