"""The stages of a game, and the agenda that holds those still to come."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fracas.core.choices import VERB, choice_of
from fracas.core.fields import Fields
from fracas.core.named import Named
from fracas.core.questions import Question

if TYPE_CHECKING:
    from fracas.core.battle import Battle


class Task(Named):
    """One short step of a game, such as an action or a placement. It holds no state.

    A task that a question offers by name is a verb. Its `subject` is a piece's or a side's
    index, or whatever else the task needs to know.
    """

    def __init__(self, name: str, title: str = "", help: str = "") -> None:
        super().__init__(name, title, help)
        self.index: i64 = 0
        self.kind = name
        """What the verb is counted and logged as."""
        self.asks = True
        """Whether `run`, or a hook that it calls, might ask for anything but dice."""
        self.narrows = False
        """Whether `run` only notes the answer and plans the next task. It asks nothing."""

    @property
    def choice(self) -> i64:
        return choice_of(VERB, self.index)

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        """The question that opens the step, if any. This must change nothing."""
        return None

    def may_ask(self, battle: Battle, subject: i64, choice: i64) -> bool:
        """As `asks`, for one step. A step that cannot pause needs no snapshot."""
        return self.asks

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        """Carry the step out. It may ask more questions, roll dice and plan more tasks."""


class Narrowing(Task):
    """One stage of a longer choice, such as which piece acts."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.narrows = True


class Bookkeeping(Task):
    """A task that asks for nothing but dice once it is under way."""

    def __init__(self, name: str, title: str = "", help: str = "") -> None:
        super().__init__(name, title, help)
        self.asks = False


@final
@mypyc_attr(acyclic=True)
class Agenda:
    """A stack of tasks with their subjects.

    Tasks planned during a step run in the order planned, ahead of those already waiting.
    """

    def __init__(self) -> None:
        self.tasks = vec[i64]()
        self.subjects = vec[i64]()
        self.size: i64 = 0
        self.waiting: i64 = 0

    def plan(self, task: Task, subject: i64) -> None:
        self._resize(self.size + 1)
        for index in range(self.size - 1, self.waiting, -1):
            self.tasks[index] = self.tasks[index - 1]
            self.subjects[index] = self.subjects[index - 1]
        self.tasks[self.waiting] = task.index
        self.subjects[self.waiting] = subject

    def next_task(self) -> i64:
        return self.tasks[self.size - 1]

    def next_subject(self) -> i64:
        return self.subjects[self.size - 1]

    def pop(self) -> None:
        self.size -= 1
        self.waiting = self.size

    def clear(self) -> None:
        self.size = 0
        self.waiting = 0

    def _resize(self, size: i64) -> None:
        self.size = size
        while len(self.tasks) < size:
            self.tasks = append(self.tasks, 0)
            self.subjects = append(self.subjects, 0)

    def fields(self, f: Fields, names: list[str]) -> None:
        self._resize(f.length("agenda", self.size))
        for index in range(self.size):
            f.enter("agenda", index)
            self.tasks[index] = f.entry("task", self.tasks[index], names)
            self.subjects[index] = f.number("subject", self.subjects[index])
            f.leave()
