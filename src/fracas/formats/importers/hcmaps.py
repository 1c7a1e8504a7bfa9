"""HCMaps JSON: rows of tiles, with walls between corners and ramps between squares."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.core.places import place_at
from fracas.formats.checking import LONGEST_PROSE
from fracas.formats.importers import areas
from fracas.formats.importers.areas import Square
from fracas.formats.importers.findings import Finding, Reading, distinct, unplayed
from fracas.formats.importers.values import key_of, members, needed, records, whole, words
from fracas.grid.squares import MAX_SIDE, square_name

TERRAIN = {"": ".", "clear": ".", "hindering": "h", "blocking": "#", "water": "w"}
PLAIN_WALLS = ("", "normal")
ENDS = ("x0", "y0", "x1", "y1")
HIGHEST = 9
NAMED_SQUARES = 24


def recognises(record: Document) -> bool:
    return "rows" in record or {"width", "height"} <= record.keys()


def read(record: Document, place: str, reading: Reading) -> None:
    name = words(record.get("name")) or "Unnamed map"
    reading.attempt("map", name, place, partial(_fill, record))


def _fill(record: Document, finding: Finding) -> None:
    survey = _Survey(record, finding.notes)
    terrain, heights = survey.rows(survey.terrain), survey.rows(survey.level)
    roofs = survey.rows(survey.roof)
    document = {
        "name": finding.name,
        "source": words(f"HCMaps {words(record.get('set'))}"),
        "map": terrain,
        "heights": heights if set("".join(heights)) != {"1"} else [],
        "indoor": set("".join(roofs)) == {"i"},
        "roofs": roofs if len(set("".join(roofs))) > 1 else [],
        "stairs": survey.stairs(),
        "walls": survey.walls(),
        "areas": {end: areas.boxes(area) for end, area in survey.starting_areas().items()},
    }
    document |= {"about": " ".join(finding.notes), "not_modelled": survey.not_modelled()}
    finding.add(finding.name, f"{survey.width}x{survey.height}", document)


class _Survey:
    def __init__(self, record: Document, notes: list[str]) -> None:
        self.record = record
        self.notes = notes
        self.width, self.height = (needed(record.get(key), key) for key in ("width", "height"))
        if not (1 <= self.width <= MAX_SIDE and 1 <= self.height <= MAX_SIDE):
            raise BadInput(f"is {self.width} by {self.height}; a side is 1 to {MAX_SIDE} squares")
        self.tiles = self._tiles()
        self.unreadable: list[str] = []
        self.strange: dict[tuple[str, str], set[Square]] = defaultdict(set)
        """Where each thing is that the rules lack, by its name and what is played instead."""

    def _tiles(self) -> dict[Square, Document]:
        rows = records(self.record, "rows")
        if not rows:
            raise BadInput("has no rows")
        tiles = {}
        for y, row in _placed(rows, [(whole(row.get("y")) or 0) - 1 for row in rows], self.height):
            try:
                found = records(row, "tiles")
            except BadInput as error:
                raise BadInput(f"row {y + 1}: {error}") from None
            for x, tile in _placed(found, [_column(tile.get("x")) for tile in found], self.width):
                tiles[x, y] = tile
        squares = [(x, y) for y in range(self.height) for x in range(self.width)]
        if missing := set(squares) - tiles.keys():
            self.notes.append(f"The file has no tile for {_named(missing)}: the default is used.")
        return {square: tiles.get(square, {}) for square in squares}

    def _setting(self, square: Square, key: str) -> object:
        return self.tiles[square].get(key) or self.record.get(f"default{key}")

    def rows(self, symbol: Callable[[Square], str]) -> list[str]:
        return ["".join(symbol((x, y)) for x in range(self.width)) for y in range(self.height)]

    def terrain(self, square: Square) -> str:
        kind = self._setting(square, "terrain")
        if key_of(kind) not in TERRAIN:
            self.strange[f"{_title(kind)} terrain", "Played as clear"].add(square)
        return TERRAIN.get(key_of(kind), ".")

    def level(self, square: Square) -> str:
        given = needed(
            self._setting(square, "elevation") or 1, f"the elevation of {_named({square})}"
        )
        if (level := min(max(given, 1), HIGHEST)) != given:
            self.strange[f"Level {given}", f"Played as level {level}"].add(square)
        return str(level)

    def roof(self, square: Square) -> str:
        kind = self._setting(square, "type") or self.record.get("type")
        return "i" if key_of(kind) == "indoor" else "."

    def _segments(self, key: str) -> list[tuple[list[int], Document]]:
        """One that was mistyped costs the map no more than itself."""
        segments = []
        for number, segment in enumerate(records(self.record, key), 1):
            ends = [found for end in ENDS if (found := whole(segment.get(end))) is not None]
            if len(ends) == len(ENDS):
                segments.append((ends, segment))
            else:
                self.unreadable.append(f"{key}.{number}")
        return segments

    def stairs(self) -> list[list[int]]:
        """A ramp that leads off the map joins it to another, and is of no use on this one."""
        stairs = []
        for (x0, y0, x1, y1), _ in self._segments("ramps"):
            ends = {(x0, y0), (x1, y1)}
            if len(ends & self.tiles.keys()) < 2:
                continue
            if max(abs(x0 - x1), abs(y0 - y1)) == 1:
                stairs.append([x0, y0, x1, y1])
            else:
                self.strange["Links between distant squares", "Left out"].update(ends)
        return stairs

    def walls(self) -> list[list[int]]:
        walls = []
        for ends, wall in self._segments("walls"):
            limits = zip(ends, (self.width, self.height) * 2, strict=True)
            x0, y0, x1, y1 = (min(max(end, 0), limit) for end, limit in limits)
            beside = (min(x0, self.width - 1), min(y0, self.height - 1))
            kind = wall.get("type") or self.record.get("defaultwalltype")
            if x0 != x1 and y0 != y1:
                self.strange["Slanting lines", "Left out"].add(beside)
            elif key_of(kind) == "door":
                self.strange["Door", "Played as open"].add(beside)
            elif (x0, y0) != (x1, y1):
                walls.append([x0, y0, x1, y1])
                if key_of(kind) not in PLAIN_WALLS:
                    self.strange[_title(kind), "Played as a plain wall"].add(beside)
        return walls

    def starting_areas(self) -> areas.Areas:
        open_squares = {square for square in self.tiles if self.terrain(square) != "#"}
        if found := areas.from_marks(self._marked("isstartingzone"), open_squares):
            return found
        if found := areas.from_marks(self._marked("isstartingzone4p"), open_squares):
            self.notes.append("Its four-player starting areas were joined into two, one each end.")
            return found
        self.notes.append("It lacks two starting areas, so it was given one at each end.")
        return areas.at_the_ends(self.width, self.height, open_squares)

    def _marked(self, key: str) -> set[Square]:
        return {at for at, tile in self.tiles.items() if key_of(tile.get(key)) in ("true", "1")}

    def not_modelled(self) -> list[Document]:
        special = self.record.get("special")
        texts = [special] if isinstance(special, str) else members(self.record, "special")
        rules = [_special_rule(words(text, LONGEST_PROSE)) for text in texts if words(text)]
        for (name, instead), squares in self.strange.items():
            rules.append(unplayed(name, f"{instead}, at {_named(squares)}."))
        if self.unreadable:
            text = f"Left out, as their ends are not whole numbers: {', '.join(self.unreadable)}."
            rules.append(unplayed("Unreadable lines", text))
        return distinct(rules)


def _placed(items: list[Document], labels: list[int], count: int) -> list[tuple[int, Document]]:
    """By their labels, unless those are mistyped: the site itself goes by order alone."""
    is_sound = len(set(labels)) == len(labels) and all(0 <= label < count for label in labels)
    return list(zip(labels if is_sound else range(count), items, strict=False))


def _column(label: object) -> int:
    letter = key_of(label)
    return ord(letter) - ord("a") if len(letter) == 1 else -1


def _special_rule(text: str) -> Document:
    titled = re.fullmatch(r"([^:.]{1,60}): (.+)", text)
    return unplayed(titled[1], titled[2]) if titled else unplayed("Special rules", text)


def _title(kind: object) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|_", " ", words(kind))
    return spaced.capitalize() or "Unnamed"


def _named(squares: set[Square]) -> str:
    names = [square_name(place_at(x, y)) for x, y in sorted(squares)]
    more = len(names) - NAMED_SQUARES
    return ", ".join(names[:NAMED_SQUARES]) + f" and {more} more" * (more > 0)
