"""Handing out links, and taking them in."""

from dataclasses import dataclass, replace

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from starlette.exceptions import HTTPException

from fracas.core.documents import Document
from fracas.match.lobby import Lobby
from fracas.match.seats import HUMANS
from fracas.web.bodies import Body, Text
from fracas.web.guard import Visiting
from fracas.web.links import Link
from fracas.web.rendering import render
from fracas.web.site import Site

COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""


class Joining(Body):
    token: Text


@dataclass(frozen=True)
class Invitation:
    title: str
    seat: str | None
    url: str

    @property
    def code(self) -> Markup:
        return Markup(segno.make(self.url).svg_inline(light="#fff", omitsize=True))


def sharing(lobby: Lobby, site: Site, first_page: str) -> APIRouter:
    router = APIRouter()

    @router.get("/join", response_class=HTMLResponse)
    def door() -> str:
        return render("join.html", is_guest=True)

    @router.post("/api/join")
    def join(given: Joining, visitor: Visiting, request: Request, response: Response) -> Document:
        link = site.keys.open(given.token)
        if link is None:
            raise HTTPException(403, "This link does not work. Check that all of it was copied.")
        if link.game is not None and link.seat is not None and not visitor.is_owner:
            with lobby.match(link.game) as match:
                match.give_away(link.seat)
        for path in link.cookie_paths:
            response.set_cookie(
                site.keys.cookie_name(link),
                given.token,
                max_age=COOKIE_SECONDS,
                path=path,
                httponly=True,
                secure=request.headers.get("origin", "").startswith("https:"),
            )
        return {"page": first_page if link.game is None else f"/games/{link.game}"}

    @router.get("/games/{id}/invite")
    def invite(id: str) -> Response:
        with lobby.match(id) as match:
            titles = {faction.name: faction.title for faction in match.setup.factions}
            invitations = [
                Invitation(titles[side], seat, site.url(Link(id, number)))
                for number, (side, seat) in enumerate(match.seats.items())
                if seat in HUMANS
            ]
            if match.companion:
                invitations = [replace(invitations[0], title="A second phone", seat="companion")]
        invitations.append(Invitation("Spectators", None, site.url(Link(id))))
        page = render("invite.html", id=id, invitations=invitations, is_shared=bool(site.shared))
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})

    return router
