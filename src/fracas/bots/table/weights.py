"""What a script cares about on the open table, in thousandths of one item held at the end."""

from dataclasses import dataclass
from typing import Final, final

from fracas.table.geometry import BDD


@final
@dataclass
class TableStyle:
    """The weights in which one script differs from another. A share is out of 1,000."""

    hunts_from: int = 1
    """Before this round it cares for nothing but harming the other player."""

    # What things are worth
    patience: int = 40
    """How much less pressing it is to pick an item up, for each turn that is left."""
    carried: int = 1400
    """An item on a piece that falls: one side loses it, and the other may well get it."""
    service: int = 300
    """What a piece of 100 points is worth for each turn that it has left."""
    caution: int = 1000
    malice: int = 1000
    """The shares of those two that count for its own pieces, and for the enemy's."""
    our_kill: int = 600
    their_kill: int = 75
    """A creature, by whether we or they are nearer to where its body would lie."""
    pest: int = 45
    shielding: int = 110
    """For each item on a friend that the target could strike."""

    # Where to go
    promise: int = 1350
    """The share of a goal that being near it is worth. It stands for all that follows too."""
    stride: int = 2000
    """A goal is worth half as much at this share of a move."""
    stalking: int = 600
    waiting: int = 200
    """The pull of a creature, and of a spawning zone."""
    raiding: int = 2100
    """The pull of each item on an enemy that has one wound left."""
    bullying: int = 45
    """The pull of any other enemy."""
    stand_off: int = 27 * BDD // 10
    watch: int = 4 * BDD
    """How near a shooter wants to be to its prey, and anyone to a spawning zone."""
    pile: int = 7 * BDD
    """Items and creatures this near a goal are shared among those who go for it."""

    # The chance that an enemy picks on a piece or on a carrier, and that a creature does
    stray_fire: int = 60
    aimed_fire: int = 190
    hunger: int = 470

    # Deployment
    posts: int = 6
    """How many random spots it weighs for each piece."""
    elbow_room: int = 2 * BDD
    lure: int = 0
    """The pull of the places that creatures come from."""

    sitings: int = 0
    """How many random spots it weighs for a spawning zone. With 0 it takes any."""
    edge: int = 0
    """The pull on a zone of whichever edge has more near it already."""

    # Who acts first, once the loose items are seen to
    orders: bool = False
    """Whether the weights below decide that, in place of the army's list."""
    prey_first: int = 0
    rival_first: int = 0
    """For each BDD nearer to a creature, and to another player's piece."""
    laden_first: int = 0
    wounded_first: int = 0
    fast_first: int = 0
    """For each item that it holds, each wound, and each BDD of its move."""
    busy_first: int = 0
    """For having a creature near at all."""

    whim: int = 0
    """The share by which it may misjudge a goal or a target, to propose others than the best."""


USUAL: Final = TableStyle()
