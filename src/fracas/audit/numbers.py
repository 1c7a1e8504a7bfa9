"""The bounds on a state as plain data, which hold before it is read into a game."""

from typing import Final

from fracas.audit.state import Unsound

SIGNED: Final = "amount"
MOST_RECORDS: Final = 50_000
DEEPEST: Final = 20


def check_numbers(value: object, name: str = "state", depth: int = 0) -> None:
    """A negative count could index from the end of a list, or keep a limit from being reached."""
    if depth >= DEEPEST:
        raise Unsound(f"{name} is nested too deep")
    if isinstance(value, dict):
        for key, member in value.items():
            check_numbers(member, key, depth + 1)
    elif isinstance(value, list):
        if len(value) > MOST_RECORDS:
            raise Unsound(f"{name} has over {MOST_RECORDS:,} entries")
        for member in value:
            check_numbers(member, name, depth + 1)
    elif isinstance(value, int) and value < -1 and name != SIGNED:
        raise Unsound(f"{name} cannot be {value}")
