"""The game's log as markup. Each event is told once, and kept while it is on show."""

from functools import lru_cache
from weakref import WeakKeyDictionary

from markupsafe import Markup

from fracas.core.documents import Document
from fracas.match.match import Match
from fracas.web.looks.look import Look
from fracas.web.narration import Line, Narrator
from fracas.web.rendering import render

LOGGED_EVENTS = 300

_told: WeakKeyDictionary[Match, dict[int, tuple[Document, str]]] = WeakKeyDictionary()
"""By the identity of the event, which is held so that no other can take that over."""


def log_of(match: Match, events: list[Document], look: Look) -> Markup:
    known, narrator = _told.get(match, {}), Narrator(look)
    _told[match] = told = {
        id(event): known.get(id(event)) or (event, _item(narrator.line(event)))
        for event in events[-LOGGED_EVENTS:]
    }
    return Markup(f"<ol>{''.join([item for _, item in told.values()])}</ol>")


@lru_cache(maxsize=4096)
def _item(line: Line | None) -> str:
    return render("parts/line.html", line=line) if line else ""
