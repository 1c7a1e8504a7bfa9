"""The errors that users are meant to read."""

import difflib
from collections.abc import Iterable


class FracasError(ValueError):
    """Its message names the cause and the place."""


class IllegalAnswer(FracasError):
    """The answer breaks a rule. The game is as it was."""


class BadInput(FracasError):
    """A file, a name or a setting is wrong."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """A message for a name that is not known, with the likeliest and the right ones."""
    names = list(known)
    close = difflib.get_close_matches(str(name).lower(), names, n=1)
    hint = f"; did you mean {close[0]!r}?" if close else "."
    listed = f" Choose from: {', '.join(names)}" if names else ""
    return f"unknown {what} {name!r}{hint}{listed}"
