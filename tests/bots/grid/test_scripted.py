"""What a player would expect of a good opponent, in positions with one plainly right answer."""

import pytest
from support.grid import click, drawn, events, figure, where

import fracas


def played(game, bot="scripted"):
    """The game after Red's turn."""
    player = fracas.bot(bot, seed=1)
    while game.question and not events(game, "turn_ended"):
        game.answer(player.choose(game))
    return game


def actions(game):
    return [(event["piece"], event["kind"], event["targets"]) for event in events(game, "action")]


@pytest.mark.parametrize("bot", ["scripted", "greedy"])
def test_fire_goes_to_the_enemy_that_is_nearly_down(bot):
    game = played(drawn("x...a...y", y=figure(click=8)), bot)
    assert actions(game) == [("a", "ranged", ["y"])]


def test_it_pushes_to_finish_off_a_dangerous_enemy_but_not_for_a_scratch():
    dangerous = figure(attack=12, damage=5, defense=13, click=9)
    assert actions(played(drawn("a...x", a=figure(tokens=1), x=dangerous)))
    assert not actions(played(drawn("a...x", a=figure(tokens=1))))


def test_greedy_never_pushes():
    game = drawn("a...x", a=figure("willpower", tokens=1), x=figure(click=9))
    assert not actions(played(game, "greedy"))


def test_willpower_makes_a_second_action_worth_taking():
    assert actions(played(drawn("a...x", a=figure("willpower", tokens=1))))


def test_a_grenade_goes_at_a_group_and_is_kept_from_a_lone_enemy():
    thrower = figure(throws=["frag"])
    group = played(drawn("....x a...y ....z", a=dict(thrower), grenades={"red": 1}))
    assert actions(group) == [("a", "frag", ["x", "y", "z"])]
    alone = played(drawn("a...x", a=figure(throws=["frag"], damage=3), grenades={"red": 1}))
    assert actions(alone) == [("a", "ranged", ["x"])]


def test_the_cog_move_ends_in_cover():
    game = drawn("a.....x ....... .h.....", a=figure(team="cog"))
    assert where(played(game), "a") == "B3"


def test_a_running_shot_ends_in_cover():
    game = drawn(
        "a.........x .h......... ...........", a=figure("running_shot", range=9), x=figure(range=10)
    )
    assert where(played(game), "a") == "B2"
    assert actions(game)[-1] == ("a", "ranged", ["x"])


def test_it_charges():
    game = played(drawn("a..x", a=figure("charge", range=0)))
    assert actions(game) == [("a", "charge", []), ("a", "close", ["x"])]


def test_it_outwits_armour_and_perplexes_damage_before_it_shoots():
    game = drawn("ba..x", a=figure("outwit"), b=figure("perplex", tokens=2), x=figure("toughness"))
    started = events(played(game), "effect_started")
    assert {(event["piece"], event["detail"]) for event in started[:2]} == {
        ("x", "toughness"),
        ("a", "damage"),
    }
    assert actions(game)[2] == ("a", "ranged", ["x"])


def test_it_pierces_armour_where_it_can():
    game = played(
        drawn("a...x", a=figure("penetrating_psychic_blast"), x=figure("invulnerability"))
    )
    assert events(game, "action")[0]["using"] == ["penetrating_psychic_blast"]


def test_it_heals_when_nothing_is_in_reach():
    game = drawn("ab" + "." * 20 + "x", a=figure("support"), b=figure(click=6, tokens=2))
    assert actions(played(game)) == [("a", "support", ["b"])]


def test_a_split_finishes_off_both_targets():
    frail = {"dial": [click(defense=2)]}
    game = drawn("x..a..y", a=figure(bolts=2), x=figure(**frail), y=figure(**frail))
    game.referee.battle.answers.by_hand = True
    bot = fracas.bot("scripted", seed=1)
    while game.question:
        game.answer([3, 4] if game.question.kind == "roll" else bot.choose(game))
    assert game.actions == 1


@pytest.mark.parametrize("bot", ["scripted", "greedy"])
def test_it_gets_round_a_u_shaped_wall_to_beat_a_side_that_only_passes(bot):
    game = drawn(
        """
        .........
        .#####...
        .....#...
        ....a#..x
        .....#...
        .#####...
        .........
        """,
        a=figure(range=0),
        x=figure(clicks=3, range=0),
    )
    player = fracas.bot(bot, seed=1)
    while question := game.question:
        game.answer(player.choose(game) if question.side == "red" else question.default)
    assert game.result.winner == "red"


@pytest.mark.slow
@pytest.mark.parametrize("side", ["delta", "horde"])
def test_it_wins_horde_mode_against_a_side_that_only_passes(side):
    game = fracas.new_game("horde", seed=3, record=False)
    bot = fracas.bot("scripted", seed=3)
    while question := game.question:
        game.answer(bot.choose(game) if question.side == side else question.default)
    assert game.result.winner == side


def test_no_choice_depends_on_the_dice_to_come():
    game = fracas.new_game("duel", seed=5, record=False)
    bot = fracas.bot("scripted", seed=5)
    for seed in range(150):
        first, second = (
            fracas.bot("scripted", seed=1).choose(game.copy(seed + n)) for n in (0, 999)
        )
        assert first == second
        game.answer(bot.choose(game))


def test_with_no_enemy_and_no_starting_areas_it_still_ends_its_turn():
    assert events(played(drawn("a....")), "turn_ended")
