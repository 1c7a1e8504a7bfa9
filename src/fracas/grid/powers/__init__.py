"""Every power and team ability, by name. Each module lists its own in `POWERS`."""

from typing import Final

from fracas.grid.power import Power
from fracas.grid.powers import attack, damage, defense, speed, teams

POWERS: Final[dict[str, Power]] = {
    power.name: power
    for power in speed.POWERS + attack.POWERS + defense.POWERS + damage.POWERS + teams.POWERS
}
