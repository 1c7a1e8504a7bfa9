"""What a power can do to the rules. The powers themselves are in `powers/`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from fracas.core.named import Named

if TYPE_CHECKING:
    from fracas.grid.action import Action
    from fracas.grid.attack import Attack
    from fracas.grid.figures import Figure
    from fracas.grid.state import GridState

# The values of a figure. A standard power sits in the slot of one of the first four.
SPEED: Final = "speed"
ATTACK: Final = "attack"
DEFENSE: Final = "defense"
DAMAGE: Final = "damage"
RANGE: Final = "range"
SLOTS: Final = (SPEED, ATTACK, DEFENSE, DAMAGE)
TEAM: Final = "team"
"""The slot of a team ability, which is on no click and cannot be countered."""
SYMBOL: Final = "symbol"
"""The slot of a combat symbol's ability, which is on every click."""
FEAT: Final = "feat"

# Qualities that rules test for with `figure.has`. They are flags so that a power which
# nobody has costs nothing.
STEADFAST: Final = 1 << 0
"""Cannot be knocked back."""
STEALTHY: Final = 1 << 1
STICKY: Final = 1 << 2
"""Hard to break away from, and stops every enemy that comes next to it."""
FURIOUS: Final = 1 << 3
PRECISE: Final = 1 << 4
LENDS_DEFENSE: Final = 1 << 5
AIDS_DAMAGE: Final = 1 << 6
REROLLS: Final = 1 << 7
STARTS_TURN: Final = 1 << 8
SEES_IN_SMOKE: Final = 1 << 9
FLIES: Final = 1 << 10
SWIMS: Final = 1 << 11
EARTHBOUND: Final = 1 << 12
STRONG: Final = 1 << 13
CARRIES: Final = 1 << 14
UNWIELDY: Final = 1 << 15
"""Cannot be carried."""
TINY: Final = 1 << 16
GIANT: Final = 1 << 17
"""Giant or larger."""
COLOSSAL: Final = 1 << 18
SHARPSHOOTER: Final = 1 << 19
SNIPES: Final = 1 << 20
TRICK_SHOT: Final = 1 << 21
PIERCES: Final = 1 << 22
FORTIFIED: Final = 1 << 23
LUCKY: Final = 1 << 24
DEFLECTS: Final = 1 << 25
CANCELS: Final = 1 << 26
TIRELESS: Final = 1 << 27
"""Can take a second token without pushing damage."""


class Power(Named):
    """Each hook does nothing until a power overrides it. `figure` is the power's owner."""

    def __init__(
        self,
        name: str,
        title: str,
        slot: str,
        colour: str,
        help: str,
        qualities: i64 = 0,
        actions: list[Action] | None = None,
    ) -> None:
        super().__init__(name, title, help)
        self.slot: Final = slot
        self.colour: Final = colour
        self.qualities: Final = qualities
        self.actions: Final[list[Action]] = actions or []
        self.counterable = slot not in (TEAM, FEAT)
        self.optional = False
        """Whether it changes an attack only when the attacker says so."""
        self.joins = ""
        """The kind of action that it can change, if only one."""
        for action in self.actions:
            action.power = action.power or name
            action.help = action.help or help

    # On its owner's turn

    def start_turn(self, battle: GridState, figure: Figure) -> None:
        """Called if the power has STARTS_TURN."""

    def resists_pushing(self, battle: GridState, figure: Figure) -> bool:
        """A power that overrides this has TIRELESS."""
        return False

    def after_action(self, battle: GridState, figure: Figure, action: Action) -> None:
        """The figure's action has resolved, token and pushing included."""

    def rerolls(self, battle: GridState, figure: Figure, roller: Figure, good: bool) -> bool:
        """Called if the power has REROLLS: whether a roll, `good` for the roller, is made again."""
        return False

    # When its owner attacks, in order

    def after_roll(self, battle: GridState, attack: Attack, needed: i64) -> None:
        """Called if the power has LUCKY. `needed` is the lowest total that hits anyone."""

    def after_hit(self, battle: GridState, attack: Attack) -> None:
        """Somebody is hit, and the damage is yet to be shared out."""

    def after_sharing(self, battle: GridState, attack: Attack) -> None:
        """The damage is shared out, and yet to be dealt."""

    def after_damage(self, battle: GridState, attack: Attack) -> None:
        """The damage is taken, and knock back is yet to come."""

    def damage_aid(self, attack: Attack) -> i64:
        """Called if the power has AIDS_DAMAGE: the bonus to an adjacent friend's attack."""
        return 0

    # When its owner is attacked, in order

    def turns_aside(self, battle: GridState, figure: Figure, attacker: Figure) -> bool:
        """Whether the attacker may not target the figure after all."""
        return False

    def defense_bonus(self, close: bool) -> i64:
        return 0

    def evades(self, battle: GridState, figure: Figure) -> bool:
        return False

    def scapegoat(self, battle: GridState, figure: Figure, dealt: i64, side: i64) -> Figure:
        """Called if the power has DEFLECTS: who is dealt the damage that `side` is dealing."""
        return figure

    def cancels(self, battle: GridState, figure: Figure) -> bool:
        """Called if the power has CANCELS: whether an attack's damage is not taken at all."""
        return False

    def protection(self, dealt: i64, penetrating: bool) -> i64:
        """How much of the damage it is sure to stop."""
        return 0

    def protect(self, battle: GridState, figure: Figure, dealt: i64, penetrating: bool) -> i64:
        """How much of the damage it stops this time."""
        return self.protection(dealt, penetrating)
