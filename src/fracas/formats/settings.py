"""A scenario's named settings, and overrides of any value by its dotted path."""

import copy
import os
import reprlib
import tomllib
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import from_json, to_json

from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.formats.checking import Model, Name, Prose, Title, snake


def _one_fault(value: object, check: ValidatorFunctionWrapHandler) -> object:
    """In place of one for each type that it is not."""
    try:
        return check(value)
    except ValidationError:
        raise ValueError("must be true, false, a whole number, a text or a list of texts") from None


Value = Annotated[bool | int | str | list[str], WrapValidator(_one_fault)]
TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
TRUTHS |= {"false": False, "no": False, "off": False, "0": False}


class ConditionalDefault(Model):
    """Another default, for when other settings have certain values."""

    when: dict[Name, Value]
    """Settings and their values. A number tests a list's length."""
    value: Value
    """The default then."""


class Setting(Model):
    """A choice on the set-up screen, which also answers to `--set NAME=VALUE`."""

    title: Title = ""
    """What players call it."""
    help: Prose = ""
    """What players read about it."""
    default: Value
    """A truth value, a whole number, a text or a list."""
    defaults: list[ConditionalDefault] = []
    """Other defaults, which depend on other settings."""
    path: str | None = None
    """The dotted path in the scenario where its value goes."""
    choices: dict[Name, Title] = {}
    """The values allowed, each with its label."""
    content: Name | None = None
    """The kind that it names by id or path: `map`, `figure`, `table`, `army` or `creature`."""
    sizes: list[int] = []
    """The lengths that a list may have."""
    least: int = 0
    """The lowest number allowed."""
    most: int = 1_000_000
    """The highest number allowed."""

    def parse(self, given: object) -> Value | Document:
        """A value from a program, or as it was typed. Content may be written out in full."""
        if self.content and isinstance(given, Mapping):
            return dict(given)
        if isinstance(self.default, bool):
            if (truth := TRUTHS.get(str(given).strip().lower())) is None:
                raise ValueError(f"must be true or false, not {given!r}")
            return truth
        if isinstance(self.default, int):
            if not _is_between(self.least, self.most, str(given).strip()):
                raise ValueError(f"must be from {self.least} to {self.most}, not {given!r}")
            return int(str(given))
        if isinstance(self.default, str):
            return self._choice(given)
        values = [self._choice(member) for member in _members(given)]
        if self.choices and len(set(values)) < len(values):
            raise ValueError("names one of its choices twice")
        if self.sizes and len(values) not in self.sizes:
            raise ValueError(f"needs {' or '.join(map(str, self.sizes))} names, not {len(values)}")
        return values

    def _choice(self, given: object) -> str:
        if not self.choices:
            return str(given)
        if (name := self._spellings.get(snake(str(given)))) is None:
            raise ValueError(unknown("value", given, self.choices))
        return name

    @cached_property
    def _spellings(self) -> dict[object, str]:
        """A choice answers to its label too, unless that is another's name."""
        labels = {snake(label): name for name, label in reversed(self.choices.items())}
        return labels | {name: name for name in self.choices}


class Change(Model):
    """Values that apply only with certain settings."""

    when: dict[Name, Value]
    """Settings and their values. A number tests a list's length."""
    set: dict[str, Any]
    """Dotted paths and their values."""


class Settings(Model):
    settings: dict[Name, Setting] = Field(default={}, max_length=100)
    changes: list[Change] = Field(default=[], max_length=1000)

    def choose(self, given: Mapping[str, object]) -> Document:
        """A value for every setting. A default may depend on the other settings."""
        chosen: Document = {}
        for name, setting in self.settings.items():
            try:
                chosen[name] = setting.parse(given.get(name, setting.default))
            except ValueError as error:
                raise BadInput(f"setting {name}: {error}") from None
        for name, setting in self.settings.items():
            for default in setting.defaults:
                if name not in given and _holds(default.when, chosen):
                    chosen[name] = default.value
        return chosen

    def apply(self, chosen: Document, document: Document) -> None:
        for name, setting in self.settings.items():
            if setting.path:
                set_path(document, setting.path, chosen[name])
        for change in self.changes:
            if _holds(change.when, chosen):
                for path, value in change.set.items():
                    set_path(document, path, value)


def _holds(condition: dict[str, Value], chosen: Document) -> bool:
    """A list is tested by its length, if the condition gives a number."""
    for name, wanted in condition.items():
        if name not in chosen:
            raise BadInput(f"when: {unknown('setting', name, chosen)}")
        value = chosen[name]
        if isinstance(value, list) and isinstance(wanted, int):
            value = len(value)
        if snake(value) != snake(wanted):
            return False
    return True


def _is_between(least: int, most: int, text: str) -> bool:
    return text.isdecimal() and len(text) < 20 and least <= int(text) <= most


def _members(given: object) -> list[object]:
    if isinstance(given, list | tuple):
        return list(given)
    return [name.strip(" \"'") for name in str(given).strip("[]").split(",") if name.strip()]


def plain(key: str, value: object) -> Any:
    """As a save can hold it. A program may give paths, or NumPy's numbers and arrays."""

    def convert(other: Any) -> object:
        if isinstance(other, Mapping):
            return dict(other)
        return other.tolist() if hasattr(other, "tolist") else os.fspath(other)

    try:
        return from_json(to_json(value, fallback=convert))
    except (ValueError, TypeError):
        raise BadInput(f"setting {key!s:.60}: cannot be {reprlib.repr(value)}") from None


def set_path(document: Document, path: str, value: object) -> None:
    """Only the last key may be new. The members of a list count from 1."""
    *parents, last = path.lower().split(".")
    holder: Any = document
    for part in parents:
        if isinstance(holder, dict) and part not in holder:
            raise BadInput(f"{path}: {unknown('key', part, holder)}")
        holder = holder[_key(holder, part, path)]
    key = _key(holder, last, path)
    old = holder.get(key) if isinstance(holder, dict) else holder[key]
    holder[key] = copy.deepcopy(_members(value) if isinstance(old, list) else value)


def _key(holder: object, part: str, path: str) -> Any:
    if isinstance(holder, dict):
        return part
    if not isinstance(holder, list):
        raise BadInput(f"{path}: {holder!r} has no part {part!r}")
    if not _is_between(1, len(holder), part):
        raise BadInput(f"{path}: {part!r} must be a number from 1 to {len(holder)}")
    return int(part) - 1


def parse_assignment(text: str) -> tuple[str, object]:
    """`KEY=VALUE` from a command line. The value is read as TOML, or else is plain text."""
    key, equals, value = text.partition("=")
    if not equals:
        raise BadInput(f"{text!r} must be of the form KEY=VALUE")
    try:
        return key.strip(), tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return key.strip(), value.strip()
