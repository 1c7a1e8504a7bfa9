"""What the scripted bot cares about. A click of damage is worth about 200.

The numbers come from self-play. A share is out of 100, or of 128 where it is taken per square.
"""

from typing import Final

# Damage
CLICK: Final = 60
FOCUS: Final = 44
"""Times a figure's danger, spread over the clicks that it has left: the nearly dead come first."""
KNOCK_OUT: Final = 15

# How much a side minds its own damage, as a share
CAUTION: Final = 180
CAUTION_SURVIVING: Final = 688
"""For a side that has more waves to outlast."""
CAUTION_EXPENDABLE: Final = 34
"""For the side that comes in waves."""

# What acting costs
TOKEN: Final = 13
SECOND_TOKEN: Final = 66
PUSH: Final = 299
"""The share of its own lost click that counts against a push."""
TEMPO: Final = 34
"""What more it costs to spend a turn moving, once an enemy is within ALERT squares."""
ALERT: Final = 16
WEAPON: Final = 22
GRENADE: Final = 361

# Where to stand
THREAT: Final = 37
"""The share of the enemy's likely damage that counts against a square."""
THREAT_IF_PUSHING: Final = 44
THREAT_BY_RUSH: Final = 331
PROSPECT: Final = 8
"""The share of an attack's worth that a square has for allowing it in a later turn."""
PULL: Final = 18
"""For each square between a figure and an enemy that it cannot yet attack."""
PULL_SURVIVING: Final = 0
PULL_EXPENDABLE: Final = 12
IMPATIENCE: Final = 2
"""More pull for each round that the fight has dragged on."""
PATIENCE: Final = 8
"""The number of such rounds after which threats count for nothing."""
HOLDING: Final = 200
"""For standing on an objective."""
SITE_PULL: Final = 45
"""For each square between a figure and its objective."""
COVER: Final = 9
HELPER: Final = 60
"""For standing next to a friend whose power helps, or whom one's own power helps."""
STRAYING: Final = 45
"""For each 8 squares from the middle of the force."""
STAND_OFF: Final = 22
"""How far from the enemy's starting area to wait for it."""
ITEM: Final = 240

# Shopping
WORTH_A_TOKEN: Final = 25
CLOSE_WEAPON_USE: Final = 65
LONG_WEAPON_USE: Final = 49
GRENADE_PER_ENEMY: Final = 26
HEALING: Final = 37
