"""The players take turns to place terrain, and then spawning zones."""

from typing import Final, cast, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.choices import NO_CHOICE, NUMBER, choice_of, value_of
from fracas.core.places import Places
from fracas.core.questions import Question, Topic
from fracas.core.scenery import Landscape, Scenery
from fracas.core.setup import Setup
from fracas.core.tasks import Bookkeeping, Narrowing

KIT: Final = Topic("terrain", "{side}: choose a piece of terrain to place.")
SITE: Final = Topic("terrain_place", "{side}: place the terrain ({about}).")
ZONE: Final = Topic("zone", "{side}: place a spawning zone.")
MOST_ATTEMPTS: Final = 10
"""After this many layouts with no room for the last zone, the game goes on without it."""


def _placer(battle: Battle, turn: i64) -> i64:
    """Whose turn it is to place, counting from 0 through the terrain and then the zones."""
    players = battle.setup.players
    return players[(players.index(battle.first) + turn) % len(players)]


@final
class _RollOff(Bookkeeping):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        battle.first = battle.roll_off(battle.setup.players, "to place terrain first")


@final
class TerrainPlacing(Block):
    """Each player places `each` pieces from the kit, which keep `apart` from one another."""

    def __init__(self, setup: Setup, kit: list[Scenery], each: i64, apart: i64) -> None:
        self.kit: Final = kit
        self.names: Final = [scenery.name for scenery in kit]
        self.count: Final = each * len(setup.players)
        self.apart: Final = apart
        self.chosen: Final = setup.add_counter("terrain.chosen")
        self.roll_off: Final = setup.add_task(_RollOff("terrain.roll_off"))
        self.choose: Final = setup.add_task(_Choose("terrain.choose", self))
        self.site: Final = setup.add_task(_Site("terrain.place", self))

    def places(self, battle: Battle, index: i64) -> Places:
        return cast(Landscape, battle).scenery_places(self.kit[index], self.apart, 0)

    def game_started(self, battle: Battle) -> None:
        battle.then(self.roll_off)
        for turn in range(self.count):
            battle.then(self.choose, turn)


@final
class _Choose(Narrowing):
    def __init__(self, name: str, block: TerrainPlacing) -> None:
        super().__init__(name)
        self.block: Final = block

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        question = Question(KIT, _placer(battle, subject))
        question.labels = self.block.names
        for index in range(len(self.block.kit)):
            if not self.block.places(battle, index).is_empty():
                question.add(choice_of(NUMBER, index))
        return question if len(question.choices) else None

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        if choice == NO_CHOICE:
            battle.log.note("terrain", "There is no room for any more terrain.")
        else:
            battle.counters[self.block.chosen] = value_of(choice)
            battle.then(self.block.site, _placer(battle, subject))


@final
class _Site(Bookkeeping):
    def __init__(self, name: str, block: TerrainPlacing) -> None:
        super().__init__(name)
        self.block: Final = block

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        chosen = battle.counters[self.block.chosen]
        question = Question(SITE, subject, None, self.block.kit[chosen])
        question.places = self.block.places(battle, chosen)
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        scenery = self.block.kit[battle.counters[self.block.chosen]]
        cast(Landscape, battle).add_scenery(scenery, value_of(choice), subject)


@final
class ZonePlacing(Block):
    """Each player places `each` zones: `apart` from terrain, and `spacing` from other zones.

    `rule` is what the log calls this when the zones have to be placed again.
    """

    def __init__(
        self, setup: Setup, zone: Scenery, each: i64, apart: i64, spacing: i64, rule: str
    ) -> None:
        self.zone: Final = zone
        self.count: Final = each * len(setup.players)
        self.apart: Final = apart
        self.spacing: Final = spacing
        self.rule: Final = rule
        self.attempts: Final = setup.add_counter("zones.attempts")
        self.site: Final = setup.add_task(_SiteZone("zones.place", self))

    def places(self, battle: Battle) -> Places:
        return cast(Landscape, battle).scenery_places(self.zone, self.apart, self.spacing)

    def most_that_fit(self, battle: Battle) -> i64:
        """How many of the zones go on a table when each takes the first spot in reading order."""
        for placed in range(self.count):
            places = self.places(battle)
            if places.is_empty():
                return placed
            first = min([int(places.at(index)) for index in range(places.size())])
            cast(Landscape, battle).add_scenery(self.zone, first, 0)
        return self.count

    def game_started(self, battle: Battle) -> None:
        if self.count:
            battle.then(self.site, 0)


@final
class _SiteZone(Bookkeeping):
    def __init__(self, name: str, block: ZonePlacing) -> None:
        super().__init__(name)
        self.block: Final = block

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        question = Question(ZONE, _placer(battle, subject), None, self.block.zone)
        question.places = places = self.block.places(battle)
        return None if places.is_empty() else question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        block = self.block
        if choice == NO_CHOICE:
            self._start_again(cast(Landscape, battle))
            return
        cast(Landscape, battle).add_scenery(block.zone, value_of(choice), _placer(battle, subject))
        if subject + 1 < block.count:
            battle.then(self, subject + 1)

    def _start_again(self, battle: Landscape) -> None:
        block = self.block
        battle.counters[block.attempts] += 1
        if battle.counters[block.attempts] < MOST_ATTEMPTS:
            text = "No legal spot is left, so the zones are taken up and placed again."
            battle.log.note(block.rule, text)
            battle.remove_zones()
            battle.then(self, 0)
        else:
            text = "There is still no room for every zone, so the game has only those placed."
            battle.log.note(block.rule, text)
