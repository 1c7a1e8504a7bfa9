"""From a resolved scenario to the engine's objects."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate

from fracas.core.blocks import Block
from fracas.core.errors import BadInput, unknown
from fracas.core.pieces import NOBODY, Profile
from fracas.core.places import NOWHERE, place_at, x_of, y_of
from fracas.core.setup import Setup
from fracas.core.sides import Faction
from fracas.formats import blocks, feats, grid, table_assembly
from fracas.formats.resolving import ScenarioFile
from fracas.formats.scenario import Scenario
from fracas.grid.maps import GridMap
from fracas.grid.outfitting import Outfitting
from fracas.grid.setup import GridSetup
from fracas.scenario import (
    bodies,
    creatures,
    deployment,
    goals,
    loot,
    objectives,
    recovery,
    reinforcements,
    shop,
    spawns,
    waves,
)
from fracas.tracker.setups import TrackedGridSetup


def load_setup(
    scenario: str | os.PathLike[str],
    settings: Mapping[str, object] | None = None,
    trusted: bool = True,
    tracker: bool = False,
) -> Setup:
    resolved = ScenarioFile(scenario, trusted).resolve(settings)
    return assemble(resolved.model_copy(update={"tracker": tracker}))


def assemble(scenario: Scenario) -> Setup:
    """Games of the same scenario share one setup, and so its tables of routes and sight."""
    return _assemble(scenario.model_dump_json())


@lru_cache(maxsize=16)
def _assemble(resolved: str) -> Setup:
    scenario = Scenario.model_validate_json(resolved)
    try:
        setup = _setup(scenario)
    except ValueError as error:
        raise BadInput(f"{scenario.id}: {error}") from None
    setup.document = scenario.model_dump(mode="json")
    setup.settings = setup.document["chosen"]
    setup.holds_turns = scenario.holds_turns or scenario.tracker
    return setup


def _setup(scenario: Scenario) -> Setup:
    factions = [
        Faction(name, side.title, side.goal, side.wild) for name, side in scenario.sides.items()
    ]
    forces = {name: side.force for name, side in scenario.sides.items()}
    setup: Setup
    if scenario.table:
        setup = table = table_assembly.table_setup(scenario, scenario.table, factions)
        forces |= table_assembly.add_armies(scenario, table)
        table_assembly.add_placing(scenario, table)
    else:
        assert scenario.map
        setup = _grid_setup(scenario, scenario.map, factions)
    for block in _blocks(scenario, setup, forces):
        setup.add_block(block)
    fielded = Counter(name for force in forces.values() for name in force)
    for group in scenario.reinforcements:
        fielded.update(group.force * group.times)
    at_once = fielded.copy()
    if scenario.tracker and scenario.waves:
        _reuse_miniatures(scenario.waves, [p for p in setup.profiles if p.name not in fielded])
    each_wave = scenario.waves.totals() if scenario.waves else []
    at_once.update(each_wave[-1] if each_wave else {})
    for wave in each_wave:
        fielded.update(wave)
    spawned = scenario.spawns.piece if scenario.spawns else None
    for profile in setup.profiles:
        profile.unique = fielded[profile.name] <= 1 and profile.name != spawned
        profile.alone = at_once[profile.name] <= 1 and profile.name != spawned
    return setup


def _reuse_miniatures(block: blocks.Waves, profiles: list[Profile]) -> None:
    """At a real table each wave is the last one's miniatures, so it is numbered from 1 again."""
    played = block.totals()[block.first - 1 :]
    for profile in profiles:
        profile.reused_after = list(accumulate(wave.get(profile.name, 0) for wave in played))


def _grid_setup(scenario: Scenario, grid_map: grid.Map, factions: list[Faction]) -> Setup:
    by_points = max((scenario.points or 0) // feats.POINTS_PER_ACTION, 1)
    actions = [side.actions or by_points for side in scenario.sides.values()]
    sort = TrackedGridSetup if scenario.tracker else GridSetup
    setup = sort(factions, actions, GridMap(grid_map.model_dump(mode="json")))
    for name, figure in scenario.figures.items():
        setup.add_figure(name, figure.model_dump())
    for name, weapon in scenario.weapons.items():
        setup.add_weapon(name, weapon.model_dump())
    setup.has_objects = scenario.objects
    for index, side in enumerate(scenario.sides.values()):
        for (figure_name, copy), taken in feats.assignments(side).items():
            setup.assigned_feats[index, figure_name, copy] = taken
    return setup


def _blocks(scenario: Scenario, setup: Setup, forces: dict[str, list[str]]) -> Iterator[Block]:
    """In the order that they hear of things: a lost game ends before a beaten wave does."""
    sides: dict[str | None, int] = {name: index for index, name in enumerate(scenario.sides)}
    sides[None] = NOBODY
    if start := scenario.deployment:
        equipped = [
            deployment.Force(_profiles(setup, forces[name]), side.equipment, side.grenades)
            for name, side in scenario.sides.items()
        ]
        first = start.first or (scenario.waves.side if scenario.waves else None)
        yield deployment.Deployment(
            setup, equipped, sides[first], sides[start.picks], start.alternate
        )
    if scenario.choose_feats:
        budgets = [feats.budget(scenario, name) for name in scenario.sides]
        yield Outfitting(setup, budgets, sides[scenario.waves.side if scenario.waves else None])
    if scenario.survival and scenario.waves:
        yield goals.Survival(sides[scenario.survival.side], sides[scenario.waves.side])
    if scenario.waves:
        yield _waves(scenario.waves, setup, sides[scenario.waves.side])
    else:
        yield deployment.OpenFight(setup)
        has_goal = scenario.most_items or scenario.objectives
        if scenario.last_standing or (len(setup.players) > 1 and not has_goal):
            yield goals.LastStanding((scenario.last_standing or blocks.LastStanding()).rounds or 0)
    yield from _supplies(scenario, setup, sides)
    yield from _wildlife(scenario, setup, sides)
    if goal := scenario.most_items:
        yield goals.MostItems(setup, goal.item, goal.rounds)
    if scenario.objectives:
        yield _objectives(scenario.objectives, setup)
    yield from _reinforcements(scenario, setup, sides)
    has_own_limit = scenario.waves or scenario.last_round()
    if limit := scenario.stalemate or (None if has_own_limit else blocks.Stalemate()):
        yield goals.Stalemate(limit.quiet_rounds, limit.rounds)


def _supplies(scenario: Scenario, setup: Setup, sides: dict[str | None, int]) -> Iterator[Block]:
    if rest := scenario.recovery:
        yield recovery.Recovery(setup, sides[rest.side], rest.heal, rest.free_moves)
    if spoils := scenario.loot:
        side, source = sides[spoils.side], sides[spoils.source]
        yield loot.Loot(
            setup, side, source, spoils.name, spoils.title, spoils.needed, spoils.dropped
        )
    if scenario.shop:
        wares = [_ware(what, ware, scenario) for what, ware in scenario.shop.wares.items()]
        yield shop.Shop(setup, sides[scenario.shop.side], wares)


def _wildlife(scenario: Scenario, setup: Setup, sides: dict[str | None, int]) -> Iterator[Block]:
    if scenario.spawns:
        yield _spawns(scenario.spawns, setup, sides[scenario.spawns.side], scenario.points or 0)
    if len(setup.players) < len(setup.factions):
        yield creatures.Creatures(setup, (scenario.creatures or blocks.Creatures()).act_on_arrival)
    if left := scenario.bodies:
        yield bodies.Bodies(setup, sides[left.source], left.name, left.title, left.carry_limit)


def _spawns(block: blocks.Spawns, setup: Setup, side: int, points: int) -> Block:
    (profile,) = _profiles(setup, [block.piece])
    fixed = spawns.section_centres(setup) if block.sections else []
    for number, (x, y) in enumerate(block.dens, 1):
        fixed.append(setup.place_of(x, y))
        if fixed[-1] == NOWHERE:
            raise ValueError(f"spawns.dens.{number}: [{x:g}, {y:g}] is no place on the board")
    count, clearance = block.unit_size(points, profile.points), setup.length(block.clearance)
    return spawns.Spawns(setup, side, profile, count, fixed, block.needed, clearance, block.rule)


def _objectives(block: blocks.Objectives, setup: Setup) -> Block:
    middle = place_at(x_of(setup.far_corner()) // 2, y_of(setup.far_corner()) // 2)
    sites = []
    for name, site in block.sites.items():
        at = setup.place_of(*site.at) if site.at else middle
        if at == NOWHERE:
            raise ValueError(f"objectives.sites.{name}.at: that is no place on the board")
        sites.append(objectives.Site(name, site.title, at, setup.length(site.radius), site.worth))
    return objectives.Objectives(
        setup, sites, block.first, block.rounds, block.target or 0, block.alone
    )


def _reinforcements(
    scenario: Scenario, setup: Setup, sides: dict[str | None, int]
) -> Iterator[Block]:
    for number, group in enumerate(scenario.reinforcements, 1):
        force = deployment.Force(
            _profiles(setup, group.force), scenario.sides[group.side].equipment, 0
        )
        rounds = [round for round in group.rounds() if round <= (scenario.last_round() or round)]
        yield reinforcements.Reinforcements(
            setup, f"reinforcements.{number}", sides[group.side], force, rounds, group.leeway
        )


def _profiles(setup: Setup, names: list[str]) -> list[Profile]:
    for name in names:
        if name not in setup.profile_names:
            raise ValueError(unknown("figure", name, setup.profile_names))
    return [setup.profiles[setup.profile_names.index(name)] for name in names]


def _waves(block: blocks.Waves, setup: Setup, side: int) -> Block:
    forces = []
    for total in block.totals():
        grenades = total.pop(blocks.GRENADES, 0)
        forces.append(waves.Wave(_profiles(setup, list(Counter(total).elements())), grenades))
    return waves.Waves(
        setup,
        side,
        forces,
        block.first,
        block.leeway,
        block.withdraw_after,
        block.stalemate_after,
        block.rules.model_dump(),
    )


def _ware(what: str, ware: blocks.Ware, scenario: Scenario) -> shop.Ware:
    weapon = scenario.weapons.get(ware.weapon or "")
    return shop.Ware(
        what,
        ware.title or (weapon.title if weapon else what.replace("_", " ").capitalize()),
        ware.help or (weapon.help if weapon else ""),
        ware.cost,
        ware.weapon or "",
        ware.grenades,
        ware.heal,
        ware.any_turn,
    )
