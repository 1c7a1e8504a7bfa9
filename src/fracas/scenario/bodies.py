"""The fallen leave items that the players can carry off."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.items import ItemKind
from fracas.core.pieces import Piece
from fracas.core.setup import Setup


@final
class Bodies(Block):
    """Each piece of the `source` side leaves one where it stood, whatever killed it."""

    def __init__(self, setup: Setup, source: i64, name: str, title: str, limit: i64) -> None:
        self.source: Final = source
        self.kind: Final = ItemKind(name, title, takers=setup.players, limit=limit)
        setup.add_item_kind(self.kind)

    def piece_removed(self, battle: Battle, piece: Piece, at: i64) -> None:
        if piece.side == self.source:
            battle.drop(battle.new_item(self.kind.name), at)
