"""The end screen: who won and why, each piece's record, and the luck of the dice."""

from dataclasses import dataclass

from fracas.core.documents import Document
from fracas.core.pieces import NOBODY, Piece
from fracas.web.looks.look import Look

REASONS = {
    "wiped_out": "{loser} was wiped out.",
    "survived": "{winner} outlasted every wave.",
    "last_standing": "{winner} is the last side standing.",
    "points": "{winner} knocked out more points.",
    "roll_off": "The points were level, and {winner} won the roll-off.",
    "stalemate": "It went on too long, and was called a stalemate.",
    "conceded": "{loser} conceded.",
    "most_items": "{winner} held more when time ran out.",
    "objectives": "{winner} scored more for holding the objectives.",
    "tie": "Both sides held as many when time ran out.",
}


@dataclass
class Record:
    piece: Piece
    fate: str
    actions: int = 0
    dealt: int = 0
    taken: int = 0
    knockouts: int = 0


@dataclass
class Luck:
    """Over a side's rolls that could fail."""

    rolls: int = 0
    made: int = 0
    expected: float = 0


def verdict(look: Look) -> tuple[str, str]:
    """A headline, and the reason for it."""
    battle, factions = look.battle, look.setup.factions
    winner = "" if battle.winner == NOBODY else factions[battle.winner].title
    losers = [factions[side].title for side in look.setup.players if side != battle.winner]
    reason = REASONS.get(battle.reason, battle.reason.replace("_", " ").capitalize() + ".")
    if battle.reason == "conceded" and not winner:
        reason = "A player conceded."
    headline = f"{winner} wins" if winner else "Nobody wins"
    return headline, reason.format(winner=winner, loser=" and ".join(losers))


def records(look: Look, events: list[Document]) -> list[Record]:
    """Damage to an enemy is credited to the piece whose action is under way."""
    found = {piece.id: Record(piece, _fate(look, piece)) for piece in look.battle.pieces}
    actor: Record | None = None
    for event in events:
        kind = event["type"]
        if kind == "action":
            actor = found[event["piece"]]
            actor.actions += not event["free"]
        elif kind in ("turn_started", "corrected"):
            actor = None
        elif kind in ("damaged", "removed"):
            victim, amount = found[event["piece"]], event.get("amount", 0)
            victim.taken += amount
            if actor and actor.piece.side != victim.piece.side:
                actor.dealt += amount
                actor.knockouts += kind == "removed"
    return list(found.values())


def _fate(look: Look, piece: Piece) -> str:
    if piece.health_left() == 0:
        return look.fallen.capitalize()
    return "Withdrew" if piece.removed else "Standing"


def luck(look: Look, events: list[Document]) -> dict[str, Luck]:
    """By side."""
    found = {faction.name: Luck() for faction in look.setup.factions}
    for event in events:
        if event["type"] == "rolled" and (outcome := look.outcome(event)):
            tally = found[event["side"]]
            tally.rolls += 1
            tally.made += outcome.made
            tally.expected += outcome.expected
    return found
