"""Damage that powers may reduce."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.choices import NUMBER, choice_of, value_of
from fracas.core.questions import Question, Topic
from fracas.grid.figures import Figure
from fracas.grid.state import GridState

PROTECTION: Final = Topic("protection", "Choose the one power that protects {piece}.", routine=True)


def sure_protection(figure: Figure, dealt: i64, penetrating: bool) -> i64:
    """The most damage that one of the figure's powers is sure to stop."""
    most: i64 = 0
    for power in figure.now.powers:
        most = max(most, power.protection(dealt, penetrating))
    return min(most, dealt)


def after_protection(
    battle: GridState, figure: Figure, dealt: i64, penetrating: bool, least: i64 = 0
) -> i64:
    """What is left of the damage. One power may act, and cannot reduce it below `least`."""
    best = sure_protection(figure, dealt, penetrating)
    if best == 0:
        return dealt
    powers = figure.now.powers
    question = Question(PROTECTION, figure.side, figure)
    for index in range(len(powers) - 1, -1, -1):
        stopped = min(powers[index].protection(dealt, penetrating), dealt)
        if stopped > 0:
            question.add(choice_of(NUMBER, battle.grid.power_names.index(powers[index].name)))
        if stopped == best:
            question.preferred = question.choices[-1]
    question.labels = battle.grid.power_names
    power = battle.grid.powers[value_of(battle.ask(question))]
    battle.announce(figure, power)
    # What works against penetrating damage ignores it, which is not reducing it.
    ignores = power.protection(dealt, True) > 0
    return max(
        dealt - power.protect(battle, figure, dealt, penetrating), i64(0) if ignores else least
    )


def hurt(
    battle: GridState, figures: vec[Figure], dealt: i64, penetrating: bool, cause: str, side: i64
) -> None:
    """Deal damage that is no attack's, to everyone at once."""
    amounts = vec[i64]()
    for figure in figures:
        safe = figure.immune and figure.side != side
        amounts = append(
            amounts, i64(0) if safe else after_protection(battle, figure, dealt, penetrating)
        )
    for index in range(len(figures)):
        battle.wound(figures[index], amounts[index], cause, side)
