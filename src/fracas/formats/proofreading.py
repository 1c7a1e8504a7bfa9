"""Every mistake in a scenario file, each with its line.

Loading stops at the first stage that fails. To see past that, each mistake is mended in a copy,
by taking the suggestion or the limit, or by leaving the value out, and the copy is loaded again.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import content, files
from fracas.formats.checking import MOST_FAULTS, faults_in, snake, validated
from fracas.formats.lines import Place, lines_of
from fracas.formats.resolving import ScenarioFile
from fracas.formats.schema import written
from fracas.formats.sense import faults_of_sense

EFFORT = 100_000
"""Each fault costs a pass over every value, so a huge file gets fewer faults listed."""
MOST_TRIALS = 50
"""Of `changes`, each with the settings that bring it into play."""
PATH = re.compile(r"(setting )?([\w.-]+)(?: \(.*?\))?: (.*)", re.DOTALL)
UNKNOWN = re.compile(r"unknown ([\w ]+?)(?: in ([\w.]+):)? '(.*?)'(?:; did you mean '(.*?)'\?|\.)")
TOO_GREAT = re.compile(r"Input should be less than or equal to ([\d.]+)")
MISSING = "Field required"


@dataclass(frozen=True)
class Fault:
    line: int
    path: str
    message: str
    suggestion: str | None = None


def proofread(scenario: str) -> list[Fault]:
    path = content.locate("scenario", scenario, Path())
    text = files.read_text(path, files.LARGEST_TOML)
    try:
        document = files.parse_toml(text, "")
    except BadInput as error:
        line = re.search(r"at line (\d+)", str(error))
        last = text.count("\n") + 1 if "end of document" in str(error) else 1
        return [Fault(int(line[1]) if line else last, "", str(error).removeprefix(": "))]
    return sorted(_Reader(path, document, lines_of(text)).read(), key=lambda fault: fault.line)


class _Reader:
    def __init__(self, path: Path, document: Document, lines: dict[Place, int]) -> None:
        self.path = path
        self.document = document
        self.lines = lines
        self.faults: list[Fault] = []
        self.altered: set[Place] = set()
        self.mended = True

    def read(self) -> list[Fault]:
        most = max(1, min(MOST_FAULTS, EFFORT // (len(self.lines) + 1)))
        for _ in range(most):
            self.mended = False
            for message in self._misshapen()[:most]:
                self._note(message)
            for message in [] if self.mended else self._unsound():
                self._note(message)
            if not self.mended or len(self.faults) >= most:
                break
        return self.faults[:most]

    def _misshapen(self) -> list[str]:
        """What is missing may yet come from a setting."""
        try:
            validated(written(), self.document)
        except ValidationError as error:
            return [fault for fault in faults_in(error) if not fault.endswith(MISSING)]
        return []

    def _unsound(self) -> list[str]:
        found: list[str] = []
        trial, name = "", self.document.get("id", self.path.stem)
        try:
            file = ScenarioFile(self.path, text=tomli_w.dumps(self.document))
            for fault in faults_of_sense(file.resolve()):
                found.append(fault)
            for number, change in enumerate(file.options.changes[:MOST_TRIALS], 1):
                trial, settings = f"changes.{number}: ", file.options.settings
                lists = [key for key, one in settings.items() if isinstance(one.default, list)]
                file.resolve({key: value for key, value in change.when.items() if key not in lists})
        except BadInput as error:
            for line in str(error).split("\n"):
                bare = line.removeprefix(f"{content.label(self.path)}: ")
                found.append(trial + (bare if bare != line else line.removeprefix(f"{name}: ")))
        return found

    def _note(self, message: str) -> None:
        place: Place = ()
        if found := PATH.fullmatch(message):
            place = ("settings", found[2], "default") if found[1] else tuple(found[2].split("."))
            if place[0] in written().model_fields:
                message = found[3]
            else:
                place = ()
        suggestion = None
        if name := UNKNOWN.search(message):
            within = tuple(name[2].split(".")) if name[2] else place
            place, suggestion = self._mention(name[3], name[1], within) or place, name[4]
            message = message.replace(f" in {name[2]}:", "", 1)
            if suggestion:
                message = message.partition(" Choose from")[0]
        elif not place:
            place = self._file_named_in(message)
        is_of_one_value = message.startswith(("Input should", "String should"))
        is_written = is_of_one_value or (name and place)
        if not is_written and self._is_knock_on(place, message):
            return
        fault = Fault(self._line(place), ".".join(place), message, suggestion)
        if fault.path not in [one.path for one in self.faults if one.line == fault.line]:
            self.faults.append(fault)
        is_structural = "dictionary" in message or place[:1] == ("settings",)
        if name and suggestion:
            self._respell(place, name[3], suggestion)
        elif limit := TOO_GREAT.match(message):
            self._lower(place, limit[1])
        elif message.startswith("unknown key") or (is_of_one_value and not is_structural):
            self._leave_out(place, is_known=is_of_one_value)

    def _mention(self, name: str, what: str, within: Place) -> Place:
        """Where a name is written: as a key of `within`, or else as a value, or else anywhere."""
        ranked = []
        for place, value in _walk(self.document, ()):
            is_key = snake(place[-1]) == snake(name) or name in place[-1].split(".")
            is_path = place[-1] == "path" and name in str(value).split(".")
            if is_key or is_path or (isinstance(value, str) and snake(value) == snake(name)):
                is_inside = place[: len(within)] == within
                is_direct = what == "key" and place == (*within, name)
                ranked.append((not is_direct, not is_inside, is_key, self._line(place), place))
        return min(ranked)[-1] if ranked else ()

    def _file_named_in(self, message: str) -> Place:
        source = message.partition(": ")[0]
        for place, value in _walk(self.document, ()):
            if (
                isinstance(value, str)
                and content.is_path(value)
                and source.endswith(Path(value).name)
            ):
                return place
        return ()

    def _line(self, place: Place) -> int:
        """A value that a setting supplies is on the line of that setting's default."""
        for where, value in [] if place in self.lines else _walk(self.document, ()):
            is_path = where[::2] == ("settings", "path") and isinstance(value, str)
            if is_path and f"{'.'.join(place)}.".startswith(f"{value}."):
                place = (*where[:2], "default")
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def _holder(self, place: Place) -> Any:
        holders = {(): self.document, **dict(_walk(self.document, ()))}
        return holders[place[:-1]] if place and place in holders else None

    def _respell(self, place: Place, wrong: str, right: str) -> None:
        if (holder := self._holder(place)) is None:
            return
        key = int(place[-1]) - 1 if isinstance(holder, list) else place[-1]
        if snake(key) == snake(wrong):
            holder.setdefault(right, holder.pop(key))
            for old in [old for old in self.lines if old[: len(place)] == place]:
                self.lines.setdefault((*place[:-1], right, *old[len(place) :]), self.lines[old])
        elif snake(holder[key]) == snake(wrong):
            holder[key] = right
        else:
            return
        self.mended = True

    def _leave_out(self, place: Place, is_known: bool) -> None:
        if isinstance(holder := self._holder(place), dict):
            del holder[place[-1]]
            self.mended = True
            if is_known:
                self.altered.add(place)

    def _lower(self, place: Place, limit: str) -> None:
        if isinstance(holder := self._holder(place), dict):
            holder[place[-1]] = json.loads(limit)
            self.altered.add(place)
            self.mended = True

    def _is_knock_on(self, place: Place, message: str) -> bool:
        """Whether it may be the mending, and not the file, that is at fault."""
        return any(
            (place and altered[: len(place)] == place) or altered[-1] in re.split(r"\W+", message)
            for altered in self.altered
        )


def _walk(value: object, place: Place) -> Iterator[tuple[Place, object]]:
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield (*place, str(key)), member
            yield from _walk(member, (*place, str(key)))
