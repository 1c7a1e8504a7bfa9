"""The Tracker's roster: every piece in play, and what each side holds."""

from collections import Counter
from dataclasses import dataclass, field

from fracas.core.phrases import counted
from fracas.core.pieces import NOBODY, Piece
from fracas.draw.painter import colour_of
from fracas.grid.figures import Figure
from fracas.grid.power import SLOTS
from fracas.tracker.clerk import name_of
from fracas.web.looks.look import Look
from fracas.web.status import holdings


@dataclass(frozen=True)
class Value:
    """One number of a dial's present click, in its power's colour."""

    slot: str
    number: int
    power: str
    colour: str


@dataclass(frozen=True)
class Tile:
    piece: Piece
    is_spent: bool
    values: list[Value]
    tokens: int
    notes: list[str]


@dataclass(frozen=True)
class Camp:
    title: str
    colour: str
    is_wild: bool
    is_asked: bool
    goes_left: str = ""
    holdings: list[str] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)


def camps(look: Look, asked: int) -> list[Camp]:
    battle, found = look.battle, []
    for side, faction in enumerate(look.setup.factions):
        own = [piece for piece in battle.pieces if piece.side == side and not piece.removed]
        if own or not faction.wild:
            held = [] if faction.wild else holdings(look, side, empty_pools=True)
            goes = "" if battle.over or faction.wild else look.goes_left(side)
            colour, tiles = colour_of(look.setup, side), [_tile(look, piece) for piece in own]
            found.append(
                Camp(faction.title, colour, faction.wild, side == asked, goes, held, tiles)
            )
    return found


def loose_items(look: Look) -> list[str]:
    kinds = look.setup.item_kinds
    lying = Counter(item.kind for item in look.battle.items if item.holder == NOBODY)
    return [f"{kinds[kind].title} on the ground: {count}" for kind, count in lying.items()]


def _tile(look: Look, piece: Piece) -> Tile:
    battle, kinds = look.battle, look.setup.item_kinds
    carried = Counter(kinds[item.kind].title for item in battle.carried(piece))
    notes = [title if n == 1 else f"{title} \u00d7 {n}" for title, n in carried.items()]
    if prey := look.painter.prey(piece):
        notes.append(f"Locked on {name_of(battle, prey)}")
    if piece.free_moves:
        notes.append(counted(piece.free_moves, "free move"))
    if not isinstance(piece, Figure):
        return Tile(piece, look.is_spent(piece), [], 0, notes)
    values = []
    for slot in SLOTS:
        power = next((power for power in piece.now.powers if power.slot == slot), None)
        title, colour = (power.title, power.colour) if power else ("", "")
        values.append(Value(slot, getattr(piece.now, slot), title, colour))
    return Tile(piece, look.is_spent(piece), values, piece.tokens, notes + look.afflictions(piece))
