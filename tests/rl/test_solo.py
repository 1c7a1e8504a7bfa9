import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support.programs import PROJECT

import fracas.rl

SMALL = PROJECT / "examples/small_duel.toml"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("scenario", "side"), [(SMALL, "blue"), ("horde", None), ("hunt", None)])
def test_gymnasium_accepts_it(scenario, side):
    check_env(fracas.rl.gym_env(scenario, side=side, opponent="random"))


@pytest.mark.parametrize("side", ["red", "blue"])
def test_the_learner_answers_for_its_side_alone_and_is_paid_for_a_win(side):
    env, bot = fracas.rl.gym_env(SMALL, side=side, opponent="random"), fracas.bot("scripted", 1)
    _, info = env.reset(seed=1)
    rewards = []
    while env.game.question:
        assert env.game.question.side == side
        assert (info["action_mask"] == env.action_masks()).all()
        observation, reward, terminated, truncated, info = env.step(bot.choose(env.game).code)
        assert observation in env.observation_space
        rewards.append(reward)
    assert (info["winner"], terminated, truncated) == (side, True, False)
    assert (set(rewards[:-1]), rewards[-1]) == ({0}, 1)


def test_a_forbidden_action_loses():
    env = gymnasium.make("fracas.rl:fracas/Solo-v0", scenario=SMALL)
    _, info = env.reset(seed=1)
    _, reward, terminated, _, info = env.step(np.argmin(info["action_mask"]))
    assert (reward, terminated, info["illegal_action"], info["winner"]) == (-1, True, True, "blue")


@pytest.mark.parametrize("given", [{"side": "wild"}, {"opponent": "clever"}])
def test_an_unknown_side_or_bot_is_refused_at_once(given):
    with pytest.raises(fracas.BadInput, match="unknown"):
        fracas.rl.gym_env("hunt", **given)
