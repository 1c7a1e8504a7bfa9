"""Figures, maps and weapons of the grid rule set."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from fracas.formats.checking import Model, Name, Prose, Title, Versioned, one_of
from fracas.grid.grenades import GRENADES
from fracas.grid.maps import SYMBOLS
from fracas.grid.power import SYMBOL, TEAM
from fracas.grid.powers import POWERS
from fracas.grid.powers.feats import FEATS
from fracas.grid.setup import dial_of
from fracas.grid.squares import MAX_SIDE

TEAMS = [name for name, power in POWERS.items() if power.slot == TEAM]
COMBAT_SYMBOLS = [name for name, power in POWERS.items() if power.slot == SYMBOL]
DIAL_POWERS = [name for name in POWERS if name not in (*TEAMS, *COMBAT_SYMBOLS, *FEATS)]

HIGHEST_VALUE = 40

Value = Annotated[int, Field(ge=0, le=HIGHEST_VALUE)]
PowerName = Annotated[
    Name, AfterValidator(lambda name: one_of("power", name, DIAL_POWERS + COMBAT_SYMBOLS))
]
FeatName = Annotated[Name, AfterValidator(lambda name: one_of("feat", name, FEATS))]
TeamName = Annotated[Name, AfterValidator(lambda name: one_of("team", name, TEAMS))]
SymbolName = Annotated[Name, AfterValidator(lambda name: one_of("symbol", name, COMBAT_SYMBOLS))]
Distinct = AfterValidator(lambda names: list(dict.fromkeys(names)))
GrenadeName = Annotated[
    Name, AfterValidator(lambda name: one_of("grenade", name, [kind.name for kind in GRENADES]))
]
Row = Annotated[
    str,
    BeforeValidator(lambda row: row.strip().lower() if isinstance(row, str) else row),
    Field(min_length=1, max_length=MAX_SIDE),
]
Corners = tuple[int, int, int, int]


class NotModelled(Model):
    """Something printed on a card or map that the rules do not play."""

    name: Title
    text: Prose = ""


Omissions = Annotated[list[NotModelled], Field(max_length=100)]


class Click(Model):
    speed: Value
    attack: Value
    defense: Value
    damage: Value
    powers: Annotated[list[PowerName], Distinct] = []


class Figure(Versioned):
    name: Title
    points: int = Field(ge=0, le=10_000)
    range: Value = 0
    bolts: int = Field(default=1, ge=1, le=10)
    team: TeamName | None = None
    keywords: list[Title] = Field(default=[], max_length=40)
    symbols: Annotated[list[SymbolName], Distinct] = []
    traits: Annotated[list[PowerName], Distinct] = []
    """Those of its powers and symbols that cannot be countered."""
    feats: Annotated[list[FeatName], Distinct] = []
    throws: Annotated[list[GrenadeName], Distinct] = []
    grenades: int = Field(default=0, ge=0, le=100)
    dial: list[Click] = Field(min_length=1, max_length=40)
    about: Prose = ""
    emblem: Title = ""
    stand_in: bool = False
    source: Title = ""
    not_modelled: Omissions = []

    def can_take(self, feat: str) -> bool:
        """Whether any click meets the feat's prerequisite."""
        return any(FEATS[feat].needs.met_by(click) for click in dial_of(self.model_dump(), []))


class Weapon(Versioned):
    title: Title
    help: Prose = ""
    close: bool = False
    range: Value = 0
    damage: Value
    critical: int = Field(default=12, ge=3, le=12)
    criticals_penetrate: bool = False
    double_action: bool = False

    @model_validator(mode="after")
    def _can_be_used(self) -> Self:
        if not self.close and self.range == 0:
            raise ValueError("a weapon needs a range, or close = true")
        return self


class Map(Versioned):
    name: Title = ""
    about: Prose = ""
    map: list[Row] = Field(min_length=1, max_length=MAX_SIDE)
    heights: list[Row] = []
    stairs: list[Corners] = Field(default=[], max_length=1000)
    walls: list[Corners] = Field(default=[], max_length=5000)
    indoor: bool = False
    roofs: list[Row] = []
    """For a map that is partly indoors: `i` marks each square that is."""
    areas: dict[Name, Annotated[list[Corners], Field(min_length=1, max_length=2500)]] = Field(
        default={}, max_length=8
    )
    source: Title = ""
    not_modelled: Omissions = []

    def has_square(self, x: int, y: int) -> bool:
        return 0 <= x < len(self.map[0]) and 0 <= y < len(self.map)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        self._check_rows("map", self.map, "".join(SYMBOLS))
        if self.heights:
            self._check_rows("heights", self.heights, "123456789")
        if self.roofs:
            self._check_rows("roofs", self.roofs, ".i")
        for x1, y1, x2, y2 in self.stairs:
            on_map = self.has_square(x1, y1) and self.has_square(x2, y2)
            if not on_map or max(abs(x1 - x2), abs(y1 - y2)) != 1:
                raise ValueError(
                    f"stairs: {[x1, y1, x2, y2]} does not join two neighbouring squares"
                )
        for x1, y1, x2, y2 in self.walls:
            on_map = min(x1, y1, x2, y2) >= 0
            on_map &= max(x1, x2) <= len(self.map[0]) and max(y1, y2) <= len(self.map)
            if not on_map or (x1 == x2) == (y1 == y2):
                raise ValueError(
                    f"walls: {[x1, y1, x2, y2]} does not run along the map's grid lines"
                )
        self._check_areas()
        return self

    def _check_rows(self, key: str, rows: list[str], symbols: str) -> None:
        if len(rows) != len(self.map):
            raise ValueError(f"{key}: has {len(rows)} rows, and the map has {len(self.map)}")
        for number, row in enumerate(rows, 1):
            if len(row) != len(self.map[0]):
                raise ValueError(
                    f"{key}: row {number} has {len(row)} squares, not {len(self.map[0])}"
                )
            if strange := sorted(set(row) - set(symbols)):
                raise ValueError(f"{key}: row {number} has {strange[0]!r}; use one of {symbols}")

    def _check_areas(self) -> None:
        if len(self.areas) % 2:
            raise ValueError("areas: they come in pairs that face each other")
        for name, boxes in self.areas.items():
            for left, top, right, bottom in boxes:
                on_map = self.has_square(left, top) and self.has_square(right, bottom)
                if not on_map or left > right or top > bottom:
                    raise ValueError(
                        f"areas.{name}: {[left, top, right, bottom]} is not the top left and "
                        "bottom right squares of a box on the map"
                    )
