"""Chances and lines of fire on the grid."""

from collections.abc import Iterable
from typing import cast

from fracas.core.pieces import Piece
from fracas.core.questions import Question
from fracas.core.referee import Referee
from fracas.draw.markup import Point
from fracas.grid import sight
from fracas.grid.figures import Figure
from fracas.grid.movement import Move
from fracas.grid.odds import forecast
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.threats import strikes_after
from fracas.web.looks.sights import Odds, Sights
from fracas.web.phrases import percent, working


def odds_of(referee: Referee, aim: Question, choice: int, victims: Iterable[Piece]) -> list[Odds]:
    """For those of the victims that the choice has dice rolled against."""
    foreseen = forecast(referee, aim, choice)
    if foreseen is None or aim.about is None or aim.piece is None:
        return []
    risk = foreseen.of(aim.piece).knock_out
    found = []
    for victim in victims:
        if roll := foreseen.rolls.get(victim.index):
            chances = foreseen.of(victim)
            tip = (
                f"{aim.about.title} on {victim.title}: {percent(chances.hit)} to hit, "
                f"{percent(chances.knock_out)} to knock out, {chances.damage:.1f} damage on"
                f" average. Needs {roll.least}+ on 2d6 ({working(roll.working)})."
            )
            tip += f" {percent(risk)} that {aim.piece.title} is knocked out." * (risk > 0)
            found.append(Odds(victim, chances.hit, chances.knock_out, tip))
    return found


def targets_of(battle: GridState, figure: Figure, move: Move | None) -> dict[Figure, Strike]:
    """Each with the first of the figure's attacks that can be aimed at it."""
    found: dict[Figure, Strike] = {}
    for strike in strikes_after(battle, figure, move):
        for target in battle.board.figures:
            if strike.target_obstacle(battle, figure, target) is None:
                found.setdefault(target, strike)
    return found


def sights_from(referee: Referee, figure: Figure, move: Move, square: int, spot: Point) -> Sights:
    """The figure is stood on the square for as long as it takes to look."""
    battle = cast(GridState, referee.battle)
    board, home = battle.board, figure.at
    board.shift(figure, square)
    try:
        targets: dict[Piece, Odds | None] = {}
        for target, strike in targets_of(battle, figure, move).items():
            # A step under way would be run again from its start, with the figure where it was.
            aim = None if referee.in_step else strike.aim(battle, figure)
            odds = odds_of(referee, aim, target.choice, [target]) if aim else []
            targets[target] = odds[0] if odds else None
        guns = [one for one in board.figures if one.side != figure.side and one.card.range]
        lines = [board.line_of_fire(gun, square) for gun in guns]
        cover = [line == sight.HINDERED for line in lines if not sight.is_blocked(line)]
        return Sights(spot, targets, cover)
    finally:
        board.shift(figure, home)
