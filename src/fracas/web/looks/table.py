"""The open table, as the screens show it."""

from math import dist
from typing import cast

from markupsafe import Markup

from fracas.core.documents import Document
from fracas.core.phrases import listed
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE
from fracas.core.questions import Question
from fracas.core.referee import Referee
from fracas.core.tasks import Task
from fracas.draw.markup import UNIT, Point, join, line_through, moved_to, path, tag
from fracas.draw.table import TablePainter
from fracas.table import describing, odds, regions, ruler, threats
from fracas.table.actions import ATTACK, BASIC_ACTIONS, MOVE, PICK_UP
from fracas.table.geometry import BDD, length_in_bdd
from fracas.table.models import Model
from fracas.table.state import TableState
from fracas.web.looks.look import NOTHING, Label, Look, Outcome, Preview
from fracas.web.looks.sights import Odds, Sights
from fracas.web.phrases import percent, sentence, working

# In BDD: how near the pointer must be to a spot, or to a piece of terrain, to mean it.
SNAP = 0.25
NEAR = {"item": 0.6, "target": 2.0}
OVERSHOOT = 1.5
"""A click this far past the end of a move goes as far as it can. One farther off is a slip."""
SWATCH = "-100 -100 200 200"
SHAPES = ("terrain_place", "zone")


class TableLook(Look):
    card_template = "cards/table.html"
    round_title = "Turn"
    fallen = "destroyed"
    end_turn_title = "Pass with all the rest"
    attack_verbs = (ATTACK.name,)
    place_verbs = (PICK_UP.name, MOVE.name)
    alternates = True
    has_ruler = True

    painter: TablePainter

    @property
    def table(self) -> TableState:
        return cast(TableState, self.battle)

    def _spots(self, question: Question) -> list[int]:
        places = question.places
        return [] if places is None else [places.at(index) for index in range(places.size())]

    def _closest(self, question: Question, point: Point, within: float) -> int:
        gaps = {spot: dist(point, self.setup.point(spot)) for spot in self._spots(question)}
        near = [spot for spot, gap in gaps.items() if gap <= within]
        return min(near, key=gaps.__getitem__, default=NOWHERE)

    def _item_under(self, question: Question, point: Point) -> int:
        """One that the piece could pick up without moving."""
        aims = self.aims(question, (PICK_UP.name,))
        return self._closest(aims[0][1], point, SNAP) if aims else NOWHERE

    def _aimed(self, question: Question, point: Point) -> int:
        """The place that a pointer means, once it has snapped."""
        place = self.setup.place_of(*point)
        if question.topic.kind in NEAR:
            spot = self._closest(question, point, NEAR[question.topic.kind])
            return place if spot == NOWHERE else spot
        if question.about is not MOVE or place == NOWHERE:
            return place
        things = {piece.id: piece.at for piece in self.battle.pieces}
        things |= {item.id: item.at for item in self.battle.items}
        for snap in sorted(ruler.snaps(self.table, question), key=lambda s: dist(s["at"], point)):
            thing = self.setup.point(things[snap["to"]])
            if min(dist(snap["at"], point), dist(thing, point)) <= SNAP:
                return self.setup.place_of(*snap["at"])
        nearest = ruler.trace(self.table, question, place)["nearest"]
        return self.setup.place_of(*nearest) if dist(nearest, point) <= OVERSHOOT else place

    def word_at(self, question: Question, point: Point) -> str:
        if question.topic.kind == "area":
            for name, corners in self.painter.strips().items():
                if corners[0][1] <= point[1] <= corners[-1][1]:
                    return name
        place = self._item_under(question, point)
        if place == NOWHERE:
            place = self._aimed(self.placing(question) or question, point)
        return "" if place == NOWHERE else self.setup.place_name(place)

    def beside(self, question: Question, piece: Piece) -> int:
        move = self.placing(question)
        snaps = ruler.snaps(self.table, move) if move and move.about is MOVE else []
        return next((self.setup.place_of(*s["at"]) for s in snaps if s["to"] == piece.id), NOWHERE)

    def offered(self, question: Question) -> Markup:
        if question.topic.kind == "area":
            return join(self._edge(name, strip) for name, strip in self.painter.strips().items())
        rings = [self._rings(aim) for _, aim in self.aims(question, (PICK_UP.name,))]
        placing = self.placing(question)
        if placing is None:
            return join(rings)
        if placing.topic.kind in NEAR:
            return self._rings(placing)
        return join([self._region(placing), *rings])

    def _edge(self, name: str, corners: list[Point]) -> Markup:
        (left, top), (right, bottom) = map(self.painter.centre, corners[::2])
        label = tag("text", "", name.title(), x=(left + right) / 2, y=(top + bottom) / 2)
        shape = [self.painter.polygon(corners)]
        return tag("g", "reach", path("inside", shape), path("border", shape), label)

    def _rings(self, question: Question) -> Markup:
        centres = map(self.painter.at, self._spots(question))
        return join(tag("circle", "cursor", cx=x, cy=y, r=13) for x, y in centres)

    def _region(self, question: Question) -> Markup:
        """Where a centre may go. For terrain it is the rest that is shown, as illegal."""
        region, hatched = regions.region(self.table, question), question.topic.kind in SHAPES
        keep, cut = ("#000", "#fff") if hatched else ("#fff", "#000")
        width, depth = self.painter.centre(self.painter.size())
        within = self.painter.polygon(region["within"])
        holes = [
            tag(
                "path",
                d=self.painter.polygon(hole["points"]),
                stroke_width=2.0 * UNIT * hole["margin"],
            )
            for hole in region["except"]
        ]
        mask = tag(
            "mask",
            "",
            tag("rect", width=width, height=depth, fill=cut),
            tag("path", d=within, fill=keep),
            tag("g", "holes", *holes, fill=cut, stroke=cut),
            id="fracas-region",
        )
        masked = {"mask": "url(#fracas-region)"}
        if hatched:
            return mask + tag("rect", "illegal", width=width, height=depth, **masked)
        shapes = path("inside", [within]), path("border", [within])
        return mask + tag("g", "reach", *shapes, self._snap_marks(question), **masked)

    def _snap_marks(self, question: Question) -> Markup:
        snaps = ruler.snaps(self.table, question) if question.about is MOVE else []
        centres = [self.painter.centre(snap["at"]) for snap in snaps]
        return join(tag("circle", "snap", cx=x, cy=y, r=3) for x, y in centres)

    def preview(self, referee: Referee, point: Point) -> Preview:
        question = cast(Question, referee.question)
        if self._item_under(question, point) != NOWHERE:
            return Preview(Markup(), "Pick it up")
        placing = self.placing(question)
        place = NOWHERE if placing is None else self._aimed(placing, point)
        if placing is None or place == NOWHERE or placing.topic.kind in NEAR:
            return NOTHING
        trace = ruler.trace(self.table, placing, place)
        ghost = self._ghost(placing, place, trace["legal"])
        why = "" if trace["legal"] else sentence(trace["why"] or "it cannot go there")
        if placing.about is not MOVE or placing.piece is None:
            return Preview(ghost, why, legal=trace["legal"])
        ends = [self.setup.point(placing.piece.at), self.setup.point(place)]
        route = trace["path"] if trace["legal"] else ends
        x, y = self.painter.at(place)
        line = line_through(map(self.painter.centre, route))
        tape = path("ruler" + " illegal-spot" * bool(why), [line])
        drawing = join([tape, ghost, tag("text", "length", x=x, y=y - 22)])
        length = trace["length"] if trace["legal"] else dist(*ends)
        if why:
            return Preview(drawing, why, length, legal=False)
        sights = self._sights(cast(Model, placing.piece), place, trace["targets"])
        facts = [*sights.facts(), *self._prospects(placing.piece, trace)]
        return Preview(sights.drawing(self.painter) + drawing, " · ".join(facts), length)

    def _sights(self, model: Model, spot: int, targets: list[str]) -> Sights:
        table, foes = self.table, list(self.table.foes[model.side])
        guns = [foe for foe in foes if foe.range and table.has_sight(foe.at, spot)]
        return Sights(
            self.painter.at(spot),
            {foe: self._odds_from(model, spot, foe) for foe in foes if foe.id in targets},
            [table.has_cover(spot, gun.at) for gun in guns],
        )

    def _ghost(self, question: Question, place: int, legal: bool) -> Markup:
        classes, piece = "ghost" if legal else "ghost illegal-spot", question.piece
        if isinstance(piece, Model):
            radius, reach = (int(length) * UNIT / BDD for length in (piece.radius, piece.range))
            shapes = [tag("circle", classes, r=radius)]
            shapes += [tag("circle", "range", r=radius + reach)] * (legal and reach > 0)
        else:
            shapes = [path(classes, [self.painter.polygon(describing.outline(question))])]
        return tag("g", "", *shapes, transform=moved_to(self.painter.at(place)))

    def _prospects(self, piece: Piece, trace: Document) -> list[str]:
        titles = {other.id: other.title for other in self.battle.pieces}
        parting = [titles[id] for id in trace["parting"]]
        facts = {
            "rough ground": trace["allowance"] < length_in_bdd(cast(Model, piece).card.move),
            "in pick-up reach": trace["items"],
            f"struck by {listed(parting)} on leaving": parting,
        }
        return [fact for fact, holds in facts.items() if holds]

    def odds(self, referee: Referee, question: Question, target: Piece) -> Odds | None:
        model = question.piece
        if question.about is not ATTACK or not isinstance(model, Model):
            return None
        return self._odds_from(model, model.at, cast(Model, target))

    def _odds_from(self, model: Model, spot: int, target: Model) -> Odds:
        attack = odds.preview(self.table, model, target, spot)
        wound, kill = 1 - attack["chances"][0], attack["kill"]
        tip = f"{target.title}: {percent(wound)} to wound, {percent(kill)} to destroy,"
        tip += f" {attack['wounds']:.1f} wounds on average."
        for one in attack["weapons"]:
            tip += f" {one['name']}: {one['dice']}d6,"
            tip += f" hits on {one['hit']}+ ({working(one['hit_modifiers'])}),"
            tip += f" saved on {one['save']}+ ({working(one['save_modifiers'])})."
        return Odds(target, wound, kill, tip)

    def threatened(self, piece: Piece) -> set[int]:
        return threats.threatened(self.table, cast(Model, piece))

    def describe(self, point: Point) -> str:
        place = self.setup.place_of(*point)
        if place == NOWHERE:
            return "Off the board."
        kinds = {kind for one in self.table.features if one.contains(place) for kind in one.kinds()}
        things = self.contents(lambda at: dist(self.setup.point(at), point) <= SNAP)
        return ". ".join([", ".join([self.setup.place_name(place), *sorted(kinds)]), *things]) + "."

    def outcome(self, roll: Document) -> Outcome | None:
        needed, dice = roll["needed"], roll["dice"]
        if needed is None:
            return None
        made = sum(face >= needed for face in dice)
        verdict = f"{made} of {len(dice)}" if len(dice) > 1 else "success" if made else "failure"
        return Outcome(made, len(dice) * (7 - needed) / 6, verdict)

    def card(self, piece: Piece) -> Document:
        return {"card": describing.card(cast(Model, piece))}

    def is_spent(self, piece: Piece) -> bool:
        return cast(Model, piece).activated and not piece.wild and piece.index != self.table.active

    def goes_left(self, side: int) -> str:
        own = [piece for piece in self.battle.pieces if piece.side == side and not piece.removed]
        return f"{sum(not self.is_spent(piece) for piece in own)} to act" * (self.battle.round > 0)

    def warning(self, question: Question) -> str:
        model, move = question.piece, self.placing(question)
        if not (isinstance(model, Model) and move and move.about is MOVE and self.setup.mapped):
            return ""
        engaged = self.table.is_engaged_at(model, model.at)
        return "Engaged: each enemy that it moves away from attacks it first." * engaged

    def note(self, question: Question, verb: Task) -> str:
        second = verb is MOVE and self.table.active != NOBODY and not self.table.can_move
        return "again" * second

    def withheld(self, question: Question) -> list[Task]:
        if question.topic.kind != "action" or self.table.active == NOBODY:
            return []
        return [action for action in BASIC_ACTIONS if not question.allows(action.choice)]

    def explain(self, question: Question, label: str) -> Label:
        kit = describing.kit(self.table, question) if question.topic.kind == "terrain" else []
        for shape in kit:
            if shape["name"] == label:
                swatch = tag("svg", "fracas portrait", self.painter.feature(shape), viewBox=SWATCH)
                return Label(shape["title"], shape["help"], swatch)
        return super().explain(question, label)
