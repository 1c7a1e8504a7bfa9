"""Events as lines of the log."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from fracas.api.rolls import source_of
from fracas.core.documents import Document
from fracas.core.phrases import counted, listed
from fracas.draw.painter import colour_of
from fracas.web.looks.look import Look
from fracas.web.phrases import sentence, working

CAUSES = {
    "pushing": " from pushing",
    "critical_miss": " from a critical miss",
    "knock_back": " from the collision",
    "fall": " from the fall",
    "poison": " from Poison",
    "ink": " from the ink",
    "plasma": " from the plasma",
    "pounce": " from pouncing",
    "mind_control": " from the strain",
}
ATTACKS = {"close": "strikes", "ranged": "shoots at", "attack": "attacks"}
ATTACKS |= {"passing_attack": "attacks", "pounce_attack": "pounces on"}
MOVED = {
    "knock_back": "is knocked back to",
    "carry": "is set down at",
    "telekinesis": "is placed at",
}
PLACED = {"entered", "moved", "terrain_placed", "terrain_destroyed", "thrown", "item_dropped"}
"""The Tracker knows no places, and gives an instruction for each of these."""
ROLLS = {"roll_off": "Roll-off", "loot": "Loot", "spawn_spot": "Arrival spot"}


@dataclass(frozen=True)
class Line:
    text: str
    style: str = "detail"
    """`chapter`, `heading`, `deed`, `harm` or `detail`."""
    colour: str = ""
    dice: tuple[int, ...] = ()
    help: str = ""


class Narrator:
    """Each `_on_` method tells one type of event. Events of other types go untold."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.setup = look.setup
        self.pieces = {piece.id: piece for piece in look.battle.pieces}
        self.namesakes = Counter(
            title for title, _ in {(piece.title, piece.owner) for piece in look.battle.pieces}
        )
        self.sides = {faction.name: index for index, faction in enumerate(self.setup.factions)}

    def lines(self, events: Iterable[Document]) -> list[Line]:
        return [line for event in events if (line := self.line(event))]

    def line(self, event: Document) -> Line | None:
        if event.get("cause") == "correction":
            return None
        if event["type"] in PLACED and not self.setup.mapped:
            return None
        tell: Callable[[Document], Line | None] | None = getattr(self, f"_on_{event['type']}", None)
        return tell(event) if tell else None

    def _who(self, event: Document, key: str = "piece") -> str:
        return self._name(event[key])

    def _name(self, id: str) -> str:
        """Where both sides field the same army, a piece's own title does not tell it apart."""
        piece = self.pieces[id]
        if self.namesakes[piece.title] > 1:
            return f"{self.setup.factions[piece.owner].title} {piece.title}"
        return piece.title

    def _side(self, event: Document) -> str:
        return self.setup.factions[self.sides[event["side"]]].title

    def where(self, point: Sequence[float]) -> str:
        place = self.setup.place_of(*(float(round(value, 1)) for value in point))
        return self.setup.place_name(place)

    def _item(self, event: Document) -> str:
        return self.setup.item_kinds[event["item"].rpartition("-")[0]].title

    def _loot(self) -> str:
        return str(self.setup.document["loot"]["title"])

    def _deed(self, event: Document, text: str, style: str = "deed") -> Line:
        side = self.sides[event["side"]] if "side" in event else self.pieces[event["piece"]].side
        return Line(text, style, colour_of(self.setup, side))

    def _on_wave_started(self, event: Document) -> Line:
        return Line(f"Wave {event['wave']}", "chapter")

    def _on_wave_ended(self, event: Document) -> Line:
        fate = "withdraws" if event["withdrew"] else "is beaten"
        return Line(f"Wave {event['wave']} {fate}", "chapter")

    def _on_round_started(self, event: Document) -> Line | None:
        return Line(f"Turn {event['round']}", "chapter") if self.look.alternates else None

    def _on_turn_started(self, event: Document) -> Line:
        return self._deed(event, f"{self._side(event)} to move", "heading")

    def _on_game_ended(self, event: Document) -> Line | None:
        winner = event["winner"] and self._side({"side": event["winner"]})
        return Line(f"{winner} wins" if winner else "Nobody wins", "chapter")

    def _on_entered(self, event: Document) -> Line:
        return self._deed(event, f"{self._who(event)} enters at {self.where(event['at'])}.")

    def _on_terrain_placed(self, event: Document) -> Line:
        what = "a spawning zone" if event["spawn_zone"] else f"terrain: {event['name']}"
        return self._deed(event, f"{self._side(event)} places {what.replace('_', ' ')}.")

    def _on_edge_chosen(self, event: Document) -> Line:
        return self._deed(event, f"{self._side(event)} has the {event['edge']} edge.")

    def _on_activated(self, event: Document) -> Line | None:
        if not event.get("hunting"):
            return None
        return self._deed(event, f"{self._who(event)} hunts {self._who(event, 'hunting')}.")

    def _on_action(self, event: Document) -> Line | None:
        kind, using = event["kind"], [self.look.title_of(name) for name in event.get("using", [])]
        if kind in ("move", "pick_up", "drop") and not using:
            return None
        targets = listed(self._name(id) for id in event["targets"] if id in self.pieces)
        if kind in ATTACKS:
            text = f"{ATTACKS[kind]} {targets or 'the terrain'}"
            text += f" with {listed(using)}" if using else ""
            text += " as it leaves" if event.get("parting") else ""
        elif kind == "acted":
            text = "has acted"
        else:
            text = f"uses {listed(using) or self.look.title_of(kind)}"
            text += f" on {targets}" if targets else ""
        return self._deed(event, f"{self._who(event)} {text}.")

    def _on_moved(self, event: Document) -> Line | None:
        if event["to"] is None:
            return self._deed(event, f"{self._who(event)} leaves the table.")
        if event["cause"] in MOVED:
            return Line(f"{self._who(event)} {MOVED[event['cause']]} {self.where(event['to'])}.")
        text = f"{self._who(event)} moves to {self.where(event['to'])}."
        return self._deed(event, text) if event["cause"] == "move" else Line(text)

    def _on_rolled(self, event: Document) -> Line:
        purpose, outcome = event["purpose"], self.look.outcome(event)
        title = self._loot() if purpose == "loot" else ROLLS.get(purpose)
        text = title or self.look.title_of(purpose)
        text = text[:1].upper() + text[1:]
        if purpose == "roll_off":
            text += f" for {self._side(event)}"
        if "source" in event:
            number = event["source"]
            text += (
                f" {number}" if self.setup.mapped else f" at {source_of(self.look.battle, number)}"
            )
        if outcome:
            text += f", needing {event['needed']}+: {outcome.verdict}"
        return Line(text, dice=tuple(event["dice"]), help=working(event["modifiers"]))

    def _on_damaged(self, event: Document) -> Line:
        cause = CAUSES.get(event["cause"], "")
        return Line(f"{self._who(event)} takes {event['amount']} damage{cause}.", "harm")

    def _on_healed(self, event: Document) -> Line | None:
        return Line(f"{self._who(event)} heals {event['amount']}.")

    def _on_removed(self, event: Document) -> Line:
        return Line(f"{self._who(event)} is {self.look.fallen}.", "harm")

    def _on_power_used(self, event: Document) -> Line:
        return Line(f"{self._who(event)} uses {self.look.title_of(event['power'])}.")

    def _on_effect_started(self, event: Document) -> Line | None:
        if event["kind"] == "modifier":
            return Line(f"{self._who(event)} has {event['amount']:+} {event['detail']}.")
        if event["kind"] == "countered":
            return Line(f"{self._who(event)} loses {self.look.title_of(event['detail'])} for now.")
        if event["kind"] == "tagged":
            return Line(f"The grenade sticks to {self._who(event)}.")
        return None

    def _on_token_lifted(self, event: Document) -> Line:
        return Line(f"{self._who(event)} loses an action token.")

    def _on_actions_gained(self, event: Document) -> Line:
        return Line(f"{self._side(event)} gains {counted(event['amount'], 'action')}.")

    def _on_thrown(self, event: Document) -> Line:
        return Line(f"It lands on {self.where(event['at'])}.")

    def _on_terrain_destroyed(self, event: Document) -> Line:
        what = "wall" if event["wall_to"] else "terrain"
        return Line(f"The {what} at {self.where(event['at'])} is destroyed.", "harm")

    def _on_terrain_damaged(self, event: Document) -> Line:
        fate = "is destroyed" if event["destroyed"] else f"takes {event['amount']} damage"
        return Line(f"The terrain {fate}.", "harm")

    def _on_loot_gained(self, event: Document) -> Line:
        return Line(f"{self._side(event)} gains {event['amount']} {self._loot()}.")

    def _on_scored(self, event: Document) -> Line:
        text = f"{self._side(event)} holds {event['site']}, and scores {event['amount']}."
        return self._deed(event, text)

    def _on_bought(self, event: Document) -> Line:
        text = f"{self._side(event)} buys: {self.look.title_of('buy_' + event['what'])}"
        return self._deed(event, text + (f", for {self._who(event)}." if event["piece"] else "."))

    def _on_item_dropped(self, event: Document) -> Line:
        return Line(f"{self._item(event)} left at {self.where(event['at'])}.")

    def _on_item_destroyed(self, event: Document) -> Line:
        return Line(f"{self._item(event)} is gone.")

    def _on_feat_taken(self, event: Document) -> Line:
        feat = self.look.title_of(event["feat"])
        return self._deed(event, f"{self._who(event)} takes a feat: {feat}.")

    def _on_item_taken(self, event: Document) -> Line:
        return self._deed(event, f"{self._who(event)} picks up: {self._item(event)}.")

    def _on_corrected(self, event: Document) -> Line:
        return Line(
            f"Corrected by hand. {event['name']}: {event['from']} \u2192 {event['to']}.", "deed"
        )

    def _on_instruction(self, event: Document) -> Line | None:
        return Line(event["text"], "deed")

    def _on_reminder(self, event: Document) -> Line:
        return Line(event["text"], "deed")

    def _on_fact(self, event: Document) -> Line | None:
        return Line(f"{event['text']} {sentence(event['answer'])}")

    def _on_note(self, event: Document) -> Line:
        return Line(event["text"], "deed")
