"""A position on the open table."""

from collections.abc import Sequence
from typing import cast

from markupsafe import Markup

from fracas.core.documents import Document
from fracas.core.pieces import Piece
from fracas.draw.markup import UNIT, Point, join, line_through, path, tag
from fracas.draw.painter import RADIUS, Painter
from fracas.draw.patterns import PATTERNS
from fracas.table import describing
from fracas.table.geometry import BDD
from fracas.table.models import Model
from fracas.table.setup import TableSetup
from fracas.table.state import TableState

RULED_EVERY = 4
WEAVES = {"blocking": "blocking", "cover": "hindering", "rough": "rough"}
"""The class of each kind of terrain. A piece of several kinds is drawn as the first."""
LEGEND = [
    ("blocking", "Blocking", "Stops moves and sight."),
    ("hindering", "Cover", "A target in or behind it saves on 1 less against shooting."),
    ("rough", "Rough", "Halves a move that touches it. Cover with a brown edge is rough too."),
    ("zone", "Spawning zone", "Blocking. Each turn, a 6 on its die brings creatures."),
]


class TablePainter(Painter):
    def size(self) -> Point:
        width, depth = self.setup.board()["size"]
        return width, depth

    def centre(self, point: Sequence[float]) -> Point:
        return float(point[0] * UNIT), float(point[1] * UNIT)

    def polygon(self, points: Sequence[Sequence[float]]) -> str:
        """Path data."""
        return line_through(map(self.centre, points)) + "z"

    def strips(self) -> dict[str, list[Point]]:
        """The corners of each deployment zone."""
        (width, depth), strip = self.size(), self.setup.board()["deployment_depth"]
        return {
            name: [(0, top), (width, top), (width, top + strip), (0, top + strip)]
            for name, top in zip(self.setup.area_names(), (0, depth - strip), strict=True)
        }

    def ground(self) -> Markup:
        width, depth = self.centre(self.size())
        return tag(
            "g",
            "ground",
            PATTERNS,
            tag("rect", "floor", width=width, height=depth, rx=3),
            path("strip", map(self.polygon, self.strips().values())),
            *map(self.feature, describing.terrain(cast(TableState, self.battle))),
            self._rulers(),
        )

    def feature(self, feature: Document) -> Markup:
        kinds = [kind for kind in WEAVES if kind in feature["kinds"]]
        weave = "zone" if feature["spawn_zone"] else WEAVES[kinds[0]] if kinds else "high"
        tip = f"{feature['name']}: {', '.join(kinds)}."
        if feature["health"]:
            tip += f" Can be destroyed: armour {feature['armour']}+, {feature['health']} wounds."
        classes = f"feature {weave}{' slow' * ('rough' in kinds)}"
        return tag("path", classes, d=self.polygon(feature["points"]), data_tip=tip)

    def _rulers(self) -> Markup:
        across, down = (range(0, int(length) + 1, RULED_EVERY) for length in self.size())
        # The middle of an edge is left for the number of its spawn die.
        labels = [tag("text", "", x, x=x * UNIT, y=-7) for x in across if 2 * x != across[-1]]
        labels += [tag("text", "", y, x=-11, y=y * UNIT + 4) for y in down[1:] if 2 * y != down[-1]]
        crosses = [f"M{x * UNIT - 4} {y * UNIT}h8m-4-4v8" for x in across[1:-1] for y in down[1:-1]]
        return join([path("lines", crosses), tag("g", "coordinates", *labels, aria_hidden="true")])

    def region(self, centre: int, radius: int) -> str:
        (x, y), r = self.at(centre), radius * UNIT / BDD
        return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0z"

    def legend(self) -> list[tuple[str, str, str]]:
        return LEGEND

    def sheet(self, name: str) -> Document:
        return cast(TableSetup, self.setup).sheets[name]

    def scale(self, piece: Piece) -> float:
        return int(cast(Model, piece).radius) * UNIT / BDD / RADIUS
