"""From what a player clicks or types to answers.

A word is an option's text or a point on the board. It answers the draft's question if it can.
If not, it may imply an action (a square means a move, an enemy an attack), or be a change of
mind (another piece, another action).
"""

from collections.abc import Sequence

from fracas.core import wording
from fracas.core.choices import NO_CHOICE, PIECE, PLACE, choice_of, sort_of, value_of
from fracas.core.errors import IllegalAnswer
from fracas.core.places import NOWHERE
from fracas.core.questions import Question
from fracas.draw.markup import Point
from fracas.match.draft import Draft
from fracas.match.match import Match
from fracas.match.positions import dice_state
from fracas.web.looks import look_for
from fracas.web.phrases import sentence

Word = str | Point


def say(match: Match, answers: Sequence[str], words: Sequence[Word]) -> tuple[list[str], str]:
    """Play whatever the words complete. Returns the draft that is left, and any refusal.

    Words that follow a roll are dropped: they were chosen without knowing it.
    """
    dice, kept = dice_state(match.game), list(answers)
    for word in words:
        try:
            kept = _play(match, _Reader(Draft(match, kept)).read(word))
        except IllegalAnswer as refusal:
            return kept, sentence(str(refusal))
        if dice_state(match.game) != dice or not match.awaits_person:
            break
    return kept, ""


def _play(match: Match, answers: list[str]) -> list[str]:
    if match.game.referee.in_step or Draft(match, answers).is_complete:
        match.play(answers)
        return []
    return answers


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.battle = draft.battle
        self.look = look_for(draft.battle)

    def read(self, word: Word) -> list[str]:
        """The whole draft, with the word in it."""
        draft, question = self.draft, self.draft.question
        text = word if isinstance(word, str) else self.look.word_at(question, word)
        named = wording.parse_choice(self.battle, question, text)
        if named == NO_CHOICE:
            raise IllegalAnswer((text and draft.game.why_not(text)) or "that is off the board")
        for choice in self._readings(named):
            if question.allows(choice):
                return [*draft.answers, draft.text(choice)]
        choice = self._readings(named)[-1] if sort_of(named) == PLACE else named
        implied = self._implied(choice)
        for verb, aim in implied:
            if aim.allows(choice):
                return [*draft.answers, verb, draft.text(choice)]
        for level in reversed(range(len(draft.answers))):
            if draft.questions[level].allows(choice):
                again = draft.text(choice, level) == draft.answers[level]
                return draft.answers[:level] + ([] if again else [draft.text(choice, level)])
        if sort_of(choice) == PIECE:
            spot = self.look.beside(question, self.battle.pieces[value_of(choice)])
            if spot != NOWHERE:
                return self.read(self.battle.setup.place_name(spot))
        raise IllegalAnswer(self._refusal(choice, [aim for _, aim in implied]))

    def _readings(self, choice: int) -> list[int]:
        """A piece also stands for its place, and a place for the piece that is on it."""
        sort, value = sort_of(choice), value_of(choice)
        if sort == PIECE and self.battle.pieces[value].is_standing():
            return [choice, choice_of(PLACE, self.battle.pieces[value].at)]
        if sort == PLACE:
            return [choice, *[piece.choice for piece in self.battle.pieces if piece.at == value]]
        return [choice]

    def _implied(self, choice: int) -> list[tuple[str, Question]]:
        verbs = {PLACE: self.look.place_verbs, PIECE: self.look.attack_verbs}.get(
            sort_of(choice), ()
        )
        return [(verb.name, aim) for verb, aim in self.look.aims(self.draft.question, verbs)]

    def _refusal(self, choice: int, aims: list[Question]) -> str:
        draft, question = self.draft, self.draft.question
        name = draft.text(choice)
        asked = aims[-1] if aims else question
        if sort_of(choice) == PIECE:
            piece = self.battle.pieces[value_of(choice)]
            name = piece.title
            if piece.side == question.side and question.topic.kind == "action":
                asked = draft.questions[0]
            elif not aims and question.topic.kind == "action" and question.piece:
                asked = self._last_resort(question) or question
            elif question.places is not None and not question.choices and piece.is_standing():
                choice = choice_of(PLACE, piece.at)
        reason = wording.objection(self.battle, asked, choice)
        return f"{name}: {reason}" if reason else wording.prompt(self.battle, question)

    def _last_resort(self, question: Question) -> Question | None:
        """With no attack on offer, the longest-reaching one can still say why."""
        setup = self.battle.setup
        verb = setup.tasks[setup.task_names.index(self.look.attack_verbs[-1])]
        return verb.pose(self.battle, question.piece.index) if question.piece else None
