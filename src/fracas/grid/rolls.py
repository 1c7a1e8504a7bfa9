"""A figure's rolls, which powers may have rolled again."""

from typing import Final

from mypy_extensions import i64

from fracas.core import dice
from fracas.core.documents import Document
from fracas.grid.figures import Figure
from fracas.grid.power import REROLLS
from fracas.grid.state import GridState

GOOD_FACE: Final = 4
"""Where a die cannot fail, a face below this is worth rolling again."""


def roll(
    battle: GridState,
    figure: Figure,
    purpose: str,
    count: i64,
    needed: i64,
    details: Document | None = None,
) -> i64:
    """The faces that stand. `needed` is the lowest total that succeeds, or 0 if none fails."""
    again = False
    while True:
        faces = battle.throw(purpose, figure.side, count, needed, again)
        if battle.log.on:
            more = {"piece": figure.id, "needed": needed or None} | (details or {})
            battle.log.rolled(purpose, figure.side, faces, needed, more)
        if not _is_rerolled(battle, figure, dice.total(faces) >= (needed or GOOD_FACE)):
            return faces
        again = True


def roll_d6(battle: GridState, figure: Figure, purpose: str) -> i64:
    return roll(battle, figure, purpose, 1, 0)


def passes(battle: GridState, figure: Figure, purpose: str, needed: i64) -> bool:
    return roll(battle, figure, purpose, 1, needed) >= needed


def _is_rerolled(battle: GridState, roller: Figure, good: bool) -> bool:
    for figure in battle.board.figures:
        if figure.has(REROLLS):
            for power in figure.now.powers:
                if power.rerolls(battle, figure, roller, good):
                    return True
    return False
