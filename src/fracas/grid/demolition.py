"""Destroying blocking terrain, walls and objects. An attack on any is aimed at a square."""

from typing import Final

from librt.vecs import append
from mypy_extensions import i64

from fracas.core.places import NOWHERE, y_of
from fracas.grid import objects, sight
from fracas.grid.board import Board
from fracas.grid.effects import BLOCKING_MARK, HINDERING_MARK
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING, OBJECT
from fracas.grid.squares import distance
from fracas.grid.state import GridState
from fracas.grid.terrain import BREACH_EAST, BREACH_SOUTH, RUBBLE, change

DESTROYS: Final = 3
"""The damage that destroys terrain."""


def wall_before(board: Board, origin: i64, square: i64) -> i64:
    """If a wall on its near edge is what a square stands for: the square on this side of it."""
    near = sight.last_before(origin, square)
    return (
        near
        if near != NOWHERE and board.terrain.ground.wall_between(near, square)
        else i64(NOWHERE)
    )


def can_smash(board: Board, origin: i64, square: i64, what: i64 = BLOCKING | OBJECT) -> bool:
    """Whether a square next to another stands for a wall between them, or holds `what`."""
    if distance(origin, square) != 1:
        return origin == square and board.terrain.ground.has(square, what & OBJECT)
    return wall_before(board, origin, square) != NOWHERE or (
        board.terrain.ground.has(square, what) and board.terrain.adjacent(origin, square)
    )


def can_blast(board: Board, figure: Figure, square: i64) -> bool:
    """For a square that is in range."""
    at_wall = wall_before(board, figure.at, square) != NOWHERE
    is_solid = at_wall or board.terrain.ground.has(square, BLOCKING | OBJECT)
    return is_solid and not sight.is_blocked(board.trace(figure, square, at_wall)[0])


def destroy(battle: GridState, origin: i64, square: i64) -> None:
    near = wall_before(battle.board, origin, square)
    if near == NOWHERE and not battle.board.terrain.ground.has(square, BLOCKING):
        objects.use_up(battle, battle.object_at(square))
        return
    if battle.log.on:
        beside = None if near == NOWHERE else battle.setup.point(near)
        battle.log.add("terrain_destroyed", {"at": battle.setup.point(square), "wall_to": beside})
    if near != NOWHERE:
        breach = BREACH_EAST if y_of(near) == y_of(square) else BREACH_SOUTH
        battle.ruins = append(battle.ruins, change(min(near, square), breach))
    elif not _break_marker(battle, square):
        battle.ruins = append(battle.ruins, change(square, RUBBLE))
    battle.apply_effects()


def _break_marker(battle: GridState, square: i64) -> bool:
    """A blocking marker leaves debris, which goes when the marker would have."""
    for effect in battle.effects:
        if effect.at == square and effect.kind == BLOCKING_MARK:
            effect.kind = HINDERING_MARK
            return True
    return False
