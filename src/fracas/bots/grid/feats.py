"""Which feats to take, and for whom."""

from typing import Final

from mypy_extensions import i64

from fracas.core.choices import DONE, NUMBER, choice_of, value_of
from fracas.core.questions import Question
from fracas.grid.figures import Figure
from fracas.grid.outfitting import on_offer
from fracas.grid.state import GridState

WORTH: Final[dict[str, int]] = {
    "protected": 24,
    "armor_piercing": 12,
    "alias": 8,
    "automatic_regeneration": 40,
    "fortitude": 5,
    "nanobots": 15,
    "lucky_break": 6,
    "pounce": 30,
    "elite_sniper": 15,
    "trick_shot": 20,
}
"""By judgement, in points, for a figure that can use the feat on every click."""


def best_taker(battle: GridState, question: Question) -> i64:
    best: i64 = DONE
    most: i64 = 0
    for choice in question.choices:
        if choice != DONE:
            worth = best_feat(battle, battle.figure(value_of(choice)), question.amount)[1]
            if worth > most:
                best, most = choice, worth
    return best


def best_feat(battle: GridState, figure: Figure, points: i64) -> tuple[i64, i64]:
    """The choice that gives the most for its cost. A dearer figure has more to gain."""
    best: i64 = DONE
    most: i64 = -1
    for feat in on_offer(battle, figure, points):
        clicks = len([click for click in figure.card.dial if feat.needs.met_by(click)])
        worth = i64(WORTH[feat.name]) * (figure.card.points + 1) * clicks
        worth //= feat.cost * len(figure.card.dial)
        if feat.name == "nanobots" and not battle.grid.has_objects:
            worth = 0
        if worth > most:
            best, most = choice_of(NUMBER, battle.grid.power_names.index(feat.name)), worth
    return best, most
