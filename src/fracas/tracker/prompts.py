"""The rules' own questions, reworded for players who have no place to pick."""

from typing import Final

from fracas.core.phrases import counted
from fracas.core.questions import Topic
from fracas.core.setup import Setup
from fracas.grid import movement, objects
from fracas.grid.grenades import BREACH
from fracas.grid.powers.mind import OBJECT_TO
from fracas.grid.powers.teams import COVER_SPEED, TAKE_COVER
from fracas.scenario.recovery import FREE_MOVES, Recovery
from fracas.scenario.terrain import KIT, TerrainPlacing
from fracas.table.vanishing import RETURNING, RETURNS_BEYOND
from fracas.tracker.terms import Terms, bdd

REWORDED: Final[dict[Topic, str]] = {
    movement.DESTINATION_OR_PASSENGER: "{about}: does {piece} carry an adjacent friend?",
    objects.WEIGHT: (
        "{side} may put an object on a clear square outside the starting areas ({amount} left)."
    ),
    objects.LIFT: "{piece} may pick up an object on its way, from its square or the next.",
    objects.PUT_DOWN: "{piece} may put its object down on its way, on its square or the next.",
    BREACH: "{about}: a wall or blocking terrain next to its square may go ({amount} left).",
    OBJECT_TO: "{about}: place the object, or choose an enemy to hit with it.",
    TAKE_COVER: (
        f"{{piece}} may now move {COVER_SPEED} squares for free, to end in hindering terrain or "
        "beside blocking terrain or a wall."
    ),
    RETURNING: f"Put {{piece}} back anywhere over {bdd(RETURNS_BEYOND)} from all enemies.",
}
PLACE_TITLES: Final[dict[str, str]] = {
    "cover": "Move it",
    "demolish": "Destroy some",
    "destination": "Nobody",
    "lift": "Pick one up",
    "order": "The grenade",
    "place": "Done",
    "placing": "Place it",
    "put_down": "Put it down",
    "target": "Terrain or an object",
}
"""What the answer `somewhere` means, by the kind of question."""


def prompt(setup: Setup, terms: Terms, topic: Topic) -> str:
    for block in setup.blocks:
        if topic is FREE_MOVES and isinstance(block, Recovery):
            moves = counted(block.free_moves, "free move")
            return f"{{side}}: each piece has {moves} before the next wave. Make them now."
        if topic is KIT and isinstance(block, TerrainPlacing):
            apart = f", {terms.distance(block.apart)} or more from the rest" if block.apart else ""
            return f"{{side}}: put a piece of terrain on the table{apart}. Which is it most like?"
    return REWORDED.get(topic, topic.prompt)
