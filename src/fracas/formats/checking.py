"""Checking outside data against a model, with errors that name the place and the cause."""

import re
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from itertools import count, islice
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from fracas.core.errors import BadInput, unknown

FORMAT = 1
"""The version of the scenario, figure, map and weapon formats."""
LONGEST_TITLE = 120
LONGEST_PROSE = 4000
SHOWN_ERRORS = 10
MOST_FAULTS = 100
"""No more are ever listed, so later ones are not worth the slow search for a suggestion."""
_unknowns: ContextVar[Iterator[int] | None] = ContextVar("unknowns", default=None)


def snake(text: object) -> object:
    """Names are the same however they are typed: `Leap/Climb` is `leap_climb`."""
    return re.sub(r"[\W_]+", "_", text.lower()).strip("_") if isinstance(text, str) else text


Name = Annotated[str, BeforeValidator(snake), Field(min_length=1, max_length=60)]
Title = Annotated[str, Field(max_length=LONGEST_TITLE)]
Prose = Annotated[str, Field(max_length=LONGEST_PROSE)]


def one_of(what: str, name: str, known: Iterable[str]) -> str:
    """For use in a validator."""
    if name not in known:
        counter = _unknowns.get()
        is_listed = counter is None or next(counter) < MOST_FAULTS
        raise ValueError(unknown(what, name, known if is_listed else ()))
    return name


class Model(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _knows_every_key(cls, data: Any) -> Any:
        if isinstance(data, dict):
            for key in data:
                one_of("key", key, cls.model_fields)
        return data


class Versioned(Model):
    format: int = FORMAT
    """The version of the file format."""

    @model_validator(mode="before")
    @classmethod
    def _is_not_from_the_future(cls, data: Any) -> Any:
        if isinstance(data, dict) and str(data.get("format", FORMAT)) != str(FORMAT):
            raise ValueError(f"this is format {data['format']!r}, and this Fracas reads {FORMAT}")
        return data


M = TypeVar("M", bound=BaseModel)


def validated(model: type[M], data: object) -> M:
    """Raises pydantic's own error."""
    before = _unknowns.set(count())
    try:
        return model.model_validate(data)
    finally:
        _unknowns.reset(before)


def checked(model: type[M], data: object, source: str) -> M:
    try:
        return validated(model, data)
    except ValidationError as error:
        faults = islice(faults_in(error), SHOWN_ERRORS)
        prefix = f"{source}: " if source else ""
        raise BadInput("\n".join(prefix + fault for fault in faults)) from None


def faults_in(error: ValidationError) -> Iterator[str]:
    """Places are dotted paths, in which the members of a list count from 1."""
    for fault in error.errors(include_url=False, include_context=False):
        path = ".".join(str(part + 1) if isinstance(part, int) else part for part in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        if fault["type"] not in ("value_error", "missing", "too_long"):
            cause += f", not {fault['input']!r:.60}"
        yield from [f"{path}: {cause}"] if path else cause.split("\n")
