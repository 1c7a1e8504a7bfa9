"""The grid, as the screens show it."""

from collections.abc import Iterable
from itertools import product
from typing import cast

from markupsafe import Markup

from fracas.core.choices import PLACE, choice_of
from fracas.core.documents import Document
from fracas.core.phrases import counted, listed
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE, ROW
from fracas.core.questions import ACTION, Question
from fracas.core.referee import Referee
from fracas.core.tasks import Task
from fracas.draw.grid import boxes, outline
from fracas.draw.markup import Point, join, path, tag
from fracas.grid import effects, objects, power, threats
from fracas.grid.action import CLOSE, RANGED, Action
from fracas.grid.attack import CRITICAL_HIT, CRITICAL_MISS, least_hit
from fracas.grid.figures import MAX_TOKENS, Figure
from fracas.grid.grenades import Grenade
from fracas.grid.ground import BLOCKING, HINDERING, WALL_EAST, WALL_SOUTH, WATER
from fracas.grid.movement import WALKING, Move
from fracas.grid.power import SLOTS
from fracas.grid.powers import POWERS
from fracas.grid.powers.mind import Telekinesis
from fracas.grid.squares import Squares
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.turns import actions_of
from fracas.web.looks.grid_sights import odds_of, sights_from, targets_of
from fracas.web.looks.look import NOTHING, Label, Look, Outcome, Preview
from fracas.web.looks.sights import Odds

GROUND_WORDS = {HINDERING: "hindering", WATER: "water", BLOCKING: "blocking"}
WALL_SIDES = {
    "north": (-ROW, WALL_SOUTH),
    "east": (0, WALL_EAST),
    "south": (0, WALL_SOUTH),
    "west": (-1, WALL_EAST),
}
"""A wall belongs to the square that is north or west of it."""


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

    def preview(self, referee: Referee, point: Point) -> Preview:
        asked = cast(Question, referee.question)
        question = self.placing(asked) or asked
        square, figure, action = self._square(point), question.piece, question.about
        if square == NOWHERE or not question.allows(choice_of(PLACE, square)):
            return NOTHING
        name = self.setup.place_name(square)
        if isinstance(action, Grenade):
            return self._blast(referee, question, square)
        cursor = path("cursor", boxes([square], 2))
        if not (isinstance(action, Move) and isinstance(figure, Figure)):
            return Preview(cursor, f"Destroy the terrain at {name}" * _is_hostile(question))
        route = action.path(self.grid, figure, square)
        trail = self.painter.trail([self.setup.point(step) for step in route])
        sights = sights_from(referee, figure, action, square, self.painter.at(square))
        facts = " · ".join(sights.facts())
        drawing = cursor + trail + sights.drawing(self.painter)
        return Preview(drawing, f"{name}: {facts}" if facts else name)

    def _blast(self, referee: Referee, question: Question, square: int) -> Preview:
        terrain, caught = self.grid.board.terrain, list(self.grid.board.on_or_beside(square))
        near = [one for one in terrain.within(1, square).listed() if terrain.adjacent(square, one)]
        chances = odds_of(referee, question, choice_of(PLACE, square), caught)
        notes = {odds.target: f" ({odds.note})" for odds in chances}
        names = listed(one.title + notes.get(one, "") for one in caught)
        drawing = _region([square, *near], True) + join(o.badges(self.painter) for o in chances)
        return Preview(drawing, f"{self.setup.place_name(square)}: catches {names or 'nobody'}")

    def odds(self, referee: Referee, question: Question, target: Piece) -> Odds | None:
        if not isinstance(question.about, Strike) or target.side == question.side:
            return None
        return next(iter(odds_of(referee, question, target.choice, [target])), None)

    def threatened(self, piece: Piece) -> set[int]:
        return threats.threatened(self.grid, cast(Figure, piece))

    def describe(self, point: Point) -> str:
        square, ground = self._square(point), self.grid.board.terrain.ground
        if square == NOWHERE:
            return "Off the board."
        facts = [self.setup.place_name(square)]
        facts += [word for feature, word in GROUND_WORDS.items() if ground.has(square, feature)]
        facts += [f"height {ground.level(square)}"] * (ground.level(square) > 1)
        facts += ["stairs"] * (square in list(ground.stairs))
        for side, (offset, wall) in WALL_SIDES.items():
            if ground.contains(square + offset) and ground.has(square + offset, wall):
                facts.append(f"wall to the {side}")
        return ". ".join([", ".join(facts), *self.contents(lambda place: place == square)]) + "."

    def outcome(self, roll: Document) -> Outcome | None:
        needed, dice = roll["needed"], roll["dice"]
        if needed is None:
            return None
        if len(dice) == 1:
            made = dice[0] >= needed
            return Outcome(made, _chance(1, needed), "success" if made else "failure")
        critical = roll.get("critical", CRITICAL_HIT)
        least = least_hit(min([needed] + [t["needed"] for t in roll.get("targets", [])]), critical)
        verdict = "hit" if sum(dice) >= least else "miss"
        if sum(dice) == CRITICAL_MISS or sum(dice) >= critical:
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
            "effects": self.afflictions(figure) + self._idle_feats(figure),
        }

    def afflictions(self, piece: Piece) -> list[str]:
        return [self._effect(one) for one in self.grid.effects if one.target == piece.index]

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
        return figure.side == self.grid.active and (figure.acted or figure.tokens == MAX_TOKENS)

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
        may_move = choosing or (isinstance(action, Move) and question.places is not None)
        if may_move and self.setup.mapped:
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
        return not any(targets_of(self.grid, figure, None) for figure in self.grid.board.figures)


def _is_hostile(question: Question) -> bool:
    """Whether the squares on offer are there to be attacked."""
    return isinstance(question.about, Strike) and not isinstance(question.about, Telekinesis)


def _region(squares: Iterable[int], hostile: bool, label: str = "") -> Markup:
    region = list(squares)
    classes = "reach hostile" if hostile else "reach"
    return tag("g", classes, path("inside", boxes(region)), path("border", outline(region)), label)


def _chance(dice: int, least: int) -> float:
    totals = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
    return sum(total >= least for total in totals) / len(totals)
