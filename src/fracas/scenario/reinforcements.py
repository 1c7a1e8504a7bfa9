"""More pieces join a side in set rounds."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.setup import Setup
from fracas.core.tasks import Task
from fracas.scenario.deployment import Force
from fracas.scenario.placement import Placement


@final
class Reinforcements(Block):
    """The force enters within `leeway` of the side's starting area, before each of `rounds`."""

    def __init__(
        self, setup: Setup, name: str, side: i64, force: Force, rounds: list[int], leeway: int
    ) -> None:
        self.side: Final = side
        self.force: Final = force
        self.rounds: Final = rounds
        leeways = {profile.name: leeway for profile in force.profiles}
        self.place: Final = setup.add_task(Placement(f"{name}.place", leeways, "reinforcements"))
        self.arrive: Final = setup.add_task(_Arrive(f"{name}.arrive", self))

    def round_ended(self, battle: Battle) -> None:
        if int(battle.round) + 1 in self.rounds:
            battle.then(self.arrive)


@final
class _Arrive(Task):
    def __init__(self, name: str, block: Reinforcements) -> None:
        super().__init__(name)
        self.block: Final = block

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        block = self.block
        for profile in block.force.profiles:
            block.force.muster(battle, profile, block.side, block.place)
