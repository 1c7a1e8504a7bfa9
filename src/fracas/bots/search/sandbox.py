"""A copy of a position, on which plans are played out again and again."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.search.allowance import Allowance
from fracas.bots.search.judging import Judge
from fracas.bots.search.luck import Luck
from fracas.bots.search.puppets import Plan, Puppet
from fracas.bots.search.repertoire import Repertoire
from fracas.bots.search.stage import Stage
from fracas.bots.whims import mixed
from fracas.core.battle import Battle
from fracas.core.choices import NO_CHOICE
from fracas.core.fields import Fields
from fracas.core.questions import TURN
from fracas.core.rng import Rng

MOST_ROUNDS: Final = 3
"""A try ends after this many, however seldom the turn has changed hands."""


@final
class Sandbox:
    """The position must be between two steps. Its generator is not copied, and never read."""

    def __init__(
        self, battle: Battle, side: i64, repertoire: Repertoire, allowance: Allowance, seed: i64
    ) -> None:
        self.battle: Final = battle.setup.new_battle()
        self.judge: Final = Judge(battle, side)
        self.repertoire: Final = repertoire
        self.allowance: Final = allowance
        self.seed: Final = seed
        self.later: Final = Plan(repertoire.leading(battle), [])
        """How the side is taken to play after this round."""
        self.theirs: Final = Plan(repertoire.plain, [])
        self.steps: i64 = 0
        self.is_spent = False
        """Whether the allowance has run out, so that the latest try was cut short."""
        whole = Fields(whole=True)
        whole.take(battle)
        whole.restore(self.battle)
        self.battle.log.on = self.battle.answers.taping = False
        self.battle.answers.by_hand = True
        self._start: Final = Fields(whole=False)
        self._start.take(self.battle)

    def rehearse(self, plan: Plan) -> Stage:
        """Play only the plan's opening, which the stage notes."""
        stage = self._stage(plan, 0)
        stage.is_noting = True
        self._play_on(stage)
        return stage

    def outcome(self, plan: Plan, number: i64) -> i64:
        """The side's mean lead over the next few turns, with the dice of try `number`."""
        battle, judge, stage = self.battle, self.judge, self._stage(plan, number)
        first_round = round = battle.round
        mover, turns, unjudged = judge.side, self.repertoire.turns, self.repertoire.judged
        total: i64 = 0
        while self._play_on(stage) and battle.round <= first_round + MOST_ROUNDS:
            if battle.agenda.next_subject() == mover and battle.round == round:
                continue
            if round == first_round and battle.round != round:
                stage.own = self.later.script(self._chance(number))
            mover, round, turns = battle.agenda.next_subject(), battle.round, turns - 1
            if turns == 0:
                break
            if turns < unjudged:
                total += judge.lead(battle) - stage.windfall
                unjudged -= 1
        total += unjudged * (judge.lead(battle) - stage.windfall)
        return total // self.repertoire.judged

    def _chance(self, number: i64) -> Rng:
        return Rng(self.seed, number, mixed(self.seed, number), 1)

    def _stage(self, plan: Plan, number: i64) -> Stage:
        self._start.restore(self.battle)
        rng, luck = self._chance(number), Luck(self.seed, number)
        stage = Stage(self.judge, Puppet(plan, rng), self.theirs.script(rng), luck)
        self.battle.answers.seats = [stage] * len(self.battle.sides)
        self.steps += 1
        return stage

    def _play_on(self, stage: Stage) -> bool:
        """Until somebody is next asked who acts. Returns False if the try cannot go on.

        This is the referee's loop with nothing that pauses, since every seat is taken.
        """
        battle = self.battle
        has_begun = is_chosen = False
        self.is_spent = self.allowance.is_spent(self.steps)
        while not (self.is_spent or self.judge.is_settled(battle)):
            task = battle.setup.tasks[battle.agenda.next_task()]
            subject = battle.agenda.next_subject()
            question = task.pose(battle, subject)
            choice: i64 = NO_CHOICE
            if question is not None:
                if question.topic is TURN and has_begun:
                    return True
                choice = battle.answers.on_the_spot(battle, question, not has_begun)
            battle.agenda.pop()
            if not task.narrows:
                battle.steps += 1
                self.steps += i64(is_chosen or task.asks)
                # Whichever action a piece has chosen, it rolls the same dice.
                roller = subject if is_chosen else subject + (task.index << 16)
                stage.luck.turn_to(battle.round, roller)
            task.run(battle, subject, choice)
            has_begun, is_chosen = True, task.narrows
        return False
