"""Weighing up squares for a figure: what could hurt it there, and what it could hit."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fracas.bots.grid import atlas, weights
from fracas.bots.grid.reach import Reach, farthest_possible, nearest_enemy
from fracas.bots.grid.stance import Stance
from fracas.bots.grid.weights import GridStyle
from fracas.bots.grid.worth import has
from fracas.bots.holding import site_for
from fracas.bots.whims import liking
from fracas.core.pieces import NOBODY
from fracas.core.places import NOWHERE, place_at, x_of, y_of
from fracas.grid import objects, power, sight
from fracas.grid.figures import MAX_TOKENS, Figure
from fracas.grid.ground import HINDERING
from fracas.grid.powers import POWERS
from fracas.grid.powers.speed import PHASING
from fracas.grid.squares import MAX_SIDE, Squares, distance, distance_to_box
from fracas.grid.state import GridState

HOPELESS: Final = -1_000_000
HELPS: Final = power.AIDS_DAMAGE | power.LENDS_DEFENSE
SUPPORT: Final = POWERS["support"]


@final
@mypyc_attr(acyclic=True)
class Survey:
    """Scores for some squares."""

    def __init__(self, battle: GridState, stance: Stance, figure: Figure, squares: Squares) -> None:
        listed = squares.listed()
        self.battle: Final = battle
        self.figure: Final = figure
        self.style: Final = stance.style
        self.atlas: Final = atlas.atlas_of(battle.grid)
        self.squares: Final = listed
        self.cells: Final = vec[i64]([0] * len(listed))
        self.safety: Final = vec[i64]([0] * len(listed))
        self.prospect: Final = vec[i64]([HOPELESS] * len(listed))
        """The worth of what the figure could do from there in a later turn."""
        self.blow: Final = vec[i64]([0] * len(listed))
        self.shot: Final = vec[i64]([0] * len(listed))
        self.mark: Final = vec[i64]([NOBODY] * len(listed))
        """Whom that shot is at."""
        self._weigh_ground()
        self._weigh_enemies(stance, squares)
        self._weigh_site()
        if self.style.whim:
            self._add_whim()
        if battle.items:
            self._weigh_items()
            if figure.has(power.STRONG) and objects.held_by(battle, figure) is None:
                self._weigh_objects()

    def _weigh_ground(self) -> None:
        ground, figure = self.battle.board.terrain.ground, self.figure
        cover: i64 = self.style.cover * (3 if figure.has(power.STEALTHY) else 1)
        helper: i64 = self.style.helper
        helped, middle = self._company()
        straying: i64 = 0 if middle == NOWHERE else self.style.straying
        squares, cells, safety, features = self.squares, self.cells, self.safety, ground.cells
        is_helped = not helped.is_empty()
        for index in range(len(squares)):
            square = squares[index]
            cells[index] = cell = ground.index(square)
            worth = -(straying * distance(square, middle) >> 3)
            worth += cover * i64(features[cell] & HINDERING != 0)
            safety[index] = worth + helper if is_helped and helped.has(square) else worth

    def _add_whim(self) -> None:
        whim: i64 = self.style.whim
        for index in range(len(self.safety)):
            self.safety[index] += liking(whim, self.squares[index])

    def _company(self) -> tuple[Squares, i64]:
        """The squares where a friend would help or be helped, and the middle of the force."""
        terrain, figure = self.battle.board.terrain, self.figure
        helped = terrain.no_squares()
        x: i64 = 0
        y: i64 = 0
        count: i64 = 0
        for friend in self.battle.board.figures:
            if friend.side == figure.side and friend is not figure:
                x, y, count = x + x_of(friend.at), y + y_of(friend.at), count + 1
                if _helps(friend, figure) or _helps(figure, friend):
                    helped.add_towards(friend.at, terrain.around(friend.at))
        return helped, place_at(x // count, y // count) if count else i64(NOWHERE)

    def _weigh_enemies(self, stance: Stance, squares: Squares) -> None:
        figure = self.figure
        nearest = nearest_enemy(self.battle, figure)
        if nearest is figure:
            self._weigh_waiting()
        first, last = squares.corners()
        for enemy in self.battle.board.figures:
            if enemy.side != figure.side:
                gap = distance_to_box(enemy.at, first, last)
                if stance.fear and gap <= farthest_possible(enemy):
                    self._weigh_threat(stance, enemy, gap)
                if enemy is nearest or gap <= farthest_possible(figure):
                    self._weigh_prospect(stance, enemy)

    def _weigh_threat(self, stance: Stance, enemy: Figure, gap: i64) -> None:
        reach = Reach(enemy, self.figure)
        farthest = reach.farthest()
        if gap > farthest:
            return
        fear = stance.fear * _readiness(enemy, self.style) // 100
        fear_afar = i64(0) if self._is_pinned(enemy) else fear
        by_rush: i64 = self.style.threat_by_rush
        bearings, cells, safety = self.atlas.bearings(enemy.at), self.cells, self.safety
        for index in range(len(safety)):
            bearing = bearings[cells[index]]
            apart = atlas.apart(bearing)
            if atlas.is_adjacent(bearing):
                safety[index] -= reach.blow * fear >> 7
            elif apart <= farthest:
                line = atlas.line_out(bearing)
                rushed = reach.rush(apart, atlas.walk(bearing), line, atlas.is_cover(bearing))
                safety[index] -= (
                    max(reach.shot(apart, line), rushed * by_rush >> 7) * fear_afar >> 7
                )

    def _is_pinned(self, enemy: Figure) -> bool:
        """Whether another of the figure's side stops the enemy from shooting."""
        for other in self.battle.board.figures:
            friend = other.side == self.figure.side and other is not self.figure
            if friend and self.battle.board.adjacent(other, enemy):
                return True
        return False

    def _weigh_prospect(self, stance: Stance, enemy: Figure) -> None:
        reach = Reach(self.figure, enemy)
        phases = any(action is PHASING for action in self.figure.now.actions)
        pull = stance.pull
        share: i64 = self.style.prospect
        bearings, cells, prospect = self.atlas.bearings(enemy.at), self.cells, self.prospect
        shots, farthest = self.shot, reach.range
        for index in range(len(prospect)):
            bearing = bearings[cells[index]]
            apart = atlas.apart(bearing)
            hope = -pull * (apart if phases else atlas.walk(bearing))
            if atlas.is_adjacent(bearing):
                self.blow[index] = max(self.blow[index], reach.blow)
                hope = reach.blow * share >> 7
            elif apart <= farthest:
                shot = reach.shot(apart, atlas.line_in(bearing))
                if shot > shots[index]:
                    shots[index] = shot
                    self.mark[index] = enemy.index
            prospect[index] = max(prospect[index], hope)

    def _weigh_waiting(self) -> None:
        """With no enemy on the map yet, keep a distance from where one will come."""
        battle = self.battle
        if not battle.grid.map.areas:
            return
        area = battle.grid.map.areas[battle.sides[self.figure.side].area ^ 1]
        gate = area.at(area.size() // 2)
        stand_off: i64 = self.style.stand_off
        for index in range(len(self.squares)):
            self.prospect[index] = 5 * min(distance(self.squares[index], gate), stand_off)

    def _weigh_site(self) -> None:
        site = site_for(self.battle, self.figure)
        if site is None:
            return
        bearings = self.atlas.bearings(site.at)
        for index in range(len(self.squares)):
            bearing = bearings[self.cells[index]]
            if atlas.apart(bearing) <= site.radius:
                self.safety[index] += weights.HOLDING
            else:
                self.safety[index] -= weights.SITE_PULL * (atlas.walk(bearing) - site.radius)

    def _weigh_items(self) -> None:
        """Go for the nearest thing that can be picked up."""
        battle, figure = self.battle, self.figure
        for item in battle.items:
            if item.holder == NOBODY and battle.may_hold(
                figure, battle.setup.item_kinds[item.kind]
            ):
                # What is free to take can wait for a lull in the fighting.
                can_wait = battle.setup.item_kinds[item.kind].free and battle.active != NOBODY
                worth: i64 = weights.ITEM // 8 if can_wait else weights.ITEM * 2
                bearings = self.atlas.bearings(item.at)
                for index in range(len(self.squares)):
                    bearing = bearings[self.cells[index]]
                    hope = worth
                    if atlas.apart(bearing) > 0 and not atlas.is_adjacent(bearing):
                        hope = worth * (24 - atlas.walk(bearing)) // 32
                    self.prospect[index] = max(self.prospect[index], hope)

    def _weigh_objects(self) -> None:
        terrain = self.battle.board.terrain
        handy = terrain.no_squares()
        for square in objects.loose(self.battle, 0, MAX_SIDE).listed():
            handy.add_towards(square, terrain.around(square))
        for index in range(len(self.squares)):
            if handy.has(self.squares[index]):
                self.safety[index] += weights.CLICK * 2

    def in_passing(self, reach: i64) -> None:
        """For a figure that will not stay where it attacks: the nearer, the more move is left."""
        for index in range(len(self.squares)):
            square = self.squares[index]
            self.safety[index], self.prospect[index] = -distance(self.figure.at, square), 0
            if (
                self.shot[index]
                and distance(square, self.battle.pieces[self.mark[index]].at) > reach
            ):
                self.shot[index] = 0

    def standing(self, index: i64) -> i64:
        """The worth of ending the turn on a square."""
        hope = self.prospect[index]
        if self.shot[index] and not self.blow[index]:
            hope = max(hope, self.shot[index] * self.style.prospect >> 7)
        return self.safety[index] + hope

    def attack(self, index: i64, closes: bool, shoots: bool) -> i64:
        """The worth of an attack from a square, for a figure that has those two choices."""
        if self.blow[index]:
            return self.blow[index] if closes else i64(0)
        return self.shot[index] if shoots else i64(0)

    def here(self) -> i64:
        """The index of the figure's own square, which must be among them."""
        index: i64 = 0
        while self.squares[index] != self.figure.at:
            index += 1
        self._confirm(index)
        return index

    def best(self, closes: bool = False, shoots: bool = False) -> i64:
        """The index of the best square to stop on, or to attack from. NOBODY if there is none."""
        while True:
            best: i64 = NOBODY
            most: i64 = HOPELESS * 2
            for index in range(len(self.squares)):
                gain = self.attack(index, closes, shoots)
                if gain > 0 or not (closes or shoots):
                    worth = gain + self.standing(index)
                    if worth > most:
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


def _helps(helper: Figure, friend: Figure) -> bool:
    return helper.has(HELPS) or (friend.wounds > 0 and has(helper, SUPPORT))


def _readiness(enemy: Figure, style: GridStyle) -> i64:
    """The percentage chance, roughly, that an enemy acts in its next turn."""
    if enemy.tokens == MAX_TOKENS:
        return 10
    return 100 if enemy.tokens == 0 or enemy.has(power.TIRELESS) else style.threat_if_pushing
