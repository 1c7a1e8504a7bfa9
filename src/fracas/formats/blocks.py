"""The tables of a scenario file that describe its sides and blocks."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from fracas.formats.checking import Model, Name, Prose, Title

MOST_PIECES = 200
"""In one force or wave."""
MOST_WAVES = 100
GRENADES = "grenades"

Count = Annotated[int, Field(ge=0, le=MOST_PIECES)]
Rounds = Annotated[int, Field(ge=1, le=10_000)]


class Side(Model):
    """A player's side, or a wild one that the rules run."""

    title: Title = ""
    """What players call it."""
    goal: Prose = ""
    """How it wins, in words for the players."""
    wild: bool = False
    """Whether the rules run it, with no seat. Its pieces come by `spawns`."""
    actions: int | None = Field(default=None, ge=1, le=MOST_PIECES)
    """Grid only: its actions in a turn. If left out, one for each 100 `points`."""
    force: list[Name] = Field(default=[], max_length=MOST_PIECES)
    """The figures or pieces that it starts with."""
    feats: list[Title] = Field(default=[], max_length=MOST_PIECES)
    """Grid only: feats, each as `FIGURE:FEAT`."""
    equipment: list[Name] = Field(default=[], max_length=20)
    """Weapons that each of its pieces starts with."""
    grenades: Count = 0
    """Grid only: its grenade pool at the start."""


class Deployment(Model):
    """The sides take their starting areas, and place their forces."""

    first: Name | None = None
    """The side that moves first. If left out, a roll-off's winner."""
    picks: Name | None = None
    """The side that picks its area. If left out, the next; with `alternate`, the dice say."""
    alternate: bool = False
    """Whether the sides place a piece at a time, in place of a force at a time."""


class WaveRules(Model):
    """What the log calls the rules that it may cite."""

    placement: Title = "placement"
    """The rule for a full starting area."""
    withdrawal: Title = "withdrawal"
    """The rule for a wave that withdraws."""


class Waves(Model):
    """One side comes in waves, each a fresh force. It needs `survival`."""

    side: Name
    """The side that comes in waves."""
    add: dict[Name, dict[Name, Count]] = Field(min_length=1, max_length=MOST_WAVES)
    """By wave number, what is added to the wave before: counts of pieces, and of `grenades`."""
    first: int = Field(default=1, ge=1)
    """The wave to start at."""
    last: int | None = Field(default=None, ge=1, le=MOST_WAVES)
    """The wave to stop after. If left out, the last in `add`."""
    leeway: dict[Name, Count] = {}
    """By piece, how far outside the starting area it may be placed."""
    withdraw_after: Rounds = 15
    """A wave withdraws after this many rounds in a row with no damage by an enemy."""
    stalemate_after: Rounds = 100
    """A wave that lasts this many rounds ends the game with no winner."""
    rules: WaveRules = WaveRules()

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        numbers = [str(number) for number in range(1, len(self.add) + 1)]
        if set(self.add) != set(numbers):
            raise ValueError(f"add: the waves must be numbered from 1 to {len(self.add)}")
        totals = self.totals()
        if self.first > len(totals):
            raise ValueError(f"cannot start at wave {self.first}: there are only {len(totals)}")
        sizes = [sum(total.values()) - total.get(GRENADES, 0) for total in totals]
        if sizes[0] == 0 or sizes[-1] > MOST_PIECES:
            raise ValueError(f"add: a wave has from 1 to {MOST_PIECES} pieces")
        return self

    def totals(self) -> list[dict[str, int]]:
        """Each wave in full: the one before it, and its additions."""
        waves: list[dict[str, int]] = [{}]
        for number in range(1, (self.last or len(self.add)) + 1):
            wave = dict(waves[-1])
            for name, count in self.add.get(str(number), {}).items():
                wave[name] = wave.get(name, 0) + count
            waves.append(wave)
        return waves[1:]


class Recovery(Model):
    """A breather between waves."""

    side: Name
    """The side that recovers."""
    heal: Count = 0
    """How much each of its pieces heals."""
    free_moves: int = Field(default=0, ge=0, le=20)
    """How many moves each of its pieces may make."""


class Loot(Model):
    """One side earns a token as each of another's pieces falls."""

    side: Name
    """The side that earns."""
    source: Name
    """The side whose pieces yield tokens."""
    name: Name = "loot"
    """The token's name in events."""
    title: Title = "Loot"
    """What players call it."""
    needed: int = Field(default=1, ge=1, le=6)
    """The least roll of a d6 that earns one."""
    dropped: bool = False
    """Whether, with no roll, it lies where the piece fell until it is picked up."""


class Ware(Model):
    """Something to buy. It gives one of `weapon`, `grenades` and `heal`."""

    title: Title = ""
    """What players call it."""
    help: Prose = ""
    """What players read about it."""
    cost: int = Field(ge=1, le=100)
    """Its price in loot."""
    weapon: Name | None = None
    """A weapon for one piece."""
    grenades: Count = 0
    """Grid only: grenades for the pool."""
    heal: Count = 0
    """How much it heals one piece."""
    any_turn: bool = False
    """Whether it can also be bought in the side's own turns."""

    @model_validator(mode="after")
    def _gives_one_thing(self) -> Self:
        if [bool(self.weapon), bool(self.grenades), bool(self.heal)].count(True) != 1:
            raise ValueError("give exactly one of weapon, grenades and heal")
        return self


class Shop(Model):
    """A side spends its loot at the start of each wave."""

    side: Name
    """The side that buys, which needs `loot`."""
    wares: dict[Name, Ware] = Field(max_length=40)
    """What is for sale."""


class Spawns(Model):
    """After each round, a d6 for each edge section, den and zone may bring a unit on."""

    side: Name
    """The wild side that they join."""
    piece: Name
    """What a unit is made of."""
    count: int | None = Field(default=None, ge=1, le=MOST_PIECES)
    """How many are in a unit."""
    share: float = Field(default=0.1, gt=0, le=1)
    """With no `count`, what a unit costs as a share of the scenario's points."""
    sections: bool = True
    """Whether each section of the board's edge has a die."""
    dens: list[tuple[float, float]] = Field(default=[], max_length=20)
    """More places that have a die, each as `[x, y]`."""
    needed: int = Field(default=6, ge=1, le=6)
    """The least roll that brings a unit."""
    clearance: float = Field(default=3, ge=0, le=24)
    """How far from every other piece a unit arrives."""
    rule: Title = "spawns"
    """What the log calls the rule for a unit that has no room."""

    def unit_size(self, points: int, each: int) -> int:
        """The number whose cost comes closest to the share. Of two as close, the greater."""
        closest = int(points * self.share / max(each, 1) + 0.5)
        return self.count or max(1, min(closest, MOST_PIECES))


class Creatures(Model):
    """After each round, every wild piece hunts. Any wild side has this block."""

    act_on_arrival: bool = True
    """Whether they act in the round that they arrive."""


class Bodies(Model):
    """Each piece of a side that falls leaves an item, which costs an action to pick up."""

    source: Name
    """The side whose pieces leave one."""
    name: Name = "body"
    """The item's name in files and events."""
    title: Title = "Body"
    """What players call it."""
    carry_limit: Count = 0
    """The most that one piece may hold. 0 is no limit."""


class MostItems(Model):
    """After the last round, the side that holds the most items wins."""

    item: Name = "body"
    """The `name` of the `bodies`."""
    rounds: int = Field(ge=1, le=100)
    """How long the game lasts."""


class Site(Model):
    """A place to hold."""

    title: Title = ""
    """What players call it."""
    at: tuple[float, float] | None = None
    """Its centre, as `[x, y]` from 0 at the top left. If left out, the middle, rounded down."""
    radius: float = Field(default=2, gt=0, le=50)
    """A piece counts if its square, or the centre of its base, is this near."""
    worth: int = Field(default=1, ge=1, le=100)
    """What it scores in a round."""


class Objectives(Model):
    """Sides score for the sites that they hold as a round ends. The higher score wins."""

    sites: dict[Name, Site] = Field(min_length=1, max_length=12)
    """The places to hold."""
    rounds: int = Field(ge=1, le=100)
    """How long the game lasts. Equal scores are then a draw."""
    first: int = Field(default=1, ge=1, le=100)
    """The first round that scores."""
    target: int | None = Field(default=None, ge=1, le=100_000)
    """A side that leads with this score wins at once."""
    alone: bool = False
    """Whether any enemy there denies a site. If not, the side with the most pieces holds it."""


class Reinforcement(Model):
    """More pieces enter a side's starting area, whatever the scenario's `points`."""

    side: Name
    """The side that they join."""
    force: list[Name] = Field(min_length=1, max_length=MOST_PIECES)
    """The figures or pieces that arrive each time."""
    round: int = Field(ge=2, le=100)
    """They first arrive just before this round."""
    times: int = Field(default=1, ge=1, le=100)
    """How many times they arrive."""
    every: int = Field(default=1, ge=1, le=100)
    """The rounds from one arrival to the next."""
    leeway: Count = 0
    """How far outside the starting area they may be placed."""

    def rounds(self) -> range:
        return range(self.round, self.round + self.times * self.every, self.every)


class Survival(Model):
    """A side wins by outlasting the waves, and loses with its last piece."""

    side: Name
    """The side that faces the waves."""


class LastStanding(Model):
    """The last side standing wins. This is the goal if there is no other."""

    rounds: Rounds | None = None
    """After this round, the side that has knocked out the most points wins."""


class Stalemate(Model):
    """Calls a game off. It applies by itself where nothing else limits the game."""

    quiet_rounds: Rounds = 30
    """After this many rounds in a row with no damage by an enemy."""
    rounds: Rounds = 200
    """After this many rounds in all."""
