"""State declared once.

Whatever changes during a game lists its fields in one `fields` method, as
`self.wounds = f.number("wounds", self.wounds)`. That one method takes a snapshot, restores
it, writes a save and reads one, so they cannot disagree.
"""

from abc import abstractmethod
from collections.abc import Callable
from typing import Final, TypeVar, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

LARGEST: Final = 1 << 48
"""No number in a save is larger."""


@mypyc_attr(acyclic=True)
class Record:
    @abstractmethod
    def fields(self, f: "Fields") -> None: ...


R = TypeVar("R", bound=Record)


class Ledger:
    """Keeps values by name, as plain data."""

    @abstractmethod
    def exchange(self, name: str, value: object) -> object:
        """Given a field's present value, return the value that it should have."""

    @abstractmethod
    def length(self, name: str, count: i64) -> i64: ...

    @abstractmethod
    def enter(self, name: str, index: i64) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...


@final
@mypyc_attr(acyclic=True)
class Fields:
    """Each method is given a field's present value, and returns the value it should have.

    With no ledger this is a snapshot: a flat, reusable run of values, good only in this process.
    One is taken before most steps, so that case is written inline. Unless `whole`, it can be
    restored only into what it was taken of. `room` is how many values to expect.
    """

    def __init__(self, whole: bool, ledger: Ledger | None = None, room: i64 = 0) -> None:
        self.whole: Final = whole
        self.ledger: Final = ledger
        self.reading = False
        """Whether values are coming in, so that whatever is derived from them is stale."""
        self._values = vec[i64]([0] * room)
        self._texts: list[str] = []
        self._hint: object = None
        self._next_value: i64 = 0
        self._next_text: i64 = 0

    def take(self, record: Record) -> None:
        self._texts.clear()
        self._visit(record, reading=False)

    def restore(self, record: Record) -> None:
        self._visit(record, reading=True)

    def copy(self) -> "Fields":
        """The same snapshot, with a place of its own to read from and to write to."""
        twin = self.reader()
        twin._values, twin._texts = self._values[:], self._texts.copy()
        return twin

    def reader(self) -> "Fields":
        """As `copy`, only to restore from. It shares the values, so they must not change."""
        twin = Fields(self.whole)
        twin._values, twin._texts, twin._hint = self._values, self._texts, self._hint
        return twin

    def frozen(self) -> object:
        """Equal for equal snapshots, each the first that its `Fields` took."""
        return tuple(self._values), tuple(self._texts)

    def _visit(self, record: Record, reading: bool) -> None:
        self.reading = reading
        self._next_value = 0
        self._next_text = 0
        record.fields(self)

    def _flat(self, value: i64) -> i64:
        index = self._next_value
        self._next_value = index + 1
        if index == len(self._values):
            self._values = append(self._values, value)
        elif self.reading:
            return self._values[index]
        else:
            self._values[index] = value
        return value

    def number(self, name: str, value: i64) -> i64:
        if self.ledger is None:
            return self._flat(value)
        return _whole_number(name, self.ledger.exchange(name, value))

    def flag(self, name: str, value: bool) -> bool:
        if self.ledger is None:
            return self._flat(i64(value)) != 0
        return bool(self.ledger.exchange(name, value))

    def text(self, name: str, value: str) -> str:
        if self.ledger is not None:
            return str(self.ledger.exchange(name, value))
        if self.reading:
            self._next_text += 1
            return self._texts[self._next_text - 1]
        self._texts.append(value)
        return value

    def numbers(self, name: str, values: vec[i64]) -> vec[i64]:
        if self.ledger is not None:
            found = self.ledger.exchange(name, list(values))
            if not isinstance(found, list):
                raise ValueError(f"{name} cannot be {found!r}")
            return vec[i64]([_whole_number(name, one) for one in found])
        count = self._flat(len(values))
        if self.reading:
            self._next_value += count
            return self._values[self._next_value - count : self._next_value]
        for value in values:
            self._flat(value)
        return values

    def entry(self, name: str, index: i64, names: list[str]) -> i64:
        """An index into `names`. A save holds the name, so the list may change later."""
        if self.ledger is None:
            return self._flat(index)
        return _index(name, self.ledger.exchange(name, names[index]), names)

    def hint(self, derived: object) -> object:
        """One unchanging thing that is slow to derive. A snapshot keeps it; a save does not."""
        if self.ledger is not None:
            return derived
        if not self.reading:
            self._hint = derived
        return self._hint

    def length(self, name: str, count: i64) -> i64:
        """The size of a list, whose members are then visited between `enter` and `leave`."""
        return self._flat(count) if self.ledger is None else self.ledger.length(name, count)

    def enter(self, name: str, index: i64) -> None:
        if self.ledger is not None:
            self.ledger.enter(name, index)

    def leave(self) -> None:
        if self.ledger is not None:
            self.ledger.leave()

    def skips(self, settled: bool) -> bool:
        """Whether to pass over a record that, if `settled`, can never change again."""
        return not self.whole and self._flat(i64(settled)) != 0

    def records(self, name: str, members: list[R], blank: Callable[[], R]) -> list[R]:
        count = self.length(name, len(members))
        if self.reading and (count > 0 or len(members) > 0):
            members = [blank() for _ in range(count)]
        for index in range(count):
            self.enter(name, index)
            members[index].fields(self)
            self.leave()
        return members


def _whole_number(name: str, value: object) -> i64:
    if not isinstance(value, int) or abs(value) > LARGEST:
        raise ValueError(f"{name} cannot be {value!r}")
    return value


def _index(name: str, value: object, names: list[str]) -> i64:
    if not isinstance(value, str) or value not in names:
        raise ValueError(f"unknown {name} {value!r}")
    return names.index(value)
