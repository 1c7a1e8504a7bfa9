"""The dial editor's form, to and from a figure."""

from typing import Annotated

from pydantic import Field

from fracas.core.documents import Document
from fracas.formats import grid, library, shorthand
from fracas.formats.checking import checked
from fracas.formats.importers.findings import Finding, stored_form
from fracas.grid.powers import POWERS
from fracas.web.bodies import Body, Text
from fracas.web.library import shelves

Long = Annotated[str, Field(max_length=50_000)]
BETWEEN = " = "
"""It parts a rule's name from its text. Many names hold a colon."""


class Form(Body):
    """As typed. The figure's own model checks the values."""

    id: Text = ""
    name: Long = ""
    points: Text = ""
    range: Text = "0"
    bolts: Text = "1"
    dial: Long = ""
    team: Text = ""
    keywords: Long = ""
    symbols: list[Text] = []
    traits: Long = ""
    throws: list[Text] = []
    grenades: Text = "0"
    not_modelled: Long = ""


def form_for(id: str, copy: str = "") -> Form:
    """A stand-in keeps all but its dial, which is to be typed in or taken from `copy`."""
    if not id:
        return Form()
    figure = original = shelves.fetch(grid.Figure, "figure", id)
    if copy:
        figure = shelves.fetch(grid.Figure, "figure", copy)
    rules = [rule.name + BETWEEN + " ".join(rule.text.split()) for rule in figure.not_modelled]
    return Form(
        id=id,
        name=figure.name,
        points=str(figure.points),
        range=str(figure.range),
        bolts=str(figure.bolts),
        dial="" if figure.stand_in else shorthand.write(figure.dial),
        team=figure.team or "",
        keywords=", ".join(figure.keywords),
        symbols=figure.symbols,
        traits=", ".join(POWERS[name].title for name in figure.traits),
        throws=figure.throws or original.throws,
        grenades=str(figure.grenades),
        not_modelled="\n".join(rules),
    )


def figure_from(form: Form) -> grid.Figure:
    kept: Document = {"source": "Typed in"}
    if form.id:
        old = shelves.fetch(grid.Figure, "figure", form.id)
        kept |= old.model_dump(
            include={"emblem"} if old.stand_in else set(grid.Figure.model_fields)
        )
    rules = [line.partition(BETWEEN.rstrip()) for line in form.not_modelled.splitlines()]
    typed = form.model_dump(exclude={"id"}) | {
        "name": form.name.strip() or "Unnamed",
        "points": form.points or 0,
        "range": form.range or 0,
        "bolts": form.bolts or 1,
        "grenades": form.grenades or 0,
        "dial": shorthand.read(form.dial),
        "team": form.team or None,
        "keywords": _parted(form.keywords),
        "traits": _parted(form.traits),
        "not_modelled": [
            {"name": name.strip(), "text": text.strip()} for name, _, text in rules if name.strip()
        ],
    }
    return checked(grid.Figure, kept | typed, "")


def _parted(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def save(form: Form) -> str:
    """Returns the id. A new figure never takes that of another."""
    figure = figure_from(form)
    named = Finding("figure", figure.name)
    named.add(figure.name, figure.points, stored_form(figure))
    ((wanted, document),) = named.documents.items()
    with library.opened(writing=True) as shelf:
        id, serial = form.id or wanted, 1
        while not form.id and shelf.get("figure", id) not in (None, document):
            serial += 1
            id = f"{wanted}_{serial}"
        shelf.edit("figure", id, document)
    return id
