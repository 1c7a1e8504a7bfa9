"""The powers of the defense slot."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.choices import DONE, value_of
from fracas.core.questions import Question, Topic
from fracas.grid import effects, power
from fracas.grid.action import Action
from fracas.grid.figures import Figure
from fracas.grid.power import DEFENSE, Power
from fracas.grid.powers.shapes import LaysMarkers
from fracas.grid.rolls import passes, roll_d6
from fracas.grid.state import GridState
from fracas.grid.values import halved

PASS_ON: Final = Topic(
    "pass_on", "{about}: choose who is dealt {amount} damage in place of {piece}, or be done."
)


@final
class SuperSenses(Power):
    def evades(self, battle: GridState, figure: Figure) -> bool:
        return battle.may(figure, self, default=True) and passes(battle, figure, self.name, 5)


class Armour(Power):
    def __init__(self, name: str, colour: str, reduction: i64, help: str = "") -> None:
        super().__init__(name, "", DEFENSE, colour, help or f"Reduces damage by {reduction}.")
        self.reduction: Final = reduction

    def protection(self, dealt: i64, penetrating: bool) -> i64:
        return i64(0) if penetrating else self.reduction


@final
class Impervious(Armour):
    def protect(self, battle: GridState, figure: Figure, dealt: i64, penetrating: bool) -> i64:
        return dealt if passes(battle, figure, self.name, 5) else self.reduction


@final
class Invincible(Power):
    def protection(self, dealt: i64, penetrating: bool) -> i64:
        return halved(dealt)


@final
class CombatReflexes(Power):
    def defense_bonus(self, close: bool) -> i64:
        return 2 if close else 0


@final
class EnergyShield(Power):
    def defense_bonus(self, close: bool) -> i64:
        return 0 if close else 2


@final
class Mastermind(Power):
    def scapegoat(self, battle: GridState, figure: Figure, dealt: i64, side: i64) -> Figure:
        question = Question(PASS_ON, figure.side, figure, self)
        question.amount = dealt
        for friend in battle.maybe_beside(figure, friends=True):
            if friend.card.points < figure.card.points and not friend.is_safe_from(side):
                question.add(friend.choice)
        question.add(DONE)
        choice = battle.ask(question)
        if choice == DONE:
            return figure
        battle.announce(figure, self)
        return battle.figure(value_of(choice))


@final
class Willpower(Power):
    def __init__(self, name: str, slot: str, colour: str) -> None:
        super().__init__(name, "", slot, colour, "Takes no damage from pushing.", power.TIRELESS)

    def resists_pushing(self, battle: GridState, figure: Figure) -> bool:
        return battle.may(figure, self, default=True)


class Regenerate(Action):
    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        self.declare(battle, figure, free)
        battle.heal(figure, roll_d6(battle, figure, self.name) - 2, self.name)


POWERS: Final[list[Power]] = [
    SuperSenses("super_senses", "", DEFENSE, "red", "When hit, evades on a d6 roll of 5 or 6."),
    Armour("toughness", "orange", 1),
    Power(
        "defend",
        "",
        DEFENSE,
        "yellow",
        "Adjacent friends use this figure's printed defense where it is higher than theirs.",
        power.LENDS_DEFENSE,
    ),
    CombatReflexes(
        "combat_reflexes",
        "",
        DEFENSE,
        "lime",
        "+2 defense against close attacks. Cannot be knocked back.",
        power.STEADFAST,
    ),
    EnergyShield(
        "energy_shield_deflection",
        "Energy Shield/Deflection",
        DEFENSE,
        "green",
        "+2 defense against ranged attacks.",
    ),
    Power(
        "barrier",
        "",
        DEFENSE,
        "blue",
        "Power action: lay up to 4 blocking markers on clear squares until your next turn.",
        actions=[LaysMarkers("barrier", 4, effects.BLOCKING_MARK)],
    ),
    Mastermind(
        "mastermind",
        "",
        DEFENSE,
        "darkblue",
        "May pass any damage that it is dealt, with its knock back, to a cheaper adjacent friend.",
        power.DEFLECTS,
    ),
    Willpower("willpower", DEFENSE, "purple"),
    Invincible(
        "invincible",
        "",
        DEFENSE,
        "pink",
        "Ignores half of any damage, rounded up, even if it is penetrating.",
    ),
    Impervious("impervious", "brown", 2, "Reduces damage by 2, or to 0 on a d6 roll of 5 or 6."),
    Power(
        "regeneration",
        "",
        DEFENSE,
        "black",
        "Power action: roll a d6, and heal 2 less than that.",
        actions=[Regenerate("regeneration")],
    ),
    Armour("invulnerability", "gray", 2),
]
