"""What to simulate: everything that a worker needs in order to play any game of a run."""

import os
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral

from fracas.api.bots import bot
from fracas.core.errors import BadInput, unknown
from fracas.formats.assembly import assemble
from fracas.formats.resolving import ScenarioFile
from fracas.formats.scenario import Scenario

DEFAULT_BOT = "scripted"
SEED_STEP = 2**32
MOST_GAMES = 1_000_000_000

Settings = Mapping[str, object]
Resolver = Callable[[Settings], Scenario]
Source = str | os.PathLike[str] | Resolver
"""A shipped scenario's id, a file, or something that has already read one."""

Bots = str | Mapping[str, str]
"""One bot for every side, or a bot for each of some sides."""


@dataclass(frozen=True)
class Plan:
    scenario: Scenario
    """Resolved once, so that editing a file does not alter a run."""
    bots: dict[str, str]
    seed: int
    record: bool = False
    statistics: bool = False
    variant: int | None = None
    """Its number among those that are being compared."""

    def seed_of(self, game: int) -> int:
        """Game 0 has the run's own seed. The step keeps runs with near seeds from sharing games."""
        return self.seed + game * SEED_STEP


def resolver(scenario: Source) -> Resolver:
    return scenario if callable(scenario) else ScenarioFile(scenario).resolve


def make_plan(
    scenario: Source,
    settings: Settings | None = None,
    bots: Bots | None = None,
    seed: int | None = None,
) -> Plan:
    """Any mistake in the names, the settings or the seed is found here, before a game is played."""
    resolved = resolver(scenario)(settings or {})
    setup = assemble(resolved)
    seats = _seats([setup.factions[side].name for side in setup.players], bots or {})
    seed = secrets.randbelow(SEED_STEP) if seed is None else seed
    for name in seats.values():
        bot(name, seed)
    return Plan(resolved, seats, int(seed))


def check_count(what: str, count: object, most: int) -> None:
    if not isinstance(count, Integral) or not 1 <= int(count) <= most:
        raise BadInput(f"the number of {what} must be from 1 to {most:,}, not {count!r}")


def _seats(sides: list[str], bots: Bots) -> dict[str, str]:
    """The side `*` stands for all those that are not named."""
    given = bots if isinstance(bots, Mapping) else {"*": bots}
    named = {str(side).lower(): name for side, name in given.items()}
    for side in named:
        if side not in (*sides, "*"):
            raise BadInput(unknown("side", side, sides))
    return {side: named.get(side, named.get("*", DEFAULT_BOT)) for side in sides}
