"""The same event is good or bad by the scenario's goals."""

from support.manual import tutorial

import fracas
from fracas.bots.search.judging import Judge


def at_first_turn(scenario, **settings):
    game, bot = fracas.new_game(scenario, 1, settings), fracas.bot("scripted", 1)
    while game.question.kind != "piece":
        game.answer(bot.choose(game))
    return game.referee.battle


def gain(battle, change, side=0):
    judge = Judge(battle, side)
    before = judge.lead(battle)
    change()
    return judge.lead(battle) - before


def wound(battle, side, amount=1):
    return gain(battle, lambda: battle.wound(battle.standing(side)[0], amount, "test", 1 - side))


def test_in_a_duel_a_wound_for_a_wound_is_even():
    battle = at_first_turn("duel")
    assert Judge(battle, 0).lead(battle) == 0
    assert wound(battle, 1) == -wound(battle, 0) > 0


def test_a_wave_counts_for_more_when_it_is_the_last():
    early, last = at_first_turn("horde", first_wave=6), at_first_turn("horde", first_wave=7)
    assert 0 < wound(early, 1) < wound(last, 1)


def test_a_wound_that_the_next_breather_heals_costs_nothing():
    battle = at_first_turn("horde")
    assert wound(battle, 0) == 0
    assert wound(battle, 0) < 0
    assert wound(at_first_turn("horde", first_wave=7), 0) < 0


def test_in_the_last_turn_of_a_hunt_only_the_bodies_count():
    battle = at_first_turn("hunt", turns=1)
    assert wound(battle, 1) == 0
    assert gain(battle, lambda: battle.grant(battle.standing(0)[0], "body")) > 0
    assert gain(battle, lambda: battle.grant(battle.standing(1)[0], "body")) < 0


def test_a_loose_body_is_good_for_whoever_is_nearer():
    battle = at_first_turn("hunt")
    for side, sign in ((0, 1), (1, -1)):
        at = battle.standing(side)[0].at
        assert sign * gain(battle, lambda at=at: battle.drop(battle.new_item("body"), at)) > 0


def test_standing_on_an_objective_is_good(tmp_path):
    battle = at_first_turn(tutorial(tmp_path, "grid"))
    hill = battle.setup.place_of(11, 7)
    assert gain(battle, lambda: setattr(battle.standing(0)[0], "at", hill)) > 0
