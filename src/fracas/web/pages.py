"""The screens that have an address."""

from datetime import datetime

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from fracas.draw import style_sheet
from fracas.match.lobby import Lobby
from fracas.match.match import summarise
from fracas.match.seats import SEATS, Kind, Visitor
from fracas.web import armies, ending
from fracas.web.catalogue import Catalogue, empty_board
from fracas.web.guard import Visiting
from fracas.web.looks import look_for
from fracas.web.rendering import render
from fracas.web.status import holdings, player_title


def pages(lobby: Lobby, catalogue: Catalogue) -> APIRouter:
    router = APIRouter(default_response_class=HTMLResponse)

    @router.get("/")
    def home() -> str:
        return render(
            "home.html",
            entries=catalogue.entries.values(),
            listings=lobby.store.listings(),
            player_title=player_title,
            when=lambda played: datetime.fromtimestamp(played).strftime("%d %b, %H:%M"),
        )

    @router.get("/board.css")
    def board_style() -> Response:
        return Response(style_sheet(), media_type="text/css")

    @router.get("/new/{key}")
    def set_up(key: str, companion: Kind | None = None) -> str:
        entry = catalogue[key]
        return render(
            "setup.html",
            entry=entry,
            companion=companion,
            seats=SEATS,
            builder=armies.form(),
            board=empty_board(entry.standard),
        )

    def table(id: str, visitor: Visitor, replay: bool) -> str:
        with lobby.match(id, visitor) as match:
            look = look_for(match.game.referee.battle)
            page = "table.html" if match.setup.mapped else "companion/tracker.html"
            return render(page, match=match, look=look, replay=replay)

    @router.get("/games/{id}")
    def play(id: str, visitor: Visiting) -> str:
        return table(id, visitor, replay=False)

    @router.get("/games/{id}/replay")
    def replay(id: str, visitor: Visiting) -> str:
        return table(id, visitor, replay=True)

    @router.get("/games/{id}/end")
    def end(id: str, visitor: Visiting) -> Response:
        with lobby.match(id, visitor) as match:
            game = match.game
            if game.result is None:
                return RedirectResponse(f"/games/{match.id}")
            look = look_for(game.referee.battle)
            waves = look.setup.document["waves"]
            page = render(
                "end.html",
                is_guest=not visitor.is_owner,
                match=match,
                look=look,
                verdict=ending.verdict(look),
                summary=summarise(game, match.seats),
                best_wave=lobby.best_wave(match),
                can_retry=bool(waves) and game.result.reason != "survived",
                records=ending.records(look, game.events),
                holdings=holdings,
                luck=ending.luck(look, game.events),
            )
            return HTMLResponse(page)

    return router
