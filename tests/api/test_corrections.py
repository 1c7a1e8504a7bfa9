import random

import pytest
from support.web import figure, model

import fracas
from fracas.audit.state import check_state


def skirmish(**options):
    pieces = [figure("x", "red", [0, 0]), figure("y", "blue", [4, 0]), figure("z", "blue", [4, 1])]
    return fracas.position({"rules": "grid", "map": [".....#"] * 2, "pieces": pieces}, **options)


def fighting(scenario, **settings):
    game, bot = fracas.new_game(scenario, 1, settings), fracas.bot("scripted", seed=1)
    while not game.round:
        game.answer(bot.choose(game))
    return game


def test_a_correction_sets_the_number_and_is_logged():
    game = skirmish()
    fracas.correct(game, "click", 3, of="y")
    assert game.pieces["y"].wounds == 2
    (logged,) = [event for event in game.events if event["type"] == "corrected"]
    assert (logged["of"], logged["from"], logged["to"]) == ("y", "1", "3")


def test_a_piece_is_moved_knocked_out_and_brought_back_where_it_fell():
    game = skirmish()
    fracas.correct(game, "at", "C2", of="y")
    fracas.correct(game, "out", 1, of="y")
    assert game.pieces["y"].at is None
    fracas.correct(game, "out", 0, of="y")
    assert (game.pieces["y"].at, game.pieces["y"].health) == ([2, 1], 1)


@pytest.mark.parametrize(
    ("what", "value", "of", "reason"),
    [
        ("tokens", 3, "x", "from 0 to 2"),
        ("tokens", "1", "x", "whole number"),
        ("token", 1, "x", "tokens"),
        ("tokens", 1, "w", "piece or side"),
        ("at", "E1", "x", "taken"),
        ("at", "F1", "x", "blocking"),
        ("at", [1e300, 0], "x", "not on the board"),
    ],
)
def test_a_bad_correction_says_why_and_changes_nothing(what, value, of, reason):
    game = skirmish()
    before = list(game.events)
    with pytest.raises(fracas.FracasError, match=reason):
        fracas.correct(game, what, value, of)
    assert (game.events, game.pieces["x"].at, game.pieces["x"].tokens) == (before, [0, 0], 0)


def test_bases_cannot_be_made_to_overlap():
    pieces = [model("x", "red", [2, 2]), model("y", "blue", [6, 2])]
    game = fracas.position({"rules": "table", "pieces": pieces})
    with pytest.raises(fracas.IllegalAnswer):
        fracas.correct(game, "at", [5.9, 2], of="x")
    fracas.correct(game, "at", [5, 2], of="x")
    assert game.pieces["x"].at == [5, 2]


def test_a_wall_that_is_given_all_its_wounds_no_longer_blocks():
    wall = {"points": [[4, 0], [4.5, 0], [4.5, 9], [4, 9]], "kinds": ["blocking"], "wounds": 2}
    pieces = [model("x", "red", [3, 2]), model("y", "blue", [6, 2])]
    game = fracas.position({"rules": "table", "pieces": pieces, "terrain": [wall | {"armour": 3}]})
    with pytest.raises(fracas.IllegalAnswer):
        game.do("x", "attack", targets=["y"], dice=[1, 1])
    fracas.correct(game, "terrain_1", 2)
    game.do("x", "attack", targets=["y"], dice=[1, 1])
    assert game.actions == 1


def test_an_attack_goes_on_through_a_correction_that_does_not_touch_it():
    game = skirmish(dice="manual")
    for answer in ("x", "ranged", "y"):
        if not game.why_not(answer):
            game.answer(answer)
    fracas.correct(game, "wounds", 1, of="z")
    game.answer([3, 4])
    assert (game.pieces["y"].wounds, game.pieces["z"].wounds) == (2, 1)


def test_knocking_out_the_last_locust_ends_the_wave_and_rolls_for_nothing():
    game = fighting("horde")
    for id in ("drone-1", "drone-2"):
        fracas.correct(game, "out", 1, of=id)
    assert [event["wave"] for event in game.events if event["type"] == "wave_ended"] == [1]
    assert "loot" not in [event.get("purpose") for event in game.events]


def test_setting_the_wave_brings_on_its_force():
    game, bot = fighting("horde"), fracas.bot("scripted", seed=1)
    fracas.correct(game, "wave", 3)
    while game.question.kind != "piece":
        game.answer(bot.choose(game))
    horde = [piece.id for piece in game.pieces.values() if piece.side == "horde" and piece.at]
    assert sorted(id.split("-")[0] for id in horde) == ["drone", "drone", "drone", "kantus"]


@pytest.mark.parametrize("scenario", ["horde", "hunt", "duel", "cull", "last_stand"])
@pytest.mark.parametrize("tracker", [False, True])
def test_a_game_survives_any_corrections(scenario, tracker, tmp_path):
    chance, made = random.Random(1), 0
    game = fracas.new_game(scenario, 1, dice="manual", tracker=tracker)
    for _ in range(250):
        if game.result:
            break
        game.answer(chance.choice(game.question.options))
        if (entries := fracas.correctable(game)) and chance.random() < 0.3:
            entry = chance.choice(entries)
            value = {
                "place": [chance.randrange(12), chance.randrange(12)],
                "piece": chance.choice([None, *game.pieces]),
            }.get(entry.sort, chance.randint(entry.least, min(entry.most, entry.value + 2)))
            try:
                fracas.correct(game, entry.what, value, entry.of)
                made += 1
            except fracas.IllegalAnswer:
                pass
            check_state(game.referee.battle)
    game.save(tmp_path / "save.json")
    assert fracas.load(tmp_path / "save.json").events == game.events
    assert made > 3
