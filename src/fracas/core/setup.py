"""Everything about a scenario that is the same in each of its games."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, TypeVar

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.blocks import Block
from fracas.core.choices import WORDS
from fracas.core.documents import Document
from fracas.core.items import ItemKind
from fracas.core.pieces import Profile
from fracas.core.sides import Faction
from fracas.core.tasks import Task

if TYPE_CHECKING:
    from fracas.core.battle import Battle

T = TypeVar("T", bound=Task)


class Setup:
    """Filled in once as a scenario is loaded, then shared by its games. Only caches change."""

    def __init__(self, factions: list[Faction], rule_tasks: list[Task]) -> None:
        self.factions: Final = factions
        self.players: Final = [side for side, faction in enumerate(factions) if not faction.wild]
        self.document: Document = {}
        """The resolved scenario that this was built from, which a save holds whole."""
        self.settings: Document = {}
        self.holds_turns = False
        """Whether a turn waits to be ended even when nothing else can be done."""
        self.mapped = True
        """Whether pieces have coordinates. In the Tracker only the real table knows those."""
        self.bot_tables: object = None
        """Tables that bots work out from the board, kept here so that all games share them."""
        self.blocks = vec[Block]()
        self.profiles: Final[list[Profile]] = []
        self.profile_names: Final[list[str]] = []
        self.tasks = vec[Task]()
        self.task_names: Final[list[str]] = []
        self.counter_names: Final[list[str]] = []
        self.item_kinds: Final[dict[str, ItemKind]] = {}
        for word in WORDS:
            self.add_task(Task(word, word.replace("_", " ").capitalize()))
        # A rule set's own tasks come next and in a fixed order, so all setups can share them.
        for task in rule_tasks:
            self.add_task(task)

    def add_task(self, task: T) -> T:
        if task.name in self.task_names:
            raise ValueError(f"the name {task.name!r} is already taken by another action")
        task.index = len(self.tasks)
        self.tasks = append(self.tasks, task)
        self.task_names.append(task.name)
        return task

    def add_profile(self, profile: Profile) -> None:
        profile.index = len(self.profiles)
        self.profiles.append(profile)
        self.profile_names.append(profile.name)

    def add_counter(self, name: str) -> i64:
        """Reserve a number in every battle's `counters`, and return its index there."""
        self.counter_names.append(name)
        return len(self.counter_names) - 1

    def add_item_kind(self, kind: ItemKind) -> None:
        if kind.name in self.item_kinds:
            raise ValueError(f"the name {kind.name!r} is already taken by another item")
        self.item_kinds[kind.name] = kind

    def add_block(self, block: Block) -> None:
        self.blocks = append(self.blocks, block)

    @abstractmethod
    def new_battle(self) -> Battle:
        """An empty table."""

    @abstractmethod
    def board(self) -> Document:
        """The board before play, as `fracas.position` takes it."""

    @abstractmethod
    def area_names(self) -> list[str]:
        """The starting areas. Each even one faces the one after it."""

    @abstractmethod
    def far_corner(self) -> i64:
        """The place with the greatest x and y."""

    @abstractmethod
    def length(self, distance: float) -> i64:
        """A distance as a file gives it, in squares or BDD, in the units of places."""

    @abstractmethod
    def is_within(self, place: i64, other: i64, length: i64) -> bool:
        """Whether two places are that near, whatever lies between them."""

    @abstractmethod
    def point(self, place: i64) -> list[int] | list[float]:
        """A place as events give it: `[x, y]`."""

    @abstractmethod
    def place_of(self, x: float, y: float) -> i64:
        """The reverse of `point`. NOWHERE if that is no place on the board."""

    @abstractmethod
    def place_name(self, place: i64) -> str: ...

    @abstractmethod
    def parse_place(self, text: str) -> i64:
        """The reverse of `place_name`. NOWHERE if that is no place on the board."""

    @abstractmethod
    def place_codes(self) -> i64:
        """How many codes the places that questions offer can have."""
