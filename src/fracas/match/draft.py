"""A move in the making: the piece and the action picked so far, which commit to nothing."""

from collections.abc import Sequence

from fracas.api.game import Game
from fracas.core import wording
from fracas.core.battle import Battle
from fracas.core.choices import DONE, END_TURN
from fracas.core.errors import IllegalAnswer
from fracas.core.questions import Question
from fracas.core.rng import seeded
from fracas.formats import saves
from fracas.match.match import Match
from fracas.match.positions import new_referee


class Draft:
    """It is played out on a copy with dice of its own, so it can neither spend nor show a roll."""

    def __init__(self, match: Match, answers: Sequence[str] = ()) -> None:
        question = match.game.referee.question
        if question is None or not match.awaits_person:
            raise IllegalAnswer("It is not your move." if question else "The game is over.")
        self.match = match
        self.game = match.game
        self.answers: list[str] = []
        self.questions = [question]
        """The one that the match is waiting at, then the one that each answer leads to."""
        self.is_complete = False
        """Whether the last answer does something, and so is for the match itself to play."""
        for answer in answers:
            self.add(answer)

    @property
    def battle(self) -> Battle:
        return self.game.referee.battle

    @property
    def question(self) -> Question:
        return self.questions[-1]

    def text(self, choice: int, level: int = -1) -> str:
        return wording.choice_text(self.battle, self.questions[level], choice)

    def add(self, answer: str) -> None:
        if self.is_complete:
            raise IllegalAnswer(f"{answer[:60]} comes after the end of the move")
        if refusal := self.game.why_not(answer):
            raise IllegalAnswer(refusal)
        choice = wording.parse_choice(self.battle, self.question, answer)
        self.answers.append(answer)
        self.is_complete = choice in (DONE, END_TURN) or not self._narrows(choice)

    def _narrows(self, choice: int) -> bool:
        battle = self.battle
        if self.game.referee.in_step or not battle.setup.tasks[battle.agenda.next_task()].narrows:
            return False
        if self.game is self.match.game:
            twin = new_referee(battle.setup, seeded(0), record=False)
            self.game = Game(saves.resume(twin, self.match.position["moment"]))
        referee, steps = self.game.referee, self.battle.steps
        referee.answer(choice)
        question = referee.question
        if question is None or self.battle.steps != steps or question.side != self.question.side:
            return False
        self.questions.append(question)
        return True
