"""State declared once.

Whatever changes during a game lists its fields in one `fields` method, as
`self.wounds = f.number("wounds", self.wounds)`. Run with different `Fields`, that one
method takes a snapshot, restores it, writes a save and reads one, so they cannot disagree.
"""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from librt.vecs import vec
from mypy_extensions import i64


class Record:
    @abstractmethod
    def fields(self, f: "Fields") -> None: ...


R = TypeVar("R", bound=Record)


class Fields:
    """Each method is given a field's present value, and returns the value it should have."""

    def __init__(self, reading: bool) -> None:
        self.reading = reading
        """Whether values are coming in, so that whatever is derived from them is stale."""

    @abstractmethod
    def number(self, name: str, value: i64) -> i64: ...

    @abstractmethod
    def flag(self, name: str, value: bool) -> bool: ...

    @abstractmethod
    def text(self, name: str, value: str) -> str: ...

    @abstractmethod
    def numbers(self, name: str, values: vec[i64]) -> vec[i64]: ...

    def entry(self, name: str, index: i64, names: list[str]) -> i64:
        """An index into `names`. A save holds the name, so the list may change later."""
        return self.number(name, index)

    def length(self, name: str, count: i64) -> i64:
        """The size of a list, whose members are then visited between `enter` and `leave`."""
        return self.number(name, count)

    def enter(self, name: str, index: i64) -> None:
        """Go into one member of a list."""

    def leave(self) -> None:
        """Come out of that member."""

    def skips(self, settled: bool) -> bool:
        """Whether to pass over a record that, if `settled`, can never change again."""
        return False

    def records(self, name: str, members: list[R], blank: Callable[[], R]) -> list[R]:
        count = self.length(name, len(members))
        if self.reading and (count or members):
            members = [blank() for _ in range(count)]
        for index in range(count):
            self.enter(name, index)
            members[index].fields(self)
            self.leave()
        return members
