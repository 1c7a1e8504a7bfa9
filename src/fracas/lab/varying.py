"""What a comparison and a tuning share: the values that they vary."""

from collections.abc import Iterable, Mapping

from fracas.core.errors import BadInput


def check_not_fixed(vary: Iterable[str], fixed: Iterable[str]) -> None:
    keys = [str(key).lower() for key in vary]
    if not keys:
        raise BadInput("name something to vary")
    for key in keys:
        if keys.count(key) > 1 or key in (str(one).lower() for one in fixed):
            raise BadInput(f"{key} is given twice: vary it once, and do not also set it")


def label(values: Mapping[str, object]) -> str:
    return ", ".join(f"{key}={typed(value)}" for key, value in values.items())


def typed(value: object) -> str:
    """As it would be given on the command line."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(typed, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)
