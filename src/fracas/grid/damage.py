"""Damage that powers may reduce."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.choices import NUMBER, choice_of, value_of
from fracas.core.questions import Question, Topic
from fracas.grid.figures import Figure
from fracas.grid.power import DEFLECTS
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
    if best == 0 or figure.removed:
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


def bearer(battle: GridState, figure: Figure, dealt: i64, side: i64) -> Figure:
    """Who is dealt some damage in the end, once everyone who can has passed it on."""
    if dealt > 0 and figure.has(DEFLECTS) and not figure.removed:
        for power in figure.now.powers:
            friend = power.scapegoat(battle, figure, dealt, side)
            if friend is not figure:
                return bearer(battle, friend, dealt, side)
    return figure


def is_cancelled(
    battle: GridState, figure: Figure, dealt: i64, penetrating: bool, least: i64
) -> bool:
    """Nothing is spent on damage that would come to nothing anyway."""
    if dealt == 0 or (least == 0 and sure_protection(figure, dealt, penetrating) == dealt):
        return False
    return not figure.removed and any(power.cancels(battle, figure) for power in figure.now.powers)


def hurt(
    battle: GridState, figures: vec[Figure], dealt: i64, penetrating: bool, cause: str, side: i64
) -> None:
    """Deal damage that is no attack's, to everyone at once."""
    bearers, amounts = vec[Figure](), vec[i64]()
    for figure in figures:
        if not figure.is_safe_from(side):
            bearers = append(bearers, bearer(battle, figure, dealt, side))
            amounts = append(amounts, after_protection(battle, bearers[-1], dealt, penetrating))
    for index in range(len(bearers)):
        battle.wound(bearers[index], amounts[index], cause, side)
