"""Every power, team ability, combat symbol and feat, by name. Each module lists its own."""

from typing import Final

from fracas.grid.power import Power
from fracas.grid.powers import attack, damage, defense, feats, mind, speed, symbols, teams

_STANDARD: Final = speed.POWERS + attack.POWERS + defense.POWERS + damage.POWERS + mind.POWERS
POWERS: Final[dict[str, Power]] = {
    power.name: power
    for power in [*_STANDARD, *teams.POWERS, *symbols.POWERS, *feats.FEATS.values()]
}
