"""What a scenario asks of a side, as far as that changes how it should fight."""

from typing import Final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.scenario.waves import waves_of

EVEN: Final = 0
SURVIVING: Final = 1
"""It has more waves to outlast after this one."""
FINISHING: Final = 2
"""It faces the last wave."""
EXPENDABLE: Final = 3
"""It comes in waves."""


def role_of(battle: Battle, side: i64) -> i64:
    block = waves_of(battle.setup)
    if block is None:
        return EVEN
    if block.side == side:
        return EXPENDABLE
    if battle.counters[block.number] < len(block.waves):
        return SURVIVING
    return FINISHING


def rounds_dragged(battle: Battle, side: i64) -> i64:
    """A wave gains nothing by waiting, and nothing by being shot at from afar."""
    block = waves_of(battle.setup)
    if block is not None and block.side == side:
        return max(battle.quiet, battle.counters[block.rounds] // 2)
    return battle.quiet
