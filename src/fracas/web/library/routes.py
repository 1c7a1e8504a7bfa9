"""The Library page and the dial editor, and what they ask of the server."""

import base64
from collections import Counter
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel, Field

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import files, grid, library, shorthand, table
from fracas.formats.importers import reading, storing
from fracas.formats.library import Search
from fracas.grid.grenades import GRENADES
from fracas.grid.power import SLOTS
from fracas.grid.powers import POWERS
from fracas.web.library import editing, shelves, showing
from fracas.web.rendering import render

PAGE = 50
Kind = Literal["figure", "map", "army"]
Words = Annotated[str, Query(max_length=130)]
Count = Annotated[int | None, Query(ge=0, le=1_000_000)]


class Upload(BaseModel):
    name: str = Field(max_length=300)
    data: str
    """The file's bytes, in base 64: its encoding is for the importer to work out."""
    replace: bool = False


def library_routes() -> APIRouter:
    router = APIRouter()
    router.include_router(_pages())
    router.include_router(_commands(), prefix="/api/library")
    return router


def _pages() -> APIRouter:
    router = APIRouter(prefix="/library", default_response_class=HTMLResponse)
    by_slot = {slot: shorthand.powers_in(slot) for slot in SLOTS}
    symbols = [POWERS[name] for name in grid.COMBAT_SYMBOLS]
    teams = [POWERS[name] for name in grid.TEAMS]

    @router.get("")
    def page() -> str:
        groups = by_slot | {"symbols": symbols, "teams": teams}
        return render("library/page.html", groups=groups, largest=reading.LARGEST_IMPORT)

    @router.get("/edit")
    def edit(id: Words = "", copy: Words = "") -> str:
        return render(
            "library/editor.html",
            form=editing.form_for(id, copy),
            replaces=shelves.stand_ins().get(id),
            by_slot=by_slot,
            symbols=symbols,
            teams=teams,
            grenades=GRENADES,
        )

    @router.get("/replace")
    def replace(name: Words) -> Response:
        """By name, since in a game a figure may go by the id of one that it substitutes for."""
        ids = [id for id, figure in shelves.stand_ins().items() if figure["name"] == name]
        return RedirectResponse(f"/library/edit?id={ids[0] if ids else ''}")

    return router


def _commands() -> APIRouter:
    router = APIRouter()

    @router.get("")
    def search(
        kind: Kind = "figure",
        text: Words = "",
        keyword: Words = "",
        power: Words = "",
        least: Count = None,
        most: Count = None,
        skip: Count = 0,
    ) -> Document:
        keywords = [word for word in keyword.split(",") if word.strip()]
        found, total = shelves.search(
            Search(kind, text, keywords, power, least, most), PAGE, skip or 0
        )
        rows = render("library/results.html", kind=kind, listings=found)
        return {"rows": rows, "total": total}

    @router.get("/{kind}/{id}")
    def show(kind: Kind, id: str) -> Document:
        return {"detail": _detail(kind, id)}

    @router.post("/{kind}/{id}/remove")
    def remove(kind: Kind, id: str) -> Document:
        with library.opened(writing=True) as shelf:
            shelf.remove(kind, id)
        return {"remains": shelves.is_known(kind, id)}

    @router.post("/preview")
    def preview(form: editing.Form) -> Document:
        return {"card": showing.figure_card(editing.figure_from(form))}

    @router.post("/save")
    def save(form: editing.Form) -> Document:
        if not (form.name.strip() and form.points.strip()):
            raise BadInput("Give the figure's name and points.")
        return {"id": editing.save(form)}

    @router.post("/import")
    def import_file(upload: Upload) -> Document:
        found = reading.read_text(files.decode(_bytes(upload), upload.name), upload.name)
        with library.opened(writing=True) as shelf:
            report = storing.store(found.findings, shelf, upload.replace)
        counts = Counter(entry.get("outcome", "failed") for entry in report)
        stored = next((entry for entry in report if entry["ok"]), None)
        context = {"report": report, "counts": counts, "passed_over": found.passed_over}
        return {
            "report": render("library/report.html", name=upload.name, **context),
            "first": stored and f"{stored['kind']}/{stored['ids'][0]}",
        }

    return router


def _bytes(upload: Upload) -> bytes:
    try:
        data = base64.b64decode(upload.data, validate=True)
    except ValueError:
        raise BadInput(f"{upload.name}: not sent in base 64") from None
    if len(data) > reading.LARGEST_IMPORT:
        raise BadInput(f"{upload.name}: larger than the limit of {reading.LARGEST_IMPORT:,} bytes")
    return data


def _detail(kind: Kind, id: str) -> str:
    context: Document = {"id": id, "kind": kind, "owned": shelves.is_owned(kind, id)}
    if kind == "figure":
        figure = shelves.fetch(grid.Figure, kind, id)
        context |= {"sheet": figure, "card": showing.figure_card(figure)}
        context |= {"later": showing.later_powers(figure), "stand_ins": shelves.stand_ins()}
    elif kind == "map":
        board = shelves.fetch(grid.Map, kind, id)
        context |= {"sheet": board, "picture": showing.map_picture(board)}
    else:
        army = shelves.fetch(table.Army, kind, id)
        context |= {"sheet": army, "cards": showing.army_cards(army)}
    return render("library/detail.html", **context)
