"""The odds of an attack, in the same terms for both rule sets."""

from dataclasses import dataclass
from typing import cast

from fracas.core.documents import Document
from fracas.core.pieces import Piece
from fracas.core.questions import Question
from fracas.core.referee import Referee
from fracas.grid.odds import Forecast, forecast
from fracas.grid.strike import Strike
from fracas.table.actions import ATTACK
from fracas.table.models import Model
from fracas.table.odds import preview
from fracas.table.state import TableState


@dataclass(frozen=True)
class Odds:
    """Exact, for the target alone, with every later question given its default."""

    wound: float
    """The chance that it takes any damage."""
    removal: float
    damage: float
    """The mean."""


def odds_against(referee: Referee, target: Piece, action: str) -> Odds | None:
    aim = _aim(referee, action)
    if aim is None or not aim.allows(target.choice):
        return None
    if aim.about is ATTACK:
        battle, model = cast(TableState, referee.battle), cast(Model, aim.piece)
        return of_preview(preview(battle, model, cast(Model, target), model.at))
    if not isinstance(aim.about, Strike) or target.side == aim.side:
        return None
    foreseen = forecast(referee, aim, target.choice)
    return None if foreseen is None else of_forecast(foreseen, target)


def of_preview(attack: Document) -> Odds:
    return Odds(1 - attack["chances"][0], attack["kill"], attack["wounds"])


def of_forecast(foreseen: Forecast, target: Piece) -> Odds:
    health, chances = target.health_left(), foreseen.of(target)
    wounding = [p for (_, after), p in foreseen.endings.items() if after[target.index] < health]
    return Odds(sum(wounding), chances.knock_out, chances.damage)


def _aim(referee: Referee, action: str) -> Question | None:
    """The waiting question, or the one that an action on offer leads to."""
    battle, asked = referee.battle, referee.question
    if asked is None or not action:
        return asked
    for verb in battle.setup.tasks:
        if verb.name == action and asked.piece is not None and asked.allows(verb.choice):
            return verb.pose(battle, asked.piece.index)
    return None
