"""The state of one game, and the contract that a rule set fulfils for scenario blocks."""

from abc import abstractmethod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core import dice
from fracas.core.answers import Answers
from fracas.core.fields import Fields
from fracas.core.items import Item
from fracas.core.named import Named
from fracas.core.pieces import NOBODY, Piece, Profile
from fracas.core.places import NOWHERE, Places
from fracas.core.questions import Question, Topic
from fracas.core.roster import Roster
from fracas.core.setup import Setup
from fracas.core.sides import leaders
from fracas.core.tasks import Agenda, Task

STALEMATE: Final = "stalemate"


class Battle(Roster):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.mapped: Final = setup.mapped
        self.answers: Final = Answers(len(setup.factions))
        self.agenda: Final = Agenda()
        self.counters: Final = vec[i64]([0] * len(setup.counter_names))
        self.round: i64 = 0
        self.first: i64 = 0
        """The side that starts a round."""
        self.quiet: i64 = 0
        """Rounds in a row, up to the last one ended, in which no enemy damaged anyone."""
        self.blood_drawn = False
        self.actions: i64 = 0
        self.attacks: i64 = 0
        """How many of the actions had an attack in them."""
        self.over = False
        self.winner: i64 = NOBODY
        self.reason = ""
        self.tally: Final = vec[i64]([0] * len(setup.tasks))
        """The actions taken in this process, by task. It is for statistics, and is not state."""
        self.steps: i64 = 0
        """Rises whenever the position may have changed, so that a bot can keep a plan."""

    def fields(self, f: Fields) -> None:
        super().fields(f)
        self.agenda.fields(f, self.setup.task_names)
        for index in range(len(self.counters)):
            self.counters[index] = f.number(self.setup.counter_names[index], self.counters[index])
        self.round = f.number("round", self.round)
        self.first = f.number("first", self.first)
        self.quiet = f.number("quiet", self.quiet)
        self.blood_drawn = f.flag("blood_drawn", self.blood_drawn)
        self.actions = f.number("actions", self.actions)
        self.attacks = f.number("attacks", self.attacks)
        self.over = f.flag("over", self.over)
        self.winner = f.number("winner", self.winner)
        self.reason = f.text("reason", self.reason)

    # What rules and blocks do to run the game

    def then(self, task: Task, subject: i64 = 0) -> None:
        self.agenda.plan(task, subject)

    def ask(self, question: Question) -> i64:
        return self.answers.ask(self, question)

    def prompt(self, topic: Topic) -> str:
        return topic.prompt

    def throw(
        self, purpose: str, side: i64, count: i64, needed: i64 = 0, again: bool = False
    ) -> i64:
        """Throw up to a handful of dice. The caller logs them. See `Throw` for the last two."""
        return self.answers.throw(self, purpose, side, count, needed, again)

    def passes(self, purpose: str, side: i64, needed: i64) -> bool:
        """Roll a die that nothing can modify or reroll."""
        face = self.throw(purpose, side, 1, needed)
        self.log.rolled(purpose, side, face, needed)
        return face >= needed

    def roll_off(self, sides: list[int], prize: str) -> i64:
        """Have the dice pick one of the sides. `prize` says what for, as in `to go first`."""
        while len(sides) > 1:
            totals: dict[int, int] = {}
            for side in sides:
                faces = self.throw("roll_off", side, 2)
                self.log.rolled("roll_off", side, faces, 0, {"needed": None, "prize": prize})
                totals[side] = dice.total(faces)
            sides = leaders(totals)
        return sides[0]

    def draw(self, purpose: str, side: i64, count: i64) -> i64:
        """Have the dice pick a number below `count`, each as likely as the next."""
        drawn: i64 = 0
        ways: i64 = 1
        while ways < count or drawn >= ways - ways % count:
            if ways >= count:
                drawn, ways = 0, 1
            face = self.throw(purpose, side, 1)
            self.log.rolled(purpose, side, face, 0)
            drawn = drawn * 6 + face - 1
            ways *= 6
        return drawn % count

    def count_action(self, verb: Task, attacked: bool) -> None:
        self.actions += 1
        if attacked:
            self.attacks += 1
        if not self.answers.is_replaying():
            self.tally[verb.index] += 1

    def finish(self, winner: i64, reason: str) -> None:
        if self.over:
            return
        self.over = True
        self.winner = winner
        self.reason = reason
        if self.log.on:
            name = None if winner == NOBODY else self.log.side_name(winner)
            self.log.add("game_ended", {"winner": name, "reason": reason})

    # What a rule set calls, so that the blocks hear of it

    def open_round(self) -> None:
        self.round += 1
        self.log.round_started(self.round)

    def close_round(self) -> None:
        self.quiet = 0 if self.blood_drawn else self.quiet + 1
        self.blood_drawn = False
        for block in self.setup.blocks:
            if not self.over:
                block.round_ended(self)

    def close_action(self) -> None:
        self.log.action_ended()
        for block in self.setup.blocks:
            if not self.over:
                block.action_ended(self)

    def add_offers(self, question: Question) -> None:
        for block in self.setup.blocks:
            block.offer(self, question)

    def wound(self, piece: Piece, amount: i64, cause: str, by_side: i64) -> i64:
        """Apply damage that nothing more can alter. Returns how much the piece took."""
        taken = min(amount, piece.health_left())
        if taken <= 0 or piece.removed:
            return 0
        piece.wounds += taken
        if by_side != piece.side:
            self.blood_drawn = True
        self.log.health("damaged", piece, taken, cause)
        if piece.health_left() > 0:
            self.health_changed(piece)
            return taken
        at = piece.at
        self.log.removed(piece)
        self._take_off(piece)
        for block in self.setup.blocks:
            block.piece_removed(self, piece, at)
        return taken

    def which_item(self, piece: Piece, items: list[Item]) -> Item:
        """The one that a piece is after, of those at the place that it has picked."""
        return items[0]

    def pick_up(self, item: Item, piece: Piece) -> None:
        self.hand(item, piece)
        for block in self.setup.blocks:
            block.item_taken(self, item, piece)

    # What blocks may ask of any rule set

    def heal(self, piece: Piece, amount: i64, cause: str) -> None:
        healed = min(amount, piece.wounds)
        if healed > 0 and not piece.removed:
            piece.wounds -= healed
            self.log.health("healed", piece, healed, cause)
            self.health_changed(piece)

    def withdraw(self, piece: Piece) -> None:
        """Take a piece out of the game alive, whether or not it is on the table."""
        was_standing = piece.is_standing()
        self._take_off(piece)
        if was_standing:
            self.log.moved(piece, vec[i64](), "withdrew")

    def _take_off(self, piece: Piece) -> None:
        self.shed(piece)
        piece.removed = True
        self.lift(piece)
        piece.at = NOWHERE

    @abstractmethod
    def areas_chosen(self) -> None:
        """Every player has its starting area, and the forces are mustered."""

    @abstractmethod
    def entry_places(self, piece: Piece, leeway: i64) -> Places:
        """The free places in or within `leeway` of the piece's starting area."""

    @abstractmethod
    def overflow_places(self, piece: Piece) -> Places:
        """The free places nearest to the piece's starting area, for when that is full."""

    @abstractmethod
    def enter(self, piece: Piece, at: i64) -> None:
        """Put a mustered piece on the table."""

    def deploy(self, piece: Piece, at: i64, leeways: dict[str, int]) -> None:
        """`enter`, at a place that its side has picked. `leeways` go by profile."""
        self.enter(piece, at)

    def count_near(self, side: i64, site: Named, at: i64, radius: i64) -> i64:
        """How many of a side's pieces are that near a place, whatever lies between."""
        count: i64 = 0
        for piece in self.standing(side):
            if self.setup.is_within(piece.at, at, radius):
                count += 1
        return count

    @abstractmethod
    def lift(self, piece: Piece) -> None:
        """Free the room that a piece took up, as it leaves the game."""

    @abstractmethod
    def health_changed(self, piece: Piece) -> None:
        """A standing piece has been damaged or healed."""

    @abstractmethod
    def refresh(self, piece: Piece) -> None:
        """Make a piece ready to act, as if it had rested."""

    @abstractmethod
    def start_fighting(self, opening: bool) -> None:
        """Plan round after round. `opening` is whether any rule for a first round applies."""

    @abstractmethod
    def stop_fighting(self) -> None:
        """Drop the rest of the round, and end every lasting effect."""

    @abstractmethod
    def can_act_freely(self, piece: Piece) -> bool:
        """Whether, outside the fighting, a piece has a free move or a free pick-up left."""

    @abstractmethod
    def act_freely(self, piece: Piece) -> None:
        """Plan one of those."""

    @abstractmethod
    def why_not(self, question: Question, choice: i64) -> str | None:
        """The rule that forbids a choice, if the rule set can name one."""

    # What blocks need to bring creatures on and to run them

    def zones(self) -> vec[i64]:
        """The centres of the spawning zones that have been placed."""
        return vec[i64]()

    @abstractmethod
    def unit_places(
        self, profile: Profile, side: i64, count: i64, anchor: i64, clearance: i64
    ) -> vec[i64]:
        """Free places for a unit to stand together, `clearance` or more from every piece.

        They are the nearest to `anchor`, the dice choosing among equals. Empty if there are none.
        """

    @abstractmethod
    def nearest_enemy(self, piece: Piece, attackable: bool) -> Piece | None:
        """Of equals, the first mustered. If `attackable`, only those that it can attack count."""

    @abstractmethod
    def is_engaged(self, piece: Piece) -> bool:
        """Whether it is in close combat with an enemy."""

    @abstractmethod
    def can_attack(self, piece: Piece, target: Piece) -> bool:
        """From where it stands."""

    @abstractmethod
    def can_close_on(self, piece: Piece, target: Piece) -> bool:
        """Whether it could attack the target after one `approach`."""

    @abstractmethod
    def activate(self, piece: Piece, hunting: Piece) -> None:
        """A creature is about to act."""

    @abstractmethod
    def approach(self, piece: Piece, target: Piece) -> None:
        """Make one move by the shortest path to where it can attack, or as near as it can get."""

    @abstractmethod
    def assault(self, piece: Piece, target: Piece) -> None:
        """Attack a target that it can attack."""
