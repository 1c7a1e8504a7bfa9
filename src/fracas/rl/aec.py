"""A scenario as a PettingZoo environment. The agents are the sides, and a step is one answer."""

import operator
import os
import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv

from fracas.api.game import Game
from fracas.api.starting import find_setup, start
from fracas.core.errors import BadInput, unknown
from fracas.draw import svg
from fracas.rl.encoding import Encoding

Observation = dict[str, Any]
RENDER_MODES = ["human", "ansi", "svg"]


class FracasEnv(AECEnv[str, Observation, Any], EzPickle):  # type: ignore[misc]
    """`game` is the one being played. It keeps its events only if `record`."""

    def __init__(
        self,
        scenario: str | os.PathLike[str],
        settings: Mapping[str, object] | None = None,
        *,
        render_mode: str | None = None,
        record: bool = False,
    ) -> None:
        EzPickle.__init__(self, scenario, settings, render_mode=render_mode, record=record)
        if render_mode not in (None, *RENDER_MODES):
            raise BadInput(unknown("render mode", render_mode, RENDER_MODES))
        self._setup = setup = find_setup(scenario, settings)
        self._record = record
        self._seeds = random.Random()
        self.render_mode: str | None = None
        self.metadata = {
            "name": f"fracas_{setup.document['id']}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.game: Game = start(setup, record=record)
        self.encoding = Encoding(self.game)
        self._sides = self.game.sides
        self.possible_agents = [self._sides[side] for side in setup.players]
        self.action_spaces = {
            agent: spaces.Discrete(self.encoding.codes) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.encoding.high, dtype=np.int16),
                action_mask=spaces.Box(0, 1, (self.encoding.codes,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()
        self.render_mode = render_mode

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the dice of `fracas.new_game`, and decides the unseeded games after it."""
        game_seed = self._seeds.getrandbits(96) if seed is None else seed
        self.game = start(self._setup, game_seed, record=self._record)
        self._seeds.seed(operator.index(game_seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self.catch_up()

    def observe(self, agent: str) -> Observation:
        encoding, game = self.encoding, self.game
        is_asked = agent == self.agent_selection
        return {
            "observation": encoding.observe(game, agent),
            "action_mask": encoding.mask(game) if is_asked else np.zeros(encoding.codes, np.int8),
        }

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises `IllegalAnswer`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        else:
            self.game.answer(self.encoding.option(self.game, action))
            self.catch_up()

    def catch_up(self) -> None:
        """Call this after playing on `game` directly, as for a side that a bot runs."""
        asked = self.game.referee.question
        if asked is None:
            self._settle()
        elif self.encoding.fits(self.game):
            self.agent_selection = self._sides[asked.side]
        else:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _settle(self) -> None:
        result = self.game.result
        assert result is not None
        for agent in self.agents:
            if result.winner is not None:
                self.rewards[agent] = 1.0 if agent == result.winner else -1.0
            self.terminations[agent] = True
            self.infos[agent] = {"winner": result.winner, "reason": result.reason}
        self._accumulate_rewards()

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("render() needs a render_mode, given when the environment is made")
            return None
        text = svg(self.game) if self.render_mode == "svg" else _in_words(self.game)
        if self.render_mode == "human":
            print(text, end="\n\n")
            return None
        return text

    def close(self) -> None:
        """There is nothing to release."""


def _in_words(game: Game) -> str:
    lines = [f"Round {game.round}"]
    for piece in game.pieces.values():
        if piece.at is not None:
            lines.append(f"  {piece.side} {piece.id} at {piece.at}, health {piece.health}")
    return "\n".join([*lines, game.question.prompt if game.question else str(game.result)])
