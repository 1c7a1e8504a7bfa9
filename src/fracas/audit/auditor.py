"""Follows a game, and raises `Unsound` at the first step that breaks an invariant."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.audit.laws import check_footing, check_laws
from fracas.audit.state import Unsound, check_state, require, require_of
from fracas.core.answers import Answerer
from fracas.core.battle import Battle
from fracas.core.choices import PIECE, sort_of, value_of
from fracas.core.pieces import NOBODY
from fracas.core.places import NOWHERE
from fracas.core.questions import ROLL, Question
from fracas.core.watching import Watcher

GONE: Final = -2
"""In place of a place, for a piece that has been removed."""
MOST_CHECKS_A_ROUND: Final = 100_000


@final
class Auditor(Watcher):
    """As a battle's watcher, it checks after each action and as each round starts."""

    def __init__(self, battle: Battle) -> None:
        self.battle: Final = battle
        self.checks: i64 = 0
        self._places = vec[i64]()
        """Where each piece was at the last check."""
        self._round: i64 = battle.round
        self._checks_before_round: i64 = 0

    def round_started(self) -> None:
        self.check()

    def action_ended(self) -> None:
        self.check()

    def check(self) -> None:
        battle = self.battle
        self.checks += 1
        check_state(battle)
        check_laws(battle)
        self._check_pieces()
        require(battle.round >= self._round, "the rounds are out of order")
        if battle.round > self._round:
            self._round, self._checks_before_round = battle.round, self.checks
        in_round = self.checks - self._checks_before_round
        require(in_round < MOST_CHECKS_A_ROUND, "the round does not end")

    def _check_pieces(self) -> None:
        for piece in self.battle.pieces:
            if piece.index == len(self._places):
                self._places = append(self._places, NOWHERE)
            was, now = self._places[piece.index], i64(GONE) if piece.removed else piece.at
            if now != was:
                require_of(piece, was != GONE, "has come back")
                self._places[piece.index] = now
                if piece.is_standing():
                    check_footing(self.battle, piece)

    def check_question(self, question: Question) -> None:
        self.check()
        require(not self.battle.over, "a question is asked after the end")
        is_player = question.side in self.battle.setup.players
        require(is_player or question.topic is ROLL, "a question has nobody to answer it")
        if not question.allows(question.default()):
            raise Unsound(
                f"a question of kind {question.topic.kind!r} has no default that it allows"
            )
        for choice in question.choices:
            if sort_of(choice) == PIECE:
                piece = self.battle.pieces[value_of(choice)]
                require_of(piece, not piece.removed, "is offered, but out of the game")

    def check_ending(self) -> None:
        self.check()
        battle = self.battle
        require(battle.over and battle.reason != "", "the game has stopped short of its end")
        require(battle.winner == NOBODY or battle.winner in battle.setup.players, "no player won")


@final
class Audited(Answerer):
    """A bot whose every question and answer is checked."""

    def __init__(self, bot: Answerer, auditor: Auditor) -> None:
        self.bot: Final = bot
        self.auditor: Final = auditor

    def pick(self, battle: Battle, question: Question) -> i64:
        self.auditor.check_question(question)
        choice = self.bot.pick(battle, question)
        require(question.allows(choice), "a bot has picked what is not allowed")
        return choice
