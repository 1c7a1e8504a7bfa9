"""The bot itself. It searches afresh each time that it is asked who acts."""

from typing import Final, final

from mypy_extensions import i64

from fracas.bots.search.allowance import Allowance
from fracas.bots.search.proposals import Proposals
from fracas.bots.search.puppets import Plan, Puppet
from fracas.bots.search.race import Race
from fracas.bots.search.repertoire import Repertoire
from fracas.bots.search.sandbox import Sandbox
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.questions import TURN, Question
from fracas.core.rng import Rng
from fracas.scenario.placement import PLACE
from fracas.scenario.recovery import FREE_MOVES
from fracas.scenario.shop import SHOP
from fracas.table.turns import ACTION

PATIENCE: Final = 4
"""In its tries the enemy always comes to it. After this many quiet rounds it stops believing
that, and plays as `scripted` does, which goes and finds the enemy."""


@final
class Search(Answerer):
    """Set-up, shopping and whatever comes up within an action are left to a script."""

    def __init__(self, rng: Rng, allowance: Allowance, repertoire: Repertoire) -> None:
        self.rng: Final = rng
        self.allowance: Final = allowance
        self.repertoire: Final = repertoire
        # All that it remembers is work already done, so any question can be its first.
        self.script: Answerer | None = None
        self.plan: Plan | None = None
        self.turn = (-1, -1)

    def pick(self, battle: Battle, question: Question) -> i64:
        topic = question.topic
        # A bot made in the middle of an activation has no plan for the rest of it.
        resumes = topic is ACTION and self.script is None
        if (topic is TURN or resumes) and not question.is_forced():
            self.script = Puppet(self._decide(battle, question), self.rng)
        elif self.script is None or topic is PLACE or topic is FREE_MOVES or topic is SHOP:
            self.script, self.plan = self._leading(battle).script(self.rng), None
        return self.script.pick(battle, question)

    def _leading(self, battle: Battle) -> Plan:
        return Plan(self.repertoire.leading(battle), [])

    def _decide(self, battle: Battle, question: Question) -> Plan:
        if battle.quiet >= PATIENCE:
            return Plan(self.repertoire.plain, [])
        turn = (int(battle.round), int(question.side))
        if self.plan is None or turn != self.turn:
            self.plan, self.turn = self._leading(battle), turn
        favourite = self.plan.rest()
        self.allowance.open(len(battle.standing(question.side)) + 1)
        sandbox = Sandbox(battle, question.side, self.repertoire, self.allowance, self.rng.word())
        self.plan = Race(sandbox, favourite).run(Proposals(sandbox, question, favourite, self.rng))
        return self.plan
