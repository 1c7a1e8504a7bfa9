"""Downloading a game as a save, and uploading one."""

import json
import re
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from fracas.core.documents import Document
from fracas.formats import saves
from fracas.match import history
from fracas.match.lobby import Lobby
from fracas.web.diagnosis import check_events

SOURCE = "The file"


async def _content(request: Request) -> bytes:
    return await request.body()


def transfers(lobby: Lobby) -> APIRouter:
    router = APIRouter(prefix="/api")

    @router.get("/games/{id}/save")
    def download(id: str) -> Response:
        with lobby.match(id) as match:
            text = json.dumps(history.download(match), separators=(",", ":"))
            name = re.sub(r"[^a-z0-9]+", "-", match.setup.document["id"].lower())
        headers = {"Content-Disposition": f'attachment; filename="{name}-{id[:6]}.fracas.json"'}
        return Response(text, headers=headers, media_type="application/json")

    @router.post("/saves")
    def upload(content: Annotated[bytes, Depends(_content)]) -> Document:
        data = saves.decode(content, SOURCE)
        game, kept, steps = history.upload(data, lobby.fresh_dice(), SOURCE)
        check_events(game, SOURCE)
        return {"id": lobby.adopt(game, kept.seats, steps, kept.companion)}

    return router
