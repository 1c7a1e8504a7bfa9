"""What the scripted bot cares about. A click of damage is worth about 100.

The numbers come from self-play. Those that scale something else are percentages.
"""

from typing import Final

# Damage
CLICK: Final = 60
FOCUS: Final = 20
"""Times a figure's danger, spread over the clicks that it has left: the nearly dead come first."""
KNOCK_OUT: Final = 60

# How much a side minds its own damage
CAUTION: Final = 100
CAUTION_SURVIVING: Final = 160
"""For a side that has more waves to outlast."""
CAUTION_EXPENDABLE: Final = 50
"""For the side that comes in waves."""

# Acting
TOKEN: Final = 12
"""What it costs to be less ready next turn."""
PUSH: Final = 90
SECOND_TOKEN: Final = 25
WEAPON: Final = 35
GRENADE: Final = 110
ITEM: Final = 250

# Where to stand
THREAT: Final = 50
THREAT_IF_PUSHING: Final = 40
THREAT_BY_RUSH: Final = 80
THREAT_IF_BASED: Final = 30
PROSPECT: Final = 50
PROSPECT_BY_RUSH: Final = 70
PULL: Final = 4
"""For each square between a figure and an enemy that it cannot yet attack."""
PULL_SURVIVING: Final = 0
PULL_EXPENDABLE: Final = 8
IMPATIENCE: Final = 2
"""More pull for each quiet round."""
PATIENCE: Final = 8
"""The quiet rounds after which threats count for nothing."""
COVER: Final = 8
HIGH_GROUND: Final = 5
HELPER: Final = 25
"""For standing next to a friend whose power helps, or whom one's own power helps."""
CROWD: Final = 15
"""For standing next to a friend while the enemy has grenades."""
STAND_OFF: Final = 16
"""How far from the enemy's starting area to wait for it."""

# Shopping
WORTH_A_TOKEN: Final = 22
CLOSE_WEAPON_USE: Final = 70
LONG_WEAPON_USE: Final = 70
GRENADE_PER_ENEMY: Final = 25
HEALING: Final = 50
