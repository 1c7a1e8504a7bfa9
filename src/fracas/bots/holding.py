"""Which objective a piece should go for, on either rule set."""

from typing import Final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.pieces import Piece
from fracas.grid.squares import distance
from fracas.scenario.objectives import Site, objectives_of

STRIDE: Final = 6.0
"""A site this far off is worth half as much."""


def site_for(battle: Battle, piece: Piece) -> Site | None:
    """The nearest for its worth, counting less those that its friends hold without it."""
    block = objectives_of(battle.setup)
    if block is None:
        return None
    stride = battle.setup.length(STRIDE)
    best: Site | None = None
    most: i64 = -1
    for site in block.sites:
        gap = distance(piece.at, site.at) if piece.is_standing() else i64(0)
        appeal = 1000 * site.worth * stride // (stride + gap)
        if _lead_without(battle, piece, site) > 0:
            appeal //= 4
        if appeal > most:
            best, most = site, appeal
    return best


def _lead_without(battle: Battle, piece: Piece, site: Site) -> i64:
    lead: i64 = 0
    for other in battle.pieces:
        is_there = other.is_standing() and battle.setup.is_within(other.at, site.at, site.radius)
        if is_there and other is not piece:
            lead += i64(1) if other.side == piece.side else i64(-1)
    return lead
