"""The sheets that open over either companion screen."""

from dataclasses import dataclass, field

from fracas.api.corrections import correctable
from fracas.api.entries import Entry
from fracas.api.rolls import awaited_roll
from fracas.core.pieces import Piece
from fracas.draw.markup import tag
from fracas.draw.painter import Marks
from fracas.match.companion import report_of
from fracas.match.companion_match import CompanionMatch
from fracas.web.cards import card
from fracas.web.companion import referee
from fracas.web.companion.calls import report_lines
from fracas.web.companion.prompting import attack_ahead
from fracas.web.companion.tracker import board_to_lay_out
from fracas.web.log import log_of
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


def corrections(match: CompanionMatch, piece: str | None) -> str:
    """All that can be corrected or, with its card, all about one piece."""
    look = look_for(match.game.referee.battle)
    groups = [group for group in groups_of(match) if piece in (None, group.key)]
    shown = "" if piece is None else card(look, look.piece(piece))
    return render("companion/corrections.html", groups=groups, look=look, card=shown)


def log(match: CompanionMatch) -> str:
    lines = log_of(match, match.game.events, look_for(match.game.referee.battle))
    return tag("section", "", lines, id="log", tabindex=0, aria_label="Log")


def steps(match: CompanionMatch, step: int | None) -> str:
    """One step as it was shown. With none given, the one before the present."""
    if step is None:
        step = match.stop_before(match.last_step) or 0
    game = match.game_after(step)
    position = match.store.position(match.id, step)
    look, marks = look_for(game.referee.battle), Marks()
    report, question, prompt, board = report_of(game, position), game.question, "", ""
    if question and not (position["companion"]["held"] or position["companion"]["passing"]):
        attack = attack_ahead(game, {})
        roll = attack.roll if attack else awaited_roll(game.referee)
        prompt = roll.prompt if roll else question.prompt
    if match.setup.mapped:
        referee.mark_report(look, report, marks)
        board = look.painter.picture(marks)
    else:
        board = board_to_lay_out(game)
    return render(
        "companion/steps.html",
        match=match,
        step=step,
        earlier=match.stop_before(step),
        later=match.stop_after(step),
        lines=report_lines(match, look, report),
        prompt=prompt,
        board=board,
    )
