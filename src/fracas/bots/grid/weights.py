"""What a script cares about on the grid. A click of damage is worth about 200.

The numbers come from self-play. A share is out of 100, or of 128 where it is taken per square.
"""

from dataclasses import dataclass
from typing import Final, final

CLICK: Final = 60
FOCUS: Final = 44
"""Times a figure's danger, spread over the clicks that it has left: the nearly dead come first."""
KNOCK_OUT: Final = 15

ALERT: Final = 16
HOLDING: Final = 200
"""For standing on an objective."""
SITE_PULL: Final = 45
"""For each square between a figure and its objective."""
ITEM: Final = 240
IMPATIENCE: Final = 2
"""More pull for each round that the fight has dragged on."""
PATIENCE: Final = 8
"""The number of such rounds after which threats count for nothing."""


@final
@dataclass
class GridStyle:
    """The weights in which one script differs from another."""

    caution: int = 180
    """How much a side minds its own damage, as a share."""

    # What acting costs
    token: int = 13
    second_token: int = 66
    push: int = 299
    """The share of its own lost click that counts against a push."""
    tempo: int = 34
    """What more it costs to spend a turn moving, once an enemy is within ALERT squares."""
    thrift: int = 50
    """The share of a weapon's or grenade's worth that is lost by spending it now."""
    weapon: int = 22
    grenade: int = 361
    restless: int = 60
    """A plain move is looked at only if nothing else is worth this much."""

    # Where to stand
    threat: int = 37
    """The share of the enemy's likely damage that counts against a square."""
    threat_if_pushing: int = 44
    threat_by_rush: int = 331
    prospect: int = 8
    """The share of an attack's worth that a square has for allowing it in a later turn."""
    pull: int = 18
    """For each square between a figure and an enemy that it cannot yet attack."""
    cover: int = 9
    helper: int = 60
    """For standing next to a friend whose power helps, or whom one's own power helps."""
    straying: int = 45
    """For each 8 squares from the middle of the force."""
    stand_off: int = 22
    """How far from the enemy's starting area to wait for it."""
    whim: int = 0
    """The most that a square gains for no reason, so that others than the best are proposed."""

    # Shopping
    worth_a_token: int = 25
    close_weapon_use: int = 65
    long_weapon_use: int = 49
    grenade_per_enemy: int = 26
    healing: int = 37


USUAL: Final = [
    GridStyle(),
    GridStyle(caution=688, pull=0, thrift=100),
    GridStyle(pull=0, thrift=25),
    GridStyle(caution=34, pull=12),
]
"""The scripted bot's style in each of the roles that `bots/roles.py` lists."""
