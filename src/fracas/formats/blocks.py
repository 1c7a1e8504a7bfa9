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
    title: Title = ""
    goal: Prose = ""
    wild: bool = False
    actions: int | None = Field(default=None, ge=1, le=MOST_PIECES)
    force: list[Name] = Field(default=[], max_length=MOST_PIECES)
    feats: list[Title] = Field(default=[], max_length=MOST_PIECES)
    equipment: list[Name] = Field(default=[], max_length=20)
    grenades: Count = 0


class Deployment(Model):
    first: Name | None = None
    picks: Name | None = None
    alternate: bool = False


class WaveRules(Model):
    """What the log calls the rules that it may cite."""

    placement: Title = "placement"
    withdrawal: Title = "withdrawal"


class Waves(Model):
    side: Name
    add: dict[Name, dict[Name, Count]] = Field(min_length=1, max_length=MOST_WAVES)
    first: int = Field(default=1, ge=1)
    last: int | None = Field(default=None, ge=1, le=MOST_WAVES)
    leeway: dict[Name, Count] = {}
    withdraw_after: Rounds = 15
    stalemate_after: Rounds = 100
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
    side: Name
    heal: Count = 0
    free_moves: int = Field(default=0, ge=0, le=20)


class Loot(Model):
    side: Name
    source: Name
    name: Name = "loot"
    title: Title = "Loot"
    needed: int = Field(default=1, ge=1, le=6)
    dropped: bool = False


class Ware(Model):
    title: Title = ""
    help: Prose = ""
    cost: int = Field(ge=1, le=100)
    weapon: Name | None = None
    grenades: Count = 0
    heal: Count = 0
    any_turn: bool = False

    @model_validator(mode="after")
    def _gives_one_thing(self) -> Self:
        if [bool(self.weapon), bool(self.grenades), bool(self.heal)].count(True) != 1:
            raise ValueError("give exactly one of weapon, grenades and heal")
        return self


class Shop(Model):
    side: Name
    wares: dict[Name, Ware] = Field(max_length=40)


class Spawns(Model):
    side: Name
    piece: Name
    count: int | None = Field(default=None, ge=1, le=MOST_PIECES)
    share: float = Field(default=0.1, gt=0, le=1)
    """With no `count`, what a unit costs as a share of the scenario's points."""
    sections: bool = True
    dens: list[tuple[float, float]] = Field(default=[], max_length=20)
    needed: int = Field(default=6, ge=1, le=6)
    clearance: float = Field(default=3, ge=0, le=24)
    rule: Title = "spawns"

    def unit_size(self, points: int, each: int) -> int:
        """The number whose cost comes closest to the share. Of two as close, the greater."""
        closest = int(points * self.share / max(each, 1) + 0.5)
        return self.count or max(1, min(closest, MOST_PIECES))


class Creatures(Model):
    act_on_arrival: bool = True


class Bodies(Model):
    source: Name
    name: Name = "body"
    title: Title = "Body"
    carry_limit: Count = 0


class MostItems(Model):
    item: Name = "body"
    rounds: int = Field(ge=1, le=100)


class Survival(Model):
    side: Name


class LastStanding(Model):
    rounds: Rounds | None = None


class Stalemate(Model):
    quiet_rounds: Rounds = 30
    rounds: Rounds = 200
