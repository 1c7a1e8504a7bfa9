"""Ways for a game to end."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import STALEMATE, Battle
from fracas.core.blocks import Block
from fracas.core.pieces import NOBODY
from fracas.core.setup import Setup
from fracas.core.sides import leaders, sole_leader
from fracas.core.tasks import Bookkeeping
from fracas.scenario.objectives import Objectives


@final
class Survival(Block):
    """A side wins by outlasting the waves. If its last piece falls, even with theirs, it loses."""

    def __init__(self, side: i64, against: i64) -> None:
        self.side: Final = side
        self.against: Final = against

    def action_ended(self, battle: Battle) -> None:
        if battle.is_wiped_out(self.side):
            battle.finish(self.against, "wiped_out")

    def wave_ended(self, battle: Battle, last: bool) -> None:
        if last:
            battle.finish(self.side, "survived")


@final
class LastStanding(Block):
    """The last side standing wins.

    If none is, or `rounds` (unless 0) run out first, then the side whose enemies have lost
    the most points wins, and the dice settle a tie.
    """

    def __init__(self, rounds: i64) -> None:
        self.rounds: Final = rounds

    def action_ended(self, battle: Battle) -> None:
        left: i64 = 0
        last: i64 = NOBODY
        for side in battle.setup.players:
            if not battle.is_wiped_out(side):
                left += 1
                last = side
        if left == 1:
            battle.finish(last, "last_standing")
        elif left == 0:
            _settle_on_points(battle)

    def round_ended(self, battle: Battle) -> None:
        if battle.round == self.rounds:
            _settle_on_points(battle)


def _settle_on_points(battle: Battle) -> None:
    fallen = [piece for piece in battle.pieces if piece.health_left() == 0]
    scores = {
        side: sum([int(piece.profile.points) for piece in fallen if piece.side != side])
        for side in battle.setup.players
    }
    ahead = leaders(scores)
    winner = battle.roll_off(ahead, "to break the tie")
    battle.finish(winner, "points" if len(ahead) == 1 else "roll_off")


@final
class Stalemate(Block):
    """Calls a game off after `quiet_rounds` with no blood drawn, or after `rounds` in all."""

    def __init__(self, quiet_rounds: i64, rounds: i64) -> None:
        self.quiet_rounds: Final = quiet_rounds
        self.rounds: Final = rounds

    def round_ended(self, battle: Battle) -> None:
        if battle.quiet >= self.quiet_rounds or battle.round >= self.rounds:
            battle.finish(NOBODY, STALEMATE)


@final
class MostItems(Block):
    """When round `rounds` is wholly over, the side holding the most of a kind of item wins."""

    def __init__(self, setup: Setup, kind: str, rounds: i64) -> None:
        self.kind: Final = kind
        self.rounds: Final = rounds
        self.count: Final = setup.add_task(_Count("most_items.count", kind))

    def round_ended(self, battle: Battle) -> None:
        if battle.round >= self.rounds:
            battle.then(self.count)


@final
class _Count(Bookkeeping):
    def __init__(self, name: str, item: str) -> None:
        super().__init__(name)
        self.item: Final = item

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        held = {side: int(battle.items_held(side, self.item)) for side in battle.setup.players}
        winner = sole_leader(held)
        battle.finish(winner, "tie" if winner == NOBODY else "most_items")


def scored_item(setup: Setup) -> str:
    """The kind of item that decides the game, if one does."""
    for block in setup.blocks:
        if isinstance(block, MostItems):
            return block.kind
    return ""


def last_round(setup: Setup) -> int | None:
    """The round after which a game ends at the latest, if the scenario has one."""
    limits: list[int] = []
    for block in setup.blocks:
        if isinstance(block, (LastStanding, MostItems, Objectives, Stalemate)) and block.rounds:
            limits.append(block.rounds)
    return min(limits) if limits else None
