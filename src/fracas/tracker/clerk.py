"""Tells the players what to do at the table, and asks them what only the table knows."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.choices import DONE, NO, NUMBER, NUMBERS, YES, choice_of, value_of
from fracas.core.named import Named
from fracas.core.phrases import listed
from fracas.core.pieces import Piece
from fracas.core.questions import Question, Topic
from fracas.core.wording import choice_text

INSTRUCTION: Final = Topic("instruction", "{about}", insists=True)
FACT: Final = Topic("fact", "{about}")
WHO: Final = Topic("who", "{about}")


def name_of(battle: Battle, piece: Piece) -> str:
    """Its title, and its side's if another side has pieces of that title too."""
    for other in battle.pieces:
        if other.owner != piece.owner and other.profile.title == piece.profile.title:
            return f"{battle.setup.factions[piece.owner].title}'s {piece.title}"
    return piece.title


@final
class Clerk:
    """All but `remind` ask, so they are for use within a step. `purpose` names what is asked.

    A fact is asked once, and holds until the step ends or something moves.
    """

    def __init__(self, battle: Battle) -> None:
        self.battle: Final = battle
        self._facts: Final[dict[str, int]] = {}
        self._step: i64 = 0

    def name(self, piece: Piece) -> str:
        return name_of(self.battle, piece)

    def forget(self) -> None:
        self._facts.clear()

    def known(self) -> dict[str, int]:
        """The answers so far, by the text and the options of each question."""
        if self._step != self.battle.steps:
            self._step = self.battle.steps
            self.forget()
        return self._facts

    # Orders

    def remind(self, text: str) -> None:
        """An instruction that waits for no answer."""
        if self.battle.log.on:
            self.battle.log.add("reminder", {"text": text})

    def instruct(
        self, purpose: str, text: str, pieces: list[Piece], snags: list[str] | None = None
    ) -> i64:
        """Returns 0 once it is done, or else which of the `snags` got in the way, from 1."""
        if self.battle.log.on:
            ids = [piece.id for piece in pieces]
            self.battle.log.add("instruction", {"purpose": purpose, "text": text, "pieces": ids})
        question = self._question(INSTRUCTION, purpose, text, pieces[0] if pieces else None)
        question.add(DONE)
        question.add_labelled(snags or [])
        choice = self.battle.ask(question)
        return i64(0) if choice == DONE else value_of(choice) + 1

    # Queries

    def is_true(self, purpose: str, text: str, piece: Piece) -> bool:
        question = self._question(FACT, purpose, text, piece)
        question.add(NO)
        question.add(YES)
        return self._learn(question, text) == YES

    def which(self, purpose: str, text: str, piece: Piece | None, labels: list[str]) -> i64:
        question = self._question(FACT, purpose, text, piece)
        question.add_labelled(labels[:NUMBERS])
        return value_of(self._learn(question, text))

    def how_many(self, purpose: str, text: str, most: i64) -> i64:
        """It is always asked, since two places may go by one name."""
        self.forget()
        question = self._question(FACT, purpose, text, None)
        for count in range(min(most + 1, NUMBERS)):
            question.add(choice_of(NUMBER, count))
        return value_of(self._learn(question, text))

    def who(
        self, purpose: str, text: str, among: list[Piece], least: i64 = 0, most: i64 = NUMBERS
    ) -> list[Piece]:
        """They are picked one at a time, and come back in the order of `among`."""
        left = among.copy()
        picked: list[str] = []
        while left and len(picked) < most:
            so_far = f" So far: {listed(picked)}." if picked else ""
            question = self._question(WHO, purpose, text + so_far, None)
            question.amount = len(picked)
            for piece in left:
                question.add(piece.choice)
            if len(picked) >= least:
                question.add_default(DONE)
            choice = self.battle.ask(question)
            if choice == DONE:
                break
            chosen = self.battle.pieces[value_of(choice)]
            left.remove(chosen)
            picked.append(self.name(chosen))
        if len(among) > least and most > 0:
            self._log(text, listed(picked) or "nobody")
        return [piece for piece in among if piece not in left]

    def _question(self, topic: Topic, purpose: str, text: str, piece: Piece | None) -> Question:
        """Anyone at the table can answer. It is put to the piece's player, if it has one."""
        side = self.battle.first if piece is None or piece.wild else piece.side
        return Question(topic, side, piece, Named(purpose, text))

    def _learn(self, question: Question, text: str) -> i64:
        facts, key = self.known(), f"{text} {question.labels}"
        if key not in facts:
            facts[key] = self.battle.ask(question)
            if len(question.choices) > 1:
                self._log(text, choice_text(self.battle, question, facts[key]))
        return facts[key]

    def _log(self, text: str, answer: str) -> None:
        if self.battle.log.on:
            self.battle.log.add("fact", {"text": text, "answer": answer})
