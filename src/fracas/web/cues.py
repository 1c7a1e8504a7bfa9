"""Events as things for the page to animate, and the last action as marks on the board."""

from collections.abc import Iterator

from markupsafe import Markup

from fracas.core.documents import Document
from fracas.draw.markup import line_through, path
from fracas.web.looks.look import Look
from fracas.web.narration import Narrator


def cues_for(events: list[Document], look: Look) -> list[Document]:
    narrator = Narrator(look)
    return [cue for event in events for cue in _cues(event, look, narrator)]


def _cues(event: Document, look: Look, narrator: Narrator) -> Iterator[Document]:
    kind, piece, centre = event["type"], event.get("piece"), look.painter.centre
    line = narrator.line(event)
    if kind == "entered" or (kind == "moved" and event["cause"] == "return"):
        yield {"type": "enter", "piece": piece, "path": [centre(event.get("at") or event["to"])]}
    elif kind == "removed" or (kind == "moved" and event["to"] is None):
        yield {"type": "leave", "piece": piece}
    elif kind == "moved":
        points = [centre(point) for point in event["path"]]
        yield {"type": "move", "piece": piece, "path": points, "style": event["cause"]}
    elif kind == "action" and event["targets"]:
        yield {"type": "shot", "piece": piece, "targets": event["targets"]}
    elif kind == "activated" and event.get("hunting"):
        yield {"type": "hunt", "piece": piece, "targets": [event["hunting"]]}
    elif kind in ("thrown", "terrain_destroyed"):
        yield {"type": "blast", "path": [centre(event["at"])]}
    elif kind in ("damaged", "healed"):
        text = f"{'-' if kind == 'damaged' else '+'}{event['amount']}"
        yield {"type": "number", "piece": piece, "text": text, "style": kind}
    elif kind == "rolled" and event["purpose"] == "spawn":
        style = "made" if event["dice"][0] >= event["needed"] else ""
        yield {
            "type": "spawn",
            "dice": event["dice"],
            "path": [centre(event["at"])],
            "style": style,
        }
    elif kind == "rolled" and line:
        outcome = look.outcome(event)
        style = "" if outcome is None else "made" if outcome.made else "failed"
        yield {"type": "dice", "piece": piece, "dice": line.dice, "text": line.text, "style": style}
    elif line and line.style == "chapter":
        yield {"type": "banner", "text": line.text}


def last_action(events: list[Document], look: Look) -> Iterator[Markup]:
    """The paths and the lines of fire of the latest action in this wave."""
    standing = {piece.id: piece.at for piece in look.battle.pieces if piece.is_standing()}
    for event in reversed(events):
        kind = event["type"]
        if kind == "moved" and len(event["path"]) > 1 and event["piece"] in standing:
            yield look.painter.trail(event["path"])
        if kind == "action" and event["piece"] in standing:
            start = look.painter.at(standing[event["piece"]])
            ends = [look.painter.at(standing[id]) for id in event["targets"] if id in standing]
            yield path("last-shot", [line_through([start, end]) for end in ends])
        if kind == "wave_started" or (kind == "action" and not event["free"]):
            return
        if kind == "moved" and event["cause"] == "move" and not look.alternates:
            return
