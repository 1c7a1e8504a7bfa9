"""The board before play, for people who have to lay it out."""

from markupsafe import Markup

from fracas.core.setup import Setup
from fracas.draw import painter_for
from fracas.draw.grid import outline
from fracas.draw.markup import UNIT, path, tag
from fracas.draw.painter import Marks
from fracas.grid.setup import GridSetup


def bare_board(setup: Setup) -> Markup:
    """A table draws its own deployment zones."""
    painter, marks = painter_for(setup.new_battle()), Marks()
    if isinstance(setup, GridSetup):
        for name, area in zip(setup.area_names(), setup.map.areas, strict=True):
            squares = list(area.listed())
            xs, ys = zip(*map(painter.at, squares), strict=True)
            label = tag("text", "", name, x=sum(xs) / len(xs), y=sum(ys) / len(ys) + UNIT / 8)
            marks.under.append(tag("g", "start", path("", outline(squares)), label))
    return painter.picture(marks)
