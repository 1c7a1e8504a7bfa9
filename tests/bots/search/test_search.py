"""The search bot, as its users meet it. Its strength is measured by bench/ladder.py."""

import random

import pytest
from support.checker import audit_game, state
from support.grid import drawn, events, figure
from support.inventing import Inventor
from support.manual import tutorial
from support.programs import games_only, sim_json

import fracas
from fracas.api.starting import start
from fracas.core.errors import BadInput

SHORT = {
    "duel": {"red_force": ["cole", "drone"], "blue_force": ["kantus", "mauler"]},
    "hunt": {"points": 150, "turns": 3},
    "horde": {"waves.last": 2},
    "cull": {"rounds": 4},
    "last_stand": {"waves.last": 2},
}


def against_a_passer(game, side, name="search:4"):
    bot = fracas.bot(name, seed=1)
    while question := game.question:
        game.answer(bot.choose(game) if question.side == side else question.default)
    return game


@pytest.mark.parametrize(
    "budget", ["0", "-3", "", "2.5", "1e3", " 7", "many", "100001", "9" * 5000]
)
def test_a_bad_budget_is_refused_with_the_limits(budget):
    with pytest.raises(BadInput, match="a whole number from 1 to 100000"):
        fracas.bot(f"search:{budget}")


def test_a_users_module_called_search_is_still_found(tmp_path):
    (tmp_path / "search.py").write_text(
        "class Meek:\n    def choose(self, game):\n        return game.question.default\n"
    )
    results = sim_json("duel", "-n", 1, "--bot", "red=search:Meek", cwd=tmp_path)
    assert results["wins"] == {"red": 0, "blue": 1}


@pytest.mark.parametrize("name", ["greedy", "scripted", "search"])
@pytest.mark.parametrize("scenario", ["horde", "hunt"])
def test_a_game_with_no_positions_is_refused(name, scenario):
    with pytest.raises(BadInput, match="where pieces stand"):
        fracas.bot(name).choose(fracas.new_game(scenario, tracker=True))


def test_it_finds_the_shot_that_the_script_passes_over():
    """`y` is harmless and nearly down. `x` is on its last click too, and will shoot back."""
    pieces = {
        "a": figure(attack=12, damage=1, range=6, speed=0, clicks=2),
        "x": figure(attack=10, damage=2, defense=14, range=6, speed=0, clicks=1),
        "y": figure(attack=12, damage=4, defense=14, range=0, speed=0, clicks=1),
    }

    def target(name):
        game, bot = drawn("x...a...y", **pieces), fracas.bot(name, seed=1)
        while not events(game, "action"):
            game.answer(bot.choose(game))
        return events(game, "action")[0]["targets"]

    assert (target("scripted"), target("search")) == (["y"], ["x"])


@pytest.mark.parametrize("scenario", ["duel", "hunt"])
def test_it_neither_sees_the_dice_to_come_nor_touches_the_game(scenario):
    game, script = fracas.new_game(scenario, 5, SHORT[scenario]), fracas.bot("scripted", 5)
    while game.question and game.round < 4:
        if game.question.kind == "piece":
            before = state(game), game.referee.battle.answers.rng.state()
            choice = fracas.bot("search:6", seed=1).choose(game)
            assert before == (state(game), game.referee.battle.answers.rng.state())
            assert fracas.bot("search:6", seed=1).choose(game.copy(seed=99)) == choice
        game.answer(script.choose(game))


@pytest.mark.slow
def test_a_budget_gives_the_same_games_for_any_workers(tmp_path):
    options = ["duel", "-n", 2, "--seed", 4, "--set", "blue_force=drone,mauler"]
    options += ["--bot", "red=search:4", "--events"]
    one, two = (sim_json(*options, tmp_path / str(n), "--workers", n) for n in (1, 2))
    assert games_only(one) == games_only(two)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


@pytest.mark.parametrize("scenario", SHORT)
def test_seated_or_asked_it_plays_the_same_game(scenario):
    game = fracas.new_game(scenario, 2, SHORT[scenario])
    bots = {side: fracas.bot("search:3", 2, seat=seat) for seat, side in enumerate(game.sides)}
    while game.question:
        game.answer(bots[game.question.side].choose(game))
    seated = audit_game(game.referee.battle.setup, 2, "search:3").battle
    assert [(p.at, p.wounds) for p in seated.pieces] == [
        (p.at, p.wounds) for p in game.referee.battle.pieces
    ]


@pytest.mark.parametrize("scenario", SHORT)
def test_any_question_can_be_its_first_with_typed_dice_and_after_anyones_answers(scenario):
    game = fracas.new_game(scenario, 3, SHORT[scenario], dice="manual")
    chance, script, kinds = random.Random(3), fracas.bot("scripted", 3), set()
    while game.question and game.actions < 30:
        kinds.add(game.question.kind)
        choice = fracas.bot("search:2", seed=chance.randrange(99)).choose(game)
        assert game.why_not(choice) is None
        game.answer(chance.choices([script.choose(game), game.question.default], [9, 1])[0])
    assert {"piece", "roll"} <= kinds


@pytest.mark.parametrize(
    ("scenario", "side"),
    [
        ("duel", "red"),
        ("horde", "delta"),
        pytest.param("horde", "horde", marks=pytest.mark.slow),
        ("last_stand", "garrison"),
    ],
)
def test_it_wins_against_a_side_that_only_passes(scenario, side):
    settings = SHORT[scenario] if side != "horde" else {}
    game = against_a_passer(fracas.new_game(scenario, 3, settings), side)
    assert game.result.winner == side


@pytest.mark.parametrize("rules", ["grid", "table"])
def test_it_goes_for_the_objective_in_a_users_scenario(rules, tmp_path):
    game = against_a_passer(fracas.new_game(tutorial(tmp_path, rules), 1), "red")
    assert game.result.winner == "red"
    assert events(game, "scored", side="red")


def test_it_fights_two_rivals():
    pieces = [
        {"id": side, "side": side, "at": at, "range": 6, "dial": figure(damage=3)["dial"][:3]}
        for side, at in {"red": [0, 0], "blue": [11, 0], "green": [6, 7]}.items()
    ]
    game = fracas.position({"rules": "grid", "map": ["." * 12] * 8, "pieces": pieces})
    assert against_a_passer(game, "red").result.winner == "red"


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["invented grid", "invented table"])
@pytest.mark.parametrize("seed", range(6))
def test_it_answers_legally_in_invented_scenarios(kind, seed):
    game, bot = start(Inventor(seed).setup(kind), seed), fracas.bot("search:3", seed)
    while game.question and game.actions < 60:
        choice = bot.choose(game)
        assert game.why_not(choice) is None
        game.answer(choice)
