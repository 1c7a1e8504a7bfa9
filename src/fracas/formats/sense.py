"""Faults of sense: a scenario that loads, but cannot play as its author means it to."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from fracas.core.battle import Battle
from fracas.core.errors import unknown
from fracas.core.places import Places
from fracas.core.referee import Referee
from fracas.core.rng import seeded
from fracas.core.setup import Setup
from fracas.formats.assembly import assemble
from fracas.formats.blocks import GRENADES
from fracas.formats.reachability import can_reach
from fracas.formats.scenario import Scenario
from fracas.scenario.deployment import Deployment
from fracas.scenario.objectives import Site, objectives_of


def faults_of_sense(scenario: Scenario) -> Iterator[str]:
    """Each is a dotted path, a colon and the cause."""
    yield from _timing(scenario)
    yield from _supply(scenario)
    setup = assemble(scenario)
    yield from _waves(scenario, setup)
    yield from _sites(setup)


def _timing(scenario: Scenario) -> Iterator[str]:
    last = scenario.last_round()
    if last and scenario.stalemate and scenario.stalemate.rounds < last:
        yield f"stalemate.rounds: the game is called off before round {last} can decide it"
    for number, group in enumerate(scenario.reinforcements, 1):
        if last and group.round > last:
            yield f"reinforcements.{number}.round: they never arrive: the last round is {last}"
    if last and (goal := scenario.objectives):
        most = (last - goal.first + 1) * sum(site.worth for site in goal.sites.values())
        if most <= 0:
            yield f"objectives.first: nobody can score: the last round is {last}"
        elif (goal.target or 0) > most:
            yield f"objectives.target: nobody can reach {goal.target}: the most to be had is {most}"


def _supply(scenario: Scenario) -> Iterator[str]:
    fielded = [*scenario.players(), *([scenario.spawns.side] if scenario.spawns else [])]
    for key, block in (("bodies", scenario.bodies), ("loot", scenario.loot)):
        if block and block.source not in fielded:
            yield f"{key}.source: nobody can get any: no [spawns] bring on {block.source}"
    if spawns := scenario.spawns:
        has_zones = scenario.zones and scenario.zones.each
        if not (spawns.sections or spawns.dens or has_zones):
            yield "spawns.sections: nothing can arrive: there are no sections, dens or zones"


def _empty_board(setup: Setup) -> Battle:
    return Referee(setup, seeded(0), False, False).battle


def _waves(scenario: Scenario, setup: Setup) -> Iterator[str]:
    """Waves only grow, so the additions are packed in one after another."""
    if not (waves := scenario.waves):
        return
    names = dict.fromkeys(name for added in waves.add.values() for name in added)
    for name in [name for name in waves.leeway if name not in names]:
        yield f"waves.leeway: {unknown('piece', name, names)}"
    side = list(scenario.sides).index(waves.side)
    for area, area_name in enumerate(setup.area_names()):
        board, placed = _empty_board(setup), Counter[str]()
        board.sides[side].area = area
        for number, total in enumerate(waves.totals(), 1):
            wave = Counter({name: count for name, count in total.items() if name != GRENADES})
            for name in sorted((wave - placed).elements(), key=lambda n: waves.leeway.get(n, 0)):
                piece = board.muster(setup.profiles[setup.profile_names.index(name)], side)
                places = board.entry_places(piece, waves.leeway.get(name, 0))
                if places.is_empty():
                    yield (
                        f"waves.add.{number}: wave {number} cannot fit the {area_name} starting "
                        f"area, which is full after {placed.total()} of its {wave.total()} pieces"
                    )
                    return
                board.enter(piece, _best_place(board, places, waves.leeway.get(name, 0)))
                placed[name] += 1


def _best_place(board: Battle, places: Places, leeway: int) -> int:
    """A piece with leeway leaves the area itself to those that have none."""
    if leeway:
        inside = board.entry_places(board.pieces[len(board.pieces) - 1], 0)
        for index in range(places.size()):
            if not inside.has(places.at(index)):
                return places.at(index)
    return places.at(0)


def _sites(setup: Setup) -> Iterator[str]:
    goal = objectives_of(setup)
    for site in goal.sites if goal else []:
        smallest = min(setup.profiles, key=lambda profile: getattr(profile, "radius", 0))
        nearest = _empty_board(setup).unit_places(smallest, 0, 1, site.at, 0)
        if not (len(nearest) and setup.is_within(nearest[0], site.at, site.radius)):
            yield f"objectives.sites.{site.name}: nobody can hold it: it is all blocking terrain"
        elif cut_off := next(_cut_off_from(site, setup), None):
            yield f"objectives.sites.{site.name}: {cut_off} without destroying terrain"


def _cut_off_from(site: Site, setup: Setup) -> Iterator[str]:
    for start in [block for block in setup.blocks if isinstance(block, Deployment)]:
        for side, (area, name) in product(setup.players, enumerate(setup.area_names())):
            board = _empty_board(setup)
            board.sides[side].area = area
            if not can_reach(board, side, list(start.forces[side].profiles), site):
                yield f"{setup.factions[side].name} cannot get there from the {name} starting area"
