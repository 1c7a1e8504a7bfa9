"""The places on offer, where only the players can tell one from another."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.places import SOMEWHERE, Places

PLACE_NAME: Final = "somewhere"


@final
class Anywhere(Places):
    """A question that offers nothing else is not asked, unless it is to be `confirmed`."""

    def __init__(self, confirmed: bool = False) -> None:
        self.confirmed: Final = confirmed

    def size(self) -> i64:
        return 1

    def at(self, index: i64) -> i64:
        return SOMEWHERE

    def has(self, place: i64) -> bool:
        return place == SOMEWHERE

    def code(self, place: i64) -> i64:
        return 0

    def is_single(self) -> bool:
        return not self.confirmed
