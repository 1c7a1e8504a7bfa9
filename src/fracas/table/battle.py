"""A game on a table with coordinates: the space answers by measuring."""

from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.pieces import Piece, Profile
from fracas.core.places import Places
from fracas.core.questions import Question
from fracas.core.scenery import Scenery
from fracas.table import combat
from fracas.table.actions import MOVE, strikes_on_leaving
from fracas.table.arrivals import Arrival
from fracas.table.fight import TableFight
from fracas.table.geometry import BDD
from fracas.table.models import ENGAGEMENT, Card, Model, Weapon
from fracas.table.routes import MARGIN, NO_LIMIT
from fracas.table.spots import Siting, Standing, Walls
from fracas.table.terrain import Feature, Shape
from fracas.table.walks import Walk

NORTH: Final = 0


@final
class TableBattle(TableFight):
    # Setting up

    def scenery_places(self, scenery: Scenery, apart: i64, spacing: i64) -> Places:
        return Siting(self, cast(Shape, scenery), apart, spacing)

    def entry_places(self, piece: Piece, leeway: i64) -> Places:
        model = cast(Model, piece)
        strip = self.table.strip + model.card.scouting + leeway * BDD
        top = i64(0) if self.sides[piece.side].area == NORTH else self.depth - strip
        return Standing(self, model, top, top + strip, 0)

    def overflow_places(self, piece: Piece) -> Places:
        leeway: i64 = 1
        while self.entry_places(piece, leeway).is_empty() and leeway * BDD < self.depth:
            leeway += 1
        return self.entry_places(piece, leeway)

    def unit_places(
        self, profile: Profile, side: i64, count: i64, anchor: i64, clearance: i64
    ) -> vec[i64]:
        return Arrival(self, cast(Card, profile).radius, clearance).places(side, count, anchor)

    # Moving and attacking

    def destinations(self, model: Model) -> Places:
        return Walk(self, model)

    def path(self, model: Model, to: i64) -> vec[i64]:
        return Walk(self, model).path(to)

    def landing_spots(self, model: Model, apart: i64) -> Places:
        return Standing(self, model, 0, self.depth, apart)

    def left_behind(self, model: Model, to: i64) -> vec[Model]:
        foes = vec[Model]()
        for foe in self.foes[model.side]:
            if strikes_on_leaving(foe, model, to):
                foes = append(foes, foe)
        return foes

    def attack_obstacle(self, model: Model) -> str | None:
        if self.is_engaged_at(model, model.at):
            return None if model.has_melee else "it is engaged, and has no melee weapon"
        if model.range:
            for foe in self.foes[model.side]:
                if combat.target_obstacle(self, model, model.at, False, foe) is None:
                    return None
        for wall in self.walls:
            if combat.can_breach(self, model, wall):
                return None
        return "no enemy is in range and sight"

    def add_targets(self, question: Question, model: Model) -> None:
        engaged = self.is_engaged_at(model, model.at)
        for foe in self.foes[model.side]:
            if combat.target_obstacle(self, model, model.at, engaged, foe) is None:
                question.add(foe.choice)
        walls: Walls | None = None
        for wall in self.walls:
            if not engaged and combat.can_breach(self, model, wall):
                question.places = walls = Walls() if walls is None else walls
                walls.add(wall.at, self.features.index(wall))
                walls.features = append(walls.features, wall)

    def gap(self, model: Model, spot: i64, target: Model) -> i64:
        return model.gap(spot, target)

    def is_in_melee(self, target: Model, shooter: Model) -> bool:
        for foe in self.foes[target.side]:
            if target.touches(target.at, foe) and foe is not shooter:
                return True
        return False

    def is_covered(self, target: Model, spot: i64) -> bool:
        return self.has_cover(target.at, spot)

    def bystanders(self, model: Model, target: Model, count: i64, reach: i64) -> vec[Model]:
        caught = vec[Model]()
        for _bystander in range(count):
            nearest: Model | None = None
            least = reach + 1
            for other in self.models:
                closer = target.is_within(target.at, other, least - 1)
                if closer and other is not target and other is not model and other not in caught:
                    nearest, least = other, target.gap(target.at, other)
            if nearest is not None:
                caught = append(caught, nearest)
        return caught

    def wall_at(self, model: Model, place: i64) -> Feature:
        there = [wall for wall in self.walls if wall.contains(place)]
        return next(wall for wall in there if combat.can_breach(self, model, wall))

    def reaches_wall(self, model: Model, weapon: Weapon, wall: Feature) -> bool:
        """Melee weapons are for terrain that the model touches, and ranged ones for any other."""
        if model.has_melee and wall.is_near(model.at, model.radius + ENGAGEMENT + 1):
            return weapon.range == 0
        reaches = weapon.range > 0 and wall.is_near(model.at, model.radius + weapon.range + 1)
        return reaches and self.has_sight(model.at, wall.at, wall)

    # Running creatures

    def nearest_enemy(self, piece: Piece, attackable: bool) -> Piece | None:
        model = cast(Model, piece)
        nearest: Model | None = None
        least: i64 = max(model.range, ENGAGEMENT) + 1 if attackable else i64(NO_LIMIT)
        for foe in self.foes[piece.side]:
            closer = model.is_within(model.at, foe, least - 1)
            if closer and (not attackable or self.can_attack(piece, foe)):
                nearest, least = foe, model.gap(model.at, foe)
        return nearest

    def is_engaged(self, piece: Piece) -> bool:
        return self.is_engaged_at(cast(Model, piece), piece.at)

    def can_attack(self, piece: Piece, target: Piece) -> bool:
        return combat.can_attack(self, cast(Model, piece), piece.at, cast(Model, target))

    def can_close_on(self, piece: Piece, target: Piece) -> bool:
        model, victim = cast(Model, piece), cast(Model, target)
        return combat.can_attack(self, model, self._closing_spot(model, victim), victim)

    def _closing_spot(self, model: Model, target: Model) -> i64:
        """A shooter stops once in range, if it then has a shot."""
        walk = Walk(self, model)
        bases = model.radius + target.radius
        if model.range:
            spot = walk.towards(target.at, bases + model.range - MARGIN)
            if combat.can_attack(self, model, spot, target):
                return spot
            if not model.has_melee:
                return walk.towards(target.at, bases + ENGAGEMENT + MARGIN)
        return walk.up_to(target)

    def approach(self, piece: Piece, target: Piece) -> None:
        model = cast(Model, piece)
        MOVE.perform(self, model, self._closing_spot(model, cast(Model, target)), free=False)
