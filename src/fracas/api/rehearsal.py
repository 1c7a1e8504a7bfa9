"""The attack helper: an attack tried on a copy, as far as its dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fracas.api.game import Game
from fracas.api.rolls import Roll, awaited_roll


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


def rehearse(
    game: Game, answers: Sequence[object], ticks: Mapping[str, str] | None = None
) -> Rehearsal:
    """`answers` pick the attack, such as a piece, a verb and a target. `ticks` go by a fact's text.

    A fact with no tick, or one that it does not allow, has its first option.
    """
    twin, left = game.copy(seed=0), list(answers)
    # With every question put, an answer is not thrown out of step by one that was forced.
    twin.referee.battle.answers.by_hand = twin.referee.battle.answers.asks_all = True
    facts: list[Fact] = []
    given: list[str] = []
    is_settled = True
    while (question := twin.question) and (left or twin.referee.in_step):
        if question.kind == "roll" and question.purpose == "attack":
            return Rehearsal(facts, given, awaited_roll(twin.referee))
        is_forced = question.asked.is_forced() and not question.asked.topic.ends_turn
        answer = str(question.default)
        if question.kind == "fact" and not is_forced:
            options = [str(option) for option in question.options]
            tick = (ticks or {}).get(question.prompt, answer)
            answer = tick if tick in options else answer
            facts.append(Fact(question.prompt, options, answer))
        elif left and question.kind not in ("fact", "roll"):
            answer = str(left.pop(0))
        else:
            is_settled = is_settled and is_forced
        twin.answer(answer)
        if is_settled and not is_forced:
            given.append(answer)
    return Rehearsal(facts, given, None)
