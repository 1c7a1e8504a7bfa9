"""State by named fields, as plain data that outlives changes to the code."""

from typing import Any, final

from mypy_extensions import i64

from fracas.core.fields import Fields, Ledger, Record

Document = dict[str, Any]


class _Nested(Ledger):
    def __init__(self, document: Document) -> None:
        self.path = [document]

    def enter(self, name: str, index: i64) -> None:
        self.path.append(self.path[-1][name][index])

    def leave(self) -> None:
        self.path.pop()


@final
class _Writer(_Nested):
    def exchange(self, name: str, value: object) -> object:
        self.path[-1][name] = value
        return value

    def length(self, name: str, count: i64) -> i64:
        self.path[-1][name] = [{} for _ in range(count)]
        return count


@final
class _Reader(_Nested):
    """A field that the document lacks keeps its value: that is its default."""

    def exchange(self, name: str, value: object) -> object:
        return self.path[-1].get(name, value)

    def length(self, name: str, count: i64) -> i64:
        return len(self.path[-1].get(name, ()))

    def enter(self, name: str, index: i64) -> None:
        self.path.append(dict(self.path[-1][name][index]))


def write(record: Record) -> Document:
    document: Document = {}
    Fields(whole=True, ledger=_Writer(document)).take(record)
    return document


def read(document: Document, record: Record) -> None:
    Fields(whole=True, ledger=_Reader(document)).restore(record)
