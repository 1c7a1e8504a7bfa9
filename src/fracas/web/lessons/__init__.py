"""A short first game on each rule set, and the coach who talks a player through it."""

from dataclasses import dataclass
from pathlib import Path

from fracas.core.errors import BadInput, unknown
from fracas.core.setup import Setup
from fracas.formats.assembly import load_setup
from fracas.match.draft import Draft

OPPONENT = "greedy"
SET_UP = "Each side sets up first. Press the yellow button, and it is done for you."
SELECT = "Your pieces are blue, and a green ring means ready. Click one."
ATTACK = (
    "Select a piece and click an enemy with a red ring. Over it is your exact chance to {}, and"
    " under it any chance of a knock-out. If none has a ring, move closer."
)
FINISH = "That is all you need. Threats shades where enemies can strike, and Hint suggests a move."
STEPS = {
    "first_grid": (
        SET_UP,
        SELECT,
        "The blue squares are where it can go. Point at one to see whom it could shoot from there,"
        " then click it. The green squares give cover.",
        "Acting earns a yellow token, and a second one costs 1 damage, so rest now and then."
        " Undo takes a move back. Move your other figure, then press End turn.",
        ATTACK.format("hit"),
        f"{FINISH} Knock out both enemies to win.",
    ),
    "first_table": (
        SET_UP,
        SELECT,
        "It can go anywhere in the blue area. Point at a spot to measure the move and see whom it"
        " could shoot from there, then click it.",
        "A piece has one move and one action: an attack, a pick-up or a second move. Then press End"
        " activation, and the other side has a go. Undo takes a move back.",
        ATTACK.format("wound"),
        f"{FINISH} Kill the green creatures, and click their bodies to pick them up.",
    ),
}


@dataclass(frozen=True)
class Advice:
    number: int
    of: int
    text: str


def lesson(name: str) -> Setup:
    if name not in STEPS:
        raise BadInput(unknown("lesson", name, STEPS))
    return load_setup(Path(__file__).with_name(f"{name}.toml"))


def coach(draft: Draft) -> Advice | None:
    """It goes by what the player has done, so it follows an undo and survives a reload."""
    steps = STEPS.get(draft.battle.setup.document["id"])
    if steps is None:
        return None
    side = draft.match.asked
    deeds = [e for e in draft.match.game.events if e["type"] == "action" and e["side"] == side]
    reached = [
        True,
        draft.battle.round > 0,
        draft.battle.round > 0 and draft.question.piece is not None,
        bool(deeds),
        bool(deeds) and draft.battle.round > 1,
        any(deed["targets"] for deed in deeds),
    ]
    step = max(number for number, has in enumerate(reached) if has)
    return Advice(step + 1, len(steps), steps[step])
