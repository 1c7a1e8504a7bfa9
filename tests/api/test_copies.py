"""A copy is opened only when it is first used, and none of that may show."""

import random

import pytest
from support.brawls import brawl
from support.checker import reloaded, state

import fracas

STARTS = {
    "brawl": lambda: brawl(3),
    "brawl by hand": lambda: brawl(4, dice="manual"),
    "horde": lambda: fracas.new_game("horde", 5),
    "hunt": lambda: fracas.new_game("hunt", 6, {"points": 200}),
}


def seen(game):
    question = game.question
    return state(game), question and (question.prompt, str(question.default))


@pytest.mark.parametrize("start", STARTS)
def test_a_family_of_copies_plays_as_if_each_had_been_saved_and_loaded(start):
    rng, game = random.Random(start), STARTS[start]()
    for _ in range(30):
        game.answer(rng.choice(game.question.options))
    # Each game has a double that is never copied, and the options that it could be given.
    family = [(game, reloaded(game), game.question.options)]
    for _ in range(250):
        number = rng.randrange(len(family))
        game, double, options = family[number]
        deed = rng.choice(["copy", "answer", "answer", "type", "look"])
        if deed == "copy":
            family.append((game.copy(), reloaded(double), options))
        elif deed == "look":
            assert seen(game) == seen(double)
        elif double.question:
            index = rng.randrange(len(double.question.options))
            text = str(double.question.options[index])
            game.answer(options[index] if deed == "answer" else text)
            double.answer(text)
            family[number] = (game, double, game.question and game.question.options)
            len(family[number][2] or ())  # Listed now, since a question lasts until it is answered.
        del family[:-5]
    assert [seen(game) for game, _, _ in family] == [seen(double) for _, double, _ in family]


def test_a_copy_can_take_the_originals_option_in_the_middle_of_a_step():
    game, rng, interruptions = brawl(1), random.Random(1), 0
    while game.question and interruptions < 25:
        option, twin = rng.choice(game.question.options), game.copy()
        interrupted = game.referee.in_step
        game.answer(option)
        if interrupted:
            interruptions += 1
            twin.answer(option)
            assert seen(twin) == seen(game)
    assert interruptions == 25


def test_a_copy_is_not_touched_by_what_is_done_to_the_original_before_it_is_opened():
    game = fracas.new_game("duel", 1)
    events, before = game.events, seen(reloaded(game))
    twins = [game.copy(), game.copy().copy()]
    events.clear()
    game.concede("red")
    assert [seen(twin) for twin in twins] == [before, before]
    assert game.copy().result.winner == "blue"


def test_copies_of_one_moment_roll_their_own_dice():
    def played(game):
        bot = fracas.bot("greedy", 1)
        for _ in range(120):
            game.answer(bot.choose(game))
        return game.events

    game = fracas.new_game("duel", 1)
    same, fresh, again = game.copy(), game.copy(seed=2), game.copy(seed=2).copy()
    assert played(same) == played(game) != played(fresh) == played(again)
