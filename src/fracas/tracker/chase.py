"""A creature's turn, as one question in the usual cases and fact by fact in the others."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.pieces import Piece
from fracas.tracker.clerk import Clerk
from fracas.tracker.terms import Terms

# How a creature stands toward its prey
IN_REACH: Final = 0
ONE_MOVE_OFF: Final = 1
FAR_OFF: Final = 2
OTHERWISE: Final = 3


@final
class Chase:
    """What `scenario.creatures.hunt` asks of the space. It keeps nothing from step to step."""

    def __init__(self, clerk: Clerk, terms: Terms) -> None:
        self.clerk: Final = clerk
        self.terms: Final = terms
        self.prey = ""
        self.course: i64 = OTHERWISE
        self.has_moved = False
        self.is_armed = True

    def nearest_enemy(self, creature: Piece, attackable: bool) -> Piece | None:
        if attackable and not (self.course == OTHERWISE and self.is_armed):
            return None
        clerk, name = self.clerk, self.clerk.name(creature)
        enemies = [p for p in clerk.battle.pieces if p.is_standing() and p.side != creature.side]
        if attackable:
            text = f"Which is the nearest piece that {name} can attack, if there is one?"
        else:
            text = f"Which piece is nearest to {name}? Of equals, take the first listed."
        picked = clerk.who("nearest", text, enemies, least=0 if attackable else 1, most=1)
        return picked[0] if picked else None

    def begin(self, creature: Piece, prey: Piece, is_armed: bool = True) -> None:
        clerk, terms = self.clerk, self.terms
        self.prey, self.has_moved, self.is_armed = clerk.name(prey), False, is_armed
        if not is_armed:
            self.course = OTHERWISE
            return
        aim = "is locked on" if creature.quarry == prey.index else "hunts"
        stride, reach = terms.stride(creature), terms.range(creature)
        shoots = f" and shoots {terms.distance(reach)}" if reach else ""
        text = (
            f"{clerk.name(creature)} {aim} {self.prey}. It moves {terms.distance(stride)}{shoots}. "
            "How does it stand?"
        )
        courses = [
            "It can attack now",
            "It is not engaged, and can attack after one move",
            "It is not engaged, and is too far off, so it moves twice",
            "It is engaged with another piece, or could attack only another",
        ]
        self.course = clerk.which("creature", text, creature, courses)

    def can_attack(self, creature: Piece, target: Piece) -> bool:
        if self.course != OTHERWISE:
            return self.course == IN_REACH or (self.course == ONE_MOVE_OFF and self.has_moved)
        if not (self.has_moved and self.is_armed):
            return False
        clerk = self.clerk
        text = f"Can {clerk.name(creature)} attack {clerk.name(target)} from where it now stands?"
        return clerk.is_true("in_reach", text, creature)

    def is_engaged(self, creature: Piece) -> bool:
        text = f"Is {self.clerk.name(creature)} in close combat with an enemy?"
        return self.course == OTHERWISE and self.clerk.is_true("engaged", text, creature)

    def can_close_on(self, creature: Piece, target: Piece) -> bool:
        clerk = self.clerk
        text = f"Could {clerk.name(creature)} attack {clerk.name(target)} after one move?"
        return self.is_armed and clerk.is_true("within_a_move", text, creature)

    def move(self, creature: Piece, snags: list[str]) -> i64:
        """As `Clerk.instruct`. In a usual course the players have been told already."""
        clerk, again = self.clerk, self.has_moved
        self.has_moved = True
        clerk.forget()
        stride = self.terms.distance(self.terms.stride(creature))
        text = (
            f"Move {clerk.name(creature)} {'another' if again else 'up to'} {stride} toward "
            f"{self.prey} by the shortest way. It stops as soon as it could attack."
        )
        if self.course == OTHERWISE:
            return clerk.instruct("move", text, [creature], snags)
        clerk.remind(text)
        return 0
