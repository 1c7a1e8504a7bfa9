"""What an observation holds under either rule set."""

from abc import abstractmethod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64

from fracas.core.battle import Battle
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import x_of, y_of
from fracas.core.questions import Question
from fracas.core.setup import Setup
from fracas.rl.arrays.sheet import UNBOUNDED, Names, Section, Sheet, listing
from fracas.scenario.objectives import objectives_of

SHARED_KINDS: Final = ["area", "place", "piece", "action", "destination", "target", "item"]
BLOCK_KINDS: Final = ["free_move", "shop", "recipient"]


class Observer:
    """Each `write_` method is the one description of a section's row.

    `kinds` and `purposes` are the rule set's own sorts of question, and what they can be about.
    A coordinate is divided by `unit`.
    """

    def __init__(
        self, setup: Setup, pieces: i64, kinds: list[str], purposes: list[str], unit: i64
    ) -> None:
        self.setup: Final = setup
        self.most_pieces: Final = pieces
        self.unit: Final = unit
        self.most_x: Final = x_of(setup.far_corner()) // unit
        self.most_y: Final = y_of(setup.far_corner()) // unit
        self.kinds: Final = Names(SHARED_KINDS + BLOCK_KINDS + kinds)
        self.purposes: Final = Names(setup.task_names + purposes)
        self.item_kinds: Final = Names(list(setup.item_kinds))
        self.side_names: Final = Names([faction.name for faction in setup.factions])
        self.cards: Final = Names(setup.profile_names)
        self.most_health: Final[i64] = max([int(card.health) for card in setup.profiles])
        self.sites: Final = objectives_of(setup)
        self.sections: Final[dict[str, Section]] = {}
        self.size: i64 = 0

    def lay_out(self) -> None:
        """Learn the columns, by writing a sample of each row."""
        battle = self.setup.new_battle()
        piece = battle.muster(self.setup.profiles[0], 0)
        game, side, row = listing(), listing(), listing()
        self.write_game(game, battle, None, 0)
        self.write_side(side, battle, 0)
        self.write_piece(row, battle, None, piece, 0)
        self.add_section("game", [], game)
        self.add_section("sides", [len(battle.sides)], side)
        self.add_section("pieces", [self.most_pieces], row)
        self.lay_out_board(battle)

    def add_section(self, name: str, shape: list[int], sample: Sheet) -> None:
        self.sections[name] = Section(self.size, shape, sample.columns or {})
        self.size = self.sections[name].end

    def observe(self, battle: Battle, question: Question | None, side: i64) -> vec[i16]:
        sheet = Sheet(self.board(battle, question, side))
        self.write_game(sheet, battle, question, side)
        for offset in range(len(battle.sides)):
            self.write_side(sheet, battle, (side + offset) % len(battle.sides))
        rows = self.sections["pieces"]
        for index in range(min(len(battle.pieces), self.most_pieces)):
            sheet.cursor = rows.row(index)
            self.write_piece(sheet, battle, question, battle.pieces[index], side)
        return sheet.values

    def write_game(
        self, sheet: Sheet, battle: Battle, question: Question | None, side: i64
    ) -> None:
        sheet.one_of("side.", self.side_names, side)
        sheet.flag("asked", question is not None and question.side == side)
        kind: i64 = -1
        purpose: i64 = -1
        amount: i64 = 0
        if question is not None:
            kind, amount = self.kinds.number(question.topic.kind), question.amount
            if question.about is not None:
                purpose = self.purposes.number(question.about.name)
        sheet.one_of("kind.", self.kinds, kind)
        sheet.one_of("purpose.", self.purposes, purpose)
        sheet.put("amount", amount, UNBOUNDED)
        sheet.put("round", battle.round, UNBOUNDED)
        sheet.put("quiet_rounds", battle.quiet, UNBOUNDED)
        sheet.flag("blood_drawn", battle.blood_drawn)
        for index in range(len(battle.counters)):
            sheet.put(self.setup.counter_names[index], battle.counters[index], UNBOUNDED)
        self.write_turn(sheet, battle)

    def write_side(self, sheet: Sheet, battle: Battle, side: i64) -> None:
        store, sites = battle.sides[side], self.sites
        sheet.flag("first", battle.first == side)
        sheet.put("area", store.area, UNBOUNDED)
        sheet.put("loot", store.loot, UNBOUNDED)
        sheet.put("grenades", store.grenades, UNBOUNDED)
        sheet.put("score", i64(0) if sites is None else sites.score(battle, side), UNBOUNDED)
        self.write_standing(sheet, battle, side)

    def write_piece(
        self, sheet: Sheet, battle: Battle, question: Question | None, piece: Piece, side: i64
    ) -> None:
        sheet.flag("mine", piece.side == side)
        sheet.flag("enemy", piece.side != side)
        sheet.one_of("owner.", self.side_names, piece.owner)
        sheet.one_of("card.", self.cards, piece.profile.index)
        sheet.flag("removed", piece.removed)
        if piece.removed:
            return
        sheet.flag("subject", question is not None and question.piece is piece)
        self.write_place(sheet, "on_board", piece.at)
        sheet.put("health", piece.health_left(), self.most_health)
        sheet.put("wounds", piece.wounds, self.most_health)
        sheet.put("free_moves", piece.free_moves, UNBOUNDED)
        if len(self.setup.players) < len(battle.sides):
            sheet.put("unit", piece.unit, self.most_pieces)
            sheet.put("quarry", piece.quarry - NOBODY, self.most_pieces)
        held = sheet.reserve("holds.", self.item_kinds, UNBOUNDED)
        for item in battle.items:
            if item.holder == piece.index:
                sheet.count(held, self.item_kinds.number(item.kind))
        self.write_values(sheet, battle, piece)

    def write_place(self, sheet: Sheet, name: str, place: i64) -> None:
        sheet.flag(name, place >= 0)
        sheet.put("x", x_of(max(place, 0)) // self.unit, self.most_x)
        sheet.put("y", y_of(max(place, 0)) // self.unit, self.most_y)

    # What each rule set adds

    @abstractmethod
    def write_turn(self, sheet: Sheet, battle: Battle) -> None:
        """The end of the game's row."""

    @abstractmethod
    def write_standing(self, sheet: Sheet, battle: Battle, side: i64) -> None:
        """The end of a side's row."""

    @abstractmethod
    def write_values(self, sheet: Sheet, battle: Battle, piece: Piece) -> None:
        """The end of a piece's row."""

    @abstractmethod
    def lay_out_board(self, battle: Battle) -> None:
        """Add the last sections."""

    @abstractmethod
    def board(self, battle: Battle, question: Question | None, side: i64) -> vec[i16]:
        """A new observation with only those sections filled in."""
