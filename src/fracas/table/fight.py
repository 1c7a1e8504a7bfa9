"""The open table's side of the contract with scenario blocks, as far as it needs no measuring."""

from typing import cast

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import PLACE, VERB, sort_of, value_of
from fracas.core.pieces import NOBODY, Piece
from fracas.core.questions import TURN, Question
from fracas.core.scenery import Scenery
from fracas.table import turns
from fracas.table.action import Action
from fracas.table.actions import ATTACK, MOVE, PICK_UP
from fracas.table.geometry import length_in_bdd
from fracas.table.models import Model
from fracas.table.spots import Spots
from fracas.table.state import TableState
from fracas.table.terrain import Feature, Shape


class TableFight(TableState):
    # Setting up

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
        return vec[i64]([one.at for one in self.features if one.shape.spawn_zone])

    def areas_chosen(self) -> None:
        if self.log.on:
            for side in self.setup.players:
                edge = self.setup.area_names()[self.sides[side].area]
                self.log.for_side("edge_chosen", side, {"edge": edge})

    def enter(self, piece: Piece, at: i64) -> None:
        piece.at = at
        self.line_up(cast(Model, piece))
        if self.log.on:
            self.log.entered(piece, {"radius": length_in_bdd(cast(Model, piece).radius)})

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

    def activate(self, piece: Piece, hunting: Piece) -> None:
        self.has_moved = False
        self.log.activated(piece, hunting)

    def assault(self, piece: Piece, target: Piece) -> None:
        ATTACK.perform(self, cast(Model, piece), cast(Model, target))
