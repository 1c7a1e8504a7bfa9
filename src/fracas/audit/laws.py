"""What the rules never allow, though a game could go on from it.

A save is not held to these, so that mending a rule cannot lock a stored game.
"""

from mypy_extensions import i64

from fracas.audit.state import Unsound, require, require_of
from fracas.core.battle import Battle
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import NOWHERE
from fracas.grid import effects, objects
from fracas.grid.ground import BLOCKING
from fracas.grid.power import STARTS_TURN, STRONG
from fracas.grid.state import GridState
from fracas.table.geometry import across, down
from fracas.table.state import TableState


def check_laws(battle: Battle) -> None:
    standing: i64 = 0
    for piece in battle.pieces:
        if piece.is_standing():
            standing += 1
        require_of(piece, piece.free_moves >= 0, "has made too many free moves")
    require(battle.attacks <= battle.actions, "there are more attacks than actions")
    require(battle.over or battle.winner == NOBODY, "there is a winner before the end")
    _check_items(battle)
    if isinstance(battle, GridState):
        _check_grid(battle, standing)
    if isinstance(battle, TableState):
        require(len(battle.models) == standing, "the list of models is stale")
        for model in battle.models:
            require_of(model, model.is_standing(), "is listed, but off the table")


def _check_items(battle: Battle) -> None:
    number: i64 = 0
    for item in battle.items:
        require(number < item.number <= battle.items_made, "two items share a number")
        number = item.number
        if (item.holder == NOBODY) == (item.at == NOWHERE):
            raise Unsound(f"{item.id} is not in exactly one place")
        if item.holder != NOBODY:
            holder, limit = battle.pieces[item.holder], battle.setup.item_kinds[item.kind].limit
            require_of(holder, not holder.removed, "has left the game with an item")
            if limit:
                held = len([one for one in battle.carried(holder) if one.kind == item.kind])
                require_of(holder, held <= limit, "is over the carry limit")


def _check_grid(battle: GridState, standing: i64) -> None:
    board = battle.board
    require(len(board.figures) == standing, "the list of figures is stale")
    if battle.active != NOBODY:
        require(
            0 <= battle.actions_left <= _most_actions(battle), "a side has the wrong actions left"
        )
    for figure in board.figures:
        require_of(figure, board.occupied.has(figure.at), "is not where the board has it")
        require_of(figure, not board.terrain.ground.has(figure.at, BLOCKING), "is in a wall")
        printed, now = figure.card.dial[figure.wounds], figure.now
        is_turned = now.speed == printed.speed and now.attack == printed.attack
        is_turned = is_turned and now.defense == printed.defense and now.damage == printed.damage
        require_of(figure, is_turned, "shows the wrong click")
    for item in battle.items:
        if item.holder != NOBODY and item.kind in objects.WEIGHTS:
            holder = battle.figure(item.holder)
            require_of(holder, holder.has(STRONG), "holds an object without the strength")
    for effect in battle.effects:
        if effect.target != NOBODY:
            target = battle.pieces[effect.target]
            require_of(target, not target.removed, "has left the game under an effect")
        if effect.lasts == effects.SUSTAINED:
            owner = battle.pieces[effect.owner]
            require_of(owner, not owner.removed, "sustains an effect from outside the game")


def _most_actions(battle: GridState) -> i64:
    """A figure can add one as the turn starts."""
    most = battle.grid.actions[battle.active]
    if battle.actions_left > most:
        for piece in battle.pieces:
            if (
                piece.owner == battle.active
                and battle.figure(piece.index).card.qualities & STARTS_TURN
            ):
                most += 1
    return most


def check_footing(battle: Battle, piece: Piece) -> None:
    """Of a piece that has just entered or moved. On the grid, `check_laws` sees to every piece."""
    if not (isinstance(battle, TableState) and battle.mapped):
        return
    model = battle.model(piece.index)
    require_of(model, battle.is_on_table(model.at, model.radius), "is over the edge")
    for other in battle.models:
        x, y = across(other.at) - across(model.at), down(other.at) - down(model.at)
        apart = model.radius + other.radius
        require_of(model, other is model or x * x + y * y >= apart * apart, "overlaps a base")
    for wall in battle.walls:
        require_of(model, not wall.is_near(model.at, model.radius), "is on blocking terrain")
