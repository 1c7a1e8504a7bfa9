"""How long a search may go on."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

STEPS_A_UNIT: Final = 25
"""About one try of a plan."""
USUAL_BUDGET: Final = 20
MOST_BUDGET: Final = 100_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Allowance:
    """A fixed budget for each search. A caller with a clock can subclass it, to stop sooner."""

    def __init__(self, budget: int) -> None:
        self.steps: Final = budget * STEPS_A_UNIT

    def open(self, searches: int) -> None:
        """A search begins, which is one of about that many in its turn."""

    def is_spent(self, steps: i64) -> bool:
        return steps >= self.steps
