"""Who can be shot at, or singled out by a power."""

from typing import Final

from mypy_extensions import i64

from fracas.grid import sight
from fracas.grid.effects import BARRED, NO_SHOOTING, THIS_TURN, Effect
from fracas.grid.figures import Figure
from fracas.grid.power import FURIOUS, SHARPSHOOTER, SNIPES, STEALTHY
from fracas.grid.squares import distance
from fracas.grid.state import GridState

OUT_OF_RANGE: Final = "it is out of range"
NO_LINE: Final = "the line of fire is blocked"
IMMUNE: Final = "it has not acted yet, and is safe for the first round"


def shooting_obstacle(
    battle: GridState, figure: Figure, target: Figure | None = None
) -> str | None:
    """Why a figure can make no ranged attack, or none at a target, whatever the line of fire."""
    if battle.board.is_based(figure) and not figure.has(FURIOUS):
        if not figure.has(SHARPSHOOTER):
            return "it cannot make a ranged attack while next to an enemy"
        if target is None or not battle.board.adjacent(figure, target):
            return "while next to an enemy, a sharpshooter can shoot only at those next to it"
    return point_blank_obstacle(battle, figure)


def point_blank_obstacle(battle: GridState, figure: Figure) -> str | None:
    """What stops even a ranged attack that can be made from beside an enemy."""
    if figure.has(FURIOUS):
        return "Battle Fury allows no ranged attacks"
    if battle.mapped and battle.stands_in(figure, NO_SHOOTING):
        return "it cannot make a ranged attack out of smoke"
    return None


def sighting_obstacle(
    battle: GridState, figure: Figure, target: Figure, reach: i64, shoots: bool = False
) -> str | None:
    """Why a target is not within range and line of fire."""
    if distance(figure.at, target.at) > reach or reach == 0:
        return OUT_OF_RANGE
    status = battle.board.line_of_fire(figure, target.at)
    if sight.is_blocked(status):
        return NO_LINE
    hides = status == sight.HINDERED and target.has(STEALTHY) and target.side != battle.active
    if hides and not (shoots and figure.has(SNIPES)):
        return "Stealth hides it, since the line of fire is hindered"
    return None


def in_detail(battle: GridState, figure: Figure, square: i64, reason: str | None) -> str | None:
    """A reason with its particulars, which are too slow to work out for every target."""
    if reason == NO_LINE:
        return sight.describe_block(battle.board.trace(figure, square))
    if reason == OUT_OF_RANGE:
        return f"it is out of range, at {distance(figure.at, square)} squares"
    return reason


def slips_away(battle: GridState, attacker: Figure, target: Figure) -> bool:
    """Let a figure that has just been targeted try to bar the attacker for the turn."""
    for power in target.now.powers:
        if power.turns_aside(battle, target, attacker):
            effect = Effect(BARRED, power.name, target, THIS_TURN)
            effect.target = attacker.index
            battle.add_effect(effect)
            return True
    return False
