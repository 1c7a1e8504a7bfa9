"""Sides score for the places that they hold."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.named import Named
from fracas.core.pieces import NOBODY
from fracas.core.setup import Setup
from fracas.core.sides import sole_leader
from fracas.core.tasks import Task


@final
class Site(Named):
    def __init__(self, name: str, title: str, at: i64, radius: i64, worth: i64) -> None:
        super().__init__(name, title)
        self.at: Final = at
        self.radius: Final = radius
        self.worth: Final = worth

    def present(self, battle: Battle, side: i64) -> i64:
        return battle.count_near(side, self, self.at, self.radius)


@final
class Objectives(Block):
    """Sites score as each round from `first` ends. After `rounds`, the highest score wins.

    So does a lead with `target` (unless 0). A site is held by the side with the most pieces
    there or, if `alone`, only by a side that has it to itself.
    """

    def __init__(
        self, setup: Setup, sites: list[Site], first: i64, rounds: i64, target: i64, alone: bool
    ) -> None:
        self.sites: Final = sites
        self.first: Final = first
        self.rounds: Final = rounds
        self.target: Final = target
        self.alone: Final = alone
        self.scores: Final = [
            int(setup.add_counter(f"objectives.{faction.name}")) for faction in setup.factions
        ]
        self.count: Final = setup.add_task(_Count("objectives.count", self))

    def score(self, battle: Battle, side: i64) -> i64:
        return battle.counters[self.scores[side]]

    def holder(self, battle: Battle, site: Site) -> i64:
        counts = {side: int(site.present(battle, side)) for side in range(len(battle.sides))}
        if self.alone and len([count for count in counts.values() if count]) > 1:
            return NOBODY
        side = sole_leader(counts)
        return side if int(side) in battle.setup.players else i64(NOBODY)

    def round_ended(self, battle: Battle) -> None:
        battle.then(self.count)


def objectives_of(setup: Setup) -> Objectives | None:
    for block in setup.blocks:
        if isinstance(block, Objectives):
            return block
    return None


@final
class _Count(Task):
    """A task, so that creatures have acted before anything is counted."""

    def __init__(self, name: str, block: Objectives) -> None:
        super().__init__(name)
        self.block: Final = block

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        block = self.block
        if battle.round >= block.first:
            for site in block.sites:
                self._award(battle, site)
        leader = sole_leader(
            {side: int(block.score(battle, side)) for side in battle.setup.players}
        )
        if leader != NOBODY and block.target > 0 and block.score(battle, leader) >= block.target:
            battle.finish(leader, "objectives")
        elif battle.round >= block.rounds:
            battle.finish(leader, "tie" if leader == NOBODY else "objectives")

    def _award(self, battle: Battle, site: Site) -> None:
        side = self.block.holder(battle, site)
        if side == NOBODY:
            return
        counter: i64 = self.block.scores[side]
        battle.counters[counter] += site.worth
        if battle.log.on:
            battle.log.for_side("scored", side, {"site": site.title, "amount": site.worth})
