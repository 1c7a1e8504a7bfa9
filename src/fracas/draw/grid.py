"""A position on the grid."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import cast

from markupsafe import Markup

from fracas.core.documents import Document
from fracas.core.pieces import Piece
from fracas.core.places import NOWHERE, ROW, place_at, x_of, y_of
from fracas.draw.markup import UNIT, Point, join, moved_to, path, tag
from fracas.draw.painter import Painter
from fracas.draw.patterns import PATTERNS
from fracas.grid import effects
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING, HINDERING, WALL_EAST, WALL_SOUTH, WATER, Ground
from fracas.grid.squares import square_name
from fracas.grid.state import GridState
from fracas.grid.terrain import Terrain

LEGEND = [
    ("hindering", "Hindering", "Ends a move that enters it, and gives +1 defense against shots."),
    ("water", "Water", "Ends a move that enters it, but gives no cover."),
    ("blocking", "Blocking", "Stops moves and shots. An attack that deals 3 destroys it."),
    ("wall", "Wall", "Stops moves and shots. An attack that deals 3 destroys it."),
    ("high", "High ground", "Reached by stairs. Figures at different heights are not adjacent."),
    ("stairs", "Stairs", "The way between two heights."),
    ("smoke", "Smoke or ink", "Hindering terrain that lasts for a turn."),
]


class GridPainter(Painter):
    @property
    def terrain(self) -> Terrain:
        return cast(GridState, self.battle).board.terrain

    def size(self) -> Point:
        return int(self.terrain.ground.width), int(self.terrain.ground.height)

    def centre(self, point: Sequence[float]) -> Point:
        return (point[0] + 0.5) * UNIT, (point[1] + 0.5) * UNIT

    def ground(self) -> Markup:
        clouds = [
            effect.at
            for effect in cast(GridState, self.battle).effects
            if effect.at != NOWHERE and effect.kind == effects.HINDERING_MARK and effect.detail
        ]
        return _terrain(self.terrain) + path("smoke", boxes(clouds))

    def region(self, centre: int, radius: int) -> str:
        (width, height), x, y = self.size(), int(x_of(centre)), int(y_of(centre))
        left, right = max(x - radius, 0) * UNIT, min(x + radius + 1, width) * UNIT
        top, bottom = max(y - radius, 0) * UNIT, min(y + radius + 1, height) * UNIT
        return f"M{left} {top}H{right}V{bottom}H{left}z"

    def legend(self) -> list[tuple[str, str, str]]:
        return LEGEND

    def sheet(self, name: str) -> Document:
        sheet: Document = self.setup.document["figures"][name]
        return sheet

    def scale(self, piece: Piece) -> float:
        return 1 + 0.15 * int(cast(Figure, piece).size())

    def tokens(self, piece: Piece) -> int:
        return cast(Figure, piece).tokens


def boxes(squares: Iterable[int], inset: int = 0) -> Iterator[str]:
    """Path data for some squares."""
    side = UNIT - 2 * inset
    for square in squares:
        yield f"M{x_of(square) * UNIT + inset} {y_of(square) * UNIT + inset}h{side}v{side}h-{side}z"


def outline(squares: Iterable[int]) -> Iterator[str]:
    """Path data for the border of a region."""
    region = set(squares)
    for square in sorted(region):
        for neighbour in (square - 1, square + 1, square - ROW, square + ROW):
            if neighbour not in region:
                yield _edge(square, neighbour - square)


def _edge(square: int, towards: int) -> str:
    x, y = (x_of(square) + (towards == 1)) * UNIT, (y_of(square) + (towards == ROW)) * UNIT
    return f"M{x} {y}{'v' if abs(towards) == 1 else 'h'}{UNIT}"


@lru_cache(maxsize=32)
def _terrain(terrain: Terrain) -> Markup:
    ground = terrain.ground
    width, height = ground.width * UNIT, ground.height * UNIT
    squares = [place_at(x, y) for y in range(ground.height) for x in range(ground.width)]

    def having(feature: int) -> list[int]:
        return [square for square in squares if ground.has(square, feature)]

    levels = sorted({ground.level(square) for square in squares})[1:]
    decks = [[square for square in squares if ground.level(square) >= level] for level in levels]
    lines = [f"M{x} 0v{height}" for x in range(UNIT, width, UNIT)]
    lines += [f"M0 {y}h{width}" for y in range(UNIT, height, UNIT)]
    walls = [_edge(square, 1) for square in having(WALL_EAST)]
    walls += [_edge(square, ROW) for square in having(WALL_SOUTH)]
    return tag(
        "g",
        "ground",
        PATTERNS,
        tag("rect", "floor", width=width, height=height, rx=3),
        *[path("high", boxes(deck)) for deck in decks],
        path("water", boxes(having(WATER))),
        path("hindering", boxes(having(HINDERING), 1)),
        path("lines", lines),
        *[path("cliff", outline(deck)) for deck in decks],
        _stairs(ground),
        path("blocking", boxes(having(BLOCKING), 1)),
        path("wall", walls),
        _coordinates(ground),
    )


def _stairs(ground: Ground) -> Markup:
    ends = list(ground.stairs)
    flights = []
    for a, b in zip(ends[::2], ends[1::2], strict=True):
        middle = (x_of(a) + x_of(b) + 1) * UNIT / 2, (y_of(a) + y_of(b) + 1) * UNIT / 2
        turn = 0 if y_of(a) == y_of(b) else 90
        steps = "M-12-14h24v28h-24zM-6-14v28M0-14v28M6-14v28"
        flights.append(
            tag("path", "stairs", d=steps, transform=f"{moved_to(middle)} rotate({turn})")
        )
    return join(flights)


def _coordinates(ground: Ground) -> Markup:
    columns = [
        tag("text", "", square_name(x)[:-1], x=x * UNIT + UNIT // 2, y=-7)
        for x in range(ground.width)
    ]
    rows = [tag("text", "", y + 1, x=-11, y=y * UNIT + 24) for y in range(ground.height)]
    return tag("g", "coordinates", *columns, *rows, aria_hidden="true")
