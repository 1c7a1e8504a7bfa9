"""All that the screens need to know about each rule set."""

from fracas.core.battle import Battle
from fracas.web.looks.grid import GridLook
from fracas.web.looks.look import Look
from fracas.web.looks.table import TableLook

LOOKS: dict[str, type[Look]] = {"grid": GridLook, "table": TableLook}


def look_for(battle: Battle) -> Look:
    return LOOKS[battle.setup.document["rules"]](battle)
