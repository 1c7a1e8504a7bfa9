import pytest
from support.grid import click, events, options

import fracas


def duel(*feats, force=("marcus", "drone", "drone"), **more):
    return fracas.new_game("duel", 1, {"red_force": force, "red_feats": feats} | more)


def settle(game, until=lambda game: game.round > 0):
    while not until(game):
        game.answer(game.question.default)
    return game


def taken(game):
    return [(event["piece"], event["feat"]) for event in events(game, "feat_taken")]


def test_a_force_is_built_with_feats_for_particular_figures():
    game = settle(duel("Marcus: Armor Piercing", "drone#2:alias", blue_force=["cole"]))
    assert taken(game) == [("marcus", "armor_piercing"), ("drone-2", "alias")]


@pytest.mark.parametrize(
    ("feats", "why"),
    [
        (["marcus"], "FIGURE:FEAT"),
        (["raam:alias"], "unknown figure"),
        (["drone#3:alias"], "has 2 of drone"),
        (["marcus:protcted"], "unknown feat"),
        (["marcus:alias", "marcus:alias"], "twice"),
        (["marcus:automatic_regeneration"], "needs Regeneration"),
        (["marcus:fortitude", "marcus:protected", "drone:protected"], "41 points, over the 40"),
    ],
)
def test_an_illegal_feat_is_refused_with_the_reason(feats, why):
    with pytest.raises(fracas.BadInput, match=f"sides.red.feats: .*{why}"):
        duel(*feats)


def test_feats_count_in_the_build_total():
    exactly = {"force": ["marcus"], "figures.marcus.points": 392, "blue_force": ["cole"]}
    assert duel("marcus:protected", **exactly).question
    with pytest.raises(fracas.BadInput, match="over the 8 that the figures leave"):
        duel("marcus:armor_piercing", **exactly)


def test_h5_by_default_nobody_has_feats_and_nobody_is_asked():
    game = fracas.new_game("horde", 1)
    settle(game, lambda game: game.round > 0 or game.question.kind == "feat_taker")
    assert (game.round, taken(game)) == (1, [])


def test_h5_a_side_has_fifty_points():
    game = fracas.new_game("horde", 1, {"feats": True})
    settle(game, lambda game: game.question.kind == "feat_taker")
    for answer in ("marcus", "fortitude", "dom", "protected", "cole", "armor_piercing"):
        game.answer(answer)
    assert options(game, "cole") == {"alias", "lucky_break"}
    with pytest.raises(fracas.BadInput, match="over the 50"):
        feats = [f"{name}:fortitude" for name in ("marcus", "dom", "cole")]
        fracas.new_game("horde", 1, {"sides.delta.feats": feats})


def test_h5_delta_chooses_once_and_spends_for_good_and_the_horde_chooses_each_wave():
    frail = {"figures.drone.dial": [click(defense=5)], "length": "four"}
    game, bot = fracas.new_game("horde", 1, {"feats": True} | frail), fracas.bot("scripted", seed=1)
    budgets = []
    while game.question:
        if game.question.kind == "feat_taker" and game.question.asked.amount == 50:
            budgets.append(game.question.side)
        game.answer(bot.choose(game))
    waves = len(events(game, "wave_started"))
    assert (budgets, waves > 1) == (["delta"] + ["horde"] * waves, True)
    spent = [(event["piece"], event["power"]) for event in events(game, "power_used")]
    spent = [use for use in spent if use[1] in ("protected", "alias", "lucky_break")]
    assert len(spent) == len(set(spent)) > 0
