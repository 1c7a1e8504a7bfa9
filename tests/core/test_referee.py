"""A pause is a state and a tape, so a game can be saved or copied at any question."""

import random

import pytest
from support.brawls import brawl
from support.checker import play_out, reloaded, state

import fracas


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("renew", [reloaded, fracas.Game.copy])
def test_saving_or_copying_at_every_question_ends_the_same(seed, renew):
    game, rng = brawl(seed), random.Random(seed)
    while game.question:
        game = renew(game)
        game.answer(rng.choice(game.question.options))
    assert state(game) == state(play_out(brawl(seed), seed))
