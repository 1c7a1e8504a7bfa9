"""A printed map: its terrain and its starting areas."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.documents import Document
from fracas.core.places import place_at
from fracas.grid import ground
from fracas.grid.ground import Ground
from fracas.grid.squares import Squares
from fracas.grid.terrain import Terrain, surveyed

SYMBOLS: Final = {".": 0, "h": ground.HINDERING, "#": ground.BLOCKING, "w": ground.WATER}


@final
class GridMap:
    """Built from a checked map document, which has the keys of a map file."""

    def __init__(self, document: Document) -> None:
        self.document: Final = document
        self.terrain: Final[Terrain] = surveyed(_ground(document))
        self.area_names: Final[list[str]] = list(document["areas"])
        self.areas: Final[list[Squares]] = []
        for boxes in document["areas"].values():
            area = self.terrain.no_squares()
            for left, top, right, bottom in boxes:
                area.add_box(left, top, right, bottom)
            self.areas.append(area)


def _ground(document: Document) -> Ground:
    rows: list[str] = document["map"]
    heights: list[str] = document["heights"]
    roofs: list[str] = document["roofs"]
    cells = vec[i64]()
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            level = int(heights[y][x]) if heights else 1
            is_indoors = document["indoor"] or (roofs and roofs[y][x] == "i")
            indoor = ground.INDOOR if is_indoors else 0
            cells = append(cells, SYMBOLS[symbol] | indoor | level << ground.HEIGHT)
    stairs = vec[i64]()
    for x1, y1, x2, y2 in document["stairs"]:
        stairs = append(append(stairs, place_at(x1, y1)), place_at(x2, y2))
    built = Ground(len(rows[0]), len(rows), cells, stairs)
    for square in stairs:
        built.alter(square, ground.STAIRS)
    for x1, y1, x2, y2 in document["walls"]:
        _build_wall(built, min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
    return built


def _build_wall(built: Ground, left: int, top: int, right: int, bottom: int) -> None:
    """A wall along the map's own edge parts nothing, and is left out."""
    if left == right and 0 < left < built.width:
        for y in range(top, bottom):
            built.alter(place_at(left - 1, y), ground.WALL_EAST)
    if top == bottom and 0 < top < built.height:
        for x in range(left, right):
            built.alter(place_at(x, top - 1), ground.WALL_SOUTH)
