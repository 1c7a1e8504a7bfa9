"""What the Tracker's page is sent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from fracas.api.game import Game
from fracas.core.documents import Document
from fracas.core.pieces import NOBODY
from fracas.formats.assembly import assemble
from fracas.formats.scenario import Scenario
from fracas.match.companion_match import CompanionMatch
from fracas.tracker.clerk import FACT, WHO
from fracas.web import ending
from fracas.web.bare_board import bare_board
from fracas.web.companion import roster
from fracas.web.companion.calls import report_lines
from fracas.web.companion.prompting import Prompt, attack_ahead, drafted, prompt_for
from fracas.web.looks import look_for
from fracas.web.rendering import render
from fracas.web.status import status_of

CLOCK = Markup("<strong>{}</strong><small>{}</small>")


@dataclass(frozen=True)
class Pending:
    """What has been picked on one phone, and commits to nothing yet."""

    answers: Sequence[str] = ()
    hurt: str | None = None
    """The piece whose damage is being recorded."""
    ticks: Mapping[str, str] = field(default_factory=dict)


def say(match: CompanionMatch, answers: Sequence[str], ticks: Mapping[str, str]) -> Pending:
    """Plays the answers, unless they only pick who or what. Ticks last as long as the attack."""
    draft = drafted(match, answers)
    if not draft.is_complete:
        return Pending(draft.answers)
    match.play([*draft.answers, *answers[len(draft.answers) :]])
    return Pending(ticks=ticks if match.game.referee.in_step else {})


def roll(match: CompanionMatch, faces: list[int] | None, ticks: Mapping[str, str]) -> None:
    attack = attack_ahead(match.game, ticks)
    match.roll(faces, attack.answers if attack else [])


def board_to_lay_out(game: Game) -> Markup:
    """The scenario's own map or table, while the players are being told to copy it."""
    question = game.question
    if question is None or question.purpose not in ("lay_out", "area"):
        return Markup()
    scenario = Scenario.model_validate(game.referee.battle.setup.document | {"tracker": False})
    return bare_board(assemble(scenario))


def view(match: CompanionMatch, pending: Pending, refusal: str = "") -> Document:
    game = match.game
    look, asked = look_for(game.referee.battle), game.referee.question
    if asked is None:
        prompt = Prompt(*ending.verdict(look))
    else:
        prompt = prompt_for(match, pending.answers, pending.hurt, pending.ticks)
    status = status_of(look, match.seats, match.asked, match.own_sides)
    # A creature's step is put to the first player, whose move it is not.
    is_anyones = asked is not None and asked.topic in (FACT, WHO) and look.alternates
    camps = roster.camps(look, NOBODY if asked is None or is_anyones else asked.side)
    # Once something has been picked, the last step has been read.
    lines = [] if prompt.back is not None else report_lines(match, look, match.report)
    shown = {"look": look, "p": prompt, "acts": bool(match.own_sides)}
    return {
        "revision": match.revision,
        "clock": CLOCK.format(status.clock[0], " · ".join(status.clock[1:])),
        "camps": render(
            "companion/roster.html",
            camps=camps,
            loose=roster.loose_items(look),
            status=status,
            board=board_to_lay_out(game),
            **shown,
        ),
        "dock": render("companion/dock.html", match=match, lines=lines, **shown),
        "pending": vars(pending),
        "rolls": match.companion.rolls,
        "refusal": refusal,
    }
