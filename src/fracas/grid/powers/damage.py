"""The powers of the damage slot."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core import dice
from fracas.core.choices import DONE, NUMBER, choice_of, value_of
from fracas.core.documents import Document
from fracas.core.events import noted
from fracas.core.questions import Question, Topic
from fracas.grid import effects, power, targeting
from fracas.grid.action import CLOSE
from fracas.grid.attack import CRITICAL_HIT, CRITICAL_MISS, Attack, least_hit
from fracas.grid.effects import Effect
from fracas.grid.figures import Figure
from fracas.grid.power import DAMAGE, Power
from fracas.grid.powers.attack import piercing
from fracas.grid.powers.shapes import SinglesOut
from fracas.grid.rolls import passes, roll, roll_d6
from fracas.grid.space import NEXT_TO
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.values import range_of

BONUS: Final = Topic("bonus", "{about}: choose the bonus for {piece}.")
VALUE: Final = Topic("value", "{about}: choose which of {piece}'s values changes.")
POWER: Final = Topic("power", "{about}: choose which of {piece}'s powers to counter.")
RELIEF: Final = Topic("relief", "{about}: choose whose token {piece} lifts.", routine=True)

BONUSES: Final = ["attack+2", "attack+1,damage+1", "damage+2"]
"""By how much of the bonus goes to damage."""
VALUES: Final = [power.SPEED, power.ATTACK, power.DEFENSE, power.DAMAGE, power.RANGE]
CHANGES: Final = [value + change for value in VALUES for change in ("+1", "-1")]
LEAST_RANGE: Final = 6


def _far_obstacle(battle: GridState, figure: Figure, target: Figure) -> str | None:
    reach = range_of(battle, figure, LEAST_RANGE)
    return targeting.sighting_obstacle(battle, figure, target, reach)


def _pick_label(battle: GridState, question: Question, labels: list[str]) -> i64:
    question.add_labelled(labels)
    return value_of(battle.ask(question))


@final
class Expert(Strike):
    def __init__(self, name: str, close: bool) -> None:
        super().__init__(name, "", "", close, not close)
        self.spare_bonus = 2

    def prepare(self, battle: GridState, attack: Attack) -> None:
        battle.attack = attack
        question = Question(BONUS, attack.attacker.side, attack.attacker, self)
        attack.damage_bonus = _pick_label(battle, question, BONUSES)
        attack.attack_bonus = self.spare_bonus - attack.damage_bonus


@final
class Support(SinglesOut):
    def target_obstacle(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        if target.side != figure.side or not battle.may_adjoin(figure, target):
            return "it is not an adjacent friend"
        if battle.board.is_based(figure) or battle.board.is_based(target):
            return "neither figure may be next to an enemy"
        return None

    def affect(self, battle: GridState, figure: Figure, target: Figure) -> None:
        working: list[Document] = []
        needed = noted(working, "Defense", target.now.defense)
        needed += noted(working, "Attack", -figure.now.attack)
        details = {"needed": needed, "modifiers": working}
        needed = least_hit(needed, CRITICAL_HIT)
        total = dice.total(roll(battle, figure, self.name, 2, needed, details))
        if total == CRITICAL_MISS:
            battle.wound(target, 1, "critical_miss", target.side)
        elif total >= needed:
            amount = max(roll_d6(battle, figure, "healing") - 2, 1)
            battle.heal(target, amount + (1 if total == CRITICAL_HIT else 0), self.name)


@final
class Aid(Power):
    def __init__(self, name: str, colour: str, close: bool) -> None:
        help = f"Adjacent friends have +1 damage in {'close' if close else 'ranged'} attacks."
        super().__init__(name, "", DAMAGE, colour, help, power.AIDS_DAMAGE)
        self.close: Final = close

    def damage_aid(self, attack: Attack) -> i64:
        return 1 if attack.close == self.close else 0


@final
class ProbabilityControl(Power):
    def rerolls(self, battle: GridState, figure: Figure, roller: Figure, good: bool) -> bool:
        if roller.side != battle.active or battle.has_used(figure, self.name):
            return False
        if not roller.is_standing() or _far_obstacle(battle, figure, roller) is not None:
            return False
        own = roller.side == figure.side
        # Where only the players can tell whether the roller is in sight, nothing is assumed.
        if not battle.may(figure, self, battle.mapped and good != own, routine=battle.mapped):
            return False
        battle.use_up(figure, self.name, effects.THIS_TURN if own else effects.NEXT_TURN)
        return True


@final
class ShapeChange(Power):
    def turns_aside(self, battle: GridState, figure: Figure, attacker: Figure) -> bool:
        return (
            not attacker.has(power.FURIOUS)
            and battle.may(figure, self, default=True)
            and passes(battle, figure, self.name, 5)
        )


@final
class Perplex(SinglesOut):
    def __init__(self) -> None:
        super().__init__("perplex")
        self.free = True

    def target_obstacle(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        reason = _far_obstacle(battle, figure, target)
        return super().target_obstacle(battle, figure, target) if reason is None else reason

    def affect(self, battle: GridState, figure: Figure, target: Figure) -> None:
        change = _pick_label(battle, Question(VALUE, figure.side, target, self), CHANGES)
        effect = Effect(effects.MODIFIER, self.power, figure, effects.SUSTAINED)
        effect.target = target.index
        effect.detail = VALUES[change // 2]
        effect.amount = -1 if change % 2 else 1
        battle.add_effect(effect)


@final
class Outwit(SinglesOut):
    def __init__(self) -> None:
        super().__init__("outwit")
        self.free = True

    def target_obstacle(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        if target.side == figure.side:
            return "it is not an enemy"
        if target.has(power.FORTIFIED):
            return "Fortitude ignores Outwit"
        reason = _far_obstacle(battle, figure, target)
        if reason is None and not any(target.card.can_lose(one) for one in target.now.powers):
            return "it has no power that can be countered"
        return super().target_obstacle(battle, figure, target) if reason is None else reason

    def affect(self, battle: GridState, figure: Figure, target: Figure) -> None:
        names = battle.grid.power_names
        question = Question(POWER, figure.side, target, self)
        question.labels = names
        for one in target.now.powers:
            if target.card.can_lose(one):
                question.add(choice_of(NUMBER, names.index(one.name)))
        effect = Effect(effects.COUNTERED, self.power, figure, effects.SUSTAINED)
        effect.target = target.index
        effect.detail = names[value_of(battle.ask(question))]
        battle.add_effect(effect)


@final
class Leadership(Power):
    def start_turn(self, battle: GridState, figure: Figure) -> None:
        if not passes(battle, figure, self.name, 5):
            return
        battle.actions_left += 1
        if battle.log.on:
            battle.log.for_side("actions_gained", figure.side, {"amount": 1})
        question = Question(RELIEF, figure.side, figure, self)
        friends = battle.maybe_beside(figure, friends=True)
        weary = [one for one in friends if one.tokens > 0 and one.card.points < figure.card.points]
        for friend in battle.confirmed(weary, NEXT_TO, figure):
            question.add(friend.choice)
        question.add(DONE)
        choice = battle.ask(question)
        if choice != DONE:
            friend = battle.figure(value_of(choice))
            friend.tokens -= 1
            if battle.log.on:
                battle.log.add("token_lifted", {"piece": friend.id, "tokens": friend.tokens})


POWERS: Final[list[Power]] = [
    Power(
        "ranged_combat_expert",
        "",
        DAMAGE,
        "red",
        "Power action: shoot one target with +2 attack, +2 damage, or +1 to each.",
        actions=[Expert("ranged_combat_expert", close=False)],
    ),
    Power(
        "battle_fury",
        "",
        DAMAGE,
        "orange",
        "Makes no ranged attacks, cannot be carried, controlled or incapacitated, and "
        "ignores Shape Change.",
        power.FURIOUS,
    ),
    Power(
        "support",
        "",
        DAMAGE,
        "yellow",
        "Power action, away from enemies: roll to hit an adjacent friend's printed defense, "
        "and heal it 2 less than a d6 (at least 1).",
        actions=[Support("support")],
    ),
    Power(
        "exploit_weakness",
        "",
        DAMAGE,
        "lime",
        "A close action can deal penetrating damage, which no power reduces.",
        actions=[piercing("exploit_weakness", "", CLOSE)],
    ),
    Aid("enhancement", "green", close=False),
    ProbabilityControl(
        "probability_control",
        "",
        DAMAGE,
        "blue",
        "Once on your turn and once on your opponent's, may have a roll by a figure in range "
        "(at least 6) and line of fire made again.",
        power.REROLLS,
    ),
    ShapeChange(
        "shape_change",
        "",
        DAMAGE,
        "darkblue",
        "When targeted, rolls a d6: on a 5 or 6 that attacker cannot target it this turn.",
    ),
    Power(
        "close_combat_expert",
        "",
        DAMAGE,
        "purple",
        "Power action: make a close attack with +2 attack, +2 damage, or +1 to each.",
        actions=[Expert("close_combat_expert", close=True)],
    ),
    Aid("empower", "pink", close=True),
    Power(
        "perplex",
        "",
        DAMAGE,
        "brown",
        "Free action: change one value of a figure in range (at least 6) and line of fire by 1, "
        "until your next turn or until it is damaged or healed.",
        actions=[Perplex()],
    ),
    Power(
        "outwit",
        "",
        DAMAGE,
        "black",
        "Free action: counter one power of an enemy in range (at least 6) and line of fire, "
        "until your next turn.",
        actions=[Outwit()],
    ),
    Leadership(
        "leadership",
        "",
        DAMAGE,
        "gray",
        "As your turn starts, rolls a d6: a 5 or 6 gives one more action, and lifts a token "
        "from a cheaper adjacent friend.",
        power.STARTS_TURN,
    ),
]
