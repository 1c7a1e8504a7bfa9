"""All that can be corrected by hand in a position, and how each thing is set."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.answers import Pause
from fracas.core.battle import Battle
from fracas.core.errors import IllegalAnswer
from fracas.core.items import Item, ItemKind
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE, SOMEWHERE
from fracas.grid.figures import MAX_TOKENS, Figure
from fracas.grid.objects import WEIGHTS
from fracas.grid.state import GridState
from fracas.scenario.goals import last_round
from fracas.scenario.loot import Loot
from fracas.scenario.objectives import Objectives
from fracas.scenario.waves import Waves
from fracas.table.models import Model
from fracas.table.state import TableState

CAUSE = "correction"
MOST = 999


@dataclass(frozen=True)
class Entry:
    """One thing that can be corrected. It is a number, unless `sort` says otherwise."""

    what: str
    of: str | None
    """The piece's id or the side's name. None for what belongs to the whole game."""
    title: str
    value: int
    write: Callable[[int], None] = field(repr=False, compare=False)
    least: int = 0
    most: int = MOST
    sort: str = "number"
    """`number`, `flag`, `piece` (by its index) or `place`."""


def entries(battle: Battle) -> list[Entry]:
    found = list(_of_game(battle))
    for side in battle.setup.players:
        found += _of_side(battle, side)
    for piece in battle.pieces:
        found += _of_piece(battle, piece)
    return found


def _attribute(owner: object, name: str, of: str | None, title: str, most: int = MOST) -> Entry:
    return Entry(name, of, title, getattr(owner, name), partial(setattr, owner, name), most=most)


def _counter(battle: Battle, index: int, what: str, of: str | None, title: str, most: int) -> Entry:
    def write(value: int) -> None:
        battle.counters[index] = value

    return Entry(what, of, title, battle.counters[index], write, most=most)


def _of_game(battle: Battle) -> Iterator[Entry]:
    if battle.round:
        last = last_round(battle.setup) or max(MOST, battle.round)
        title = "Turn" if isinstance(battle, TableState) else "Round"
        yield Entry("round", None, title, battle.round, partial(setattr, battle, "round"), 1, last)
    for block in battle.setup.blocks:
        if isinstance(block, Waves) and (number := battle.counters[block.number]):
            start = partial(_start_wave, battle, block)
            yield Entry("wave", None, "Wave", number, start, 1, len(block.waves))
            most = block.stalemate_after - 1
            yield _counter(battle, block.rounds, "wave_rounds", None, "Rounds of this wave", most)
            yield _attribute(battle, "quiet", None, "Quiet rounds", block.withdraw_after)
    if isinstance(battle, GridState) and battle.active != NOBODY:
        yield _attribute(battle, "actions_left", None, "Actions left")
    if isinstance(battle, TableState):
        yield from _of_terrain(battle)
    if not battle.mapped:
        yield from _of_ground(battle)


def _of_terrain(battle: TableState) -> Iterator[Entry]:
    """On a map a fallen wall stays down, since a piece may stand there by now."""
    for number, feature in enumerate(battle.features, 1):
        if feature.shape.health and (feature.health_left() or not battle.mapped):
            title, write = (
                f"Wounds of {feature.shape.title} {number}",
                partial(setattr, feature, "wounds"),
            )
            yield Entry(
                f"terrain_{number}", None, title, feature.wounds, write, most=feature.shape.health
            )


def _of_ground(battle: Battle) -> Iterator[Entry]:
    for kind in battle.setup.item_kinds.values():
        loose = [one for one in battle.items if one.kind == kind.name and one.holder == NOBODY]
        if loose or (kind.takers and not kind.free) or kind.name in _dropped_loot(battle):
            scatter = partial(_set_loose, battle, kind, loose)
            yield Entry(kind.name, None, f"{kind.title} on the ground", len(loose), scatter)


def _dropped_loot(battle: Battle) -> list[str]:
    return [one.token.name for one in battle.setup.blocks if isinstance(one, Loot) and one.dropped]


def _set_loose(battle: Battle, kind: ItemKind, loose: list[Item], count: int) -> None:
    for item in loose[count:]:
        battle.discard(item)
    for _ in range(count - len(loose)):
        battle.drop(battle.new_item(kind.name), SOMEWHERE)


def _start_wave(battle: Battle, block: Waves, number: int) -> None:
    """A wave's number means nothing without its force, so that wave starts afresh."""
    for piece in battle.pieces:
        piece.free_moves = 0
    block.withdraw(battle)
    battle.stop_fighting()
    battle.counters[block.fighting], battle.counters[block.number] = 0, number
    battle.then(block.arrive, number)


def _of_side(battle: Battle, side: int) -> Iterator[Entry]:
    name, stores = battle.setup.factions[side].name, battle.sides[side]
    for block in battle.setup.blocks:
        if isinstance(block, Loot) and block.side == side:
            yield _attribute(stores, "loot", name, block.token.title)
        if isinstance(block, Objectives):
            yield _counter(battle, block.scores[side], "score", name, "Score", MOST)
    if isinstance(battle, GridState):
        yield _attribute(stores, "grenades", name, "Grenades")


def _of_piece(battle: Battle, piece: Piece) -> Iterator[Entry]:
    id, health = piece.id, piece.profile.health
    if not (piece.is_standing() or piece.health_left() == 0):
        return
    wound = partial(_set_wounds, battle, piece)
    yield Entry("wounds", id, "Wounds", piece.wounds, wound, most=health)
    if isinstance(piece, Figure):
        yield Entry("click", id, "Click", piece.wounds + 1, lambda n: wound(n - 1), 1, health + 1)
    fall = "Knocked out" if isinstance(piece, Figure) else "Destroyed"
    yield _flag("out", id, fall, piece.removed, lambda out: wound(health - (not out)))
    if piece.removed:
        return
    if battle.mapped:
        yield Entry("at", id, "Position", piece.at, partial(_move, battle, piece), sort="place")
    if piece.wild:
        lock = partial(_lock, battle, piece)
        yield Entry("locked_on", id, "Locked on", piece.quarry, lock, sort="piece")
        return
    if isinstance(piece, Figure):
        yield _attribute(piece, "tokens", id, "Action tokens", MAX_TOKENS)
        yield _flag("acted", id, "Has acted", piece.acted, partial(setattr, piece, "acted"))
    elif (
        isinstance(piece, Model) and battle.round and cast(TableState, battle).active != piece.index
    ):
        activate = partial(setattr, piece, "activated")
        yield _flag("acted", id, "Has acted", piece.activated, activate)
    if piece.free_moves:
        yield _attribute(piece, "free_moves", id, "Free moves")
    yield from _of_items(battle, piece)


def _flag(what: str, of: str, title: str, value: bool, write: Callable[[bool], None]) -> Entry:
    return Entry(what, of, title, int(value), lambda n: write(bool(n)), most=1, sort="flag")


def _of_items(battle: Battle, piece: Piece) -> Iterator[Entry]:
    """Loot is a side's, and is never held. An object is picked up only by the rules."""
    held = [item.kind for item in battle.carried(piece)]
    for name, kind in battle.setup.item_kinds.items():
        count = held.count(name)
        if name in WEIGHTS or kind.free or (kind.takers and piece.side not in kind.takers):
            most = count
        else:
            most = kind.limit or MOST
        if most:
            give = partial(_set_held, battle, piece, kind)
            yield Entry(name, piece.id, kind.title, count, give, most=most)


def _set_held(battle: Battle, piece: Piece, kind: ItemKind, count: int) -> None:
    held = [item for item in battle.carried(piece) if item.kind == kind.name]
    for item in held[count:]:
        battle.discard(item)
    for _ in range(count - len(held)):
        battle.grant(piece, kind.name)


def _lock(battle: Battle, creature: Piece, index: int) -> None:
    if index != NOBODY and (battle.pieces[index].wild or not battle.pieces[index].is_standing()):
        raise IllegalAnswer("a creature can lock on only to a player's piece that is on the table")
    creature.quarry = index


def _set_wounds(battle: Battle, piece: Piece, wounds: int) -> None:
    if piece.removed:
        _bring_back(battle, piece)
    battle.heal(piece, piece.wounds - wounds, CAUSE)
    # The caller has switched the generator off, so a roll for loot is left out.
    with suppress(Pause):
        battle.wound(piece, wounds - piece.wounds, CAUSE, piece.side)


def _bring_back(battle: Battle, piece: Piece) -> None:
    piece.at = _last_place(battle, piece) if battle.mapped else SOMEWHERE
    piece.removed = False
    battle.log.moved(piece, vec[i64]([piece.at]), CAUSE)


def _last_place(battle: Battle, piece: Piece) -> int:
    """Where it fell or, if that is taken or not on record, in its starting area."""
    path = [
        event.get("to") or event["at"]
        for event in battle.log.events
        if event.get("piece") == piece.id
        and (event["type"] == "entered" or (event["type"] == "moved" and event["to"]))
    ]
    place = battle.setup.place_of(*map(float, path[-1])) if path else NOWHERE
    if _obstacle(battle, piece, place):
        room = battle.overflow_places(piece)
        if room.is_empty():
            raise IllegalAnswer("there is no room for it")
        place = room.at(0)
    return place


def _move(battle: Battle, piece: Piece, place: int) -> None:
    if obstacle := _obstacle(battle, piece, place):
        raise IllegalAnswer(obstacle)
    path, piece.at = vec[i64]([piece.at, place]), place
    battle.log.moved(piece, path, CAUSE)


def _obstacle(battle: Battle, piece: Piece, place: int) -> str | None:
    if place == NOWHERE:
        return "that is not on the board"
    if isinstance(battle, TableState) and isinstance(piece, Model):
        others = vec[Model]([model for model in battle.models if model is not piece])
        return battle.crowding(place, piece.radius, others)
    if isinstance(battle, GridState) and not battle.board.is_free(place):
        return "that square is taken, or is blocking terrain"
    return None
