import pytest
from support.brawls import brawl
from support.checker import check_random_game, play_out

import fracas
from fracas.api.rolls import awaited_roll
from fracas.formats.content import shipped


@pytest.mark.parametrize("dice", ["seeded", "manual"])
@pytest.mark.parametrize("scenario", shipped("scenario"))
def test_any_scenario_can_be_tracked(scenario, dice):
    check_random_game(fracas.new_game(scenario, 1, dice=dice, tracker=True), 1)


@pytest.mark.parametrize("seed", range(6))
def test_any_power_can_be_tracked(seed):
    check_random_game(brawl(seed, tracker=True), seed)


@pytest.mark.parametrize("scenario", ["horde", "hunt", "cull"])
def test_typed_dice_leave_the_generator_alone_and_every_roll_is_explained(scenario):
    game = fracas.new_game(scenario, 2, dice="manual", tracker=True)
    rng = game.referee.battle.answers.rng
    untouched = rng.copy()

    def check(game):
        roll = awaited_roll(game.referee)
        assert (roll is not None) == (game.question.kind == "roll")
        assert roll is None or f"roll {game.question.dice}d6" in roll.prompt

    play_out(game, 2, check)
    assert rng.below(10**9) == untouched.below(10**9)


def test_a_scenario_file_cannot_choose_the_tracker():
    with pytest.raises(fracas.BadInput, match="chosen as a game starts"):
        fracas.new_game("horde", settings={"tracker": True})
