"""The one place that decides who may ask what. Whatever it does not list is the owner's alone."""

import asyncio
import re
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import Depends, Response
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.formats.importers.reading import LARGEST_IMPORT
from fracas.match.seats import Visitor
from fracas.web.errors import explain
from fracas.web.links import Link
from fracas.web.rates import Rates
from fracas.web.site import Site, host_name

FOR_ANYONE = re.compile(r"GET /(static/[\w.-]+|board\.css|join)|POST /api/join")
GAME = re.compile(r"(?:/api)?/games/([0-9a-f]{16})")
FOR_SPECTATORS = {
    "GET /games/{id}",
    "GET /games/{id}/end",
    "GET /games/{id}/replay",
    "GET /api/games/{id}",
    "GET /api/games/{id}/card",
    "GET /api/games/{id}/live",
    "GET /api/games/{id}/log",
    "GET /api/games/{id}/next",
    "GET /api/games/{id}/save",
    "GET /api/games/{id}/spot",
    "GET /api/games/{id}/steps",
    "GET /api/games/{id}/threats",
}
FOR_SEATS = FOR_SPECTATORS | {
    "GET /api/games/{id}/corrections",
    "POST /api/games/{id}",
    "POST /api/games/{id}/hint",
    "POST /api/games/{id}/odds",
    "POST /api/games/{id}/preview",
    "POST /api/games/{id}/tap",
}

LARGEST_REQUEST = 64_000
LARGER = {
    # A file to import comes in base 64.
    "/api/library/import": LARGEST_IMPORT * 4 // 3 + LARGEST_REQUEST,
    "/api/saves": 20_000_000,
}
OWNER_RATE, GUEST_RATE, STRANGER_RATE = 1000, 100, 30
"""Requests a second: for the owner, for each other link, and for each address with no link."""
AT_ONCE = 4
"""One visitor's requests for a game beyond this many wait here, where they hold no thread."""

HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
        b"frame-ancestors 'none'; form-action 'self'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"private, no-cache"),
]


async def _visitor(request: HTTPConnection) -> Visitor:
    visitor: Visitor = request.scope["visitor"]
    return visitor


Visiting = Annotated[Visitor, Depends(_visitor)]
"""A route's parameter for who is asking."""


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site
        self.names = site.names
        self.rates = Rates()
        self.turnstiles: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *(h for h in HEADERS if h[0] not in own)]
            await send(message)

        request = HTTPConnection(scope)
        try:
            scope["visitor"] = self._admit(request)
        except HTTPException as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            response: Response = explain(request, refusal)
            return await response(scope, receive, send_with_headers)
        if scope["type"] == "websocket" or not (game := GAME.match(scope["path"])):
            return await self.app(scope, receive, send_with_headers)
        async with self.turnstiles.setdefault(
            (game[1], scope["visitor"]), asyncio.Semaphore(AT_ONCE)
        ):
            return await self.app(scope, receive, send_with_headers)

    def _admit(self, request: HTTPConnection) -> Visitor:
        self._check_source(request)
        method, path = request.scope.get("method", "GET"), request.scope["path"]
        method = "GET" if method == "HEAD" else method
        game = found[1] if (found := GAME.match(path)) else None
        links = [link for link in self._links(request) if link.game in (None, game)]
        visitor = Visitor(
            is_owner=Link() in links,
            seats=frozenset(link.seat for link in links if link.seat is not None),
        )
        self._check_rate(request, links)
        if not (visitor.is_owner or FOR_ANYONE.fullmatch(f"{method} {path}")):
            if game is None or not links:
                raise HTTPException(
                    403,
                    "You need a link for this. Open the one that you were sent, or that"
                    " “fracas play” prints.",
                )
            route = f"{method} {path.replace(game, '{id}', 1)}"
            if route not in (FOR_SEATS if visitor.seats else FOR_SPECTATORS):
                raise HTTPException(403, "Your link does not allow this.")
        if method != "GET":
            _check_body(request)
        return visitor

    def _links(self, request: HTTPConnection) -> list[Link]:
        keys = self.site.keys
        tokens = [v for name, v in request.cookies.items() if name.startswith(keys.cookie_prefix)]
        return [link for link in map(keys.open, tokens) if link]

    def _check_source(self, request: HTTPConnection) -> None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        if host_name(f"//{host}") not in self.names:
            raise HTTPException(403, "This server does not answer to that host name.")
        if origin is not None and not self.site.is_own(origin, host):
            raise HTTPException(403, "A page of another site cannot use this server.")

    def _check_rate(self, request: HTTPConnection, links: list[Link]) -> None:
        if Link() in links:
            sender, rate = Link().claim, OWNER_RATE
        elif links:
            sender, rate = links[0].claim, GUEST_RATE
        else:
            sender, rate = f"at {request.client and request.client.host}", STRANGER_RATE
        if not self.rates.allow(sender, rate):
            raise HTTPException(429, f"Too many requests: the limit is {rate} a second.")


def _check_body(request: HTTPConnection) -> None:
    headers = request.headers
    # Another site can post a form unasked, but not JSON.
    if headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "Send application/json.")
    length = headers.get("content-length", "")
    if "transfer-encoding" in headers or not length.isdecimal():
        raise HTTPException(411, "Send a Content-Length.")
    largest = LARGER.get(request.scope["path"], LARGEST_REQUEST)
    if int(length.lstrip("0")[:12] or 0) > largest:
        raise HTTPException(413, f"A request may be {largest:,} bytes at most.")
