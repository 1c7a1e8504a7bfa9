"""What every picture of a position has in common: the pieces, the items and the marks."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from markupsafe import Markup

from fracas.core.battle import Battle
from fracas.core.documents import Document
from fracas.core.pieces import NOBODY, Piece
from fracas.core.setup import Setup
from fracas.draw.emblems import emblem
from fracas.draw.markup import UNIT, Point, join, line_through, moved_to, number, path, tag
from fracas.grid.objects import WEIGHTS
from fracas.scenario.creatures import prey_of, quarry_of
from fracas.scenario.objectives import objectives_of
from fracas.scenario.spawns import sources

MARGIN: Final = 22
RADIUS: Final = 17
"""The radius that a piece is drawn at, before it is scaled to its base."""
COLOURS: Final = ("blue", "red", "gold", "violet")
SHAPES: Final = {
    "blue": "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0z",
    "red": "M0-18.5L16.5-9.5V9.5L0 18.5L-16.5 9.5V-9.5z",
    "gold": "M-15-15H15V15H-15z",
    "violet": "M0-18L18-5L11 16H-11L-18-5z",
    "green": "M0-19L6-14H14V-6L19 0L14 6V14H6L0 19L-6 14H-14V6L-19 0L-14-6V-14H-6z",
}
"""Sides differ in shape as well as colour."""


@dataclass
class Marks:
    """What a screen adds to the position. Pieces are named by id."""

    classes: dict[str, str] = field(default_factory=dict)
    under: list[Markup] = field(default_factory=list)
    """Drawn between the terrain and the pieces."""


def colour_of(setup: Setup, side: int) -> str:
    """A side that is named after a colour gets it."""
    names = [faction.name for faction in setup.factions]
    if names[side] in SHAPES:
        return names[side]
    if setup.factions[side].wild:
        return "green"
    spare = [colour for colour in COLOURS if colour not in names] or list(COLOURS)
    return spare[len([name for name in names[:side] if name not in SHAPES]) % len(spare)]


class Painter(ABC):
    """Each rule set has its own."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.setup = battle.setup

    @abstractmethod
    def size(self) -> Point:
        """In squares or BDD."""

    @abstractmethod
    def centre(self, point: Sequence[float]) -> Point:
        """Where to draw a point that is given as events give it."""

    @abstractmethod
    def ground(self) -> Markup:
        """The board and its terrain."""

    @abstractmethod
    def legend(self) -> list[tuple[str, str, str]]:
        """The class, name and effect of each kind of terrain."""

    @abstractmethod
    def sheet(self, name: str) -> Document:
        """A profile as its file has it."""

    @abstractmethod
    def region(self, centre: int, radius: int) -> str:
        """Path data for all that is within a length of a place."""

    def scale(self, piece: Piece) -> float:
        return 1

    def tokens(self, piece: Piece) -> int:
        return 0

    def at(self, place: int) -> Point:
        return self.centre(self.setup.point(place))

    def picture(self, marks: Marks, style: str = "") -> Markup:
        width, height = (UNIT * length + 2 * MARGIN for length in self.size())
        standing = [piece for piece in self.battle.pieces if piece.is_standing()]
        standing.sort(key=lambda piece: not piece.wild)
        return tag(
            "svg",
            "fracas",
            tag("style", "", Markup(style)) if style else "",
            self.ground(),
            self._sites(),
            self._sources(),
            tag("g", "marks", *marks.under, *map(self._chase, standing)),
            tag("g", "items", self._items()),
            tag("g", "pieces", *[self._piece(piece, marks) for piece in standing]),
            tag("g", "badges"),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"{-MARGIN} {-MARGIN} {number(width)} {number(height)}",
            role="group",
            aria_label="The board",
        )

    def face(self, name: str, side: int) -> Markup:
        """A profile's emblem on its side's shape, centred on the origin."""
        sheet, colour = self.sheet(name), colour_of(self.setup, side)
        return _face(sheet["emblem"], sheet["name"], colour)

    def trail(self, points: Sequence[Sequence[float]]) -> Markup:
        centres = [self.centre(point) for point in points]
        start = tag("circle", "trail-start", cx=centres[0][0], cy=centres[0][1], r=4)
        return path("trail", [line_through(centres)]) + start

    def prey(self, piece: Piece) -> Piece | None:
        if not (piece.wild and piece.is_standing()):
            return None
        return prey_of(self.battle, piece) if self.battle.mapped else quarry_of(self.battle, piece)

    def _chase(self, piece: Piece) -> Markup:
        """A line to whom a creature hunts, which is solid once it has locked on."""
        prey = self.prey(piece)
        if prey is None:
            return Markup()
        classes = "chase locked" if piece.quarry == prey.index else "chase"
        return path(classes, [line_through([self.at(piece.at), self.at(prey.at)])])

    def _sites(self) -> Markup:
        """Each objective, in the colour of the side that would score it now."""
        goal, drawn = objectives_of(self.setup), []
        if goal is None:
            return Markup()
        for site in goal.sites:
            side, (x, y) = goal.holder(self.battle, site), self.at(site.at)
            holder = "nobody" if side == NOBODY else self.setup.factions[side].title
            classes = "site" if side == NOBODY else f"site held-{colour_of(self.setup, side)}"
            tip = f"{site.title}: scores {site.worth} as a round ends. Held by {holder}."
            shape = path("", [self.region(site.at, site.radius)])
            label = tag("text", "", site.title, x=x, y=y + 5)
            drawn.append(tag("g", classes, shape, label, data_tip=tip, role="img", aria_label=tip))
        return join(drawn)

    def _sources(self) -> Markup:
        return join(
            tag(
                "g",
                "source",
                tag("circle", r=11),
                tag("text", "", die, y=4.5),
                transform=moved_to(self.at(place)),
                data_tip=f"Spawn die {die}: creatures can arrive here after each turn.",
            )
            for die, place in enumerate(sources(self.battle), 1)
        )

    def label(self, piece: Piece) -> str:
        """All that its drawing shows, in words."""
        facts = [
            piece.title,
            self.setup.factions[piece.side].title,
            self.setup.place_name(piece.at),
        ]
        facts.append(f"health {piece.health_left()} of {piece.profile.health}")
        if tokens := self.tokens(piece):
            facts.append(f"action tokens {tokens}")
        if carried := self.battle.carried(piece):
            facts.append(f"carrying {len(carried)}")
        if prey := self.prey(piece):
            facts.append(f"hunting {prey.title}")
        return ", ".join(facts)

    def _piece(self, piece: Piece, marks: Marks) -> Markup:
        body = _body(
            self.face(piece.profile.name, piece.side),
            self.scale(piece),
            health=int(piece.health_left()) / int(piece.profile.health),
            tokens=self.tokens(piece),
            count=None if piece.profile.alone else piece.label,
            carried=len(self.battle.carried(piece)),
        )
        return tag(
            "g",
            f"piece {marks.classes.get(piece.id, '')}".strip(),
            body,
            transform=moved_to(self.at(piece.at)),
            data_piece=piece.id,
            role="img",
            aria_label=self.label(piece),
        )

    def badges(self, piece: Piece, above: str, below: str) -> Markup:
        (x, y), edge = self.at(piece.at), RADIUS * self.scale(piece)
        # Clear of a small base, but within a square, so that those of a file do not overlap.
        rise = edge + 9 if self.scale(piece) != 1 else UNIT / 2 - 6.5
        return _badge("badge", above, (x, y - rise)) + _badge("badge fatal", below, (x, y + rise))

    def _items(self) -> Markup:
        return join(
            tag(
                "path",
                f"item {item.kind}" if item.kind in WEIGHTS else "item",
                d="M0-7L7 0L0 7L-7 0zM0-2.5V2.5M-2.5 0H2.5",
                transform=moved_to(self.at(item.at)),
                data_item=item.id,
                data_tip=self.setup.item_kinds[item.kind].title,
            )
            for item in self.battle.items
            if item.holder == NOBODY
        )


@lru_cache(maxsize=512)
def _face(name: str, title: str, colour: str) -> Markup:
    drawing = tag("g", "", emblem(name, title), transform="scale(.9)")
    return tag("g", f"face {colour}", tag("path", "base", d=SHAPES[colour]), drawing)


@lru_cache(maxsize=4096)
def _body(
    face: Markup, scale: float, health: float, tokens: int, count: int | None, carried: int
) -> Markup:
    return tag(
        "g",
        "small" if scale < 1 else "",
        tag("circle", "halo", r=RADIUS + 4),
        face,
        health_bar(health),
        *[tag("circle", "pip", cx=-15, cy=9 * n - 14, r=4.2) for n in range(tokens)],
        "" if count is None else number_tab(count),
        _tab("load", carried, (15, 7)) if carried else "",
        transform=f"scale({number(scale)})",
    )


def health_bar(share: float) -> Markup:
    return tag("rect", "gauge", x=-13, y=13, width=26, height=6, rx=3) + tag(
        "rect",
        "health low" if share <= 1 / 3 else "health",
        x=-12,
        y=14,
        width=24 * share,
        height=4,
        rx=2,
    )


def number_tab(count: int) -> Markup:
    return _tab("number", count, (14, -13))


def _tab(classes: str, count: int, point: Point) -> Markup:
    disc, text = tag("circle", r=6.5), tag("text", "", count, y=3.2)
    return tag("g", f"tab {classes}", disc, text, transform=moved_to(point))


def _badge(classes: str, text: str, point: Point) -> Markup:
    width = 12 + 5 * len(text)
    plate = tag("rect", x=-width / 2, y=-6.5, width=width, height=13, rx=6.5)
    drawing = tag("g", classes, plate, tag("text", "", text, y=3.6), transform=moved_to(point))
    return drawing if text else Markup()
