"""What helps a player to decide: odds, threats, hints and the board in words. None plays a move."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Query
from markupsafe import Markup

from fracas.core import wording
from fracas.core.choices import PIECE, PLACE, sort_of, value_of
from fracas.core.documents import Document
from fracas.core.places import x_of, y_of
from fracas.draw.grid import boxes, outline
from fracas.draw.markup import UNIT, join, line_through, path, tag
from fracas.match.draft import Draft
from fracas.match.lobby import Lobby
from fracas.match.match import Match
from fracas.match.pacing import adviser
from fracas.match.seats import Visitor
from fracas.web.bodies import AtRevision
from fracas.web.controls import aimed_at, title_of_choice
from fracas.web.guard import Visiting
from fracas.web.looks import look_for

Coordinate = Annotated[float, Query(ge=-1000, le=1000)]
DARKEST = 4
"""A square is drawn no darker for having more threats than this."""


def aids(lobby: Lobby) -> APIRouter:
    router = APIRouter(prefix="/api/games/{id}")

    @contextmanager
    def on_board(id: str, visitor: Visitor) -> Iterator[Match]:
        with lobby.match(id, visitor) as match:
            match.require_board()
            yield match

    @router.post("/odds")
    def odds(id: str, asked: AtRevision, visitor: Visiting) -> Document:
        with on_board(id, visitor) as match:
            match.expect(asked.revision)
            return _odds(Draft(match, asked.draft))

    @router.post("/hint")
    def hint(id: str, asked: AtRevision, visitor: Visiting) -> Document:
        with on_board(id, visitor) as match:
            match.expect(asked.revision)
            return _hint(match)

    @router.get("/threats")
    def threats(id: str, visitor: Visiting) -> Document:
        with on_board(id, visitor) as match:
            return {"drawing": _shaded(threats_to(match))}

    @router.get("/spot")
    def spot(id: str, x: Coordinate, y: Coordinate, visitor: Visiting) -> Document:
        with on_board(id, visitor) as match:
            return {"text": look_for(match.game.referee.battle).describe((x, y))}

    return router


def _odds(draft: Draft) -> Document:
    look = look_for(draft.battle)
    aims = aimed_at(look, draft.question).items()
    found = [odds for piece, aim in aims if (odds := look.odds(draft.game.referee, aim, piece))]
    return {
        "drawing": join(odds.badges(look.painter) for odds in found),
        "targets": {odds.target.id: {"note": odds.note, "tip": odds.tip} for odds in found},
    }


def _hint(match: Match) -> Document:
    """It ignores what is selected: made to use a piece, a bot may only have bad moves left."""
    bot, draft = adviser(match.revision), Draft(match)
    titles, places = [], []
    while not draft.is_complete:
        word, look = str(bot.choose(draft.game)), look_for(draft.battle)
        choice = wording.parse_choice(draft.battle, draft.question, word)
        titles.append(title_of_choice(draft, look, choice))
        piece = draft.battle.pieces[value_of(choice)] if sort_of(choice) == PIECE else None
        for one in (draft.question.piece, piece):
            places += [one.at] if one and one.is_standing() else []
        places += [value_of(choice)] * (sort_of(choice) == PLACE)
        draft = Draft(match, [*draft.answers, word])
    painter = look_for(draft.battle).painter
    points = [painter.at(place) for place in dict.fromkeys(places)]
    rings = [tag("circle", cx=x, cy=y, r=19) for x, y in points]
    line = path("", [line_through(points)] * bool(points))
    return {
        "words": draft.answers,
        "text": ", ".join(titles),
        "drawing": join([line, *rings]),
    }


def threats_to(match: Match) -> Counter[int]:
    """For each square, how many enemies of the visitor's side threaten it.

    For someone with two sides or none, it is the side that is being asked.
    """
    own, sides = list(match.own_sides), match.game.sides
    side = sides.index(own[0] if len(own) == 1 else match.asked or sides[0])
    look = look_for(match.game.referee.battle)
    enemies = [one for one in look.battle.pieces if one.side != side and one.is_standing()]
    return Counter(square for enemy in enemies for square in look.threatened(enemy))


def _shaded(threats: Counter[int]) -> Markup:
    layers = [
        path("shade", boxes(square for square in threats if threats[square] > level))
        for level in range(DARKEST)
    ]
    counts = [
        tag("text", "", count, x=x_of(square) * UNIT + 7, y=y_of(square) * UNIT + 12)
        for square, count in threats.items()
    ]
    return join([*layers, path("border", outline(threats)), *counts])
