"""Between a game and a learner's arrays."""

import operator
from typing import Any, SupportsIndex, cast

import numpy as np
from numpy.typing import NDArray

from fracas.api.game import Game
from fracas.api.options import Option
from fracas.api.pieces import with_positions
from fracas.core.choices import NO_CHOICE, NUMBERS
from fracas.core.errors import BadInput, IllegalAnswer, unknown
from fracas.core.referee import Referee
from fracas.core.setup import Setup
from fracas.grid.setup import GridSetup
from fracas.rl.arrays.grid import GridObserver
from fracas.rl.arrays.menu import Menu
from fracas.rl.arrays.observer import Observer
from fracas.rl.arrays.sheet import UNBOUNDED
from fracas.rl.arrays.table import TableObserver
from fracas.scenario.deployment import Deployment
from fracas.scenario.goals import last_round
from fracas.scenario.reinforcements import Reinforcements
from fracas.scenario.spawns import Spawns
from fracas.scenario.terrain import ZonePlacing
from fracas.scenario.waves import Waves
from fracas.table.setup import TableSetup

MOST_CREATURES = 800
"""The rows kept for creatures, where the dice could bring more."""
HALF_WAY = 4
"""The value of an unbounded count that is scaled to a half."""


class Encoding:
    """It serves every game with the same scenario and settings as the one given."""

    def __init__(self, game: Game) -> None:
        battle = with_positions(game.referee.battle)
        if battle.answers.by_hand:
            raise BadInput("a roll has no action code, so a game with manual dice has no encoding")
        self._setup = setup = battle.setup
        self.most_pieces = _most_pieces(setup) or len(battle.pieces)
        self.codes: int = len(setup.tasks) + NUMBERS + setup.place_codes() + self.most_pieces
        """Every option's code is below this."""
        self._sides = {name: side for side, name in enumerate(game.sides)}
        self._observer: Observer = (
            GridObserver(setup, self.most_pieces)
            if isinstance(setup, GridSetup)
            else TableObserver(cast(TableSetup, setup), self.most_pieces)
        )
        self._observer.lay_out()
        sections = self._observer.sections
        self.columns = {name: list(section.columns) for name, section in sections.items()}
        """The names along the last axis of each section."""
        bounds = [np.tile(list(one.columns.values()), one.rows) for one in sections.values()]
        self.high: NDArray[np.int16] = np.concatenate(bounds).astype(np.int16)
        self._unbounded = (self.high == UNBOUNDED).astype(np.float32)
        self._divisors = np.where(self._unbounded, HALF_WAY, self.high).astype(np.float32)
        self._menu: Menu | None = None

    def observe(self, game: Game, side: str) -> NDArray[np.int16]:
        """The position from that side's point of view, as whole numbers from 0 to `high`."""
        if side not in self._sides:
            raise BadInput(unknown("side", side, self._sides))
        referee = self._referee_of(game)
        values = self._observer.observe(referee.battle, referee.question, self._sides[side])
        return np.array(cast(Any, values), np.int16)

    def scaled(self, observation: NDArray[np.int16]) -> NDArray[np.float32]:
        """Each number brought between 0 and 1, as most networks like them."""
        values = observation.astype(np.float32)
        values /= values * self._unbounded + self._divisors
        return values

    def sections(self, observation: NDArray[np.generic]) -> dict[str, NDArray[np.generic]]:
        """An observation, or a batch of them, as its tables."""
        batch = observation.shape[:-1]
        return {
            name: observation[..., one.start : one.end].reshape(*batch, *one.shape, one.width)
            for name, one in self._observer.sections.items()
        }

    def mask(self, game: Game) -> NDArray[np.int8]:
        """1 at the code of each option of the game's question."""
        menu = self._menu_of(self._referee_of(game))
        if menu is None:
            return np.zeros(self.codes, np.int8)
        return np.array(cast(Any, menu.mask), np.int8)

    def option(self, game: Game, code: SupportsIndex) -> Option:
        referee = self._referee_of(game)
        if (menu := self._menu_of(referee)) is None:
            raise IllegalAnswer("the game is over, or has outgrown its rows")
        try:
            choice = menu.choice(operator.index(code))
        except TypeError:
            raise IllegalAnswer(f"an action is a whole number, not {code!r}") from None
        if choice == NO_CHOICE:
            raise IllegalAnswer(f"the mask does not allow action {code} at {game.question}")
        return Option(referee.battle, menu.question, choice)

    def fits(self, game: Game) -> bool:
        """Whether every piece has a row and a code."""
        return len(game.referee.battle.pieces) <= self.most_pieces

    def _referee_of(self, game: Game) -> Referee:
        referee = game.referee
        setup = referee.battle.setup
        if setup is not self._setup:
            if setup.document != self._setup.document or not setup.mapped:
                raise BadInput("this encoding was made for another scenario, or other settings")
            self._setup = setup
        return referee

    def _menu_of(self, referee: Referee) -> Menu | None:
        asked = referee.question
        if asked is None or len(referee.battle.pieces) > self.most_pieces:
            return None
        if self._menu is None or self._menu.question is not asked:
            self._menu = Menu(referee.battle, asked, self.codes)
        return self._menu


def _most_pieces(setup: Setup) -> int:
    """How many can be mustered in a whole game. A piece keeps its row after it falls."""
    pieces = 0
    for block in setup.blocks:
        if isinstance(block, Deployment):
            pieces += sum(len(force.profiles) for force in block.forces)
        elif isinstance(block, Waves):
            pieces += sum(len(wave.profiles) for wave in block.waves[block.first - 1 :])
        elif isinstance(block, Reinforcements):
            pieces += len(block.force.profiles) * len(block.rounds)
        elif isinstance(block, Spawns):
            zones = sum(one.count for one in setup.blocks if isinstance(one, ZonePlacing))
            each_round = (len(block.fixed) + zones) * block.count
            pieces += min(each_round * (last_round(setup) or MOST_CREATURES), MOST_CREATURES)
    return pieces
