"""Whether a state read from a file is one that the rules can go on from."""

from fracas.core.battle import Battle
from fracas.core.pieces import NOBODY
from fracas.core.places import NOWHERE
from fracas.core.referee import Referee
from fracas.core.rng import seeded
from fracas.formats.files import DEEPEST
from fracas.grid.figures import MAX_TOKENS
from fracas.grid.state import GridState
from fracas.table.state import TableState

SIGNED = ("amount",)
MOST_RECORDS = 50_000
REHEARSED_ANSWERS = 12


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def check_numbers(value: object, name: str = "state", depth: int = 0) -> None:
    """A negative count could index from the end of a list, or keep a limit from being reached."""
    _require(depth < DEEPEST, f"{name} is nested too deep")
    if isinstance(value, dict):
        for key, member in value.items():
            check_numbers(member, key, depth + 1)
    elif isinstance(value, list):
        _require(len(value) <= MOST_RECORDS, f"{name} has over {MOST_RECORDS:,} entries")
        for member in value:
            check_numbers(member, name, depth + 1)
    elif isinstance(value, int) and name not in SIGNED:
        _require(value >= -1, f"{name} cannot be {value}")


def check_state(battle: Battle) -> None:
    sides, pieces = len(battle.sides), len(battle.pieces)
    _require(battle.over or battle.agenda.size > 0, "nothing is left to happen")
    _require(battle.winner < sides and battle.first in battle.setup.players, "no such side")
    areas = max(len(battle.setup.area_names()), 1)
    for side in battle.sides:
        _require(0 <= side.area < areas, "a side has no starting area")
        _require(min(side.loot, side.grenades) >= 0, "a side has less than nothing")
    for piece in battle.pieces:
        _require(0 <= piece.side < sides, f"{piece.id} has no side")
        _require(_is_place(battle, piece.at), f"{piece.id} is off the board")
        _require(not (piece.removed and piece.is_standing()), f"{piece.id} is in and out of play")
        _require(piece.quarry < pieces, f"{piece.id} hunts no such piece")
        alive = piece.removed or piece.health_left() > 0
        _require(piece.wounds >= 0 and alive, f"{piece.id} cannot have {piece.wounds} wounds")
    for item in battle.items:
        _require(item.kind in battle.setup.item_kinds, f"unknown item {item.kind!r}")
        _require(item.holder < pieces and _is_place(battle, item.at), f"{item.id} is lost")
    if isinstance(battle, GridState):
        _check_grid(battle)
    if isinstance(battle, TableState):
        _check_table(battle)


def _is_place(battle: Battle, place: int) -> bool:
    if place == NOWHERE:
        return True
    x, y = battle.setup.point(place)
    return battle.setup.place_of(float(x), float(y)) == place


def _check_grid(battle: GridState) -> None:
    figures = battle.board.figures
    _require(battle.active < len(battle.sides), "no such side")
    _require(battle.board.occupied.size() == len(figures), "two figures share a square")
    for figure in figures:
        _require(0 <= figure.tokens <= MAX_TOKENS, f"{figure.id} has {figure.tokens} tokens")
    for taken in battle.feats:
        known = taken.name in battle.grid.feats and 0 <= taken.holder < len(battle.pieces)
        _require(known, f"the feat {taken.name!r} is unknown, or nobody's")
    for effect in battle.effects:
        known = effect.owner != NOBODY and max(effect.owner, effect.target) < len(battle.pieces)
        _require(known and _is_place(battle, effect.at), f"an effect of {effect.source!r} is lost")


def _check_table(battle: TableState) -> None:
    _require(battle.active < len(battle.pieces), "no such piece is active")
    for feature in battle.features:
        is_sound = feature.at != NOWHERE and 0 <= feature.wounds <= feature.shape.health
        _require(is_sound and _is_place(battle, feature.at), "a piece of terrain is lost")


def rehearse(referee: Referee) -> None:
    """Only a task knows what its subject means, so play a copy through those that are waiting."""
    twin = referee.copy(seeded(0), record=False)
    for _ in range(REHEARSED_ANSWERS):
        if twin.question is not None:
            twin.answer(twin.question.default())
