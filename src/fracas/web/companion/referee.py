"""The Referee's part of the table's panel: what has happened, and the tap that is waited for."""

from markupsafe import Markup

from fracas.api.rolls import awaited_roll
from fracas.core.documents import Document
from fracas.core.pieces import Piece
from fracas.draw.painter import Marks
from fracas.match.companion_match import CompanionMatch
from fracas.web.companion.calls import report_lines
from fracas.web.looks.look import Look
from fracas.web.rendering import render


def mark_report(look: Look, report: list[Document], marks: Marks) -> Piece | None:
    """Draws each move that is to be made. Returns the first piece that has to be handled."""
    handled = [event for event in report if event["type"] in ("entered", "moved", "action")]
    for event in handled:
        marks.classes[event["piece"]] = "selected"
        if len(event.get("path", ())) > 1:
            marks.under.append(look.painter.trail(event["path"]))
    first = handled[0]["piece"] if handled else None
    return next((piece for piece in look.battle.pieces if piece.id == first), None)


def panel(match: CompanionMatch, look: Look, controls: Markup) -> Markup:
    return render(
        "companion/referee.html",
        match=match,
        look=look,
        lines=report_lines(match, look, match.report),
        roll=awaited_roll(match.game.referee) if match.awaits_dice else None,
        controls=controls,
    )
