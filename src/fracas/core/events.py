"""What happened, as plain data. The log, animations and statistics are all made from it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core import dice
from fracas.core.documents import Document
from fracas.core.items import Item
from fracas.core.pieces import Piece
from fracas.core.places import NOWHERE
from fracas.core.setup import Setup
from fracas.core.watching import Watcher


def noted(working: list[Document] | None, name: str, value: i64) -> i64:
    """Pass a number on, and add it to the working that a roll's event shows."""
    if working is not None and value:
        working.append({"name": name, "value": value})
    return value


@final
class Log:
    """While it is off, an event costs one test. Callers of `add` make that test themselves."""

    def __init__(self, setup: Setup) -> None:
        self.setup: Final = setup
        self.on = False
        self._earlier: list[Document] | None = None
        self._events: list[Document] = []
        self.watcher: Watcher | None = None
        """It is told even while the log is off."""

    @property
    def events(self) -> list[Document]:
        if self._earlier is not None:
            self.events = self._earlier + self._events
        return self._events

    @events.setter
    def events(self, events: list[Document]) -> None:
        self._earlier, self._events = None, events

    def go_on_from(self, earlier: list[Document]) -> None:
        """Start with another game's events. They are copied only if somebody reads them."""
        self._earlier = earlier

    def count(self) -> i64:
        return len(self._events) + (0 if self._earlier is None else len(self._earlier))

    def first(self, count: i64) -> list[Document]:
        """A new list of so many, which must be all the earlier ones at least."""
        own = self._events[: self._own(count)]
        return own if self._earlier is None else self._earlier + own

    def _own(self, count: i64) -> i64:
        return count if self._earlier is None else count - len(self._earlier)

    def keep(self, count: i64) -> None:
        """Forget what was added since there were so many."""
        del self._events[self._own(count) :]

    def add(self, type: str, fields: Document) -> None:
        self._events.append({"type": type, **fields})

    def side_name(self, side: i64) -> str:
        return self.setup.factions[side].name

    def for_side(self, type: str, side: i64, fields: Document) -> None:
        self.add(type, {"side": self.side_name(side), **fields})

    def entered(self, piece: Piece, more: Document | None = None) -> None:
        if self.on:
            fields: Document = {
                "piece": piece.id,
                "name": piece.profile.title,
                "side": self.side_name(piece.side),
                "points": piece.profile.points,
                "at": self.setup.point(piece.at),
            }
            if piece.wild:
                fields["unit"] = piece.unit
            self.add("entered", fields | (more or {}))

    def activated(self, piece: Piece, hunting: Piece | None = None) -> None:
        if self.on:
            more = {} if hunting is None else {"hunting": hunting.id}
            self.for_side("activated", piece.side, {"piece": piece.id, **more})

    def round_started(self, round: i64) -> None:
        if self.watcher is not None:
            self.watcher.round_started()
        if self.on:
            self.add("round_started", {"round": round})

    def acts(self, piece: Piece, using: str) -> None:
        if self.watcher is not None:
            self.watcher.acts(piece, using)

    def action_ended(self) -> None:
        if self.watcher is not None:
            self.watcher.action_ended()

    def action(self, piece: Piece, kind: str, free: bool, more: Document) -> None:
        side = self.side_name(piece.side)
        self.add("action", {"piece": piece.id, "side": side, "kind": kind, "free": free, **more})

    def moved(self, piece: Piece, path: vec[i64], cause: str) -> None:
        """`path` runs from where the piece was to where it now is."""
        if self.watcher is not None:
            self.watcher.moved(piece)
        if self.on:
            to = None if piece.at == NOWHERE else self.setup.point(piece.at)
            points = [self.setup.point(place) for place in path]
            self.add("moved", {"piece": piece.id, "to": to, "path": points, "cause": cause})

    def rolled(
        self, purpose: str, side: i64, faces: i64, needed: i64, more: Document | None = None
    ) -> None:
        """`needed` is 0 for a roll that cannot fail. Any modifiers add up to it."""
        if self.on:
            fields: Document = {
                "purpose": purpose,
                "dice": dice.unpack(faces),
                "needed": needed if needed or more else None,
                "modifiers": [],
            }
            self.for_side("rolled", side, fields | (more or {}))

    def health(self, type: str, piece: Piece, amount: i64, cause: str) -> None:
        """`type` is `damaged` or `healed`."""
        if self.watcher is not None:
            if type == "damaged":
                self.watcher.damaged(piece, amount)
            else:
                self.watcher.healed(piece, amount, cause)
        if self.on:
            self.add(type, {"piece": piece.id, "amount": amount, "cause": cause})

    def removed(self, piece: Piece) -> None:
        if self.on:
            self.add("removed", {"piece": piece.id})

    def bought(self, side: i64, what: str, cost: i64, piece: Piece | None) -> None:
        if self.watcher is not None:
            self.watcher.bought(what)
        if self.on:
            id = None if piece is None else piece.id
            self.for_side("bought", side, {"what": what, "cost": cost, "piece": id})

    def item_dropped(self, item: Item) -> None:
        if self.on:
            self.add("item_dropped", {"item": item.id, "at": self.setup.point(item.at)})

    def item_taken(self, item: Item, piece: Piece) -> None:
        if self.on:
            self.add("item_taken", {"item": item.id, "piece": piece.id})

    def note(self, rule: str, text: str) -> None:
        if self.on:
            self.add("note", {"rule": rule, "text": text})
