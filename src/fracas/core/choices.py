"""A choice is one answer to a question, packed into one integer with its sort."""

from typing import Final

from mypy_extensions import i64

VERB: Final = 0
NUMBER: Final = 1
PLACE: Final = 2
PIECE: Final = 3
FACES: Final = 4
SORTS: Final = ("verb", "number", "place", "piece", "faces")

NO_CHOICE: Final = -1
NUMBERS: Final = 128
"""A number that a question offers is below this."""


def choice_of(sort: i64, value: i64) -> i64:
    return value << 3 | sort


def sort_of(choice: i64) -> i64:
    return choice & 7


def value_of(choice: i64) -> i64:
    return choice >> 3


# Every scenario's list of verbs starts with these words, so their choices are constant.
WORDS: Final = ("yes", "no", "done", "end_turn")
YES: Final = 0 << 3
NO: Final = 1 << 3
DONE: Final = 2 << 3
END_TURN: Final = 3 << 3
