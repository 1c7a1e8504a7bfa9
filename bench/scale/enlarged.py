"""Scenario files of the usual size, and of so many times that."""

import copy
import random

from support import inventing

from fracas.core.documents import Document
from fracas.formats import content
from fracas.grid.squares import MAX_SIDE
from fracas.table.geometry import LARGEST_TABLE

MOST_TERRAIN = 60


def _shipped(id: str, **defaults: object) -> Document:
    document = copy.deepcopy(content.shipped_documents("scenario")[id])
    for name, default in defaults.items():
        document["settings"][name]["default"] = default
    return document


def figures(times: int) -> Document:
    """`duel`. Enlarged, it is on a cluttered map of the greatest size."""
    force = _shipped("duel")["settings"]["red_force"]["default"] * times
    document = _shipped("duel", points=400 * times, red_force=force, blue_force=force)
    if times > 1:
        board, last = inventing.grid_map(random.Random(1), [MAX_SIDE]), MAX_SIDE - 1
        areas = {"west": [[0, 0, 2, last]], "east": [[last - 2, 0, last, last]]}
        document["map"] = {"map": board["map"], "walls": board["walls"], "areas": areas}
        del document["settings"]["map"]
    return document


def waves(times: int) -> Document:
    """`horde`, with waves that the squad outlasts, so that the game is as long as they are many."""
    document = _shipped("horde")
    document["waves"]["add"] = {str(wave): {} for wave in range(1, 7 * times + 1)}
    document["waves"]["add"]["1"] = {"drone": 3}
    document["recovery"]["heal"] = 10
    return document


def pieces(times: int) -> Document:
    """`hunt`. Enlarged, it is on a table of the greatest size, with all the terrain it can hold."""
    document = _shipped("hunt", points=500 * times)
    if times > 1:
        rng = random.Random(1)
        terrain = [inventing.terrain(rng, LARGEST_TABLE, 20) for _ in range(MOST_TERRAIN)]
        for number, one in enumerate(terrain):
            # Two bands, which leave the middle clear for the spawning zones.
            one["points"] = [[x, y + 28 * (number % 2)] for x, y in one["points"]]
        document["table"] = {"size": [LARGEST_TABLE] * 2, "terrain": terrain}
        del document["settings"]["table"]
    return document


GAMES = {"figures": figures, "waves": waves, "pieces": pieces}
