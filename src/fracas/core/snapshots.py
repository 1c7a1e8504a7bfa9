"""State as a flat run of values: quick to take, and good only in this process."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.fields import Fields, Record


@final
class Snapshot(Fields):
    """A reusable buffer. Unless `whole`, it can be restored only into what it was taken of."""

    def __init__(self, whole: bool) -> None:
        super().__init__(reading=False)
        self.whole: Final = whole
        self.values = vec[i64]()
        self.texts: list[str] = []
        self.next_value: i64 = 0
        self.next_text: i64 = 0

    def take(self, record: Record) -> None:
        self.texts.clear()
        self._visit(record, reading=False)

    def restore(self, record: Record) -> None:
        self._visit(record, reading=True)

    def _visit(self, record: Record, reading: bool) -> None:
        self.reading = reading
        self.next_value = 0
        self.next_text = 0
        record.fields(self)

    def number(self, name: str, value: i64) -> i64:
        index = self.next_value
        self.next_value = index + 1
        if self.reading:
            return self.values[index]
        if index < len(self.values):
            self.values[index] = value
        else:
            self.values = append(self.values, value)
        return value

    def flag(self, name: str, value: bool) -> bool:
        return self.number(name, 1 if value else 0) != 0

    def text(self, name: str, value: str) -> str:
        if self.reading:
            self.next_text += 1
            return self.texts[self.next_text - 1]
        self.texts.append(value)
        return value

    def numbers(self, name: str, values: vec[i64]) -> vec[i64]:
        count = self.number(name, len(values))
        if self.reading:
            self.next_value += count
            return self.values[self.next_value - count : self.next_value]
        for value in values:
            self.number(name, value)
        return values

    def skips(self, settled: bool) -> bool:
        return not self.whole and self.flag("settled", settled)
