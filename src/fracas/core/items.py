"""Things that lie on the table or are carried: weapons, tokens, bodies."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.fields import Fields, Record
from fracas.core.named import Named
from fracas.core.pieces import NOBODY
from fracas.core.places import NOWHERE


@final
class ItemKind(Named):
    """`takers` are the sides that may pick one up, which costs no action if `free`.

    A piece may hold up to `limit` of them, or any number if that is 0.
    """

    def __init__(
        self, name: str, title: str, takers: list[int], free: bool = False, limit: i64 = 0
    ) -> None:
        super().__init__(name, title)
        self.takers: Final = takers
        self.free: Final = free
        self.limit: Final = limit


@final
@mypyc_attr(acyclic=True)
class Item(Record):
    """An item is either `at` a place or with a `holder`."""

    def __init__(self, kind: str = "", number: i64 = 0) -> None:
        self.kind = kind
        self.number = number
        self.at: i64 = NOWHERE
        self.holder: i64 = NOBODY

    def fields(self, f: Fields) -> None:
        self.kind = f.text("kind", self.kind)
        self.number = f.number("number", self.number)
        self.at = f.number("at", self.at)
        self.holder = f.number("holder", self.holder)

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.number}"
