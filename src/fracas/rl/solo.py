"""One side against bots, as a Gymnasium environment."""

import os
from collections.abc import Mapping
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from fracas.api.bots import bot
from fracas.api.game import Game
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.rl.aec import RENDER_MODES, FracasEnv

ID = "fracas/Solo-v0"
Scaled = NDArray[np.float32]
Info = dict[str, Any]


class SoloEnv(gymnasium.Env[Scaled, Any], EzPickle):
    """An action that `action_masks` forbids loses the game, as in PettingZoo's board games."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        scenario: str | os.PathLike[str],
        settings: Mapping[str, object] | None = None,
        side: str | None = None,
        opponent: str = "scripted",
        render_mode: str | None = None,
    ) -> None:
        EzPickle.__init__(self, scenario, settings, side, opponent, render_mode)
        self._env = FracasEnv(scenario, settings, render_mode=render_mode)
        sides = self._env.possible_agents
        self.side = sides[0] if side is None else side
        if self.side not in sides:
            raise BadInput(unknown("side", side, sides))
        self.opponent = opponent
        self._seat_bots(0)
        self.render_mode = render_mode
        self.encoding = self._env.encoding
        self.action_space = self._env.action_space(self.side)
        self.observation_space = gymnasium.spaces.Box(0, 1, self.encoding.high.shape, np.float32)

    @property
    def game(self) -> Game:
        return self._env.game

    def action_masks(self) -> NDArray[np.bool_]:
        return self.encoding.mask(self.game).view(np.bool_)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Scaled, Info]:
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(2**63)) if seed is None else seed
        self._env.reset(game_seed)
        self._seat_bots(game_seed)
        return self._wait_for_turn(), self._info()

    def step(self, action: Any) -> tuple[Scaled, float, bool, bool, Info]:
        env, side, is_illegal = self._env, self.side, False
        if self._is_on():
            try:
                env.step(action)
            except IllegalAnswer:
                is_illegal = True
                self.game.concede(side)
                env.catch_up()
        observation = self._wait_for_turn()
        reward = -1.0 if is_illegal else env.rewards[side]
        info = self._info() | ({"illegal_action": True} if is_illegal else {})
        return observation, reward, env.terminations[side], env.truncations[side], info

    def render(self) -> Any:
        return self._env.render()

    def _seat_bots(self, seed: int) -> None:
        seats = enumerate(self._env.possible_agents)
        self._bots = {
            side: bot(self.opponent, seed, seat=seat) for seat, side in seats if side != self.side
        }

    def _is_on(self) -> bool:
        return not (self._env.terminations[self.side] or self._env.truncations[self.side])

    def _wait_for_turn(self) -> Scaled:
        env = self._env
        while env.agent_selection != self.side and self._is_on():
            env.game.answer(self._bots[env.agent_selection].choose(env.game))
            env.catch_up()
        return self.encoding.scaled(self.encoding.observe(env.game, self.side))

    def _info(self) -> Info:
        return self._env.infos[self.side] | {"action_mask": self.encoding.mask(self.game)}


gymnasium.register(ID, "fracas.rl.solo:SoloEnv")


def gym_env(
    scenario: str | os.PathLike[str],
    settings: Mapping[str, object] | None = None,
    *,
    side: str | None = None,
    opponent: str = "scripted",
    render_mode: str | None = None,
) -> SoloEnv:
    """The learner plays `side`, by default the first, and `opponent` plays every other."""
    given = {"scenario": scenario, "settings": settings, "side": side, "opponent": opponent}
    return cast(SoloEnv, gymnasium.make(ID, render_mode=render_mode, **given).unwrapped)  # type: ignore[arg-type]
