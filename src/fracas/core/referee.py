"""Runs a battle's tasks until somebody has to be asked.

A pause in the middle of a step is the state at the step's start, plus a tape of its answers
and dice. To go on, the referee restores that state and runs the step again from the tape.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.answers import Answerer, Misfit, Pause
from fracas.core.battle import Battle
from fracas.core.choices import DONE, NO_CHOICE
from fracas.core.documents import Document
from fracas.core.fields import Fields
from fracas.core.questions import GO_ON, Question
from fracas.core.rng import Rng
from fracas.core.setup import Setup
from fracas.core.tasks import Task

VALUES_A_PIECE: Final = 12
"""A generous guess, so that a snapshot seldom has to grow."""


@final
class Referee:
    def __init__(self, setup: Setup, rng: Rng, record: bool, by_hand: bool = False) -> None:
        self.battle: Final[Battle] = setup.new_battle()
        self.battle.answers.rng = rng
        self.battle.answers.by_hand = by_hand
        self.battle.log.on = record
        self.question: Question | None = None
        """What the game is waiting for. None once it is over."""
        self.in_step = False
        """Whether that question interrupts a step, in place of opening one."""
        self.paced = False
        """Whether a step that opens with no question waits at `GO_ON`, so that it can be shown."""
        self._start = Fields(whole=False)
        self._opening: i64 = NO_CHOICE
        self._events_at_start: i64 = 0

    def seat(self, side: i64, answerer: Answerer | None) -> None:
        """Have a side's questions answered on the spot, or with None have them wait."""
        answers = self.battle.answers
        answers.seats[side] = answerer
        waits = any(answers.seats[player] is None for player in self.battle.setup.players)
        answers.taping = waits or answers.by_hand

    def announce_start(self) -> None:
        log, setup = self.battle.log, self.battle.setup
        if log.on:
            log.add("game_started", {"settings": setup.settings, "board": setup.board()})

    def start(self) -> None:
        self.announce_start()
        for block in self.battle.setup.blocks:
            block.game_started(self.battle)
        self.play()

    def call_off(self, winner: i64, reason: str) -> None:
        """End the game where it stands, even in the middle of a step."""
        self._close_step()
        self.question = None
        self.battle.finish(winner, reason)

    def play(self) -> None:
        """Go on from between two steps, until the game ends or has to wait."""
        battle = self.battle
        self.question = None
        while not battle.over:
            task = battle.setup.tasks[battle.agenda.next_task()]
            question = task.pose(battle, battle.agenda.next_subject())
            choice: i64 = NO_CHOICE
            if question is not None:
                held = battle.setup.holds_turns and question.topic.ends_turn
                choice = battle.answers.on_the_spot(battle, question, held)
                if choice == NO_CHOICE:
                    self.question = question
                    return
            elif self.paced:
                self.question = Question(GO_ON, battle.first)
                self.question.add(DONE)
                return
            if not self._open(task, choice):
                return

    def answer(self, choice: i64) -> None:
        """Answer the waiting question with a choice that it allows."""
        battle = self.battle
        if self.in_step:
            battle.answers.tape = append(battle.answers.tape, choice)
            self._rewind()
            finished = self._attempt()
        else:
            if self.paced and self.question is not None and self.question.topic is GO_ON:
                choice = NO_CHOICE
            finished = self._open(battle.setup.tasks[battle.agenda.next_task()], choice)
        if finished:
            self.play()

    def _open(self, task: Task, choice: i64) -> bool:
        """Run the next step. Returns whether it got to its end."""
        if task.narrows or not self._may_pause(task, choice):
            self._run(task, choice)
            self._close_step()
            return True
        self._mark_start(choice)
        return self._attempt()

    def _may_pause(self, task: Task, choice: i64) -> bool:
        battle, answers = self.battle, self.battle.answers
        return answers.taping and (
            answers.by_hand
            or not battle.mapped
            or task.may_ask(battle, battle.agenda.next_subject(), choice)
        )

    def _mark_start(self, choice: i64) -> None:
        self._start.take(self.battle)
        self._opening = choice
        self._events_at_start = self.battle.log.count()

    def _rewind(self) -> None:
        self._start.restore(self.battle)
        if self.battle.log.on:
            self.battle.log.keep(self._events_at_start)

    def _attempt(self) -> bool:
        battle = self.battle
        answers = battle.answers
        answers.played = 0
        try:
            self._run(battle.setup.tasks[battle.agenda.next_task()], self._opening)
        except Pause:
            self.question = answers.pending
            self.in_step = True
            return False
        self._close_step()
        return True

    def _close_step(self) -> None:
        self.in_step = False
        if len(self.battle.answers.tape):
            self.battle.answers.tape = vec[i64]()

    def _run(self, task: Task, choice: i64) -> None:
        battle = self.battle
        subject = battle.agenda.next_subject()
        battle.agenda.pop()
        if not task.narrows:
            battle.steps += 1
        task.run(battle, subject, choice)

    def tape(self) -> list[int]:
        """The interrupted step's opening choice, then its answers and dice so far."""
        return [self._opening, *self.battle.answers.tape] if self.in_step else []

    def settled_events(self) -> list[Document]:
        """The events from before any interrupted step, which gives its own again on resuming."""
        log = self.battle.log
        return log.first(self._events_at_start if self.in_step else log.count())

    def at_step_start(self) -> Battle:
        """A copy of the state from before any interrupted step."""
        twin = self.battle.setup.new_battle()
        Snapshot(self, record=False).restore(twin)
        return twin

    def resume(self, tape: list[int]) -> None:
        """Go on from a state just read in. If the tape no longer fits, its step restarts."""
        battle = self.battle
        if tape and self._opens_with(tape[0]):
            self._mark_start(tape[0])
            battle.answers.tape = vec[i64](tape[1:])
            try:
                if not self._attempt():
                    return
            except Misfit:
                self._rewind()
                self._close_step()
        self.play()

    def _opens_with(self, choice: i64) -> bool:
        battle = self.battle
        task = battle.setup.tasks[battle.agenda.next_task()]
        question = task.pose(battle, battle.agenda.next_subject())
        return choice == NO_CHOICE if question is None else question.allows(choice)

    def copy(self, rng: Rng, record: bool) -> "Referee":
        """The same game at the same question, with no bots seated."""
        return Snapshot(self, record).reopen(rng)


@final
class Snapshot:
    """A game at a question, for good. Any number of independent games can go on from it."""

    def __init__(self, referee: Referee, record: bool) -> None:
        battle = referee.battle
        self.setup: Final = battle.setup
        self.question: Final = referee.question
        """The original's. It serves only to tell which answers were meant for this moment."""
        self._by_hand: Final = battle.answers.by_hand
        self._events: Final = referee.settled_events() if record else None
        self._tape: Final = referee.tape()
        self._now: Final = Fields(True, None, VALUES_A_PIECE * (len(battle.pieces) + 8))
        self._now.take(battle)
        self._step_start: Final = referee._start.copy() if referee.in_step else None

    def restore(self, battle: Battle) -> None:
        """Fill an empty table with the state from before any interrupted step."""
        self._now.reader().restore(battle)
        if self._step_start is not None:
            self._step_start.reader().restore(battle)

    def reopen(self, rng: Rng) -> Referee:
        """A game at the same question, with no bots seated."""
        twin = self._unopened(rng)
        self.restore(twin.battle)
        twin.resume(self._tape)
        return twin

    def after(self, choice: i64, rng: Rng) -> Referee:
        """As `reopen` and then `answer`, without the work of putting the question again."""
        twin = self._unopened(rng)
        self._now.reader().restore(twin.battle)
        if self._step_start is not None:
            twin._start, twin._opening = self._step_start.copy(), self._tape[0]
            twin._events_at_start = twin.battle.log.count()
            twin.battle.answers.tape = vec[i64](self._tape[1:])
            twin.in_step = True
        twin.answer(choice)
        return twin

    def _unopened(self, rng: Rng) -> Referee:
        twin = Referee(self.setup, rng, self._events is not None, self._by_hand)
        if self._events is not None:
            twin.battle.log.go_on_from(self._events)
        return twin
