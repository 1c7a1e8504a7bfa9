"""What the page is sent. It is made from the position and the events, and never the generator."""

from collections.abc import Sequence

from markupsafe import Markup

from fracas.api.game import Game
from fracas.core.documents import Document
from fracas.core.pieces import Piece
from fracas.draw.markup import join, tag
from fracas.draw.painter import Marks
from fracas.match.companion_match import CompanionMatch
from fracas.match.draft import Draft
from fracas.match.match import Match
from fracas.web import ending
from fracas.web.cards import card
from fracas.web.companion import referee, tracker
from fracas.web.controls import controls_for
from fracas.web.cues import cues_for, last_action
from fracas.web.log import LOGGED_EVENTS, log_of
from fracas.web.looks import look_for
from fracas.web.looks.look import Look
from fracas.web.narration import Narrator
from fracas.web.rendering import render
from fracas.web.status import status_of

FARTHEST_BEHIND = 60
"""A page that has missed more steps than this jumps to the present."""


def live_view(
    match: Match, answers: Sequence[str] = (), seen: int | None = None, refusal: str = ""
) -> Document:
    """`seen` is how many events the page has shown already. It animates the rest."""
    if isinstance(match, CompanionMatch) and not match.setup.mapped:
        return tracker.view(match, tracker.Pending(), refusal)
    match.shown = match.last_step
    draft = Draft(match, answers) if match.awaits_person else None
    return _view(match, match.game, draft, seen) | {"refusal": refusal or match.mishap}


def next_view(match: Match, seen: int, after: int | None) -> Document:
    """The step after the one that a page is showing or, with none given, the present."""
    if after is None or match.companion or not 1 < match.last_step - after <= FARTHEST_BEHIND:
        return live_view(match, seen=max(seen, len(match.game.events) - LOGGED_EVENTS))
    match.shown = max(match.shown, after + 1)
    passing = {"step": after + 1, "is_behind": True, "awaits": "bot"}
    return _view(match, match.game_after(after + 1), None, seen) | passing


def _view(match: Match, game: Game, draft: Draft | None, seen: int | None) -> Document:
    answers = draft.answers if draft else []
    look = look_for(draft.battle if draft else game.referee.battle)
    marks = _marks(look, game)
    controls = controls_for(draft, look, marks) if draft else None
    focus = draft.question.piece if draft else None
    waits_for = None if game.question is None else look.setup.factions[game.question.asked.side]
    panel = render(
        "parts/controls.html",
        controls=controls,
        match=match,
        look=look,
        waits_for=waits_for,
        drafting=bool(answers),
        verdict=ending.verdict(look) if game.result else None,
    )
    if isinstance(match, CompanionMatch):
        panel = referee.panel(match, look, panel)
        focus = focus if draft else referee.mark_report(look, match.report, marks)
    return _frame(match, game, look, marks, seen, focus) | {
        "controls": panel,
        "rolls": match.companion and match.companion.rolls,
        "draft": answers,
        "step": match.last_step,
        "seen": len(game.events),
        "is_behind": False,
        "awaits": _awaited(match),
        "previews": bool(draft and look.placing(draft.question)),
        "wants_place": bool(draft and draft.question.places and not look.pieces(draft.question)),
        "refusal": "",
    }


def _awaited(match: Match) -> str:
    if match.asked is None:
        return "nobody"
    if isinstance(match, CompanionMatch) and (match.is_held or match.awaits_dice):
        return "table"
    return "person" if match.awaits_person else "bot" if match.awaits_bot else "friend"


def replay_view(match: Match, step: int) -> Document:
    match.require_board()
    game = match.game_after(step)
    look = look_for(game.referee.battle)
    seen = len(match.game_after(step - 1).events) if step else None
    return _frame(match, game, look, _marks(look, game), seen, None)


def card_of(game: Game, id: str) -> Markup:
    look = look_for(game.referee.battle)
    return card(look, look.piece(id))


def _marks(look: Look, game: Game) -> Marks:
    spent = {piece.id: "spent" for piece in look.battle.pieces if look.is_spent(piece)}
    return Marks(classes=spent, under=list(last_action(game.events, look)))


def _frame(
    match: Match, game: Game, look: Look, marks: Marks, seen: int | None, focus: Piece | None
) -> Document:
    fresh = [] if seen is None else game.events[seen:]
    status = status_of(
        look, match.seats, game.question.side if game.question else None, match.own_sides
    )
    return {
        "revision": match.revision,
        "board": look.painter.picture(marks),
        "status": render("parts/status.html", status=status),
        "notices": render("parts/notices.html", status=status),
        "log": log_of(match, game.events, look),
        "told": join(tag("p", "", line.text) for line in Narrator(look).lines(fresh)),
        "focus": focus and focus.id,
        "card": card(look, focus) if focus else "",
        "cues": cues_for(fresh, look),
    }
