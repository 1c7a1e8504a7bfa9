"""The one SVG renderer, for the browser, notebooks and reports."""

from functools import cache
from importlib.resources import files
from typing import Protocol

from fracas.core.battle import Battle
from fracas.core.referee import Referee
from fracas.draw.grid import GridPainter
from fracas.draw.painter import Marks, Painter
from fracas.draw.table import TablePainter

PAINTERS: dict[str, type[Painter]] = {"grid": GridPainter, "table": TablePainter}


class Refereed(Protocol):
    @property
    def referee(self) -> Referee: ...


def svg(subject: Refereed | Battle) -> str:
    """A picture of a game as it stands, complete with its styles."""
    battle = subject if isinstance(subject, Battle) else subject.referee.battle
    return str(painter_for(battle).picture(Marks(), style_sheet()))


def painter_for(battle: Battle) -> Painter:
    return PAINTERS[battle.setup.document["rules"]](battle)


@cache
def style_sheet() -> str:
    return files(__name__).joinpath("board.css").read_text(encoding="utf-8")
