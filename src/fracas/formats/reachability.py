"""Whether a side can get from a starting area to an objective, without destroying terrain."""

import heapq
from collections.abc import Callable, Iterator

from fracas.core.battle import Battle
from fracas.core.pieces import Profile
from fracas.core.places import place_at, x_of, y_of
from fracas.grid.figures import Card, Figure
from fracas.grid.movement import Move
from fracas.grid.routes import BARRED
from fracas.grid.squares import DIRECTIONS, HERE, step
from fracas.grid.state import GridState
from fracas.scenario.objectives import Site
from fracas.table import models
from fracas.table.state import TableState

Steps = Callable[[int], Iterator[int]]


def can_reach(board: Battle, side: int, force: list[Profile], site: Site) -> bool:
    """`board` is empty, and the side has its area. Where in doubt, the answer is yes."""
    if isinstance(board, TableState):
        cards = [card for card in force if isinstance(card, models.Card)]
        if any(card.flies for card in cards):
            return True
        margin = min(int(card.radius) for card in cards)
        steps = _across_table(board, margin)
    else:
        assert isinstance(board, GridState)
        steps, margin = _across_grid(board, [card for card in force if isinstance(card, Card)]), 0
    starts = set()
    for profile in dict.fromkeys(force):
        places = board.entry_places(board.muster(profile, side), 0)
        starts |= {_on_lattice(places.at(index), margin or 1) for index in range(places.size())}

    def away(place: int) -> int:
        return int(abs(x_of(place) - x_of(site.at)) + abs(y_of(place) - y_of(site.at)))

    seen, frontier = set(starts), sorted((away(place), place) for place in starts)
    while frontier:
        _, place = heapq.heappop(frontier)
        if board.setup.is_within(place, site.at, site.radius + margin):
            return True
        for onward in set(steps(place)) - seen:
            seen.add(onward)
            heapq.heappush(frontier, (away(onward), onward))
    return not starts


def _on_lattice(place: int, spacing: int) -> int:
    x, y = (round(int(along) / spacing) * spacing for along in (x_of(place), y_of(place)))
    return place_at(x, y)


def _across_grid(board: GridState, cards: list[Card]) -> Steps:
    ways = set()
    for card in cards:
        figure = Figure(card, 0, 0, 1)
        for figure.now in card.dial:
            ways |= {one.way_of(figure) for one in figure.now.actions if isinstance(one, Move)}
    routes = [board.board.terrain.routes(way) for way in ways]

    def steps(square: int) -> Iterator[int]:
        for towards in range(DIRECTIONS):
            if towards != HERE and any(one.sort(square, towards) != BARRED for one in routes):
                yield step(square, towards)

    return steps


def _across_table(board: TableState, radius: int) -> Steps:
    """On a lattice one radius apart, which strays at most 0.71 of one from any real path."""

    def steps(place: int) -> Iterator[int]:
        x, y = x_of(place), y_of(place)
        for across, down in ((x - radius, y), (x + radius, y), (x, y - radius), (x, y + radius)):
            if 0 < across <= board.table.width and 0 < down <= board.table.depth:
                onward = place_at(across, down)
                if not any(wall.is_swept(place, onward, radius // 4) for wall in board.walls):
                    yield onward

    return steps
