"""The open table's side of the contract with scenario blocks."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import PLACE, VERB, sort_of, value_of
from fracas.core.pieces import NOBODY, Piece, Profile
from fracas.core.places import Places
from fracas.core.questions import TURN, Question
from fracas.core.scenery import Scenery
from fracas.table import combat, turns
from fracas.table.action import Action
from fracas.table.actions import ATTACK, MOVE, PICK_UP
from fracas.table.arrivals import Arrival
from fracas.table.geometry import BDD
from fracas.table.models import ENGAGEMENT, Card, Model
from fracas.table.routes import MARGIN, NO_LIMIT
from fracas.table.spots import Siting, Spots, Standing
from fracas.table.state import TableState
from fracas.table.terrain import Feature, Shape
from fracas.table.walks import Walk

NORTH: Final = 0


@final
class TableBattle(TableState):
    # Setting up

    def scenery_places(self, scenery: Scenery, apart: i64, spacing: i64) -> Places:
        return Siting(self, cast(Shape, scenery), apart, spacing)

    def add_scenery(self, scenery: Scenery, at: i64, side: i64) -> None:
        self.features.append(Feature(cast(Shape, scenery), at))
        self.sort_terrain()
        if self.log.on:
            described = self.features[-1].described(len(self.features) - 1)
            self.log.for_side("terrain_placed", side, described)

    def remove_zones(self) -> None:
        """They are the last terrain to be placed."""
        while self.features and self.features[-1].shape.spawn_zone:
            described = self.features.pop().described(len(self.features))
            if self.log.on:
                self.log.add("terrain_removed", {"terrain": described["terrain"]})
        self.sort_terrain()

    def zones(self) -> vec[i64]:
        return vec[i64]([wall.at for wall in self.walls if wall.shape.spawn_zone])

    def areas_chosen(self) -> None:
        if self.log.on:
            for side in self.setup.players:
                edge = self.setup.area_names()[self.sides[side].area]
                self.log.for_side("edge_chosen", side, {"edge": edge})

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

    def enter(self, piece: Piece, at: i64) -> None:
        piece.at = at
        self.lay_out()
        if self.log.on:
            self.log.entered(piece, {"radius": int(cast(Model, piece).radius) / BDD})

    # Running turns

    def refresh(self, piece: Piece) -> None:
        cast(Model, piece).activated = False

    def start_fighting(self, opening: bool) -> None:
        self.then(turns.START_ROUND)

    def stop_fighting(self) -> None:
        self.agenda.clear()
        self.active = NOBODY

    def can_act_freely(self, piece: Piece) -> bool:
        model = cast(Model, piece)
        return MOVE.refusal(self, model) is None or PICK_UP.refusal(self, model) is None

    def act_freely(self, piece: Piece) -> None:
        self.then(turns.CHOOSE_ACTION, piece.index)

    def why_not(self, question: Question, choice: i64) -> str | None:
        model, places, about = question.piece, question.places, question.about
        if sort_of(choice) == PLACE and isinstance(places, Spots):
            return places.why_not(value_of(choice))
        if isinstance(model, Model) and isinstance(about, Action):
            return about.why_not(self, model, choice)
        if isinstance(model, Model) and question.topic is turns.ACTION and sort_of(choice) == VERB:
            action = self.setup.tasks[value_of(choice)]
            if isinstance(action, Action):
                return action.refusal(self, model) or "it does not have that trait"
        for piece in self.pieces:
            if question.topic is TURN and piece.choice == choice:
                if piece.side != question.side:
                    return "it is not that side's turn to activate a piece"
                return (
                    "it has been destroyed" if piece.removed else "it has been activated this turn"
                )
        return None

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

    def activate(self, piece: Piece, hunting: Piece) -> None:
        self.has_moved = False
        self.log.activated(piece, hunting)

    def approach(self, piece: Piece, target: Piece) -> None:
        model = cast(Model, piece)
        MOVE.perform(self, model, self._closing_spot(model, cast(Model, target)), free=False)

    def assault(self, piece: Piece, target: Piece) -> None:
        ATTACK.perform(self, cast(Model, piece), cast(Model, target))
