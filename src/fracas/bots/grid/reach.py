"""What one figure could do to another, judged from the dials alone."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.bots.grid import weights
from fracas.bots.grid.worth import BLADES, THROWS, blow, has, throws_of_at_least
from fracas.grid import sight
from fracas.grid.figures import Figure
from fracas.grid.power import FURIOUS, STEALTHY
from fracas.grid.powers import POWERS
from fracas.grid.squares import distance
from fracas.grid.state import GridState
from fracas.grid.values import halved

CHARGE: Final = POWERS["charge"]
RUNNING_SHOT: Final = POWERS["running_shot"]
CLOSE_EXPERT: Final = POWERS["close_combat_expert"]
RANGED_EXPERT: Final = POWERS["ranged_combat_expert"]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Reach:
    """How far a figure's attacks carry, and their mean worth against one target."""

    def __init__(self, figure: Figure, target: Figure) -> None:
        reach = i64(0) if figure.has(FURIOUS) else figure.card.range
        dash = halved(figure.now.speed)
        close_damage = figure.now.damage + (2 if has(figure, CLOSE_EXPERT) else 0)
        shot_damage = figure.now.damage + (2 if has(figure, RANGED_EXPERT) else 0)
        if has(figure, BLADES):
            close_damage = max(close_damage, 3)
        to_strike = to_shoot = target.now.defense - figure.now.attack
        for power in target.now.powers:
            to_strike += power.defense_bonus(True)
            to_shoot += power.defense_bonus(False)
        # Even an attack that armour will stop is worth something: it may be a critical hit.
        strike = max(blow(target, close_damage, False), weights.CLICK // 4)
        shot = max(blow(target, shot_damage, False), weights.CLICK // 4)
        self.range: Final = reach
        self.charge: Final = dash + 1 if has(figure, CHARGE) else i64(0)
        self.running_shot: Final = dash + reach if reach and has(figure, RUNNING_SHOT) else i64(0)
        self.blow: Final = strike * throws_of_at_least(to_strike) // THROWS
        self.open_shot: Final = shot * throws_of_at_least(to_shoot) // THROWS
        self.hindered_shot: Final = (
            i64(0) if target.has(STEALTHY) else shot * throws_of_at_least(to_shoot + 1) // THROWS
        )

    def farthest(self) -> i64:
        return max(max(self.range, 1), max(self.charge, self.running_shot))

    def shot(self, apart: i64, line: i64) -> i64:
        if apart > self.range or sight.is_blocked(line):
            return 0
        return self.open_shot if line == sight.CLEAR else self.hindered_shot

    def rush(self, apart: i64, walk: i64, line: i64, in_cover: bool) -> i64:
        """The best attack after a half move. Round a corner, some of the move is wasted."""
        worth = self.blow if walk <= self.charge else i64(0)
        if apart <= self.running_shot - (2 if sight.is_blocked(line) else 0):
            worth = max(worth, self.hindered_shot if in_cover else self.open_shot)
        return worth


def farthest_possible(figure: Figure) -> i64:
    """No attack of the figure's, after any half move, reaches farther."""
    return halved(figure.now.speed) + max(figure.card.range, 1)


def nearest_enemy(battle: GridState, figure: Figure) -> Figure:
    """The figure itself, if it has no enemy."""
    nearest = figure
    least: i64 = -1
    for other in battle.board.figures:
        if other.side != figure.side and (least < 0 or distance(figure.at, other.at) < least):
            nearest, least = other, distance(figure.at, other.at)
    return nearest
