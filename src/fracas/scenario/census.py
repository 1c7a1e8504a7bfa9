"""Statistics of one game after another, cheap enough to take of every game in a run."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE, x_of, y_of
from fracas.core.setup import Setup
from fracas.core.watching import Watcher
from fracas.scenario.goals import scored_item
from fracas.scenario.objectives import objectives_of
from fracas.scenario.waves import waves_of

PIECE_COUNTS: Final = ["fielded", "fallen", "dealt", "taken", "kills"]
FIELDED: Final = 0
FALLEN: Final = 1
DEALT: Final = 2
TAKEN: Final = 3
KILLS: Final = 4
MAPS: Final = ["moves", "deaths"]
MOVES: Final = 0
DEATHS: Final = 1
MOST_ROUNDS: Final = 200
"""Later rounds are left out of the figures by round."""


@final
class Census(Watcher):
    """All its figures are whole numbers, so they add up the same in any order."""

    def __init__(self, setup: Setup) -> None:
        sides = len(setup.factions)
        self.setup: Final = setup
        self.item: Final = scored_item(setup)
        self.objectives: Final = objectives_of(setup)
        self.waves: Final = waves_of(setup)
        self.cell: Final[i64] = setup.length(1.0)
        self.width: Final[i64] = x_of(setup.far_corner()) // self.cell + 1
        self.depth: Final[i64] = y_of(setup.far_corner()) // self.cell + 1
        self.heat: Final = vec[i64]([0] * (len(MAPS) * sides * self.depth * self.width))
        self.pieces: Final = vec[i64]([0] * (sides * len(setup.profiles) * len(PIECE_COUNTS)))
        self.scores: Final = vec[i64]([0] * (MOST_ROUNDS * sides))
        """Each side's score after each round, summed over the games that had that round."""
        self.facing: Final[dict[tuple[int, int], int]] = {}
        """By wave and side: the pieces that were standing as it began."""
        self.uses: Final[dict[str, int]] = {}
        self.damage: Final[dict[str, int]] = {}
        self.healing: Final[dict[str, int]] = {}

        # Of the game under way
        self.battle: Battle = setup.new_battle()
        self.actor: Piece | None = None
        self.using = ""
        self.wave: i64 = 0
        self.leader: i64 = NOBODY
        self.lead_changes: i64 = 0
        self.margin: i64 = 0
        """Between the best score and the worst, when they were last taken."""
        self.basket: list[str] = []

    def follow(self, battle: Battle) -> None:
        """Turn to a game that has not started."""
        battle.log.watcher = self
        self.battle = battle
        self.actor = None
        self.wave = 0
        self.leader = NOBODY
        self.lead_changes = 0
        self.margin = 0
        self.basket = []

    def close(self) -> None:
        """The game is over."""
        self._score(self.battle.round)
        for piece in self.battle.pieces:
            self._add(piece, FIELDED, 1)

    def round_started(self) -> None:
        battle = self.battle
        if battle.answers.is_replaying():
            return
        self._score(battle.round - 1)
        waves = self.waves
        if waves is not None and battle.counters[waves.number] != self.wave:
            self.wave = battle.counters[waves.number]
            for side in self.setup.players:
                key = (int(self.wave), side)
                self.facing[key] = self.facing.get(key, 0) + len(battle.standing(side))

    def acts(self, piece: Piece, using: str) -> None:
        self.actor = piece
        self.using = using
        if not self.battle.answers.is_replaying():
            _count(self.uses, using, 1)

    def action_ended(self) -> None:
        self.actor = None

    def moved(self, piece: Piece) -> None:
        if piece.at != NOWHERE and not self.battle.answers.is_replaying():
            self._mark(MOVES, piece)

    def damaged(self, piece: Piece, amount: i64) -> None:
        if self.battle.answers.is_replaying():
            return
        falls = piece.health_left() == 0
        self._add(piece, TAKEN, amount)
        if falls:
            self._add(piece, FALLEN, 1)
            self._mark(DEATHS, piece)
        actor = self.actor
        if actor is not None and actor.owner != piece.owner:
            self._add(actor, DEALT, amount)
            _count(self.damage, self.using, amount)
            if falls:
                self._add(actor, KILLS, 1)

    def healed(self, piece: Piece, amount: i64, cause: str) -> None:
        if not self.battle.answers.is_replaying():
            _count(self.healing, cause, amount)

    def bought(self, what: str) -> None:
        if not self.battle.answers.is_replaying():
            self.basket.append(what)

    def _add(self, piece: Piece, count: i64, amount: i64) -> None:
        row = piece.owner * len(self.setup.profiles) + piece.profile.index
        self.pieces[row * len(PIECE_COUNTS) + count] += amount

    def _mark(self, map: i64, piece: Piece) -> None:
        if piece.at != NOWHERE:
            layer = map * len(self.setup.factions) + piece.owner
            row = layer * self.depth + y_of(piece.at) // self.cell
            self.heat[row * self.width + x_of(piece.at) // self.cell] += 1

    def _score(self, round: i64) -> None:
        """A tie leaves the lead where it was, and nobody has it before the first round ends."""
        if round == 0:
            return
        best: i64 = -1
        worst: i64 = -1
        leader: i64 = NOBODY
        for side in self.setup.players:
            score = self._score_of(side)
            if round <= MOST_ROUNDS:
                self.scores[(round - 1) * len(self.setup.factions) + side] += score
            if worst < 0 or score < worst:
                worst = score
            if score > best:
                best, leader = score, side
            elif score == best:
                leader = NOBODY
        self.margin = best - worst
        if leader != NOBODY:
            if self.leader != NOBODY and leader != self.leader:
                self.lead_changes += 1
            self.leader = leader

    def _score_of(self, side: i64) -> i64:
        """Its score or its items, if those decide the game, or else its health on the table."""
        objectives = self.objectives
        if objectives is not None:
            return objectives.score(self.battle, side)
        if self.item:
            return self.battle.items_held(side, self.item)
        health: i64 = 0
        for piece in self.battle.pieces:
            if piece.owner == side and not piece.removed:
                health += piece.health_left()
        return health


def _count(counts: dict[str, int], key: str, amount: i64) -> None:
    counts[key] = counts.get(key, 0) + int(amount)
