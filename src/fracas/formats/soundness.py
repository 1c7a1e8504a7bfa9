"""Whether a state read from a file is one that the rules can go on from."""

from fracas.audit import state
from fracas.audit.state import require
from fracas.core.battle import Battle
from fracas.core.referee import Referee
from fracas.core.rng import seeded
from fracas.formats.files import DEEPEST

SIGNED = ("amount",)
MOST_RECORDS = 50_000
REHEARSED_ANSWERS = 12


def check_numbers(value: object, name: str = "state", depth: int = 0) -> None:
    """A negative count could index from the end of a list, or keep a limit from being reached."""
    require(depth < DEEPEST, f"{name} is nested too deep")
    if isinstance(value, dict):
        for key, member in value.items():
            check_numbers(member, key, depth + 1)
    elif isinstance(value, list):
        require(len(value) <= MOST_RECORDS, f"{name} has over {MOST_RECORDS:,} entries")
        for member in value:
            check_numbers(member, name, depth + 1)
    elif isinstance(value, int) and name not in SIGNED:
        require(value >= -1, f"{name} cannot be {value}")


def check_state(battle: Battle) -> None:
    require(battle.over or battle.agenda.size > 0, "nothing is left to happen")
    state.check_state(battle)


def rehearse(referee: Referee) -> None:
    """Only a task knows what its subject means, so play a copy through those that are waiting."""
    twin = referee.copy(seeded(0), record=False)
    for _ in range(REHEARSED_ANSWERS):
        if twin.question is not None:
            twin.answer(twin.question.default())
