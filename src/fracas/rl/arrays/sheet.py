"""Numbers written one after another, each declared once with its name and its bound."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

UNBOUNDED: Final = 32_767
"""The bound of a count that the rules do not limit."""


@final
class Names:
    """The things that a run of columns stands for."""

    def __init__(self, names: list[str]) -> None:
        self.names: Final = list(dict.fromkeys(names))
        self._numbers: Final = {name: number for number, name in enumerate(self.names)}

    def number(self, name: str) -> i64:
        """Its column, counted from the first. -1 if it has none."""
        return self._numbers.get(name, -1)


@final
class Sheet:
    """Given `columns`, it writes no values, but lists what would have been written."""

    def __init__(self, values: vec[i16], columns: dict[str, int] | None = None) -> None:
        self.values: Final = values
        self.columns: Final = columns
        self.cursor: i64 = 0

    def put(self, name: str, value: i64, most: i64) -> None:
        if self.columns is None:
            self.values[self.cursor] = i16(min(value, most))
        else:
            self.columns[name] = max(most, 1)
        self.cursor += 1

    def flag(self, name: str, value: bool) -> None:
        self.put(name, i64(value), 1)

    def reserve(self, prefix: str, names: Names, most: i64) -> i64:
        """Pass over a column for each name, and return where they start."""
        if self.columns is not None:
            for name in names.names:
                self.columns[prefix + name] = most
        self.cursor += len(names.names)
        return self.cursor - len(names.names)

    def count(self, start: i64, number: i64) -> None:
        """Add one to a reserved column, unless its number is -1."""
        if self.columns is None and number >= 0:
            self.values[start + number] += 1

    def mark(self, start: i64, number: i64) -> None:
        """As `count`, for a column that is a flag."""
        if self.columns is None and number >= 0:
            self.values[start + number] = 1

    def one_of(self, prefix: str, names: Names, number: i64) -> None:
        self.mark(self.reserve(prefix, names, 1), number)


def listing() -> Sheet:
    return Sheet(vec[i16](), {})


@final
class Section:
    """A table within an observation: `shape` is its rows, and `columns` has each one's bound."""

    def __init__(self, start: i64, shape: list[int], columns: dict[str, int]) -> None:
        self.start: Final = start
        self.shape: Final = shape
        self.columns: Final = columns
        self.width: Final[i64] = len(columns)
        rows: i64 = 1
        for length in shape:
            rows *= length
        self.rows: Final = rows
        self.end: Final = start + rows * self.width

    def row(self, index: i64) -> i64:
        return self.start + index * self.width
