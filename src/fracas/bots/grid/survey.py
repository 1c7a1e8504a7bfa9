"""Weighing up squares for a figure: what could hurt it there, and what it could hit."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.bots.grid import weights
from fracas.bots.grid.atlas import CUT_OFF, Atlas, atlas_of
from fracas.bots.grid.stance import WILLPOWER, Stance
from fracas.bots.grid.worth import has, rough
from fracas.core.pieces import NOBODY
from fracas.grid import power, sight
from fracas.grid.action import CLOSE, RANGED
from fracas.grid.figures import MAX_TOKENS, Figure
from fracas.grid.ground import HINDERING, PHASE
from fracas.grid.movement import Move
from fracas.grid.powers import POWERS
from fracas.grid.powers.speed import Rush
from fracas.grid.squares import Squares, distance
from fracas.grid.state import GridState
from fracas.grid.values import halved

HOPELESS: Final = -1_000_000
HELPS: Final = power.AIDS_DAMAGE | power.LENDS_DEFENSE
SUPPORT: Final = POWERS["support"]


@final
class Reach:
    """How far a figure's attacks carry, and what they are worth against one target."""

    def __init__(self, figure: Figure, target: Figure) -> None:
        shoots = figure.card.range > 0 and not figure.has(power.FURIOUS)
        open_shot, hindered_shot = rough(figure, target, False) if shoots else (0, 0)
        charge: i64 = 0
        running_shot: i64 = 0
        for action in figure.now.actions:
            if isinstance(action, Rush):
                if action.grants == CLOSE:
                    charge = halved(figure.now.speed) + 1
                elif shoots:
                    running_shot = halved(figure.now.speed) + figure.card.range
        self.range: Final[i64] = figure.card.range if shoots else 0
        self.charge: Final = charge
        self.running_shot: Final = running_shot
        self.blow: Final = rough(figure, target, True)[0]
        self.open_shot: Final[i64] = open_shot
        self.hindered_shot: Final[i64] = 0 if target.has(power.STEALTHY) else hindered_shot

    def farthest(self) -> i64:
        return max(max(self.range, 1), max(self.charge, self.running_shot))

    def shot(self, apart: i64, line: i64) -> i64:
        if apart > self.range or sight.is_blocked(line):
            return 0
        return self.open_shot if line == sight.CLEAR else self.hindered_shot

    def rush(self, apart: i64, walk: i64, line: i64, in_cover: bool) -> i64:
        """The best attack after a half move. Round a corner, some of the move is wasted."""
        worth: i64 = self.blow if walk <= self.charge else 0
        if apart <= self.running_shot - (2 if sight.is_blocked(line) else 0):
            worth = max(worth, self.hindered_shot if in_cover else self.open_shot)
        return worth


@final
class Survey:
    """Scores for a list of squares. The figure's own square is always among them."""

    def __init__(self, battle: GridState, stance: Stance, figure: Figure, squares: Squares) -> None:
        self.battle: Final = battle
        self.figure: Final = figure
        self.squares: Final = squares.listed()
        count = len(self.squares)
        self.safety: Final = vec[i64]([0] * count)
        self.prospect: Final = vec[i64]([HOPELESS] * count)
        """The worth of what it could do from there in a later turn."""
        self.blow: Final = vec[i64]([0] * count)
        self.shot: Final = vec[i64]([0] * count)
        self.mark: Final = vec[i64]([NOBODY] * count)
        """Whom that shot is at."""
        atlas = atlas_of(battle.grid)
        self._weigh_ground()
        enemies: i64 = 0
        for other in battle.board.figures:
            if other.side != figure.side:
                enemies += 1
                self._weigh_enemy(atlas, stance, other)
            elif other is not figure:
                self._weigh_friend(other)
        if enemies == 0:
            self._weigh_waiting(atlas)
        if battle.items:
            self._weigh_items(atlas, stance)

    def _weigh_ground(self) -> None:
        ground = self.battle.board.terrain.ground
        cover: i64 = weights.COVER * (3 if self.figure.has(power.STEALTHY) else 1)
        height: i64 = weights.HIGH_GROUND if self.figure.card.range else 0
        for index in range(len(self.squares)):
            square = self.squares[index]
            hindering = ground.has(square, HINDERING)
            self.safety[index] = (cover if hindering else 0) + height * ground.level(square)

    def _weigh_enemy(self, atlas: Atlas, stance: Stance, enemy: Figure) -> None:
        board, figure = self.battle.board, self.figure
        terrain, ground = board.terrain, board.terrain.ground
        mine, theirs = Reach(figure, enemy), Reach(enemy, figure)
        fear = stance.fear * _readiness(enemy) // 100
        fear_afar = fear * weights.THREAT_IF_BASED // 100 if self._is_pinned(enemy) else fear
        walks, seen, sees = (
            atlas.walks_to(enemy.at),
            atlas.views_of(enemy.at),
            atlas.views_from(enemy.at),
        )
        enemy_in_cover = ground.has(enemy.at, HINDERING)
        phases = _phases(figure)
        near = max(mine.farthest(), theirs.farthest())
        pull = stance.pull
        prospect: i64 = weights.PROSPECT
        prospect_by_rush: i64 = prospect * weights.PROSPECT_BY_RUSH // 100
        threat_by_rush: i64 = weights.THREAT_BY_RUSH
        for index in range(len(self.squares)):
            square = self.squares[index]
            cell, apart = ground.index(square), distance(square, enemy.at)
            walk = walks[cell]
            hope = -pull * (apart if phases else walk % CUT_OFF)
            if apart == 1 and terrain.adjacent(square, enemy.at):
                self.safety[index] -= theirs.blow * fear // 100
                self.blow[index] = max(self.blow[index], mine.blow)
                hope = mine.blow * prospect // 100
            elif apart <= near:
                rushed = theirs.rush(apart, walk, sees[cell], ground.has(square, HINDERING))
                threat = max(theirs.shot(apart, sees[cell]), rushed * threat_by_rush // 100)
                self.safety[index] -= threat * fear_afar // 100
                shot = mine.shot(apart, seen[cell])
                if shot > self.shot[index]:
                    self.shot[index] = shot
                    self.mark[index] = enemy.index
                rushed = mine.rush(apart, walk, seen[cell], enemy_in_cover)
                hope += rushed * prospect_by_rush // 100
            self.prospect[index] = max(self.prospect[index], hope)

    def _is_pinned(self, enemy: Figure) -> bool:
        """Whether another of the figure's side stops the enemy from shooting."""
        for other in self.battle.board.figures:
            friend = other.side == self.figure.side and other is not self.figure
            if friend and self.battle.board.adjacent(other, enemy):
                return True
        return False

    def _weigh_friend(self, friend: Figure) -> None:
        battle, figure = self.battle, self.figure
        worth: i64 = weights.HELPER if friend.has(HELPS) or figure.has(HELPS) else 0
        if (friend.wounds and has(figure, SUPPORT)) or (figure.wounds and has(friend, SUPPORT)):
            worth += weights.HELPER
        for side in range(len(battle.sides)):
            if side != figure.side and battle.sides[side].grenades > 0:
                worth -= weights.CROWD
        if worth:
            self._add_beside(friend.at, worth)

    def _add_beside(self, centre: i64, worth: i64) -> None:
        terrain = self.battle.board.terrain
        for index in range(len(self.squares)):
            if terrain.adjacent(centre, self.squares[index]):
                self.safety[index] += worth

    def _weigh_waiting(self, atlas: Atlas) -> None:
        """With no enemy on the map yet, keep a distance from where one will come."""
        battle = self.battle
        area = battle.grid.map.areas[battle.sides[self.figure.side].area ^ 1]
        gate = area.at(area.size() // 2)
        for index in range(len(self.squares)):
            short = weights.STAND_OFF - distance(self.squares[index], gate)
            self.prospect[index] = -5 * short if short > 0 else short

    def _weigh_items(self, atlas: Atlas, stance: Stance) -> None:
        """Go for the nearest thing that can be picked up."""
        battle, figure = self.battle, self.figure
        ground = battle.board.terrain.ground
        for item in battle.items:
            if item.holder == NOBODY and figure.side in battle.setup.item_kinds[item.kind].takers:
                walks = atlas.walks_to(item.at)
                free = battle.setup.item_kinds[item.kind].free
                worth: i64 = weights.WEAPON if free and battle.active != NOBODY else weights.ITEM
                for index in range(len(self.squares)):
                    square = self.squares[index]
                    if square == item.at or battle.board.terrain.adjacent(square, item.at):
                        hope = worth
                    else:
                        hope = worth // 2 - worth * walks[ground.index(square)] // 40
                    self.prospect[index] = max(self.prospect[index], hope)

    def standing(self, index: i64) -> i64:
        """The worth of ending the turn on a square."""
        shot = 0 if self.blow[index] else self.shot[index]
        hope = self.prospect[index]
        return self.safety[index] + (max(hope, shot * weights.PROSPECT // 100) if shot else hope)

    def attack(self, index: i64, kind: str) -> i64:
        """The worth of an attack from a square: of one kind, or of either if that is empty."""
        if self.blow[index]:
            return 0 if kind == RANGED else self.blow[index]
        return 0 if kind == CLOSE else self.shot[index]

    def here(self) -> i64:
        """The index of the figure's own square."""
        for index in range(len(self.squares)):
            if self.squares[index] == self.figure.at:
                self._confirm(index)
                return index
        return NOBODY

    def best(self, attacks: bool, kind: str = "") -> i64:
        """The index of the best square to stop on, or to attack from. NOBODY if there is none."""
        while True:
            best: i64 = NOBODY
            most: i64 = HOPELESS * 2
            for index in range(len(self.squares)):
                gain = self.attack(index, kind) if attacks else 0
                worth = gain + self.standing(index)
                if worth > most and (gain or not attacks):
                    best, most = index, worth
            if best == NOBODY or self._confirm(best):
                return best

    def _confirm(self, index: i64) -> bool:
        """The atlas knows no figures or markers. Strike a shot off if one is in its way."""
        if self.shot[index] == 0:
            return True
        board, target = self.battle.board, self.battle.figure(self.mark[index])
        others = board.occupied.copy()
        if self.figure.is_standing():
            others.discard(self.figure.at)
        line = sight.line_of_fire(board.terrain.ground, others, self.squares[index], target.at)
        hidden = line == sight.HINDERED and target.has(power.STEALTHY)
        if sight.is_blocked(line) or hidden or target.immune:
            self.shot[index] = 0
        return self.shot[index] > 0


def _readiness(enemy: Figure) -> i64:
    """The percentage chance, roughly, that an enemy acts in its next turn."""
    if enemy.tokens == MAX_TOKENS:
        return 10
    return 100 if enemy.tokens == 0 or has(enemy, WILLPOWER) else weights.THREAT_IF_PUSHING


def _phases(figure: Figure) -> bool:
    return any(isinstance(action, Move) and action.way == PHASE for action in figure.now.actions)
