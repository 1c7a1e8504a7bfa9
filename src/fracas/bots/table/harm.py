"""What a player learns from reading the cards: how hard each piece hits each other."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.scenario.goals import MostItems
from fracas.table.models import Model
from fracas.table.setup import TableSetup
from fracas.table.volley import WHOLE, Volley

SURE: Final = 1000
"""One wound, or a certainty."""
UNKNOWN: Final = -1


@final
class Briefing:
    def __init__(self, setup: TableSetup) -> None:
        self.cards: Final[i64] = len(setup.profiles)
        self._harm = vec[i64]([UNKNOWN] * (2 * len(setup.profiles) ** 2))
        self.last_round: i64 = 0
        """When the items are counted. 0 if the game is not won that way."""
        for block in setup.blocks:
            if isinstance(block, MostItems):
                self.last_round = block.rounds

    def harm(self, attacker: Model, target: Model, melee: bool) -> i64:
        """The mean wounds of one attack in the open, in parts of SURE."""
        if len(attacker.weapons) != len(attacker.card.weapons):
            return _harm(attacker, target, melee)
        index = 2 * (attacker.card.index * self.cards + target.card.index) + i64(melee)
        if self._harm[index] == UNKNOWN:
            self._harm[index] = _harm(attacker, target, melee)
        return self._harm[index]


def _harm(attacker: Model, target: Model, melee: bool) -> i64:
    total: i64 = 0
    for weapon in attacker.weapons:
        if (weapon.range == 0) == melee:
            volley = Volley(attacker, weapon, target.card.armour, melee, False)
            for trait in target.card.traits:
                trait.defend(volley)
            total += volley.expected() * min(volley.wounds_each, target.card.health)
    return total * SURE // WHOLE


def share_lost(harm: i64, victim: Model) -> i64:
    """Roughly how much of a piece that much harm takes, in parts of SURE. Overkill is wasted."""
    return min(harm * SURE // (victim.health_left() * SURE + harm // 2), SURE)


def briefing_of(setup: TableSetup) -> Briefing:
    briefing = setup.bot_tables
    if not isinstance(briefing, Briefing):
        briefing = setup.bot_tables = Briefing(setup)
    return briefing
