import pickle
import random
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support.manual import tutorial
from support.programs import PROJECT, run

import fracas
from fracas.formats.content import shipped

SMALL = PROJECT / "examples/small_duel.toml"
# They advise on names and on the dictionary that PettingZoo's own board games observe with.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")


def any_action(env, rng):
    return rng.choice(np.flatnonzero(env.observe(env.agent_selection)["action_mask"]))


def play(env, rng):
    """Each agent's last reward, and whether it was cut short."""
    endings = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        if terminated or truncated:
            endings[agent] = (reward, truncated)
        else:
            assert reward == 0
        env.step(None if agent in endings else any_action(env, rng))
    return endings


@pytest.mark.slow
@pytest.mark.parametrize("scenario", shipped("scenario"))
def test_pettingzoo_accepts_each_shipped_scenario(scenario):
    api_test(fracas.rl.env(scenario), num_cycles=60)
    seed_test(lambda: fracas.rl.env(scenario), num_cycles=40)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["grid", "table"])
def test_pettingzoo_accepts_a_users_own(rules, tmp_path):
    path = tutorial(tmp_path, rules)
    api_test(fracas.rl.env(path, {"objectives.rounds": 3}), num_cycles=300)
    seed_test(lambda: fracas.rl.env(path))


def test_it_plays_the_game_of_the_same_seed_and_rewards_its_winner():
    env, game = fracas.rl.env(SMALL, record=True), fracas.new_game(SMALL, 4)
    bot = fracas.bot("greedy", 1)
    env.reset(seed=4)
    while game.question:
        assert env.agent_selection == game.question.side
        option = bot.choose(game)
        env.step(option.code)
        game.answer(option)
    assert env.game.events == game.events
    loser = {"red": "blue", "blue": "red"}[game.result.winner]
    assert play(env, None) == {game.result.winner: (1, False), loser: (-1, False)}
    assert env.agents == []


def test_a_draw_rewards_nobody():
    env = fracas.rl.env("hunt", {"turns": 1, "points": 200})  # No creature comes, so no body falls.
    env.reset(seed=1)
    assert play(env, random.Random(1)) == {"red": (0, False), "blue": (0, False)}


def test_one_seed_decides_a_series_of_different_games():
    def series():
        env = fracas.rl.env(SMALL)
        env.reset(seed=np.int64(3))
        for _ in range(3):
            env.reset()
            yield tuple(env.game.referee.battle.answers.rng.state())

    assert list(series()) == list(series())
    assert len(set(series())) == 3


def test_only_the_agent_that_is_asked_has_actions():
    env = fracas.rl.env(SMALL)
    env.reset(seed=1)
    allowed = {agent: env.observe(agent)["action_mask"].sum() for agent in env.agents}
    assert allowed.pop(env.agent_selection) == 2
    assert list(allowed.values()) == [0]


@pytest.mark.parametrize("action", [0, -1, 10**30, None, 1.5, "west"])
def test_a_forbidden_action_changes_nothing(action):
    env = fracas.rl.env(SMALL)
    env.reset(seed=1)
    asked = env.game.referee.question
    with pytest.raises(fracas.IllegalAnswer, match="action"):
        env.step(action)
    assert env.game.referee.question is asked


def test_a_game_that_outgrows_its_rows_is_truncated(monkeypatch):
    monkeypatch.setattr("fracas.rl.encoding.MOST_CREATURES", 2)
    env = fracas.rl.env("hunt", {"points": 200})
    env.reset(seed=1)
    assert play(env, random.Random(1)) == {"red": (0, True), "blue": (0, True)}
    assert env.observe("red") in env.observation_space("red")


def test_it_renders_and_pickles(capsys):
    env = pickle.loads(pickle.dumps(fracas.rl.env(SMALL, render_mode="ansi")))
    env.reset(seed=1)
    assert env.render().endswith("choose a starting area.")
    assert fracas.rl.env(SMALL, render_mode="svg").render().startswith("<svg")
    fracas.rl.env(SMALL, render_mode="human").reset()
    assert capsys.readouterr().out.count("Round 0") == 1
    with pytest.raises(fracas.BadInput, match="render mode"):
        fracas.rl.env(SMALL, render_mode="rgb_array")


def test_without_the_extra_it_says_what_to_install():
    hide = "import sys; sys.modules['pettingzoo'] = None; import fracas; "
    assert run([sys.executable, "-c", hide + "fracas.new_game('duel')"]).returncode == 0
    assert 'pip install ".[rl]"' in run([sys.executable, "-c", hide + "fracas.rl.env"]).stderr
