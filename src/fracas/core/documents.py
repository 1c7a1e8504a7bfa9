"""State by named fields, as plain data that outlives changes to the code."""

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.fields import Fields, Record

Document = dict[str, Any]

LARGEST = 1 << 48


@final
class _Writer(Fields):
    def __init__(self) -> None:
        super().__init__(reading=False)
        self.path: list[Document] = [{}]

    def number(self, name: str, value: i64) -> i64:
        self.path[-1][name] = value
        return value

    def flag(self, name: str, value: bool) -> bool:
        self.path[-1][name] = value
        return value

    def text(self, name: str, value: str) -> str:
        self.path[-1][name] = value
        return value

    def numbers(self, name: str, values: vec[i64]) -> vec[i64]:
        self.path[-1][name] = list(values)
        return values

    def entry(self, name: str, index: i64, names: list[str]) -> i64:
        self.path[-1][name] = names[index]
        return index

    def length(self, name: str, count: i64) -> i64:
        self.path[-1][name] = [{} for _ in range(count)]
        return count

    def enter(self, name: str, index: i64) -> None:
        self.path.append(self.path[-1][name][index])

    def leave(self) -> None:
        self.path.pop()


@final
class _Reader(Fields):
    """A field that the document lacks keeps its value: that is its default."""

    def __init__(self, document: Document) -> None:
        super().__init__(reading=True)
        self.path = [document]

    def number(self, name: str, value: i64) -> i64:
        return _whole_number(name, self.path[-1].get(name, value))

    def flag(self, name: str, value: bool) -> bool:
        return bool(self.path[-1].get(name, value))

    def text(self, name: str, value: str) -> str:
        return str(self.path[-1].get(name, value))

    def numbers(self, name: str, values: vec[i64]) -> vec[i64]:
        return vec[i64]([_whole_number(name, n) for n in self.path[-1].get(name, list(values))])

    def entry(self, name: str, index: i64, names: list[str]) -> i64:
        found = self.path[-1].get(name, names[index])
        if found not in names:
            raise ValueError(f"unknown {name} {found!r}")
        return names.index(found)

    def length(self, name: str, count: i64) -> i64:
        return len(self.path[-1].get(name, ()))

    def enter(self, name: str, index: i64) -> None:
        self.path.append(dict(self.path[-1][name][index]))

    def leave(self) -> None:
        self.path.pop()


def _whole_number(name: str, value: object) -> i64:
    if not isinstance(value, int) or abs(value) > LARGEST:
        raise ValueError(f"{name} cannot be {value!r}")
    return value


def write(record: Record) -> Document:
    writer = _Writer()
    record.fields(writer)
    return writer.path[0]


def read(document: Document, record: Record) -> None:
    record.fields(_Reader(document))
