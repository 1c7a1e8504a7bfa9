"""The state of a game on the grid, and the bookkeeping that every rule shares."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.choices import NO, YES
from fracas.core.fields import Fields
from fracas.core.named import Named
from fracas.core.pieces import NOBODY, Piece, Profile
from fracas.core.places import NOWHERE
from fracas.core.questions import Question, Topic
from fracas.grid import effects, objects
from fracas.grid.effects import Effect
from fracas.grid.feats import TakenFeat
from fracas.grid.figures import MAX_TOKENS, Card, Figure
from fracas.grid.power import EARTHBOUND, STRONG
from fracas.grid.space import GridSpace
from fracas.grid.terrain import BLOCKING_MARKER, HINDERING_MARKER, LOOSE_OBJECT, Terrain, change

if TYPE_CHECKING:
    from fracas.grid.attack import Attack
    from fracas.grid.setup import GridSetup

USE_POWER: Final = Topic("use", "Use {about} for {piece}?")
USE_ROUTINE_POWER: Final = Topic("use", "Use {about} for {piece}?", routine=True)


class GridState(GridSpace):
    def __init__(self, setup: GridSetup) -> None:
        super().__init__(setup)
        self.grid: Final = setup
        """The same as `setup`, by its own type."""
        self.active: i64 = NOBODY
        """The side whose turn it is. NOBODY outside the fighting."""
        self.actions_left: i64 = 0
        self.turn_is_starting = False
        """Whether the active side has yet to take a non-free action."""
        self.area_growth: i64 = 0
        self.effects: list[Effect] = []
        self.feats: list[TakenFeat] = []
        self.ruins = vec[i64]()
        """The lasting changes to the terrain."""
        # These describe the action under way, so they never outlast a step and are not saved.
        self.attack: Attack | None = None
        self.has_attacked = False
        self.has_shot = False
        self.was_held = False
        """Whether the figure failed to break away."""

    def fields(self, f: Fields) -> None:
        super().fields(f)
        self.active = f.number("active", self.active)
        self.actions_left = f.number("actions_left", self.actions_left)
        self.turn_is_starting = f.flag("turn_is_starting", self.turn_is_starting)
        self.area_growth = f.number("area_growth", self.area_growth)
        self.effects = f.records("effects", self.effects, Effect)
        self.feats = f.records("feats", self.feats, TakenFeat)
        self.ruins = f.numbers("ruins", self.ruins)
        if f.whole:
            self.board.expect(cast(Terrain, f.hint(self.board.terrain)))
        if f.reading:
            self.lay_out()
            self.apply_effects()

    def make_piece(self, profile: Profile, side: i64, index: i64, number: i64) -> Piece:
        return Figure(cast(Card, profile), side, index, number)

    def figure(self, index: i64) -> Figure:
        return cast(Figure, self.pieces[index])

    def lay_out(self) -> None:
        figures = vec[Figure](capacity=len(self.board.figures) + 1)
        for piece in self.pieces:
            if piece.at != NOWHERE and not piece.removed:
                figures = append(figures, cast(Figure, piece))
        self.board.lay_out(figures)

    def may(self, figure: Figure, power: Named, default: bool, routine: bool = True) -> bool:
        """Ask whether a figure uses something optional."""
        question = Question(USE_ROUTINE_POWER if routine else USE_POWER, figure.side, figure, power)
        question.add(YES)
        question.add(NO)
        question.preferred = YES if default else NO
        used = self.ask(question) == YES
        if used:
            self.announce(figure, power)
        return used

    def announce(self, figure: Figure, power: Named) -> None:
        if self.log.on:
            self.log.add("power_used", {"piece": figure.id, "power": power.name})

    def give_token(self, figure: Figure) -> None:
        """A second token pushes the figure."""
        if figure.removed or figure.tokens == MAX_TOKENS:
            return
        figure.tokens += 1
        figure.rested = False
        if self.log.on:
            self.log.add("token_gained", {"piece": figure.id, "tokens": figure.tokens})
        if figure.tokens == MAX_TOKENS:
            for power in figure.now.powers:
                if power.resists_pushing(self, figure):
                    return
            self.wound(figure, 1, "pushing", figure.side)

    def give_feat(self, figure: Figure, name: str) -> None:
        self.feats.append(TakenFeat(name, figure.index))
        self._turn_dial(figure)
        if self.log.on:
            self.log.add("feat_taken", {"piece": figure.id, "feat": name})

    def spend_feat(self, figure: Figure, name: str) -> None:
        for taken in self.feats:
            taken.spent = taken.spent or (taken.holder == figure.index and taken.name == name)
        self._turn_dial(figure)

    def set_numb(self, figures: list[Figure], numb: bool) -> None:
        """Switch all of their powers off, or on again."""
        for figure in figures:
            figure.numb = numb
        self.apply_effects()
        for figure in figures:
            self._lose_grip(figure)
        self._drop_unsustained()

    def _lose_grip(self, figure: Figure) -> None:
        """An object is held only with the power to do so."""
        if figure.card.qualities & STRONG and not figure.has(STRONG):
            self._drop_object(figure)

    def _drop_object(self, piece: Piece) -> None:
        item = objects.held_by(self, piece)
        if item is not None:
            self.drop(item, piece.at)
            self._lay_terrain()

    def shed(self, piece: Piece) -> None:
        self._drop_object(piece)
        super().shed(piece)

    # Lasting effects

    def add_effect(self, effect: Effect) -> None:
        self.effects.append(effect)
        if self.log.on and effect.kind != effects.USED:
            self._log_effect("effect_started", effect)
        if effect.kind == effects.COUNTERED:
            self._drop_unsustained()
        if effect.kind == effects.COUNTERED or effect.at != NOWHERE:
            self.apply_effects()
        if effect.kind == effects.COUNTERED:
            self._lose_grip(self.figure(effect.target))

    def end_effects(self, ending: list[Effect]) -> None:
        for effect in ending:
            self.effects.remove(effect)
            if self.log.on and effect.kind != effects.USED:
                self._log_effect("effect_ended", effect)
        if any(effect.kind != effects.USED for effect in ending):
            self.apply_effects()

    def _log_effect(self, type: str, effect: Effect) -> None:
        fields = {
            "kind": effect.kind,
            "source": effect.source,
            "owner": self.pieces[effect.owner].id,
            "piece": None if effect.target == NOBODY else self.pieces[effect.target].id,
            "at": None if effect.at == NOWHERE else self.setup.point(effect.at),
            "detail": effect.detail,
            "amount": effect.amount,
        }
        self.log.add(type, fields)

    def apply_effects(self) -> None:
        """Bring the dials and the terrain into line with the effects."""
        for figure in self.board.figures:
            self._turn_dial(figure)
        self._lay_terrain()

    def _lay_terrain(self) -> None:
        if not self.mapped:
            return
        changes = self.ruins[:]
        for item in self.items:
            if item.at != NOWHERE and item.kind in objects.WEIGHTS:
                changes = append(changes, change(item.at, LOOSE_OBJECT))
        for effect in self.effects:
            if effect.at != NOWHERE:
                blocks = effect.kind == effects.BLOCKING_MARK
                marker = BLOCKING_MARKER if blocks else HINDERING_MARKER
                changes = append(changes, change(effect.at, marker))
        self.board.alter(changes)

    def _turn_dial(self, figure: Figure) -> None:
        figure.now = figure.card.dial[figure.wounds]
        for effect in self.effects:
            if effect.target == figure.index and effect.kind == effects.COUNTERED:
                figure.now = figure.now.without(effect.detail)
        if figure.numb:
            figure.now = figure.now.having(
                [p for p in figure.now.powers if p.qualities & EARTHBOUND]
            )
        elif self.feats:
            self._add_feats(figure)

    def _add_feats(self, figure: Figure) -> None:
        """Countering can take a prerequisite away, but never supply one."""
        printed, now = figure.card.dial[figure.wounds], figure.now
        for taken in self.feats:
            if taken.holder == figure.index and not taken.spent:
                feat = self.grid.feats[taken.name]
                if feat.needs.met_by(printed) and feat.needs.met_by(now):
                    figure.now = now.having([*figure.now.powers, feat])

    def _drop_unsustained(self) -> None:
        for effect in self.effects.copy():
            if effect.lasts == effects.SUSTAINED:
                owner = self.figure(effect.owner)
                if not owner.removed:
                    self._turn_dial(owner)
                if owner.removed or not owner.now.has_power(effect.source):
                    self.end_effects([effect])

    def health_changed(self, piece: Piece) -> None:
        figure = self.figure(piece.index)
        self._turn_dial(figure)
        self._lose_grip(figure)
        if self.effects:
            self.end_effects(
                [e for e in self.effects if e.target == piece.index and e.kind == effects.MODIFIER]
            )
            self._drop_unsustained()

    def lift(self, piece: Piece) -> None:
        piece.side = piece.owner
        self.lay_out()
        if self.effects:
            self.end_effects([e for e in self.effects if e.target == piece.index])
            self._drop_unsustained()

    def modifier(self, figure: Figure, value: str) -> i64:
        total: i64 = 0
        for effect in self.effects:
            if effect.target == figure.index and effect.detail == value:
                total += effect.amount
        return total

    def has_marker(self, square: i64, detail: str) -> bool:
        return any(effect.at == square and effect.detail == detail for effect in self.effects)

    def has_used(self, figure: Figure, source: str) -> bool:
        return any(
            effect.owner == figure.index and effect.kind == effects.USED and effect.source == source
            for effect in self.effects
        )

    def use_up(self, figure: Figure, source: str, lasts: str = effects.THIS_TURN) -> None:
        self.add_effect(Effect(effects.USED, source, figure, lasts))

    def is_barred(self, attacker: Figure, target: Figure) -> bool:
        return any(
            e.target == attacker.index and e.owner == target.index and e.kind == effects.BARRED
            for e in self.effects
        )
