"""The attack helper: an attack tried on a copy, as far as its dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fracas.api.game import Game
from fracas.api.rolls import Roll, awaited_roll
from fracas.core.choices import DONE
from fracas.core.rng import seeded


@dataclass(frozen=True)
class Fact:
    """Something that only the table knows."""

    text: str
    options: list[str]
    answer: str


@dataclass(frozen=True)
class Rehearsal:
    facts: list[Fact]
    answers: list[str]
    """They take the real game to the dice, or to the first thing that is still to be decided."""
    roll: Roll | None
    """The attack's roll, supposing that all else is left at its default."""
    is_ready: bool = False
    """Whether the answers take it all the way to that roll."""
    to_more_targets: list[str] | None = None
    """If the attack could have another target, the answers that lead to that choice."""


def rehearse(
    game: Game, answers: Sequence[object], ticks: Mapping[str, str] | None = None
) -> Rehearsal:
    """`answers` pick the attack, such as a piece, a verb and a target. `ticks` go by a fact's text.

    A fact with no tick, or one that it does not allow, has its first option.
    """
    twin, left = Game(game.referee.copy(seeded(0), record=True)), list(answers)
    asks_all = game.referee.battle.answers.asks_all
    # With every question put, an answer is not thrown out of step by one that was forced.
    twin.referee.battle.answers.by_hand = twin.referee.battle.answers.asks_all = True
    facts: list[Fact] = []
    given: list[str] = []
    is_settled, to_more_targets = True, None
    step = len(twin.referee.settled_events())
    while (question := twin.question) and (left or twin.referee.in_step):
        # Only picking who and what may close a step. Any later attack is somebody else's.
        if not left and len(twin.referee.settled_events()) != step:
            break
        if question.kind == "roll" and question.purpose == "attack":
            return Rehearsal(facts, given, awaited_roll(twin.referee), is_settled, to_more_targets)
        is_forced = question.asked.is_forced() and not question.asked.topic.ends_turn
        answer = str(question.default)
        if question.kind == "fact" and not is_forced:
            options = [str(option) for option in question.options]
            tick = (ticks or {}).get(question.prompt, answer)
            answer = tick if tick in options else answer
            facts.append(Fact(question.prompt, options, answer))
        elif left and question.kind not in ("fact", "roll"):
            answer, step = str(left.pop(0)), len(twin.referee.settled_events())
        elif question.kind == "target" and question.asked.default() == DONE and not is_forced:
            to_more_targets = given.copy() if is_settled else None
        else:
            is_settled = is_settled and is_forced
        twin.answer(answer)
        if is_settled and (asks_all or not is_forced):
            given.append(answer)
    return Rehearsal(facts, given, None)
