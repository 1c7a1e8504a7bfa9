"""A game on the grid whose figures stand on a real map."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import PLACE, choice_of
from fracas.core.fields import Fields
from fracas.core.items import Item
from fracas.core.named import Named
from fracas.core.pieces import Piece, Profile
from fracas.core.places import NOWHERE, SOMEWHERE, Places
from fracas.core.questions import Topic
from fracas.grid import knockback, objects
from fracas.grid.attack import Attack
from fracas.grid.carrying import CARRY
from fracas.grid.effects import Effect
from fracas.grid.fight import GridFight
from fracas.grid.figures import Figure
from fracas.grid.ground import PHASE
from fracas.grid.movement import WALKING, Move
from fracas.grid.power import SNIPES, STEALTHY, STICKY, TRICK_SHOT
from fracas.grid.setup import GridSetup
from fracas.grid.space import NEXT_TO
from fracas.grid.squares import Squares
from fracas.grid.strike import RANGED_COMBAT, Strike
from fracas.tracker import prompts
from fracas.tracker.anywhere import Anywhere
from fracas.tracker.chase import Chase
from fracas.tracker.clerk import Clerk
from fracas.tracker.guide import Guide
from fracas.tracker.steward import Steward

COLLIDES: Final = "It is stopped by a wall, blocking terrain, higher ground or the edge"
FALLS: Final = "It goes over a drop"


@final
class TrackedGrid(GridFight):
    def __init__(self, setup: GridSetup, guide: Guide) -> None:
        super().__init__(setup)
        self.terms: Final = guide.terms
        self.clerk: Final = Clerk(self)
        self.steward: Final = Steward(self.clerk, guide)
        self.chase: Final = Chase(self.clerk, guide.terms)
        self._held_up: Final[dict[str, str]] = {}
        """By the name of a move, how it goes on if the figure breaks away."""

    def fields(self, f: Fields) -> None:
        super().fields(f)
        if f.reading:
            self.clerk.forget()

    def prompt(self, topic: Topic) -> str:
        return prompts.prompt(self.setup, self.terms, topic)

    def _named(self, name: str) -> Named:
        """The power or grenade that goes by a name."""
        names = self.grid.power_names
        if name in names:
            return self.grid.powers[names.index(name)]
        return next((task for task in self.setup.tasks if task.name == name), Named(name))

    # Facts

    def confirmed(
        self, figures: list[Figure], relation: str, to: Figure, some: bool = False
    ) -> list[Figure]:
        text = f"Who is {relation} {self.clerk.name(to)}?"
        return self._who("near", text, figures, least=1 if some else 0, most=len(figures))

    def _who(
        self, purpose: str, text: str, among: list[Figure], least: i64, most: i64
    ) -> list[Figure]:
        picked = self.clerk.who(purpose, text, list(among), least, most)
        return [self.figure(piece.index) for piece in picked]

    def is_beside(self, a: Figure, b: Figure) -> bool:
        first, second = (a, b) if a.index < b.index else (b, a)
        text = f"Is {self.clerk.name(first)} next to {self.clerk.name(second)}?"
        return a is not b and self.clerk.is_true("adjacent", text, b)

    def is_hindered(self, shooter: Figure, target: Figure) -> bool:
        text = f"Is {self.clerk.name(target)} in or behind hindering terrain?"
        if shooter.has(TRICK_SHOT):
            text += " Trick Shot ignores it, unless an enemy is next to the shooter."
        elif target.has(STEALTHY) and not shooter.has(SNIPES):
            text += " If so, Stealth keeps it from being shot at."
        return self.clerk.is_true("hindered", text, shooter)

    def stands_in(self, figure: Figure, marker: str) -> bool:
        for effect in self.effects:
            if effect.at != NOWHERE and effect.detail == marker:
                text = (
                    f"Is {self.clerk.name(figure)} on a {self._named(effect.source).title} marker?"
                )
                return self.clerk.is_true("marker", text, figure)
        return False

    def struck(self, attack: Attack) -> Figure | None:
        text = f"Who stands on the square that the {attack.strike.title} is thrown at?"
        picked = self._who("struck", text, list(self.board.figures), least=0, most=1)
        return picked[0] if picked else None

    def caught(self, square: i64, source: str, central: Figure | None = None) -> vec[Figure]:
        others = [figure for figure in self.board.figures if figure is not central]
        text = f"Who {'else ' if central else ''}is on or next to the {self._named(source).title}?"
        picked = self._who("caught", text, others, least=0, most=len(others))
        return vec[Figure]([one for one in self.board.figures if one is central or one in picked])

    def holders(self, figure: Figure) -> vec[Figure]:
        """The players have said that there are some. Only Plasticity tells one from another."""
        enemies = self.maybe_beside(figure, friends=False)
        plain = [enemy for enemy in enemies if not enemy.has(STICKY)]
        sticky = [enemy for enemy in enemies if enemy.has(STICKY)]
        return vec[Figure](plain + self.confirmed(sticky, NEXT_TO, figure, some=not plain))

    def object_at(self, square: i64) -> Item:
        return self.steward.which_item(None, objects.lying(self))

    def strike_at(self, piece: Piece, target: Piece) -> Strike | None:
        figure, victim = self.figure(piece.index), self.figure(target.index)
        can_shoot = RANGED_COMBAT.target_obstacle(self, figure, victim) is None
        if can_shoot and not self.is_beside(figure, victim):
            return RANGED_COMBAT
        return super().strike_at(piece, target)

    # Orders

    def areas_chosen(self) -> None:
        self.steward.pick_areas()
        super().areas_chosen()

    def object_sites(self) -> Squares:
        return self.board.terrain.within(0, SOMEWHERE)

    def stays(self, move: Move, figure: Figure, speed: i64, onward: bool) -> bool:
        """Unless it has to break away, the players make the whole move at once."""
        enemies = self.maybe_beside(figure, friends=False)
        can_be_held = any(move.way != PHASE or enemy.has(STICKY) for enemy in enemies)
        snag = "It has yet to leave an enemy's side" if onward else "It has to break away"
        snags = [snag] if can_be_held else []
        how = "Move" if move is WALKING else f"{move.title}: move"
        far = "the rest of its way" if onward else f"up to {self.terms.distance(speed)}"
        text = f"{how} {self.clerk.name(figure)} {far}."
        self._held_up[move.name] = f"It breaks away. {text}"
        if figure.wild:
            return self.chase.move(figure, snags) == 0
        self.clerk.forget()
        return self.clerk.instruct("move", text, [figure], snags) == 0

    def approach(self, piece: Piece, target: Piece) -> None:
        WALKING.perform(self, self.figure(piece.index), choice_of(PLACE, SOMEWHERE), False)

    def carry(self, figure: Figure, path: vec[i64], cause: str) -> None:
        figure.immune = False
        name = self.clerk.name(figure)
        text = self._held_up.get(cause) or f"Place {name}. {self._named(cause).help}"
        if cause == CARRY:
            text = f"Set {name} down next to the figure that has carried it."
        self.clerk.forget()
        self.clerk.instruct("move", text, [figure])

    def push(self, figure: Figure, origin: i64, squares: i64) -> i64:
        text = (
            f"Knock {self.clerk.name(figure)} back {self.terms.distance(squares)}, straight away "
            "from the blow. It stops short of any figure."
        )
        self.clerk.forget()
        snag = self.clerk.instruct("knock_back", text, [figure], [COLLIDES, FALLS])
        dealt: list[int] = [0, knockback.COLLISION, knockback.fall_damage(figure)]
        return dealt[snag]

    def destroy(self, origin: i64, square: i64) -> None:
        text = "Destroy the wall or blocking terrain, and mark the rubble, which is hindering."
        snags = ["It is an object"] if objects.lying(self) else []
        self.clerk.forget()
        if self.clerk.instruct("destroy", text, [], snags):
            objects.use_up(self, self.object_at(square))

    def add_effect(self, effect: Effect) -> None:
        super().add_effect(effect)
        if effect.at != NOWHERE:
            source = self._named(effect.source)
            self.clerk.instruct("markers", f"Mark the {source.title}. {source.help}", [])

    def end_effects(self, ending: list[Effect]) -> None:
        super().end_effects(ending)
        for effect in ending:
            if effect.at != NOWHERE:
                owner, source = self.pieces[effect.owner], self._named(effect.source)
                self.clerk.remind(
                    f"Take up the {source.title} markers of {self.clerk.name(owner)}."
                )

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
        self.chase.begin(piece, hunting)

    def is_engaged(self, piece: Piece) -> bool:
        return self.chase.is_engaged(piece)

    def can_attack(self, piece: Piece, target: Piece) -> bool:
        return self.chase.can_attack(piece, target)

    def can_close_on(self, piece: Piece, target: Piece) -> bool:
        return self.chase.can_close_on(piece, target)
