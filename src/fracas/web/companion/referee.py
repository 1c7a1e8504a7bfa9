"""The Referee's part of the table's panel: what has happened, and the tap that is waited for."""

from markupsafe import Markup

from fracas.core.answers import Throw
from fracas.core.documents import Document
from fracas.core.pieces import Piece
from fracas.core.questions import Question
from fracas.draw.painter import Marks
from fracas.match.companion_match import CompanionMatch
from fracas.web.companion.calls import Caller
from fracas.web.companion.miniatures import entering, shortages
from fracas.web.looks.look import Look
from fracas.web.narration import ROLLS
from fracas.web.rendering import render


def roll_prompt(look: Look, question: Question) -> tuple[str, str]:
    """What to roll, and what it needs."""
    about = question.about
    assert isinstance(about, Throw)
    what = ROLLS.get(about.name) or look.title_of(about.name)
    prompt = f"{look.setup.factions[question.side].title}: roll {question.amount}d6 ({what})."
    return prompt, f"It needs {about.needed} or more." * (about.needed > 0)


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
    question = match.game.referee.question
    return render(
        "companion/referee.html",
        match=match,
        lines=Caller(look).lines(match.report)
        + shortages(look.battle, match.companion.owned, entering(match.report)),
        roll=roll_prompt(look, question) if question and match.awaits_dice else None,
        dice=question and question.amount,
        controls=controls,
    )
