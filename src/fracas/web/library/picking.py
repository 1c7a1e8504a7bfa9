"""What the set-up screen's substitute pickers and force builders ask of the server."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from fracas.core.documents import Document
from fracas.formats import feats, grid
from fracas.formats.blocks import MOST_PIECES
from fracas.formats.library import Listing, Search
from fracas.grid.powers.feats import FEATS
from fracas.web.bodies import Text
from fracas.web.catalogue import Catalogue, Entry
from fracas.web.library import shelves
from fracas.web.library.routes import Words
from fracas.web.rendering import render

OFFERED = 40
EXPLAINED = 12


class Member(BaseModel):
    id: Text
    feats: list[Text] = Field(default=[], max_length=len(FEATS))


class Force(BaseModel):
    members: list[Member] = Field(max_length=MOST_PIECES)
    limit: int | None = Field(default=None, ge=0, le=1_000_000)
    takes_feats: bool = False


def picking_routes(catalogue: Catalogue) -> APIRouter:
    router = APIRouter(prefix="/api/pick/{scenario}")

    @router.get("/figures")
    def figures(text: Words = "") -> Document:
        found, total = shelves.search(Search(text=text), OFFERED)
        return {"rows": render("library/offers.html", legal=found, total=total, illegal=[])}

    @router.get("/substitutes/{name}")
    def substitutes(scenario: str, name: str, text: Words = "") -> Document:
        entry = catalogue[scenario]
        limits, original = entry.substitution, _figure(entry, name)
        others, total = legal_substitutes(entry, name, text)
        illegal = []
        for listing in shelves.search(Search(text=text), OFFERED)[0]:
            substitute = shelves.fetch(grid.Figure, "figure", listing.id)
            if reasons := limits.objections(original, substitute):
                illegal.append((listing, "; ".join(reasons)))
            if len(illegal) == EXPLAINED:
                break
        return {"rows": render("library/offers.html", legal=others, total=total, illegal=illegal)}

    @router.post("/force")
    def force(scenario: str, force: Force) -> Document:
        members = [
            (_figure(catalogue[scenario], one.id), [FEATS[f] for f in one.feats if f in FEATS])
            for one in force.members
        ]
        in_feats = sum(
            FEATS[name].cost
            for figure, taken in members
            for name in figure.feats + [feat.name for feat in taken]
        )
        roster = render(
            "library/force.html",
            members=members,
            feats=FEATS.values() if force.takes_feats else [],
            cost=in_feats + sum(figure.points for figure, _ in members),
            in_feats=in_feats,
            limit=force.limit,
            allowance=feats.allowance(force.limit or 0),
        )
        return {"roster": roster}

    return router


def legal_substitutes(entry: Entry, name: str, text: str = "") -> tuple[list[Listing], int]:
    """The first few, and how many there are."""
    keywords, original = entry.substitution.keywords, _figure(entry, name)
    wanted = Search("figure", text, keywords, "", None, original.points, original.range)
    legal, total = shelves.search(wanted, OFFERED)
    others = [listing for listing in legal if listing.id != name]
    return others, total - len(legal) + len(others)


def _figure(entry: Entry, name: str) -> grid.Figure:
    """A scenario may define figures of its own."""
    own = entry.standard.document["figures"].get(name)
    if own and (
        name in entry.file.document.get("figures", {}) or not shelves.is_known("figure", name)
    ):
        return grid.Figure.model_validate(own)
    return shelves.fetch(grid.Figure, "figure", name)
