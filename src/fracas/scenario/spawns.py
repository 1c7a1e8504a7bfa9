"""After each round, the dice bring units of creatures on."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.pieces import Profile
from fracas.core.places import place_at, x_of, y_of
from fracas.core.setup import Setup
from fracas.core.tasks import Bookkeeping


def section_centres(setup: Setup) -> list[int]:
    """Clockwise from the north-west. An edge is one section, or two if it is a long one."""
    width, depth = int(x_of(setup.far_corner())), int(y_of(setup.far_corner()))
    xs = [width // 4, width - width // 4] if width > depth else [width // 2]
    ys = [depth // 4, depth - depth // 4] if depth > width else [depth // 2]
    north, east = [(x, 0) for x in xs], [(width, y) for y in ys]
    south, west = [(x, depth) for x in xs[::-1]], [(0, y) for y in ys[::-1]]
    return [place_at(x, y) for x, y in north + east + south + west]


@final
class Spawns(Block):
    """A die is rolled for each of the `fixed` places and each spawning zone.

    On `needed` or more, `count` creatures arrive there, `clearance` from every other piece.
    `rule` is what the log calls this when there is no room.
    """

    def __init__(
        self,
        setup: Setup,
        side: i64,
        profile: Profile,
        count: i64,
        fixed: list[int],
        needed: i64,
        clearance: i64,
        rule: str,
    ) -> None:
        self.side: Final = side
        self.profile: Final = profile
        self.count: Final = count
        self.fixed: Final = vec[i64](fixed)
        self.needed: Final = needed
        self.clearance: Final = clearance
        self.rule: Final = rule
        self.units: Final = setup.add_counter("spawns.units")
        self.roll: Final = setup.add_task(_Roll("spawns.roll", self))

    def sources(self, battle: Battle) -> vec[i64]:
        places = self.fixed[:]
        for zone in battle.zones():
            places = append(places, zone)
        return places

    def round_ended(self, battle: Battle) -> None:
        for source in range(len(self.sources(battle))):
            battle.then(self.roll, source)


def sources(battle: Battle) -> list[int]:
    """Where creatures come from, in the order that the dice are rolled."""
    blocks = [block for block in battle.setup.blocks if isinstance(block, Spawns)]
    return [place for block in blocks for place in block.sources(battle)]


@final
class _Roll(Bookkeeping):
    def __init__(self, name: str, block: Spawns) -> None:
        super().__init__(name)
        self.block: Final = block

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        block = self.block
        face = battle.throw("spawn", block.side, 1)
        if battle.log.on:
            more = {"source": subject + 1, "at": battle.setup.point(block.sources(battle)[subject])}
            battle.log.rolled("spawn", block.side, face, block.needed, more)
        if face >= block.needed:
            self._arrive(battle, block.sources(battle)[subject])

    def _arrive(self, battle: Battle, source: i64) -> None:
        block = self.block
        places = battle.unit_places(block.profile, block.side, block.count, source, block.clearance)
        if len(places) == 0:
            battle.log.note(block.rule, "There is no room for the unit, so it does not arrive.")
            return
        battle.counters[block.units] += 1
        for place in places:
            creature = battle.muster(block.profile, block.side)
            creature.unit = battle.counters[block.units]
            battle.enter(creature, place)
