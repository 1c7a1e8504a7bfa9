"""One side earns tokens as another's pieces fall."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.items import Item, ItemKind
from fracas.core.pieces import Piece
from fracas.core.setup import Setup


@final
class Loot(Block):
    """A token is won on a d6 roll of `needed` or, if `dropped`, left to be picked up for free."""

    def __init__(
        self,
        setup: Setup,
        side: i64,
        source: i64,
        name: str,
        title: str,
        needed: i64,
        dropped: bool,
    ) -> None:
        self.side: Final = side
        self.source: Final = source
        self.needed: Final = needed
        self.dropped: Final = dropped
        self.token: Final = ItemKind(name, title, takers=[side], free=True)
        setup.add_item_kind(self.token)

    def piece_removed(self, battle: Battle, piece: Piece, at: i64) -> None:
        if piece.side != self.source:
            return
        if self.dropped:
            battle.drop(battle.new_item(self.token.name), at)
        elif battle.passes("loot", self.side, self.needed):
            self._gain(battle)

    def item_taken(self, battle: Battle, item: Item, piece: Piece) -> None:
        if item.kind == self.token.name:
            battle.discard(item)
            self._gain(battle)

    def _gain(self, battle: Battle) -> None:
        battle.sides[self.side].loot += 1
        if battle.log.on:
            battle.log.for_side("loot_gained", self.side, {"amount": 1})
