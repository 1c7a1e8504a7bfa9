"""Effects that last: changed values, countered powers, markers on the map."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.fields import Fields, Record
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE

# Kinds of effect
MODIFIER: Final = "modifier"
"""The `target`'s value named by `detail` changes by `amount`."""
COUNTERED: Final = "countered"
"""The `target` cannot use the power named by `detail`."""
BARRED: Final = "barred"
"""The `target` cannot attack the owner."""
USED: Final = "used"
"""The owner has had its one use of the source."""
TAGGED: Final = "tagged"
"""A grenade has stuck to the `target`."""
HINDERING_MARK: Final = "hindering"
BLOCKING_MARK: Final = "blocking"

# What the `detail` of a hindering marker or a tag may add
NO_SHOOTING: Final = "no_shooting"
POOR_AIM: Final = "poor_aim"
BURSTS: Final = "bursts"

# How long an effect lasts
THIS_TURN: Final = "this_turn"
NEXT_TURN: Final = "next_turn"
"""Until its side's next turn begins."""
SUSTAINED: Final = "sustained"
"""As NEXT_TURN, but only while its owner can use the power that is its source."""


@final
@mypyc_attr(acyclic=True)
class Effect(Record):
    def __init__(
        self, kind: str = "", source: str = "", owner: Piece | None = None, lasts: str = ""
    ) -> None:
        self.kind = kind
        self.source = source
        self.owner: i64 = NOBODY if owner is None else owner.index
        self.lasts = lasts
        self.target: i64 = NOBODY
        self.at: i64 = NOWHERE
        self.detail = ""
        self.amount: i64 = 0

    def fields(self, f: Fields) -> None:
        self.kind = f.text("kind", self.kind)
        self.source = f.text("source", self.source)
        self.owner = f.number("owner", self.owner)
        self.lasts = f.text("lasts", self.lasts)
        self.target = f.number("target", self.target)
        self.at = f.number("at", self.at)
        self.detail = f.text("detail", self.detail)
        self.amount = f.number("amount", self.amount)
