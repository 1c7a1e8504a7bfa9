import math
from collections import Counter

import pytest
from support.manual import tutorial

import fracas

BOTH = pytest.mark.parametrize("rules", ["grid", "table"])


def play(path, seed, red="scripted", blue="scripted", settings=None):
    game = fracas.new_game(path, seed, settings)
    bots = {"red": fracas.bot(red, seed), "blue": fracas.bot(blue, seed)} if blue else {}
    while game.question:
        chooser = bots.get(game.question.side)
        game.answer(chooser.choose(game) if chooser else game.question.default)
    return game


def is_on_hill(rules, at):
    """The middle of a map of 24 by 16 squares, or of a table of 24 by 24 BDD."""
    if rules == "grid":
        return max(abs(at[0] - 11), abs(at[1] - 7)) <= 3
    return math.dist(at, (12, 12)) <= 3


def holders(rules, events, alone):
    """By round, worked out from where the events leave each piece."""
    sides, places, held, round = {}, {}, {}, 0
    for event in events:
        if event["type"] in ("round_started", "game_ended"):
            there = Counter(sides[id] for id, at in places.items() if at and is_on_hill(rules, at))
            if round >= 2 and there["red"] != there["blue"] and not (alone and len(there) > 1):
                held[round] = there.most_common(1)[0][0]
            round += 1
        elif event["type"] in ("entered", "moved", "removed"):
            sides.setdefault(event["piece"], event.get("side"))
            places[event["piece"]] = event["at"] if event["type"] == "entered" else event.get("to")
    return held


def by_round(events, type):
    round = 0
    for event in events:
        round += event["type"] == "round_started"
        if event["type"] == type:
            yield round, event["side"]


@BOTH
@pytest.mark.parametrize("alone", [False, True])
def test_the_score_follows_who_stands_on_the_hill(rules, alone, tmp_path):
    game = play(tutorial(tmp_path, rules), 1, settings={"objectives.alone": alone})
    held = holders(rules, game.events, alone)
    assert holders(rules, game.events, True) != holders(rules, game.events, False)
    assert dict(by_round(game.events, "scored")) == held
    score = Counter(held.values())
    assert game.result.winner == (
        None if score["red"] == score["blue"] else max(score, key=score.get)
    )
    assert game.round == 8


@BOTH
def test_reinforcements_come_before_their_rounds_and_no_score_is_a_draw(rules, tmp_path):
    game = play(tutorial(tmp_path, rules), 1, blue=None)
    late = [(round + 1, side) for round, side in by_round(game.events, "entered") if round]
    assert late == [(3, "red"), (4, "blue"), (4, "blue"), (5, "red")]
    assert (game.result.winner, game.result.reason) == (None, "tie")


@BOTH
def test_the_scripted_bot_goes_to_a_site_away_from_the_fight(rules, tmp_path):
    settings = {"objectives.sites.hill.at": [12, 1] if rules == "grid" else [3, 12]}
    settings |= {"objectives.target": 4, "objectives.sites.hill.worth": 2}
    game = play(tutorial(tmp_path, rules), 2, blue="greedy", settings=settings)
    assert (game.result.winner, game.result.reason) == ("red", "objectives")
    assert [side for _, side in by_round(game.events, "scored")].count("red") == 2


@BOTH
def test_a_save_keeps_the_score_and_the_reinforcements_to_come(rules, tmp_path):
    game, chooser = fracas.new_game(tutorial(tmp_path, rules), 3), fracas.bot("scripted", 3)
    while game.round < 3 or game.question.kind != "place":
        game.answer(chooser.choose(game))
    game.save(tmp_path / "save.json")
    twin = fracas.load(tmp_path / "save.json")
    while game.question:
        answer = str(chooser.choose(game))
        game.answer(answer)
        twin.answer(answer)
    assert twin.result == game.result
    assert twin.events[-20:] == game.events[-20:]
