"""The grid, as the screens show it."""

from collections.abc import Iterable
from itertools import product
from typing import cast

from markupsafe import Markup

from fracas.core.choices import PLACE, choice_of
from fracas.core.documents import Document
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE
from fracas.core.questions import ACTION, Question
from fracas.core.tasks import Task
from fracas.draw.grid import boxes, outline
from fracas.draw.markup import Point, join, path, tag
from fracas.grid import effects, objects, power, sight
from fracas.grid.action import CLOSE, RANGED, Action
from fracas.grid.attack import Attack, damage_value, roll_needed
from fracas.grid.figures import Figure
from fracas.grid.grenades import Grenade
from fracas.grid.movement import WALKING, Move
from fracas.grid.powers import POWERS
from fracas.grid.powers.mind import OBJECT_TO, Telekinesis
from fracas.grid.squares import Squares
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.turns import actions_of
from fracas.web.looks.look import NOTHING, Label, Look, Odds, Outcome, Preview
from fracas.web.phrases import counted, listed, working

SLOTS = (power.SPEED, power.ATTACK, power.DEFENSE, power.DAMAGE)


class GridLook(Look):
    card_template = "cards/grid.html"
    round_title = "Round"
    attack_verbs = (CLOSE, RANGED)

    @property
    def grid(self) -> GridState:
        return cast(GridState, self.battle)

    def _square(self, point: Point) -> int:
        return self.setup.place_of(point[0] // 1, point[1] // 1)

    def _areas(self, question: Question) -> dict[str, Squares]:
        names, areas = self.grid.grid.map.area_names, self.grid.grid.map.areas
        return dict(zip(names, areas, strict=True)) if question.topic.kind == "area" else {}

    def word_at(self, question: Question, point: Point) -> str:
        square = self._square(point)
        if square == NOWHERE:
            return ""
        inside = [name for name, area in self._areas(question).items() if area.has(square)]
        return inside[0] if inside else self.setup.place_name(square)

    def offered(self, question: Question) -> Markup:
        question = self.placing(question) or question
        if isinstance(question.places, Squares):
            return _region(question.places.listed(), _is_hostile(question))
        drawings = []
        for name, area in self._areas(question).items():
            xs, ys = zip(*map(self.painter.at, area.listed()), strict=True)
            label = tag("text", "", name.title(), x=sum(xs) / len(xs), y=sum(ys) / len(ys) + 6)
            drawings.append(_region(area.listed(), False, label))
        return join(drawings)

    def preview(self, question: Question, point: Point) -> Preview:
        question = self.placing(question) or question
        square, figure, action = self._square(point), question.piece, question.about
        if square == NOWHERE or not question.allows(choice_of(PLACE, square)):
            return NOTHING
        name, board = self.setup.place_name(square), self.grid.board
        if isinstance(action, Grenade):
            near = board.terrain.within(1, square).listed()
            blast = [square, *[other for other in near if board.terrain.adjacent(square, other)]]
            caught = listed(one.title for one in board.on_or_beside(square))
            return Preview(_region(blast, True), f"{name}: catches {caught or 'nobody'}")
        cursor = path("cursor", boxes([square], 2))
        if not (isinstance(action, Move) and isinstance(figure, Figure)):
            return Preview(cursor, f"Destroy the terrain at {name}" * _is_hostile(question))
        route = action.path(self.grid, figure, square)
        trail = self.painter.trail([self.setup.point(step) for step in route])
        targets = listed(target.title for target in self._targets_from(figure, square))
        return Preview(cursor + trail, f"{name}: can attack {targets}" if targets else name)

    def _targets_from(self, figure: Figure, square: int) -> list[Figure]:
        home = figure.at
        self.grid.board.shift(figure, square)
        try:
            return self._targets(figure)
        finally:
            self.grid.board.shift(figure, home)

    def _targets(self, figure: Figure) -> list[Figure]:
        actions = actions_of(self.grid, figure)
        strikes = [a for a in actions if isinstance(a, Strike) and not isinstance(a, Grenade)]
        return [
            target
            for target in self.grid.board.figures
            if any(strike.target_obstacle(self.grid, figure, target) is None for strike in strikes)
        ]

    def odds(self, question: Question, target: Piece) -> Odds | None:
        strike, figure = question.about, question.piece
        if not (isinstance(strike, Strike) and isinstance(figure, Figure)):
            return None
        victim = cast(Figure, target)
        if victim.side == question.side:
            return None
        attack = Attack(strike, figure, strike.is_close(self.grid, figure, victim))
        hindered = (
            not attack.close
            and question.topic is not OBJECT_TO
            and (self.grid.board.line_of_fire(figure, victim.at) == sight.HINDERED)
        )
        steps: list[Document] = []
        needed = roll_needed(self.grid, attack, attack.add(victim, hindered), steps)
        least = _least_hit(needed, strike.critical)
        tip = f"{strike.title}: needs {least}+ on 2d6, {_chance(2, least):.0%} ({working(steps)})."
        if strike.harms:
            tip += f" Deals {damage_value(self.grid, attack)}."
        return Odds(f"{least}+", tip)

    def outcome(self, roll: Document) -> Outcome | None:
        needed, dice = roll["needed"], roll["dice"]
        if needed is None:
            return None
        if len(dice) == 1:
            made = dice[0] >= needed
            return Outcome(made, _chance(1, needed), "success" if made else "failure")
        critical = roll.get("critical", 12)
        least = _least_hit(min([needed] + [t["needed"] for t in roll.get("targets", [])]), critical)
        verdict = "hit" if sum(dice) >= least else "miss"
        if sum(dice) == 2 or sum(dice) >= critical:
            verdict = f"critical {verdict}"
        return Outcome(sum(dice) >= least, _chance(2, least), verdict)

    def card(self, piece: Piece) -> Document:
        figure = cast(Figure, piece)
        rows = {
            slot: [
                (getattr(click, slot), next((p for p in click.powers if p.slot == slot), None))
                for click in figure.card.dial
            ]
            for slot in SLOTS
        }
        return {
            "rows": rows,
            "powers": [] if figure.removed else list(figure.now.powers),
            "effects": [
                self._effect(effect)
                for effect in self.grid.effects
                if effect.target == figure.index
            ]
            + self._idle_feats(figure),
        }

    def _idle_feats(self, figure: Figure) -> list[str]:
        lines = []
        for taken in self.grid.feats:
            feat = self.grid.grid.feats[taken.name]
            if taken.holder == figure.index and taken.spent:
                lines.append(f"{feat.title} is spent")
            elif taken.holder == figure.index and not (
                figure.numb or figure.now.has_power(feat.name)
            ):
                lines.append(f"{feat.title} needs {feat.needs.text}")
        return lines

    def _effect(self, effect: effects.Effect) -> str:
        if effect.kind == effects.MODIFIER:
            return f"{effect.amount:+} {effect.detail} ({self.title_of(effect.source)})"
        if effect.kind == effects.COUNTERED:
            return f"{self.title_of(effect.detail)} is countered"
        if effect.kind == effects.TAGGED:
            return "A plasma grenade is stuck to it"
        return f"Cannot attack {self.battle.pieces[effect.owner].title} this turn"

    def is_spent(self, piece: Piece) -> bool:
        figure = cast(Figure, piece)
        return figure.side == self.grid.active and (figure.acted or figure.tokens == 2)

    def warning(self, question: Question) -> str:
        figure, action = question.piece, question.about
        choosing = question.topic is ACTION
        if not isinstance(figure, Figure) or not (choosing or isinstance(action, Action)):
            return ""
        if question.topic.kind in ("placing", "onward"):
            return ""
        warnings = []
        if self._would_hurt(figure) and not (isinstance(action, Action) and action.free):
            fate = "be knocked out" if figure.health_left() == 1 else "take 1 damage"
            warnings.append(f"Pushing: {figure.title} will {fate} after another action.")
        if choosing or (isinstance(action, Move) and question.places is not None):
            move = action if isinstance(action, Move) else WALKING
            if needed := move.break_away_roll(self.grid, figure):
                warnings.append(f"Moving needs {needed}+ on a d6, to break away.")
        return " ".join(warnings)

    def _would_hurt(self, figure: Figure) -> bool:
        pushes = figure.tokens == 1 and not figure.acted and figure.owner == self.grid.active
        return pushes and self.grid.actions_left > 0 and not figure.has(power.TIRELESS)

    def note(self, question: Question, verb: Task) -> str:
        return "free" if isinstance(verb, Action) and verb.free else ""

    def withheld(self, question: Question) -> list[Task]:
        figure = question.piece
        if question.topic is not ACTION or self.grid.active == NOBODY:
            return []
        actions = actions_of(self.grid, cast(Figure, figure))
        return [action for action in actions if not question.allows(action.choice)]

    def explain(self, question: Question, label: str) -> Label:
        known = POWERS.get(label) or objects.WEIGHTS.get(label)
        return Label(known.title, known.help) if known else super().explain(question, label)

    def title_of(self, name: str) -> str:
        return POWERS[name].title if name in POWERS else super().title_of(name)

    def goes_left(self, side: int) -> str:
        return counted(self.grid.actions_left, "action") if side == self.grid.active else ""

    def can_hold(self) -> bool:
        return not any(self._targets(figure) for figure in self.grid.board.figures)


def _is_hostile(question: Question) -> bool:
    """Whether the squares on offer are there to be attacked."""
    return isinstance(question.about, Strike) and not isinstance(question.about, Telekinesis)


def _region(squares: Iterable[int], hostile: bool, label: str = "") -> Markup:
    region = list(squares)
    classes = "reach hostile" if hostile else "reach"
    return tag("g", classes, path("inside", boxes(region)), path("border", outline(region)), label)


def _least_hit(needed: int, critical: int) -> int:
    """A 2 always misses, and a critical always hits."""
    return max(3, min(needed, critical))


def _chance(dice: int, least: int) -> float:
    totals = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
    return sum(total >= least for total in totals) / len(totals)
