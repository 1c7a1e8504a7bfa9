"""Whether a state is one that the rules can go on from. Every save is held to this."""

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE, x_of, y_of
from fracas.grid.figures import MAX_TOKENS
from fracas.grid.state import GridState
from fracas.table.state import TableState


class Unsound(ValueError):
    """No game can get into this state."""


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise Unsound(fault)


def require_of(piece: Piece, holds: bool, fault: str) -> None:
    if not holds:
        raise Unsound(f"{piece.id} {fault}")


def check_state(battle: Battle) -> None:
    setup, corner = battle.setup, battle.setup.far_corner()
    sides, pieces = len(battle.sides), len(battle.pieces)
    require(battle.winner < sides and battle.first in setup.players, "no such side")
    areas = max(len(setup.area_names()), 1)
    for side in battle.sides:
        require(0 <= side.area < areas, "a side has no starting area")
        require(min(side.loot, side.grenades) >= 0, "a side has less than nothing")
    for piece in battle.pieces:
        require_of(piece, 0 <= piece.side < sides, "has no side")
        require_of(piece, _is_place(piece.at, corner), "is off the board")
        require_of(piece, not (piece.removed and piece.is_standing()), "is in and out of play")
        require_of(piece, piece.quarry < pieces, "hunts no such piece")
        least = i64(0) if piece.removed else i64(1)
        is_possible = piece.wounds >= 0 and piece.health_left() >= least
        require_of(piece, is_possible, "cannot have so many wounds")
    for item in battle.items:
        if item.kind not in setup.item_kinds:
            raise Unsound(f"unknown item {item.kind!r}")
        if item.holder >= pieces or not _is_place(item.at, corner):
            raise Unsound(f"{item.id} is lost")
    if isinstance(battle, GridState):
        _check_grid(battle, corner)
    if isinstance(battle, TableState):
        _check_table(battle, corner)


def _is_place(place: i64, corner: i64) -> bool:
    return place == NOWHERE or (x_of(place) <= x_of(corner) and 0 <= y_of(place) <= y_of(corner))


def _check_grid(battle: GridState, corner: i64) -> None:
    figures, pieces = battle.board.figures, len(battle.pieces)
    require(battle.active < len(battle.sides), "no such side")
    are_apart = battle.board.occupied.size() == len(figures)
    require(are_apart or not battle.mapped, "two figures share a square")
    for figure in figures:
        require_of(figure, 0 <= figure.tokens <= MAX_TOKENS, "cannot have so many tokens")
    for taken in battle.feats:
        if not (taken.name in battle.grid.feats and 0 <= taken.holder < pieces):
            raise Unsound(f"the feat {taken.name!r} is unknown, or nobody's")
    for effect in battle.effects:
        is_known = effect.owner != NOBODY and max(effect.owner, effect.target) < pieces
        if not (is_known and _is_place(effect.at, corner)):
            raise Unsound(f"an effect of {effect.source!r} is lost")


def _check_table(battle: TableState, corner: i64) -> None:
    require(battle.active < len(battle.pieces), "no such piece is active")
    for feature in battle.features:
        is_sound = feature.at != NOWHERE and 0 <= feature.wounds <= feature.shape.health
        require(is_sound and _is_place(feature.at, corner), "a piece of terrain is lost")
