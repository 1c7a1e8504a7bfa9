"""Telling pages that their game has moved on. They then ask for whatever they have not seen."""

import asyncio
from collections import Counter
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from fracas.match.lobby import Lobby
from fracas.web.guard import Visiting

MOST_WATCHERS = 100
"""Open pages for one game: so many for its spectators, for each seat and for the owner."""


def live(lobby: Lobby) -> APIRouter:
    router = APIRouter()
    watchers: Counter[object] = Counter()

    @router.websocket("/api/games/{id}/live")
    async def follow(socket: WebSocket, id: str, visitor: Visiting) -> None:
        if watchers[id, visitor] >= MOST_WATCHERS:
            return await socket.close(status.WS_1013_TRY_AGAIN_LATER)
        loop, news = asyncio.get_running_loop(), asyncio.Queue[int]()

        def tell(revision: int) -> None:
            loop.call_soon_threadsafe(news.put_nowait, revision)

        watchers[id, visitor] += 1
        try:
            with lobby.watching(id, tell):
                await socket.accept()
                relay = asyncio.create_task(_relay(news, socket))
                # A page has nothing to say here, so whatever comes ends the connection.
                await socket.receive()
                relay.cancel()
        finally:
            watchers[id, visitor] -= 1

    return router


async def _relay(news: asyncio.Queue[int], socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            await socket.send_json({"revision": await news.get()})
