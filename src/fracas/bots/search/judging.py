"""How well a side stands, by the goals of its scenario."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.pieces import NOBODY, Piece
from fracas.core.places import x_of, y_of
from fracas.scenario.bodies import Bodies
from fracas.scenario.goals import MostItems
from fracas.scenario.objectives import Objectives, objectives_of
from fracas.scenario.recovery import Recovery
from fracas.scenario.shop import Shop
from fracas.scenario.waves import waves_of

# What things are worth
POINT: Final = 10
"""Of a force."""
LOOT: Final = 45
GRENADE: Final = 90
PRIZE: Final = 1000
"""An item that counts toward victory, or a round's score from the best objective."""
VICTORY: Final = 600
"""On top of the lead that won. More would drown the differences between plans in noise."""

# Shares
ALL: Final = 100
ALIVE: Final = 30
"""Of a piece's worth, what it keeps however badly it is hurt."""
EXPENDABLE: Final = 25
"""What a wave that is not the last counts for. It matters only for the harm that it can do."""
SERVICE: Final = 35
"""Where prizes decide the game, what a force counts for in each round that it has left."""
LOOSE: Final = 85
ON_THE_HOOF: Final = 30
"""An item that nobody holds, and a creature that would leave one."""
RISK: Final = 20
"""Of losing an item in a round, shared out over the wounds that its carrier has left."""

MOST_ROUNDS: Final = 6
NEAR_FUTURE: Final = 3
"""The rounds to come that count for a force's service, and for risks and claims."""
STRIDE: Final = 6.0
"""A piece this far from a prize has a quarter of the claim to it."""
UNCLAIMED: Final = 200
"""The claim that nobody has, so that being nearer pays even with no rival about."""


@final
class Judge:
    """Made at the position that the tries start from, so that it weighs them all alike."""

    def __init__(self, battle: Battle, side: i64) -> None:
        setup = battle.setup
        self.side: Final = side
        self.stride: Final = setup.length(STRIDE)
        self.shares: Final = vec[i64]([0 if one.wild else ALL for one in setup.factions])
        """How much each side's force counts."""
        self.objectives: Final = objectives_of(setup)
        self.most_items: MostItems | None = None
        self.waves: Final = waves_of(setup)
        self.recovery: Recovery | None = None
        self.bodies: Bodies | None = None
        self.prices: Final[dict[str, int]] = {}
        self._read_blocks(battle)
        self._weigh_forces(battle)

    def _read_blocks(self, battle: Battle) -> None:
        for block in battle.setup.blocks:
            if isinstance(block, MostItems):
                self.most_items = block
            elif isinstance(block, Recovery):
                self.recovery = block
            elif isinstance(block, Bodies):
                self.bodies = block
            elif isinstance(block, Shop):
                self.prices.update({ware.weapon: int(ware.cost) for ware in block.wares})

    def _weigh_forces(self, battle: Battle) -> None:
        waves, most_items, objectives = self.waves, self.most_items, self.objectives
        last: i64 = 0
        if most_items is not None:
            last = most_items.rounds
        if objectives is not None:
            last = max(last, objectives.rounds)
        if last:
            for player in battle.setup.players:
                self.shares[player] = max(min(last - battle.round, MOST_ROUNDS), 0) * SERVICE
        if waves is not None and battle.counters[waves.number] < len(waves.waves):
            self.shares[waves.side] = self.shares[waves.side] * EXPENDABLE // ALL
        else:
            self.recovery = None

    def is_settled(self, battle: Battle) -> bool:
        """Whether the fight that the plans are for is over."""
        waves = self.waves
        return battle.over or (waves is not None and not battle.counters[waves.fighting])

    def lead(self, battle: Battle) -> i64:
        """Over its rivals, of whom the strongest counts most."""
        standings = self._forces(battle)
        if self.most_items is not None:
            self._add_items(battle, self.most_items, standings)
        if self.objectives is not None:
            self._add_sites(battle, self.objectives, standings)
        if battle.winner != NOBODY:
            standings[battle.winner] += VICTORY
        rivals = [int(standings[side]) for side in battle.setup.players if side != self.side]
        if not rivals:
            return standings[self.side]
        return standings[self.side] - (max(rivals) + sum(rivals) // len(rivals)) // 2

    def gain(self, battle: Battle, piece: Piece, damage: i64) -> i64:
        """Roughly what damage to a piece would add to the lead."""
        loss = self._worth(battle, piece, 0) - self._worth(battle, piece, damage)
        loss = loss * self.shares[piece.owner] // ALL
        return -loss if piece.owner == self.side else loss // max(len(battle.setup.players) - 1, 1)

    def _worth(self, battle: Battle, piece: Piece, damage: i64) -> i64:
        """Wounds that will heal when the wave ends do not count."""
        health, left = piece.profile.health, piece.health_left() - damage
        if left <= 0:
            return 0
        recovery = self.recovery
        if recovery is not None and piece.owner == recovery.side and not self.is_settled(battle):
            left = min(left + recovery.heal, health)
        share = ALIVE + (ALL - ALIVE) * left // health
        return max(piece.profile.points, health) * POINT * share // ALL

    def _forces(self, battle: Battle) -> vec[i64]:
        forces = vec[i64]([side.loot * LOOT + side.grenades * GRENADE for side in battle.sides])
        for piece in battle.pieces:
            if not piece.removed:
                forces[piece.owner] += self._worth(battle, piece, 0)
        for item in battle.items:
            if item.holder != NOBODY and item.kind in self.prices:
                forces[battle.pieces[item.holder].owner] += self.prices[item.kind] * LOOT
        for side in range(len(forces)):
            forces[side] = forces[side] * self.shares[side] // ALL
        return forces

    def _add_items(self, battle: Battle, goal: MostItems, standings: vec[i64]) -> None:
        left, bodies = _rounds_left(battle, goal.rounds), self.bodies
        for item in battle.items:
            if item.kind != goal.kind:
                continue
            if item.holder != NOBODY:
                holder = battle.pieces[item.holder]
                risk = RISK * left // (1 + holder.health_left())
                standings[holder.owner] += PRIZE * (ALL - risk) // ALL
            elif left:
                self._share_out(battle, item.at, PRIZE * LOOSE // ALL, standings)
        if left > 1 and bodies is not None and bodies.kind.name == goal.kind:
            for piece in battle.standing(bodies.source):
                self._share_out(battle, piece.at, PRIZE * ON_THE_HOOF // ALL, standings)

    def _add_sites(self, battle: Battle, goal: Objectives, standings: vec[i64]) -> None:
        best: i64 = 1
        for site in goal.sites:
            best = max(best, site.worth)
        for side in battle.setup.players:
            standings[side] += goal.score(battle, side) * PRIZE // best
        left = _rounds_left(battle, goal.rounds)
        for site in goal.sites:
            self._share_out(battle, site.at, PRIZE * site.worth * left // best, standings)

    def _share_out(self, battle: Battle, place: i64, worth: i64, standings: vec[i64]) -> None:
        """Each piece has a claim to what is at a place, which falls off fast with distance."""
        claims = vec[i64]([0] * len(standings))
        total: i64 = UNCLAIMED
        near = self.stride * self.stride
        for piece in battle.pieces:
            if piece.is_standing() and not piece.wild:
                across, down = x_of(piece.at) - x_of(place), y_of(piece.at) - y_of(place)
                nearness = ALL * near // (near + across * across + down * down)
                claims[piece.owner] += nearness * nearness
                total += nearness * nearness
        for side in range(len(claims)):
            standings[side] += worth * claims[side] // total


def _rounds_left(battle: Battle, last: i64) -> i64:
    """Counting this one, and only as far as the near future."""
    return i64(0) if battle.over else max(min(last + 1 - battle.round, NEAR_FUTURE), 0)
