"""The sheets that open over either companion screen."""

from dataclasses import dataclass, field

from fracas.api.corrections import correctable
from fracas.api.entries import Entry
from fracas.core.pieces import Piece
from fracas.draw.painter import Marks
from fracas.match.companion import report_of
from fracas.match.companion_match import CompanionMatch
from fracas.web.companion import referee
from fracas.web.companion.calls import Caller
from fracas.web.looks import look_for
from fracas.web.rendering import render


@dataclass
class Group:
    key: str
    title: str
    piece: Piece | None = None
    entries: dict[str, Entry] = field(default_factory=dict)


def groups_of(match: CompanionMatch) -> list[Group]:
    """The game, each side, the pieces on the table and then the fallen, the latest first."""
    battle = match.game.referee.battle
    pieces = [piece for piece in battle.pieces if not piece.removed]
    pieces += [piece for piece in battle.pieces if piece.removed][::-1]
    groups = {None: Group("", "The game")} | {
        faction.name: Group(faction.name, faction.title) for faction in battle.setup.factions
    }
    groups |= {piece.id: Group(piece.id, piece.title, piece) for piece in pieces}
    for entry in correctable(match.game):
        groups[entry.of].entries[entry.what] = entry
    return [group for group in groups.values() if group.entries]


def corrections(match: CompanionMatch) -> str:
    look = look_for(match.game.referee.battle)
    return render("companion/corrections.html", groups=groups_of(match), look=look)


def steps(match: CompanionMatch, step: int | None) -> str:
    """One step as it was shown. With none given, the one before the present."""
    if step is None:
        step = match.stop_before(match.last_step) or 0
    game = match.game_after(step)
    pace = match.store.position(match.id, step)
    look, marks = look_for(game.referee.battle), Marks()
    report, question = report_of(game, pace), game.question
    referee.mark_report(look, report, marks)
    prompt, note = "", ""
    if question and not (pace["companion"]["held"] or pace["companion"]["passing"]):
        prompt, note = (
            referee.roll_prompt(look, question.asked) if question.dice else (question.prompt, "")
        )
    return render(
        "companion/steps.html",
        match=match,
        step=step,
        earlier=match.stop_before(step),
        later=match.stop_after(step),
        lines=Caller(look).lines(report),
        prompt=prompt,
        note=note,
        board=look.painter.picture(marks),
    )
