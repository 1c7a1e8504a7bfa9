"""Who sits where, and which seats are a visitor's to play."""

from collections.abc import Mapping
from dataclasses import dataclass

from fracas.bots import BUILT_IN

PERSON = "person"
"""Someone at the owner's screen."""
FRIEND = "friend"
"""Someone elsewhere, who has the seat's link."""
HUMANS = (PERSON, FRIEND)
SEATS = (*HUMANS, *BUILT_IN)
STAND_IN = "scripted"
"""The bot that makes the choices which a person hands over."""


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
