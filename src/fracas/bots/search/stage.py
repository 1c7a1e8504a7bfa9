"""Everyone at the table in one try: the side that is searching, its rivals and the dice."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.grid.worth import THROWS, throws_of_at_least
from fracas.bots.search.judging import Judge
from fracas.bots.search.luck import Luck
from fracas.core import dice
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.choices import FACES, choice_of
from fracas.core.questions import ROLL, Question
from fracas.grid.attack import CRITICAL_MISS, damage_value
from fracas.grid.damage import sure_protection
from fracas.grid.state import GridState


@final
class Stage(Answerer):
    def __init__(self, judge: Judge, own: Answerer, others: Answerer, luck: Luck) -> None:
        self.judge: Final = judge
        self.own = own
        self.others: Final = others
        self.luck: Final = luck
        self.windfall: i64 = 0
        """How much of the side's lead it owes to the dice."""
        self.is_noting = False
        self.options: Final[list[list[int]]] = []
        self.choices: Final[list[int]] = []
        """What the side was offered, other than places, and what it chose, while it `is_noting`."""

    def pick(self, battle: Battle, question: Question) -> i64:
        if question.topic is ROLL:
            faces, about = self.luck.throw(question.amount), question.about
            if isinstance(battle, GridState) and about is not None and about.name == "attack":
                self.windfall += windfall(battle, self.judge, dice.total(faces))
            return choice_of(FACES, faces)
        if question.side == self.judge.side:
            choice = self.own.pick(battle, question)
            if self.is_noting:
                self.options.append(list(question.choices))
                self.choices.append(choice)
            return choice
        if battle.setup.factions[question.side].wild:
            return question.default()
        return self.others.pick(battle, question)


def windfall(battle: GridState, judge: Judge, total: i64) -> i64:
    """What the roll for the attack under way gains beyond its mean.

    However rough the estimate, it averages 0 over all rolls, so taking it off an outcome
    favours no plan. It removes about two fifths of the variance between two plans.
    """
    attack = battle.attack
    gain: i64 = 0
    if attack is not None and attack.strike.harms:
        dealt = damage_value(battle, attack) // max(len(attack.blows), 1)
        for blow in attack.blows:
            hits = throws_of_at_least(blow.needed)
            is_hit = total > CRITICAL_MISS and throws_of_at_least(total) <= hits
            taken = dealt - sure_protection(blow.figure, dealt, attack.penetrating)
            gain += judge.gain(battle, blow.figure, taken) * (i64(is_hit) * THROWS - hits)
    return gain // THROWS
