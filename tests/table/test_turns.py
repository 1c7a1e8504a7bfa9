import pytest
from support.grid import events, refused
from support.table import MISSES, blue, deployed, finish_turn, red, table


def activations(game):
    return [event["piece"] for event in events(game, "activated")]


def test_t5_a_roll_off_picks_who_starts_turn_1():
    for seed in range(6):
        game = deployed(seed)
        last = events(game, "rolled", purpose="roll_off")[-2:]
        assert game.events.index(events(game, "entered")[-1]) < len(game.events) - 3
        assert game.question.side == max(last, key=lambda roll: sum(roll["dice"]))["side"]


def test_t5_players_alternate_and_whoever_finishes_first_starts_the_next_turn():
    game = table(red("a", 1, 1), red("b", 2, 1), red("c", 3, 1), blue("x", 20, 20))
    game.do("b", "move", to=[2, 2])
    refused(game, "not that side's turn", "a", "move", to=[1, 2])
    game.do("x", "move", to=[20, 21])
    refused(game, "activated this turn", "b", "move", to=[2, 3])
    game.do("c", "move", to=[3, 2])
    game.do("a", "move", to=[1, 2])
    game.answer("done")
    assert activations(game) == ["b", "x", "c", "a"]
    assert (game.round, game.question.side) == (3, "blue")


def test_t5_ending_the_turn_early_does_not_jump_the_queue():
    game = table(red("a", 1, 1), red("b", 2, 1), red("c", 3, 1), blue("x", 9, 9), blue("y", 8, 9))
    finish_turn(game)
    assert activations(game) == ["a", "x", "b", "y", "c"]
    assert (game.question.side, game.actions) == ("blue", 0)


MOVE, BACK = ("move", {"to": [5, 6]}), ("move", {"to": [5, 5]})
SHOOT, TAKE = ("attack", {"dice": MISSES}), ("pick_up", {})


@pytest.mark.parametrize("orders", [(MOVE, SHOOT), (SHOOT, MOVE), (MOVE, BACK), (TAKE, MOVE)])
def test_t6_one_move_and_one_tactical_action_in_either_order(orders):
    game = table(red("a", 5, 5), blue("x", 9, 5), bodies=[[5, 5.5]])
    for kind, details in orders:
        game.do("a", kind, **details)
    assert game.actions == 2
    refused(game, "both its actions", "a", "move", to=[4, 5])
    refused(game, "tactical action", "a", "attack", dice=MISSES)


def test_t6_there_is_only_one_tactical_action_and_staying_put_is_not_counted():
    game = table(red("a", 5, 5), blue("x", 9, 5), bodies=[[5, 5.5]])
    game.do("a", "attack", dice=MISSES)
    refused(game, "tactical action", "a", "pick_up")
    game.do("a", "move", to=[5, 5])
    assert game.actions == 1
