"""A game on the open table whose models stand on a real one."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.fields import Fields
from fracas.core.items import Item
from fracas.core.named import Named
from fracas.core.pieces import Piece, Profile
from fracas.core.places import NOWHERE, SOMEWHERE, Places
from fracas.core.questions import Question, Topic
from fracas.core.scenery import Scenery
from fracas.table.actions import MOVE
from fracas.table.fight import TableFight
from fracas.table.geometry import across
from fracas.table.models import ENGAGEMENT, Model, Weapon
from fracas.table.setup import TableSetup
from fracas.table.terrain import BLOCKING, Feature, Shape
from fracas.table.volley import is_used
from fracas.tracker import prompts
from fracas.tracker.anywhere import Anywhere
from fracas.tracker.chase import Chase
from fracas.tracker.clerk import Clerk
from fracas.tracker.guide import Guide, zone_place
from fracas.tracker.steward import Steward
from fracas.tracker.terms import bdd


@final
class TrackedTable(TableFight):
    def __init__(self, setup: TableSetup, guide: Guide) -> None:
        super().__init__(setup)
        self.terms: Final = guide.terms
        self.clerk: Final = Clerk(self)
        self.steward: Final = Steward(self.clerk, guide)
        self.chase: Final = Chase(self.clerk, guide.terms)
        self._is_leaving = False
        """Whether the move that has just been ordered leaves a melee."""

    def fields(self, f: Fields) -> None:
        super().fields(f)
        if f.reading:
            self.clerk.forget()

    def prompt(self, topic: Topic) -> str:
        return prompts.prompt(self.setup, self.terms, topic)

    # Setting up

    def sort_terrain(self) -> None:
        """Only the players know what is in anyone's way."""

    def scenery_places(self, scenery: Scenery, apart: i64, spacing: i64) -> Places:
        return Anywhere()

    def add_scenery(self, scenery: Scenery, at: i64, side: i64) -> None:
        if scenery.spawn_zone:
            xs = [int(across(corner)) for corner in cast(Shape, scenery).polygon.corners]
            self.steward.site_zone(side, len(self.zones()) + 1, max(xs) - min(xs))
        super().add_scenery(scenery, at, side)

    def zones(self) -> vec[i64]:
        return vec[i64]([zone_place(index + 1) for index in range(len(super().zones()))])

    def areas_chosen(self) -> None:
        self.steward.pick_areas()

    # Moving

    def destinations(self, model: Model) -> Places:
        return Anywhere()

    def landing_spots(self, model: Model, apart: i64) -> Places:
        return Anywhere(confirmed=True)

    def path(self, model: Model, to: i64) -> vec[i64]:
        return vec[i64]([to])

    def _fighters(self, model: Model) -> list[Piece]:
        return [foe for foe in self.foes[model.side] if foe.has_melee]

    def stays(self, model: Model) -> bool:
        snags = ["It leaves an enemy that it is engaged with"] if self._fighters(model) else []
        if model.wild:
            self._is_leaving = self.chase.move(model, snags) != 0
            return False
        card = model.card
        rough = "" if card.flies or card.strides else ", or half that if it crosses rough ground"
        text = f"Move {self.clerk.name(model)} up to {bdd(card.move)}{rough}."
        self._is_leaving = self.clerk.instruct("move", text, [model], snags) != 0
        return False

    def approach(self, piece: Piece, target: Piece) -> None:
        MOVE.perform(self, cast(Model, piece), SOMEWHERE, free=False)

    def left_behind(self, model: Model, to: i64) -> vec[Model]:
        if to != NOWHERE and not self._is_leaving:
            return vec[Model]()
        text = f"Which engaged enemies does {self.clerk.name(model)} leave? Each attacks it."
        foes = self.clerk.who("parting", text, self._fighters(model), 0 if to == NOWHERE else 1)
        for foe in foes:
            self.clerk.known()[_gap_key(foe, model)] = 0
        return vec[Model]([cast(Model, foe) for foe in foes])

    # Attacking

    def _walls(self) -> list[Feature]:
        return [one for one in self.features if BLOCKING in one.kinds() and one.health_left() > 0]

    def attack_obstacle(self, model: Model) -> str | None:
        if len(model.weapons) == 0:
            return "it has no weapon"
        return None if len(self.foes[model.side]) or self._walls() else "there is nothing to attack"

    def add_targets(self, question: Question, model: Model) -> None:
        for foe in self.foes[model.side]:
            question.add(foe.choice)
        if self._walls():
            question.places = Anywhere()

    def gap(self, model: Model, spot: i64, target: Model) -> i64:
        facts, key = self.clerk.known(), _gap_key(model, target)
        if key not in facts:
            marks = [int(trait.beyond) for trait in target.card.traits if trait.beyond]
            facts[key] = self._measure(model, self.clerk.name(target), marks)
        return facts[key]

    def _measure(self, model: Model, target: str, marks: list[int]) -> i64:
        """The least distance that covers the gap, of the weapons' ranges and some other `marks`."""
        ranges = [int(weapon.range) or ENGAGEMENT for weapon in model.weapons]
        bands = sorted({mark for mark in ranges + marks if mark <= max(ranges)})
        labels = [f"Within {bdd(band)}" if band > ENGAGEMENT else "Engaged" for band in bands]
        text = f"How near is {target} to {self.clerk.name(model)}? Pick the first that fits."
        return bands[self.clerk.which("range", text, model, labels)]

    def is_in_melee(self, target: Model, shooter: Model) -> bool:
        is_bystander = self.clerk.known().get(_gap_key(shooter, target)) == 0
        if is_bystander or len(self.foes[target.side]) < 2:
            return False
        text = f"Is {self.clerk.name(target)} engaged with one of its enemies?"
        return self.clerk.is_true("engaged", text, shooter)

    def is_covered(self, target: Model, spot: i64) -> bool:
        text = f"Is {self.clerk.name(target)} in cover, or behind cover that the shooter is not in?"
        return self.clerk.is_true("cover", text, target)

    def bystanders(self, model: Model, target: Model, count: i64, reach: i64) -> vec[Model]:
        others: list[Piece] = [one for one in self.models if one is not model and one is not target]
        text = f"Which pieces are within {bdd(reach)} of {self.clerk.name(target)}, nearest first?"
        caught = self.clerk.who("blast", text, others, 0, count)
        for other in caught:
            # The hits have been rolled, so nothing else about a bystander matters.
            self.clerk.known()[_gap_key(model, other)] = 0
        return vec[Model]([cast(Model, other) for other in caught])

    def wall_at(self, model: Model, place: i64) -> Feature:
        walls = self._walls()
        labels = [f"{wall.shape.title} {self.features.index(wall) + 1}" for wall in walls]
        return walls[self.clerk.which("wall", "Which piece of terrain is it?", model, labels)]

    def reaches_wall(self, model: Model, weapon: Weapon, wall: Feature) -> bool:
        gap = self._measure(model, f"the {wall.shape.title}", [])
        return is_used(weapon, gap <= ENGAGEMENT, gap)

    # What blocks ask, which is the same in both rule sets

    def entry_places(self, piece: Piece, leeway: i64) -> Places:
        return Anywhere()

    def overflow_places(self, piece: Piece) -> Places:
        return Anywhere()

    def deploy(self, piece: Piece, at: i64, leeways: dict[str, int]) -> None:
        self.enter(piece, at)
        self.steward.deployed(leeways)

    def unit_places(
        self, profile: Profile, side: i64, count: i64, anchor: i64, clearance: i64
    ) -> vec[i64]:
        return self.steward.unit_places(profile, count, anchor, clearance)

    def count_near(self, side: i64, site: Named, at: i64, radius: i64) -> i64:
        return self.steward.count_near(side, site, radius)

    def which_item(self, piece: Piece, items: list[Item]) -> Item:
        return self.steward.which_item(piece, items)

    def drop(self, item: Item, at: i64) -> None:
        self.steward.dropping(item)
        super().drop(item, at)

    def nearest_enemy(self, piece: Piece, attackable: bool) -> Piece | None:
        return self.chase.nearest_enemy(piece, attackable)

    def activate(self, piece: Piece, hunting: Piece) -> None:
        super().activate(piece, hunting)
        self.chase.begin(piece, hunting, len(cast(Model, piece).weapons) > 0)

    def is_engaged(self, piece: Piece) -> bool:
        return self.chase.is_engaged(piece)

    def can_attack(self, piece: Piece, target: Piece) -> bool:
        return self.chase.can_attack(piece, target)

    def can_close_on(self, piece: Piece, target: Piece) -> bool:
        return self.chase.can_close_on(piece, target)


def _gap_key(model: Piece, target: Piece) -> str:
    return f"gap {model.id} {target.id}"
