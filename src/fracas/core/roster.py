"""Who is in a game and what they hold. It knows nothing of distances."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.events import Log
from fracas.core.fields import Fields, Record
from fracas.core.items import Item, ItemKind
from fracas.core.pieces import NOBODY, Piece, Profile
from fracas.core.places import NOWHERE
from fracas.core.setup import Setup
from fracas.core.sides import Side


class Roster(Record):
    def __init__(self, setup: Setup) -> None:
        self.setup: Final = setup
        self.log: Final = Log(setup)
        self.sides: Final = vec[Side]([Side() for _ in setup.factions])
        self.pieces = vec[Piece]()
        """Every piece mustered so far, in order."""
        self.items: list[Item] = []
        self.items_made: i64 = 0

    def fields(self, f: Fields) -> None:
        f.length("sides", len(self.sides))
        for index in range(len(self.sides)):
            f.enter("sides", index)
            self.sides[index].fields(f)
            f.leave()
        count = f.length("pieces", len(self.pieces))
        if count < len(self.pieces):
            self.pieces = self.pieces[:count]
        elif len(self.pieces) == 0 and f.ledger is None:
            self.pieces = vec[Piece](capacity=count)
        for index in range(count):
            if not f.skips(index < len(self.pieces) and self.pieces[index].removed):
                f.enter("pieces", index)
                self._identify(f, index).fields(f)
                f.leave()
        self.items = f.records("items", self.items, Item)
        self.items_made = f.number("items_made", self.items_made)

    def _identify(self, f: Fields, index: i64) -> Piece:
        """Visit which piece this is, and muster it if this roster does not have it yet."""
        names = self.setup.profile_names
        if index == len(self.pieces):
            profile = self.setup.profiles[f.entry("profile", 0, names)]
            return self.muster(profile, f.number("side", 0))
        piece = self.pieces[index]
        if f.whole:
            f.entry("profile", piece.profile.index, names)
            f.number("side", piece.owner)
        return piece

    def make_piece(self, profile: Profile, side: i64, index: i64, number: i64) -> Piece:
        """A rule set makes its own sort of piece."""
        return Piece(profile, side, index, number)

    def muster(self, profile: Profile, side: i64) -> Piece:
        """Add a piece to a side, off the table."""
        number: i64 = 1
        for index in range(len(self.pieces) - 1, -1, -1):
            if self.pieces[index].profile is profile:
                number = self.pieces[index].number + 1
                break
        piece = self.make_piece(profile, side, len(self.pieces), number)
        piece.wild = self.setup.factions[side].wild
        self.pieces = append(self.pieces, piece)
        return piece

    def standing(self, side: i64) -> vec[Piece]:
        return vec[Piece]([p for p in self.pieces if p.side == side and p.is_standing()])

    def is_wiped_out(self, side: i64) -> bool:
        for index in range(len(self.pieces) - 1, -1, -1):
            if self.pieces[index].side == side and not self.pieces[index].removed:
                return False
        return True

    def new_item(self, kind: str) -> Item:
        self.items_made += 1
        item = Item(kind, self.items_made)
        self.items.append(item)
        return item

    def grant(self, piece: Piece, kind: str) -> None:
        """Give a piece a new item, such as a weapon that the rule set knows by that name."""
        self.new_item(kind).holder = piece.index

    def drop(self, item: Item, at: i64) -> None:
        item.holder = NOBODY
        item.at = at
        self.log.item_dropped(item)

    def hand(self, item: Item, piece: Piece) -> None:
        item.holder = piece.index
        item.at = NOWHERE
        self.log.item_taken(item, piece)

    def discard(self, item: Item) -> None:
        self.items.remove(item)

    def carried(self, piece: Piece) -> list[Item]:
        return [item for item in self.items if item.holder == piece.index]

    def held(self, piece: Piece, kind: str) -> Item | None:
        for item in self.items:
            if item.holder == piece.index and item.kind == kind:
                return item
        return None

    def may_hold(self, piece: Piece, kind: ItemKind) -> bool:
        """Whether the piece is allowed one more of these. One under another's control is not."""
        if piece.side not in kind.takers or piece.side != piece.owner:
            return False
        room = kind.limit
        if room:
            for item in self.items:
                if item.holder == piece.index and item.kind == kind.name:
                    room -= 1
        return room > 0 or kind.limit == 0

    def items_held(self, side: i64, kind: str) -> i64:
        count: i64 = 0
        for item in self.items:
            if (
                item.holder != NOBODY
                and self.pieces[item.holder].side == side
                and item.kind == kind
            ):
                count += 1
        return count

    def shed(self, piece: Piece) -> None:
        """A piece that leaves the table drops what others could take, and loses the rest."""
        for item in self.carried(piece):
            if self.setup.item_kinds[item.kind].takers:
                self.drop(item, piece.at)
            else:
                self.discard(item)
