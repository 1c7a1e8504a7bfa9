"""Where to lay a Barrier, a Smoke Cloud or a grenade's smoke."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.bots.grid.reach import Reach, nearest_enemy
from fracas.core.choices import DONE, NO_CHOICE, PLACE, choice_of
from fracas.core.questions import Question
from fracas.grid import effects, sight
from fracas.grid.figures import Figure
from fracas.grid.powers.shapes import LaysMarkers
from fracas.grid.squares import Squares, distance
from fracas.grid.state import GridState


@final
class _Shot:
    """What an enemy's shot at a friend is worth to it now, and through a marker."""

    def __init__(self, battle: GridState, enemy: Figure, friend: Figure, blocks: bool) -> None:
        reach, apart = Reach(enemy, friend), distance(enemy.at, friend.at)
        self.start: Final = enemy.at
        self.end: Final = friend.at
        self.now: Final = reach.shot(apart, battle.board.line_of_fire(enemy, friend.at))
        self.screened: Final = (
            i64(0) if blocks else min(self.now, reach.shot(apart, sight.HINDERED))
        )

    def past(self, battle: GridState, marker: Squares) -> i64:
        line = sight.line_of_fire(battle.board.terrain.ground, marker, self.start, self.end)
        return self.screened if marker.has(self.end) or sight.is_blocked(line) else self.now


def best_marker(battle: GridState, action: LaysMarkers, question: Question) -> tuple[i64, i64]:
    """The choice of square that takes the most from the enemy's best shots, and how much."""
    board, blocks = battle.board, action.marker == effects.BLOCKING_MARK
    shooters: list[list[_Shot]] = []
    for enemy in board.figures:
        if enemy.side != question.side and not board.is_based(enemy):
            friends = [one for one in board.figures if one.side == question.side]
            shots = [_Shot(battle, enemy, friend, blocks) for friend in friends]
            if any(shot.now for shot in shots):
                shooters.append([shot for shot in shots if shot.now])
    best: i64 = NO_CHOICE
    most: i64 = 0
    for square in cast(Squares, question.places).listed():
        marker = board.terrain.within(0, square)
        saved: i64 = 0
        for shots in shooters:
            saved += max([shot.now - shot.past(battle, marker) for shot in shots])
        if saved > most:
            best, most = choice_of(PLACE, square), saved
    return best, most


def next_marker(battle: GridState, figure: Figure, question: Question) -> i64:
    action = question.about
    if not isinstance(action, LaysMarkers):
        return _smother(battle, question)
    choice = best_marker(battle, action, question)[0]
    return _widen(battle, figure, question) if choice == NO_CHOICE else choice


def _widen(battle: GridState, figure: Figure, question: Question) -> i64:
    """With every line cut, leave the enemy no easy step round the end."""
    enemy = nearest_enemy(battle, figure)
    friend = nearest_enemy(battle, enemy)
    best = question.default()
    least: i64 = -1
    for square in cast(Squares, question.places).listed():
        detour = distance(enemy.at, square) + distance(square, friend.at)
        is_between = distance(enemy.at, square) <= distance(enemy.at, friend.at)
        if is_between and battle.board.is_free(square) and (least < 0 or detour < least):
            best, least = choice_of(PLACE, square), detour
    return best


def _smother(battle: GridState, question: Question) -> i64:
    """A grenade's smoke goes on those who would shoot."""
    for enemy in battle.board.figures:
        choice = choice_of(PLACE, enemy.at)
        if enemy.side != question.side and enemy.card.range and question.allows(choice):
            return choice
    return DONE
