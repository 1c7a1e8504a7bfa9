"""Observations on the grid: dials, the attack under way, and a stack of planes for the map."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from fracas.core import dice
from fracas.core.battle import Battle
from fracas.core.choices import FACES, sort_of, value_of
from fracas.core.pieces import Piece
from fracas.core.places import NOWHERE
from fracas.core.questions import Question
from fracas.grid import effects
from fracas.grid.figures import MAX_TOKENS, Card, Figure
from fracas.grid.ground import FEATURES, HEIGHT
from fracas.grid.power import ATTACK, DAMAGE, DEFENSE, SPEED
from fracas.grid.setup import GridSetup
from fracas.grid.state import GridState
from fracas.grid.terrain import Terrain
from fracas.grid.values import MOST_MODIFIED, modified, range_of
from fracas.rl.arrays.observer import Observer
from fracas.rl.arrays.sheet import UNBOUNDED, Names, Sheet, listing

KINDS: Final = """
    follow_up cover aim marker set_down onward lift put_down placing demolish object object_site
    feat_taker feat pass_on shove relief split bonus value power use protection order
""".split()  # noqa: SIM905
OCCUPANTS: Final = Names(["mine", "enemy", "subject"])
MARKERS: Final = Names([effects.NO_SHOOTING, effects.POOR_AIM, effects.BURSTS])
LASTING: Final = Names([effects.BARRED, effects.TAGGED, effects.MODIFIER, effects.COUNTERED])


@final
class GridObserver(Observer):
    def __init__(self, setup: GridSetup, pieces: i64) -> None:
        super().__init__(setup, pieces, KINDS, setup.power_names + list(setup.item_kinds), 1)
        cards = [cast(Card, profile) for profile in setup.profiles]
        clicks = [click for card in cards for click in card.dial]
        has_feats = bool(setup.document["choose_feats"] or setup.assigned_feats)
        feats = list(setup.feats) if has_feats else [name for one in cards for name in one.feats]
        self.powers: Final = Names([one.name for click in clicks for one in click.powers] + feats)
        values = [int(max(c.speed, c.attack, c.defense, c.damage)) for c in clicks]
        self.most_value: Final[i64] = max(values + [int(c.range) for c in cards]) + MOST_MODIFIED
        self.top: Final[i64] = max([int(cell >> HEIGHT) for cell in setup.map.terrain.ground.cells])
        self._drawn: Terrain | None = None
        self._blank = vec[i16]()
        """An observation of that terrain alone. It seldom changes."""

    def write_turn(self, sheet: Sheet, battle: Battle) -> None:
        grid = cast(GridState, battle)
        sheet.flag("turn_is_starting", grid.turn_is_starting)
        roll: i64 = 0
        for choice in battle.answers.tape:
            if sort_of(choice) == FACES:
                roll = dice.total(value_of(choice))
        sheet.put("roll", roll, 12)

    def write_standing(self, sheet: Sheet, battle: Battle, side: i64) -> None:
        grid = cast(GridState, battle)
        sheet.flag("active", grid.active == side)
        sheet.put("actions_left", grid.actions_left * i64(grid.active == side), UNBOUNDED)

    def write_values(self, sheet: Sheet, battle: Battle, piece: Piece) -> None:
        grid, figure = cast(GridState, battle), cast(Figure, piece)
        now, most = figure.showing(), self.most_value
        sheet.put(SPEED, modified(now.speed, grid.modifier(figure, SPEED)), most)
        sheet.put(ATTACK, modified(now.attack, grid.modifier(figure, ATTACK)), most)
        sheet.put(DEFENSE, modified(now.defense, grid.modifier(figure, DEFENSE)), most)
        sheet.put(DAMAGE, modified(now.damage, grid.modifier(figure, DAMAGE)), most)
        sheet.put("range", range_of(grid, figure), most)
        sheet.put("tokens", figure.tokens, MAX_TOKENS)
        sheet.flag("acted", figure.acted)
        sheet.flag("rested", figure.rested)
        sheet.flag("immune", figure.immune)
        start = sheet.reserve("power.", self.powers, 1)
        for power in now.powers:
            sheet.mark(start, self.powers.number(power.name))
        self._write_effects(sheet, grid, figure)
        self._write_attack(sheet, grid, figure)

    def _write_effects(self, sheet: Sheet, battle: GridState, figure: Figure) -> None:
        start = sheet.reserve("effect.", LASTING, UNBOUNDED)
        used: i64 = 0
        for effect in battle.effects:
            if effect.target == figure.index:
                sheet.count(start, LASTING.number(effect.kind))
            used += i64(effect.owner == figure.index and effect.kind == effects.USED)
        sheet.put("powers_used", used, UNBOUNDED)

    def _write_attack(self, sheet: Sheet, battle: GridState, figure: Figure) -> None:
        """For the questions in the middle of one, such as whether to reroll."""
        attack = battle.attack
        is_target = is_hit = False
        needed: i64 = 0
        if attack is not None:
            for blow in attack.blows:
                if blow.figure is figure:
                    is_target, is_hit, needed = True, blow.hit, max(blow.needed, 0)
        sheet.flag("attacker", attack is not None and attack.attacker is figure)
        sheet.flag("target", is_target)
        sheet.flag("hit", is_hit)
        sheet.put("roll_needed", needed, UNBOUNDED)

    def lay_out_board(self, battle: Battle) -> None:
        ground, sample = cast(GridState, battle).board.terrain.ground, listing()
        self._write_square(sample, 0)
        self.add_section("board", [ground.height, ground.width], sample)

    def _write_square(self, sheet: Sheet, cell: i64) -> None:
        """The columns that `board` counts in come first."""
        sheet.reserve("", OCCUPANTS, 1)
        sheet.reserve("marker.", MARKERS, UNBOUNDED)
        sheet.reserve("item.", self.item_kinds, UNBOUNDED)
        for name, feature in FEATURES.items():
            sheet.flag(name, cell & feature != 0)
        sheet.put("height", cell >> HEIGHT, self.top)

    def board(self, battle: Battle, question: Question | None, side: i64) -> vec[i16]:
        grid, squares = cast(GridState, battle), self.sections["board"]
        ground = grid.board.terrain.ground
        sheet = Sheet(self._drawing_of(grid.board.terrain))
        for figure in grid.board.figures:
            start = squares.row(ground.index(figure.at))
            sheet.mark(start, i64(figure.side != side))
            if question is not None and question.piece is figure:
                sheet.mark(start, OCCUPANTS.number("subject"))
        markers = len(OCCUPANTS.names)
        for effect in grid.effects:
            if effect.at != NOWHERE:
                start = squares.row(ground.index(effect.at)) + markers
                sheet.count(start, MARKERS.number(effect.detail))
        for item in grid.items:
            if item.at != NOWHERE:
                start = squares.row(ground.index(item.at)) + markers + len(MARKERS.names)
                sheet.count(start, self.item_kinds.number(item.kind))
        return sheet.values

    def _drawing_of(self, terrain: Terrain) -> vec[i16]:
        """Only the squares that differ from the last terrain's are written again."""
        drawn, cells = self._drawn, terrain.ground.cells
        if drawn is not terrain:
            if drawn is None:
                self._blank = vec[i16]([0] * self.size)
            sheet, squares = Sheet(self._blank), self.sections["board"]
            for index in range(len(cells)):
                if drawn is None or drawn.ground.cells[index] != cells[index]:
                    sheet.cursor = squares.row(index)
                    self._write_square(sheet, cells[index])
            self._drawn = terrain
        return self._blank[:]
