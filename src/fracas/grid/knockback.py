"""Knock back, and what a figure runs into."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.grid.damage import hurt
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING
from fracas.grid.power import FLIES
from fracas.grid.squares import direction, step
from fracas.grid.state import GridState

COLLISION: Final = 1
FALL: Final = 2


def knock_back(battle: GridState, figure: Figure, origin: i64, squares: i64, side: i64) -> None:
    """Push a figure away from a square. The caller has checked that it can be."""
    dealt = battle.push(figure, origin, squares)
    if dealt:
        cause = "fall" if dealt == FALL else "knock_back"
        hurt(battle, vec[Figure]([figure]), dealt, False, cause, side)


def fall_damage(figure: Figure) -> i64:
    return i64(0) if figure.has(FLIES) else i64(FALL)


def slide(battle: GridState, figure: Figure, origin: i64, squares: i64) -> i64:
    """`push`, on a map."""
    board, ground = battle.board, battle.board.terrain.ground
    away = direction(origin, figure.at)
    path = vec[i64]([figure.at])
    dealt: i64 = 0
    for _ in range(squares):
        here = path[-1]
        ahead = step(here, away)
        if not ground.contains(ahead) or not ground.is_open(here, ahead):
            dealt = COLLISION
        elif ground.level(ahead) < ground.level(here):
            if board.is_free(ahead):
                path = append(path, ahead)
                dealt = fall_damage(figure)
        elif ground.level(ahead) > ground.level(here) or ground.has(ahead, BLOCKING):
            dealt = COLLISION
        elif board.is_free(ahead):
            path = append(path, ahead)
            continue
        break
    if len(path) > 1:
        battle.carry(figure, path, "knock_back")
    return dealt
