"""Who sits where, and which seats are a visitor's to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from fracas.bots import BUILT_IN

PERSON = "person"
"""Someone at the owner's screen."""
FRIEND = "friend"
"""Someone elsewhere, who has the seat's link."""
HUMANS = (PERSON, FRIEND)
SEATS = (*HUMANS, *BUILT_IN)
STAND_IN = "scripted"
"""The bot that makes the choices which a person hands over."""


Kind = Literal["referee", "tracker"]
Rolls = Literal["typed", "own", "app"]
"""Which dice people roll for themselves: all, only their own sides', or none."""


@dataclass(frozen=True)
class Companion:
    """How a game at a real table is kept."""

    kind: Kind
    rolls: Rolls = "typed"
    owned: dict[str, int] = field(default_factory=dict)
    """How many miniatures there are of each sort of piece, where the players have said."""


@dataclass(frozen=True)
class Seating:
    """Who is playing, and how."""

    seats: dict[str, str]
    seed: int
    """For the bots' own choices. It has nothing to do with the dice."""
    askers: frozenset[str] = frozenset()
    """The people who want even the questions that have an obvious answer."""
    companion: Companion | None = None


@dataclass(frozen=True)
class Visitor:
    """With neither field set, a spectator."""

    is_owner: bool = False
    seats: frozenset[int] = frozenset()
    """The seats, counted from 0, whose links the visitor has for the match in hand."""

    def sides(self, seats: Mapping[str, str]) -> list[str]:
        return [
            side
            for number, (side, seat) in enumerate(seats.items())
            if (seat in HUMANS and number in self.seats) or (seat == PERSON and self.is_owner)
        ]


OWNER = Visitor(is_owner=True)


def people_in(seats: Mapping[str, str]) -> list[str]:
    return [side for side, seat in seats.items() if seat in HUMANS]
