"""The exact odds of an attack, found by having the rules resolve it for every fall of the dice.

The action is run on a copy, with an answerer in every seat that takes each question's default.
At a roll it branches. Branches that come to the same state are followed only once, so that
rerolls and second attacks add to the work, and do not multiply it.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core import dice
from fracas.core.answers import Answerer, Throw
from fracas.core.battle import Battle
from fracas.core.choices import FACES, choice_of
from fracas.core.documents import Document
from fracas.core.fields import Fields
from fracas.core.pieces import Piece
from fracas.core.questions import Question
from fracas.core.referee import Referee
from fracas.core.tasks import Task
from fracas.grid.attack import Attack, least_hit, roll_needed
from fracas.grid.state import GridState

MOST_RUNS: Final = 2000

Ending = tuple[frozenset[int], tuple[int, ...]]
"""The indexes of the figures that were hit, and every piece's health."""


@dataclass(frozen=True)
class Chances:
    """For one figure. `damage` is the mean."""

    hit: float
    knock_out: float
    damage: float


@dataclass(frozen=True)
class Roll:
    """The least total that hits a figure, and the named modifiers behind it."""

    least: int
    working: list[Document]


@final
class Forecast:
    def __init__(self, endings: dict[Ending, float], rolls: dict[int, Roll]) -> None:
        self.endings: Final = endings
        self.rolls: Final = rolls
        """The first against each target, by its index."""

    def of(self, piece: Piece) -> Chances:
        hit = knock_out = damage = 0.0
        for (struck, healths), chance in self.endings.items():
            hit += chance if piece.index in struck else 0.0
            knock_out += chance if healths[piece.index] == 0 else 0.0
            damage += chance * (int(piece.health_left()) - healths[piece.index])
        return Chances(hit, knock_out, damage)


def forecast(referee: Referee, aim: Question, choice: i64) -> Forecast | None:
    """What follows from a choice of target. None if it can go in too many ways to follow.

    `aim` is the question that the referee waits at, or the one that a verb on offer leads to.
    """
    battle = cast(GridState, referee.at_step_start())
    action, tape = cast(Task, aim.about), referee.tape()
    subject = cast(Piece, aim.piece).index
    if tape:
        tape += [] if aim is referee.question else [action.choice]
        action, subject = (
            battle.setup.tasks[battle.agenda.next_task()],
            battle.agenda.next_subject(),
        )
    return _explore(_Explorer(battle, action, subject, [*tape, choice]))


def forecast_roll(referee: Referee) -> Forecast | None:
    """As `forecast`, for a game that waits for the dice of an attack."""
    battle = cast(GridState, referee.at_step_start())
    task, subject = battle.setup.tasks[battle.agenda.next_task()], battle.agenda.next_subject()
    return _explore(_Explorer(battle, task, subject, referee.tape()))


def _explore(explorer: "_Explorer") -> Forecast | None:
    try:
        return Forecast(explorer.endings([]), explorer.rolls)
    except _TooMany:
        return None


class _Fork(Exception):
    """Unwinds a run that has come to a roll beyond its script."""


class _TooMany(Exception):
    """There have been `MOST_RUNS`."""


@cache
def _falls(count: int, needed: int) -> list[tuple[int, float]]:
    """The ways for dice to fall that a rule can tell apart, each with its chance."""
    ways: Counter[int] = Counter()
    for faces in product(range(1, 7), repeat=count):
        if count == 1 and needed:
            ways[6 if faces[0] >= needed else 1] += 1
        else:
            ways[dice.pack(sorted(faces))] += 1
    return [(faces, number / 6**count) for faces, number in ways.items()]


@final
class _Explorer(Answerer):
    def __init__(self, battle: GridState, action: Task, subject: i64, tape: list[int]) -> None:
        self.battle: Final = battle
        self.action: Final = action
        self.subject: Final = subject
        self.opening: Final[i64] = tape[0]
        self.start: Final = Fields(whole=True)
        self.start.take(battle)
        self.known: Final[dict[object, dict[Ending, float]]] = {}
        self.rolls: Final[dict[int, Roll]] = {}
        self.runs = 0
        battle.answers.tape = vec[i64](tape[1:])
        battle.answers.seats = [self] * len(battle.sides)
        battle.answers.by_hand, battle.answers.taping = True, False
        # The rest describe the run under way.
        self.script: list[int] = []
        """The faces still to come, last first."""
        self.attacks: list[tuple[Attack, list[int]]] = []
        """Each with its targets, noted before any can pass its damage on."""
        self.standing: list[int] = []
        """The rolls that may still matter: the latest attack's, less any that were rerolled."""
        self.falls: list[tuple[int, float]] = []

    def endings(self, script: list[int]) -> dict[Ending, float]:
        """How the action can end, given how its first rolls fall."""
        if self._runs_to_the_end(script):
            healths = tuple([int(piece.health_left()) for piece in self.battle.pieces])
            return {(self._struck(), healths): 1.0}
        state, falls = self._state(), self.falls
        if state not in self.known:
            endings: dict[Ending, float] = {}
            for faces, chance in falls:
                for ending, share in self.endings([*script, faces]).items():
                    endings[ending] = endings.get(ending, 0.0) + chance * share
            self.known[state] = endings
        return self.known[state]

    def _runs_to_the_end(self, script: list[int]) -> bool:
        self.runs += 1
        if self.runs > MOST_RUNS:
            raise _TooMany
        self.start.restore(self.battle)
        self.battle.answers.played = 0
        self.script, self.attacks, self.standing = script[::-1], [], []
        try:
            self.action.run(self.battle, self.subject, self.opening)
        except _Fork:
            return False
        return True

    def pick(self, battle: Battle, question: Question) -> i64:
        throw, attack = question.about, self.battle.attack
        if not isinstance(throw, Throw):
            return question.default()
        if throw.again and self.standing:
            self.standing.pop()
        elif throw.name == "attack" and attack is not None:
            self._begin(attack)
        if not self.script:
            self.falls = _falls(question.amount, throw.needed)
            raise _Fork
        self.standing.append(self.script.pop())
        return choice_of(FACES, self.standing[-1])

    def _begin(self, attack: Attack) -> None:
        self.attacks.append((attack, [blow.figure.index for blow in attack.blows]))
        self.standing = []
        for blow in attack.blows:
            if blow.figure.index not in self.rolls:
                working: list[Document] = []
                needed = roll_needed(self.battle, attack, blow, working)
                least = least_hit(needed, attack.strike.critical)
                self.rolls[blow.figure.index] = Roll(least, working)

    def _struck(self) -> frozenset[int]:
        struck: set[int] = set()
        for attack, targets in self.attacks:
            for number, blow in enumerate(attack.blows):
                if blow.hit:
                    struck.add(targets[number] if number < len(targets) else blow.figure.index)
        return frozenset(struck)

    def _state(self) -> object:
        """All that the rest of the action can depend on."""
        now = Fields(whole=True)
        now.take(self.battle)
        targets = tuple([tuple(indexes) for _, indexes in self.attacks])
        return now.frozen(), self._struck(), targets, tuple(self.standing)
