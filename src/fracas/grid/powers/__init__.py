"""Every power, team ability and combat symbol, by name. Each module lists its own in `POWERS`."""

from typing import Final

from fracas.grid.power import Power
from fracas.grid.powers import attack, damage, defense, speed, symbols, teams

_STANDARD: Final = speed.POWERS + attack.POWERS + defense.POWERS + damage.POWERS
POWERS: Final[dict[str, Power]] = {
    power.name: power for power in _STANDARD + teams.POWERS + symbols.POWERS
}
