"""Figures, their cards and their dials."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fracas.core.fields import Fields
from fracas.core.pieces import Piece, Profile
from fracas.grid.action import Action
from fracas.grid.feats import Feat
from fracas.grid.power import COLOSSAL, EARTHBOUND, GIANT, SYMBOL, TINY, Power

MAX_TOKENS: Final = 2


@final
class Click:
    """One position of a dial. `innate` are the actions that the figure has on every click."""

    def __init__(
        self,
        speed: i64,
        attack: i64,
        defense: i64,
        damage: i64,
        powers: list[Power],
        innate: list[Action],
    ) -> None:
        self.speed: Final = speed
        self.attack: Final = attack
        self.defense: Final = defense
        self.damage: Final = damage
        self.innate: Final = innate
        if any(power.qualities & EARTHBOUND for power in powers):
            powers = [power for power in powers if power.slot != SYMBOL]
        self.powers: Final = vec[Power](powers)
        qualities: i64 = 0
        actions = vec[Action](innate)
        for power in powers:
            qualities |= power.qualities
            for action in power.actions:
                if action not in actions:
                    actions = append(actions, action)
        self.qualities: Final = qualities
        self.actions: Final = actions
        self.has_free_action: Final = any(action.free for action in actions)

    def has_power(self, name: str) -> bool:
        return any(power.name == name for power in self.powers)

    def without(self, name: str) -> "Click":
        return self.having([power for power in self.powers if power.name != name])

    def having(self, powers: list[Power]) -> "Click":
        return Click(self.speed, self.attack, self.defense, self.damage, powers, self.innate)


@final
class Card(Profile):
    def __init__(
        self,
        name: str,
        title: str,
        points: i64,
        reach: i64,
        bolts: i64,
        grenades: i64,
        dial: list[Click],
    ) -> None:
        super().__init__(name, title, points, len(dial))
        self.range: Final = reach
        self.bolts: Final = bolts
        self.grenades: Final = grenades
        """What the figure adds to its force's grenade pool."""
        self.dial: Final = vec[Click](dial)
        self.feats: list[str] = []
        """Those that every figure with this card has."""
        self.traits: list[str] = []
        """The powers that it has as traits."""
        qualities: i64 = 0
        for click in dial:
            qualities |= click.qualities
        self.qualities: Final = qualities
        """All that it has on any click."""

    def can_lose(self, power: Power) -> bool:
        """Whether the power can be countered."""
        return power.counterable and power.name not in self.traits

    def can_take(self, feat: Feat) -> bool:
        return any(feat.needs.met_by(click) for click in self.dial)


@final
@mypyc_attr(acyclic=True)
class Figure(Piece):
    def __init__(self, card: Card, side: i64, index: i64, number: i64) -> None:
        super().__init__(card, side, index, number)
        self.card: Final = card
        self.now: Click = card.dial[0]
        """The click that is showing, less any countered powers, and with the feats that work."""
        self.tokens: i64 = 0
        self.acted = False
        self.rested = True
        """Whether it has gained no token in its side's present turn."""
        self.immune = False
        """Whether it is safe from enemies, having done nothing yet in the first round."""
        self.numb = False
        """Whether its powers are off for the action under way."""

    def fields(self, f: Fields) -> None:
        super().fields(f)
        self.tokens = f.number("tokens", self.tokens)
        self.acted = f.flag("acted", self.acted)
        self.rested = f.flag("rested", self.rested)
        self.immune = f.flag("immune", self.immune)
        if f.reading:
            # Neither outlasts a step.
            self.side, self.numb = self.owner, False

    def showing(self) -> Click:
        """As `now`, which is kept up only on the map. Elsewhere it is the click as printed."""
        dial = self.card.dial
        return self.now if self.is_standing() else dial[min(self.wounds, len(dial) - 1)]

    def has(self, quality: i64) -> bool:
        return self.now.qualities & quality != 0

    def is_safe_from(self, side: i64) -> bool:
        return self.immune and self.side != side

    def size(self) -> i64:
        """0 for a normal figure."""
        return i64(self.has(GIANT)) + i64(self.has(COLOSSAL)) - i64(self.has(TINY))
