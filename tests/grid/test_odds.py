"""A forecast against sums done by hand, and against a game played once for every face."""

from collections import Counter

import pytest
from support.brawls import brawl
from support.grid import click, drawn, figure

import fracas
from fracas.core import wording
from fracas.core.questions import ROLL
from fracas.core.rng import seeded
from fracas.formats import saves
from fracas.grid import odds
from fracas.grid.strike import Strike
from fracas.match.positions import new_referee

RANGED = ("a", "ranged")


def aiming(answers, drawing, **given):
    game = drawn(drawing, **given)
    game.referee.battle.answers.asks_all = True
    for answer in answers:
        game.answer(answer)
    return game


def foreseen(game, word):
    referee = game.referee
    choice = wording.parse_choice(referee.battle, referee.question, word)
    forecast = odds.forecast(referee, referee.question, choice)
    return {piece.id: forecast.of(piece) for piece in referee.battle.pieces}


@pytest.mark.parametrize(
    ("drawing", "given", "hit", "knock_out"),
    [
        ("a..x....", {"x": figure(clicks=2)}, 21 / 36, 21 / 36),
        # Only a critical hit's extra point reaches the last click.
        ("a..x....", {"x": figure(clicks=3)}, 21 / 36, 1 / 36),
        # So do double 4, 5 and 6, which knock it into the wall.
        ("a..x#", {"x": figure(clicks=3)}, 21 / 36, 3 / 36),
        ("a..x....", {"x": figure(defense=30)}, 1 / 36, 0),
        ("a..x....", {"x": figure(defense=1)}, 35 / 36, 0),
        ("a..x....", {"x": figure("super_senses", clicks=1)}, 21 / 36 * 2 / 3, 21 / 36 * 2 / 3),
        ("a..x....", {"a": figure("probability_control")}, 1 - (15 / 36) ** 2, 0),
        ("a..x....", {"x": figure("probability_control")}, (21 / 36) ** 2, 0),
    ],
)
def test_chances_done_by_hand(drawing, given, hit, knock_out):
    chances = foreseen(aiming(RANGED, drawing, **given), "x")["x"]
    assert (chances.hit, chances.knock_out) == pytest.approx((hit, knock_out))


def test_an_attacker_on_its_last_click_risks_a_critical_miss():
    chances = foreseen(aiming(RANGED, "a..x", a=figure(clicks=1)), "x")
    assert chances["a"].knock_out == pytest.approx(1 / 36)


def healths_over_every_face(referee, choice):
    """Plays the action out on typed dice, merging nothing."""
    twin = new_referee(referee.battle.setup, seeded(0), record=False)
    twin.battle.answers.by_hand = True
    saves.resume(twin, saves.moment(referee)).answer(choice)
    if not twin.in_step:
        return Counter({tuple(int(one.health_left()) for one in twin.battle.pieces): 1.0})
    question = twin.question
    rolls = question.topic is ROLL
    choices = [question.at(i) for i in range(question.size())] if rolls else [question.default()]
    endings = Counter()
    for next_choice in choices:
        for healths, chance in healths_over_every_face(twin, next_choice).items():
            endings[healths] += chance / len(choices)
    return endings


def piece(*powers, **more):
    return figure(*powers, **{"clicks": 3} | more)


TURNING = figure(dial=[click(), click(), click("toughness", defense=19), click()])
CASES = {
    "weapon": (("a", "shotgun"), "x", "a.x.# ....y", {"a": figure(items=["shotgun"])}),
    "grenade": (
        ("a", "frag"),
        "D1",
        "a..xy# .....v",
        {"a": figure(throws=["frag"]), "y": piece("super_senses"), "grenades": {"red": 1}},
    ),
    "two attacks": (("a", "flurry"), "x", "ax# ..y", {"a": figure("flurry"), "x": TURNING}),
    "reroll": (RANGED, "x", "a..x# ....y", {"a": figure("probability_control")}),
    "impervious": (RANGED, "x", "a..x# ....y", {"a": figure(damage=4), "x": piece("impervious")}),
    "shape change": (RANGED, "x", "a..x# ....y", {"x": piece("shape_change")}),
    "after a move": (
        ("a", "running_shot", "B1", "ranged"),
        "x",
        "a..hx# .....y",
        {"a": figure("running_shot")},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_forecast_is_the_distribution_over_all_dice(case):
    answers, word, drawing, given = CASES[case]
    game = aiming(answers, drawing, **{"x": piece()} | given)
    chances, referee = foreseen(game, word), game.referee
    choice = wording.parse_choice(referee.battle, referee.question, word)
    endings = healths_over_every_face(referee, choice)
    for index, one in enumerate(game.referee.battle.pieces):
        lost = sum(chance * (one.health_left() - end[index]) for end, chance in endings.items())
        out = sum(chance for end, chance in endings.items() if end[index] == 0)
        assert (chances[one.id].damage, chances[one.id].knock_out) == pytest.approx((lost, out))
    assert chances["x"].damage > 0


def test_many_rerolls_add_to_the_work_and_do_not_multiply_it():
    lucky = figure("probability_control")
    game = aiming(RANGED, "b... ca.x d...", a=lucky, b=lucky, c=lucky, d=lucky)
    assert foreseen(game, "x")["x"].hit == pytest.approx(1 - (15 / 36) ** 5)


@pytest.mark.parametrize("seed", range(2))
def test_among_random_powers_whatever_happens_was_foreseen(seed):
    game, bot, checked = brawl(seed), fracas.bot("random", seed), 0
    referee = game.referee
    referee.battle.answers.asks_all = True
    while game.question and checked < 12:
        aim, option = referee.question, bot.choose(game)
        is_attack = isinstance(aim.about, Strike) and option.sort == "piece"
        if not (is_attack and aim.topic.kind == "target"):
            game.answer(option)
            continue
        choice = wording.parse_choice(referee.battle, aim, str(option))
        forecast = odds.forecast(referee, aim, choice)
        game.answer(option)
        while referee.in_step:
            game.answer(game.question.default)
        healths = tuple(piece.health_left() for piece in referee.battle.pieces)
        assert healths in {ending for _, ending in forecast.endings}
        assert sum(forecast.endings.values()) == pytest.approx(1)
        checked += 1
    assert checked
