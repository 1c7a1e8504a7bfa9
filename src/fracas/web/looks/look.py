"""The seam between the screens and a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from markupsafe import Markup

from fracas.core.battle import Battle
from fracas.core.choices import PIECE, VERB, sort_of, value_of
from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE
from fracas.core.questions import Question
from fracas.core.referee import Referee
from fracas.core.tasks import Task
from fracas.draw import painter_for
from fracas.draw.markup import Point
from fracas.web.looks.sights import Odds

MOVE = "move"


@dataclass(frozen=True)
class Label:
    title: str
    help: str = ""
    icon: str = ""


@dataclass(frozen=True)
class Preview:
    """What picking the point under the pointer would do."""

    drawing: Markup
    text: str = ""
    distance: float | None = None
    legal: bool = True


NOTHING = Preview(Markup(), legal=False)


@dataclass(frozen=True)
class Outcome:
    """Of one roll: the successes that it gave, and the number to be expected."""

    made: int
    expected: float
    verdict: str


class Look(ABC):
    card_template: ClassVar[str]
    round_title: ClassVar[str]
    attack_verbs: ClassVar[tuple[str, ...]]
    """What a click on an enemy means, when no action has been picked. They spend no item."""
    place_verbs: ClassVar[tuple[str, ...]] = (MOVE,)
    """What a click on the ground may mean, likewise."""
    fallen: ClassVar[str] = "knocked out"
    end_turn_title: ClassVar[str] = "End turn"
    alternates: ClassVar[bool] = False
    """Whether the sides set up and act a piece at a time, in place of a side at a time."""
    has_ruler: ClassVar[bool] = False

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.setup = battle.setup
        self.painter = painter_for(battle)

    def piece(self, id: str) -> Piece:
        for piece in self.battle.pieces:
            if piece.id == id:
                return piece
        raise BadInput(f"no piece is called {id[:60]!r}")

    def verbs(self, question: Question) -> list[Task]:
        return [self.setup.tasks[value_of(c)] for c in question.choices if sort_of(c) == VERB]

    def pieces(self, question: Question) -> list[Piece]:
        return [self.battle.pieces[value_of(c)] for c in question.choices if sort_of(c) == PIECE]

    def aims(self, question: Question, names: tuple[str, ...]) -> list[tuple[Task, Question]]:
        """Those of the named verbs that are on offer, each with the question that it leads to."""
        if question.piece is None:
            return []
        verbs = [verb for name in names for verb in self.verbs(question) if verb.name == name]
        posed = [(verb, verb.pose(self.battle, question.piece.index)) for verb in verbs]
        return [(verb, aim) for verb, aim in posed if aim is not None]

    def placing(self, question: Question) -> Question | None:
        """The question that a click on open ground answers."""
        if question.places is not None:
            return question
        return next((aim for _, aim in self.aims(question, (MOVE,))), None)

    @abstractmethod
    def word_at(self, question: Question, point: Point) -> str:
        """What a click means, as text. The point is in squares or BDD from the corner."""

    @abstractmethod
    def offered(self, question: Question) -> Markup:
        """A drawing of the places or areas that a question offers."""

    @abstractmethod
    def preview(self, referee: Referee, point: Point) -> Preview:
        """What a click there would do."""

    @abstractmethod
    def odds(self, referee: Referee, question: Question, target: Piece) -> Odds | None:
        """None unless the question aims an attack."""

    @abstractmethod
    def threatened(self, piece: Piece) -> set[int]:
        """The squares, a BDD across on the open table, that it could attack on its next go."""

    @abstractmethod
    def describe(self, point: Point) -> str:
        """A place, its terrain and whatever is on it, for someone who cannot see it."""

    def contents(self, is_here: Callable[[int], bool]) -> list[str]:
        pieces = [one for one in self.battle.pieces if one.is_standing() and is_here(one.at)]
        items = [one for one in self.battle.items if one.holder == NOBODY and is_here(one.at)]
        titles = [self.setup.item_kinds[item.kind].title for item in items]
        return [*map(self.painter.label, pieces), *titles]

    @abstractmethod
    def outcome(self, roll: Document) -> Outcome | None:
        """None for a roll that cannot fail."""

    @abstractmethod
    def card(self, piece: Piece) -> Document:
        """What `card_template` needs."""

    @abstractmethod
    def is_spent(self, piece: Piece) -> bool:
        """Whether it has had its go, in the turn under way."""

    def afflictions(self, piece: Piece) -> list[str]:
        """What is affecting it for now."""
        return []

    def beside(self, question: Question, piece: Piece) -> int:
        """Where a click on an enemy that cannot be attacked moves to, if anywhere."""
        return NOWHERE

    def warning(self, question: Question) -> str:
        return ""

    def note(self, question: Question, verb: Task) -> str:
        """A word or two for a verb's button."""
        return ""

    def withheld(self, question: Question) -> list[Task]:
        """The verbs that a player would look for, and that are not on offer."""
        return []

    def explain(self, question: Question, label: str) -> Label:
        """For an option that is a labelled number."""
        text = label.replace("_", " ").replace(",", ", ").replace("+", " +").replace("-", " -")
        return Label(text.capitalize())

    def title_of(self, name: str) -> str:
        """For an action, a power or a cause that an event names."""
        if name in self.setup.task_names:
            return self.setup.tasks[self.setup.task_names.index(name)].title
        return name.replace("_", " ")

    @abstractmethod
    def goes_left(self, side: int) -> str:
        """What a side can still do in this turn, in a word or two. Empty outside its turn."""

    def can_hold(self) -> bool:
        """Whether nobody on any side has anyone to attack."""
        return False
