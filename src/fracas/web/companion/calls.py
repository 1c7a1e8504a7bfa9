"""Events as the companion calls them, for someone who has to carry them out with miniatures.

Distances are written as `3 BDD`, which the page turns into the player's own unit.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from math import atan2, dist, tau

from fracas.core.battle import Battle
from fracas.core.documents import Document
from fracas.core.phrases import counted, listed
from fracas.core.pieces import NOBODY
from fracas.grid.figures import Figure
from fracas.match.companion_match import CompanionMatch
from fracas.web.looks.look import Look
from fracas.web.narration import MOVED, Line, Narrator

Point = Sequence[float]
COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
SLIGHT = 0.05
"""In BDD: too little to move a miniature by."""


def bdd(length: float) -> str:
    return f"{round(length, 1):g} BDD"


def _heading(start: Point, end: Point) -> str:
    return COMPASS[round(atan2(end[1] - start[1], end[0] - start[0]) / tau * 8) % 8]


def _legs(path: list[Point]) -> list[tuple[str, float]]:
    """A path on the table as headings and lengths. A slight bend is no new leg."""
    steps = [(_heading(*ends), dist(*ends)) for ends in pairwise(path) if dist(*ends) >= SLIGHT]
    runs = groupby(steps, key=lambda step: step[0])
    return [(heading, sum(length for _, length in run)) for heading, run in runs]


def _corners(path: list[Point]) -> list[Point]:
    """The squares at which a path on the grid turns."""
    turns = zip(path, path[1:], path[2:], strict=False)
    return [here for back, here, on in turns if _heading(back, here) != _heading(here, on)]


def report_lines(match: CompanionMatch, look: Look, report: list[Document]) -> list[Line]:
    return Caller(look).lines(report) + _shortages(look.battle, match.companion.owned, report)


def _shortages(battle: Battle, owned: Mapping[str, int], report: Iterable[Document]) -> list[Line]:
    """What to do for the pieces that are coming on, and have no miniature."""
    wanted, lines = {event["piece"] for event in report if event["type"] == "entered"}, []
    for title, count in owned.items():
        alike = [one for one in battle.pieces if one.profile.title == title and not one.removed]
        if spare := [piece.title for piece in alike[count:] if piece.id in wanted]:
            text = f"You own {count} \u00d7 {title}. Substitute any spare miniature or a coin for"
            lines.append(Line(f"{text} {listed(spare)}: the values are kept here.", "advice"))
    return lines


class Caller(Narrator):
    def lines(self, events: Iterable[Document]) -> list[Line]:
        """A dial may turn twice in an action, so where it comes to rest is told last."""
        events = list(events)
        self._prey = {e["piece"]: e["hunting"] for e in events if e.get("hunting")}
        changed = [e["piece"] for e in events if e["type"] in ("damaged", "healed")]
        lines = super().lines(events)
        for piece in map(self.pieces.__getitem__, dict.fromkeys(changed)):
            if isinstance(piece, Figure) and not piece.removed:
                lines.append(
                    Line(f"Turn {piece.title}'s dial to click {piece.wounds + 1}.", "deed")
                )
            elif not piece.removed:
                left = counted(piece.health_left(), "wound")
                lines.append(Line(f"{self._name(piece.id)} has {left} left."))
        return lines

    def where(self, point: Point) -> str:
        if not self.look.has_ruler:
            return super().where(point)
        (x, y), (width, depth) = point, self.look.painter.size()
        across, down = (
            min((x, "west"), (width - x, "east")),
            min((y, "north"), (depth - y, "south")),
        )
        return f"{bdd(across[0])} from the {across[1]} edge and {bdd(down[0])} from the {down[1]}"

    def _on_entered(self, event: Document) -> Line:
        word = "at" if self.look.has_ruler else "on"
        return self._deed(event, f"Place {self._who(event)} {word} {self.where(event['at'])}.")

    def _on_terrain_placed(self, event: Document) -> Line:
        what = "a spawning zone" if event["spawn_zone"] else event["name"].replace("_", " ")
        xs, ys = zip(*event["points"], strict=True)
        size = f"{bdd(max(xs) - min(xs))} east to west, {bdd(max(ys) - min(ys))} north to south"
        text = f"{self._side(event)} places {what}, centred {self.where(event['at'])}."
        return Line(text, "deed", self._deed(event, "").colour, help=size)

    def _on_moved(self, event: Document) -> Line | None:
        path = event["path"]
        if event["to"] is None or event["cause"] in MOVED or len(path) < 2:
            return super()._on_moved(event)
        if self.look.has_ruler:
            return self._measured(event, path)
        turns = [self.where(square) for square in _corners(path)]
        text = f"Move {self._who(event)} from {self.where(path[0])} to {self.where(path[-1])}"
        return self._deed(event, text + (f", by way of {listed(turns)}." if turns else "."))

    def _measured(self, event: Document, path: list[Point]) -> Line:
        legs = [f"{heading} by {bdd(length)}" for heading, length in _legs(path)]
        if not legs:
            return self._deed(event, f"{self._who(event)} stays where it is.")
        text = f"Move {self._who(event)} {', then '.join(legs)}{self._aim(event, path)}."
        ends = f"It ends {self.where(path[-1])}."
        return Line(text, "deed", self._deed(event, "").colour, help=ends)

    def _aim(self, event: Document, path: list[Point]) -> str:
        """Its prey, or else the nearest enemy or loose item that the move brings closer."""
        if event["piece"] in self._prey:
            return f", toward {self._name(self._prey[event['piece']])}"
        battle, side = self.look.battle, self.pieces[event["piece"]].side
        things = [
            (piece.at, self._name(piece.id))
            for piece in battle.pieces
            if piece.side != side and piece.is_standing()
        ]
        things += [
            (item.at, f"the {self.setup.item_kinds[item.kind].title.lower()}")
            for item in battle.items
            if item.holder == NOBODY
        ]
        gain = dist(path[0], path[-1]) / 2
        closer = [
            (dist(path[-1], point), name)
            for at, name in things
            if dist(path[0], point := self.setup.point(at)) - dist(path[-1], point) >= gain
        ]
        return f", toward {min(closer)[1]}" if closer else ""

    def _on_activated(self, event: Document) -> Line | None:
        return super()._on_activated(event) if self.setup.mapped else None

    def _on_healed(self, event: Document) -> Line | None:
        return None if event["cause"] == "recovery" else super()._on_healed(event)

    def _on_game_ended(self, event: Document) -> None:
        """The verdict follows."""

    def _on_instruction(self, event: Document) -> None:
        """It has a step of its own."""

    def _on_fact(self, event: Document) -> None:
        """The players have just said so."""

    def _on_item_dropped(self, event: Document) -> Line:
        word = "" if self.look.has_ruler else "on "
        return Line(f"Put down: {self._item(event)}, {word}{self.where(event['at'])}.")

    def _on_removed(self, event: Document) -> Line:
        return Line(f"{self._who(event)} is {self.look.fallen}: take it off the table.", "harm")

    def _on_token_gained(self, event: Document) -> Line:
        return Line(
            f"Give {self._who(event)} {('an', 'a second')[event['tokens'] - 1]} action token."
        )

    def _on_turn_ended(self, event: Document) -> Line | None:
        if self.look.alternates:
            return None
        return Line(f"{self._side(event)}: clear the tokens of any figure that did not act.")

    def _on_effect_started(self, event: Document) -> Line | None:
        if event["at"]:
            what = self.look.title_of(event["source"])
            return Line(f"Put a marker for {what} on {self.where(event['at'])}.")
        return super()._on_effect_started(event)

    def _on_effect_ended(self, event: Document) -> Line | None:
        return event["at"] and Line(f"Take the marker off {self.where(event['at'])}.")
