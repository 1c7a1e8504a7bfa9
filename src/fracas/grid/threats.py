"""Whom a figure could attack from another square, and which squares it threatens."""

from mypy_extensions import i64

from fracas.grid.action import Action
from fracas.grid.figures import Figure
from fracas.grid.grenades import Grenade
from fracas.grid.power import FURIOUS
from fracas.grid.powers.shapes import MoveThenStrike
from fracas.grid.powers.speed import Rush
from fracas.grid.squares import distance
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.turns import actions_of


def strikes_after(battle: GridState, figure: Figure, move: Action | None) -> list[Strike]:
    """The attacks that a move brings with it. After any other, all that are aimed at figures."""
    if isinstance(move, MoveThenStrike):
        return [move.strike]
    if isinstance(move, Rush):
        return [a for a in figure.now.actions if isinstance(a, Strike) and a.kind == move.grants]
    actions = actions_of(battle, figure)
    return [a for a in actions if isinstance(a, Strike) and not isinstance(a, Grenade)]


def threatened(battle: GridState, figure: Figure) -> set[int]:
    """The squares that one action could attack, grenades aside. Figures block no line here."""
    squares: set[int] = set()
    _add_reach(battle, figure, [figure.at], strikes_after(battle, figure, None), squares)
    for move in figure.now.actions:
        if isinstance(move, (Rush, MoveThenStrike)):
            origins = list(move.destinations(battle, figure).listed())
            _add_reach(battle, figure, origins, strikes_after(battle, figure, move), squares)
    return squares


def _add_reach(
    battle: GridState, figure: Figure, origins: list[int], strikes: list[Strike], squares: set[int]
) -> None:
    terrain = battle.board.terrain
    arm: i64 = 0
    shot: i64 = 0
    for strike in strikes:
        if strike.ranged and not figure.has(FURIOUS):
            shot = max(shot, strike.range(battle, figure))
        if strike.close:
            arm = max(arm, strike.arm(figure))
    for origin in origins:
        near = terrain.within(max(arm, shot), origin)
        near.exclude(terrain.blocking)
        for square in near.listed():
            if square in squares or square == origin:
                continue
            if shot == 0 and distance(origin, square) == 1:
                reaches = terrain.adjacent(origin, square)
            else:
                reaches = terrain.sees(origin, square)
            if reaches:
                squares.add(square)
