"""What the scripted bot cares about. A click of damage is worth about 200.

The numbers come from self-play. A share is out of 100, or of 128 where it is taken per square.
"""

from typing import Final

# Damage
CLICK: Final = 60
FOCUS: Final = 40
"""Times a figure's danger, spread over the clicks that it has left: the nearly dead come first."""
KNOCK_OUT: Final = 28

# How much a side minds its own damage, as a share
CAUTION: Final = 180
CAUTION_SURVIVING: Final = 380
"""For a side that has more waves to outlast."""
CAUTION_EXPENDABLE: Final = 55
"""For the side that comes in waves."""

# What acting costs
TOKEN: Final = 11
SECOND_TOKEN: Final = 48
PUSH: Final = 200
"""The share of its own lost click that counts against a push."""
TEMPO: Final = 20
"""What more it costs to spend a turn moving, once an enemy is within ALERT squares."""
ALERT: Final = 16
WEAPON: Final = 15
GRENADE: Final = 200

# Where to stand
THREAT: Final = 40
"""The share of the enemy's likely damage that counts against a square."""
THREAT_IF_PUSHING: Final = 50
THREAT_BY_RUSH: Final = 200
PROSPECT: Final = 10
"""The share of an attack's worth that a square has for allowing it in a later turn."""
PULL: Final = 10
"""For each square between a figure and an enemy that it cannot yet attack."""
PULL_SURVIVING: Final = 0
PULL_EXPENDABLE: Final = 8
IMPATIENCE: Final = 2
"""More pull for each round that the fight has dragged on."""
PATIENCE: Final = 8
"""The number of such rounds after which threats count for nothing."""
COVER: Final = 4
HELPER: Final = 100
"""For standing next to a friend whose power helps, or whom one's own power helps."""
STRAYING: Final = 24
"""For each 8 squares from the middle of the force."""
STAND_OFF: Final = 22
"""How far from the enemy's starting area to wait for it."""
ITEM: Final = 240

# Shopping
WORTH_A_TOKEN: Final = 36
CLOSE_WEAPON_USE: Final = 63
LONG_WEAPON_USE: Final = 45
GRENADE_PER_ENEMY: Final = 20
HEALING: Final = 57
