"""From a resolved scenario to the parts of a setup that only the open table has."""

from fracas.core.scenery import Scenery
from fracas.core.sides import Faction
from fracas.formats import table
from fracas.formats.checking import snake
from fracas.formats.scenario import Scenario
from fracas.scenario.terrain import TerrainPlacing, ZonePlacing
from fracas.table.battle import TableBattle
from fracas.table.geometry import BDD
from fracas.table.setup import TableSetup
from fracas.tracker.setups import TrackedTableSetup


def table_setup(scenario: Scenario, board: table.Table, factions: list[Faction]) -> TableSetup:
    sort = TrackedTableSetup if scenario.tracker else TableSetup
    setup = sort(factions, board.model_dump(mode="json"))
    for name, piece in scenario.pieces.items():
        setup.add_card(name, piece.model_dump())
    for name, weapon in scenario.gear.items():
        setup.add_gear(name, weapon.model_dump())
    return setup


def add_armies(scenario: Scenario, setup: TableSetup) -> dict[str, list[str]]:
    """Make each army's cards, and return the names of each side's pieces."""
    forces = {}
    for side, army in scenario.armies.items():
        names = []
        for troop in army.pieces:
            name = str(snake(f"{side} {troop.name}"))
            while name in setup.profile_names:
                name += "_b"
            names.append(setup.add_card(name, troop.model_dump()).name)
        forces[side] = [names[index] for index in army.fielded(scenario.points)]
    return forces


def add_placing(scenario: Scenario, setup: TableSetup) -> None:
    if placing := scenario.terrain:
        kit: list[Scenery] = []
        for name, terrain in placing.kit.items():
            data = terrain.model_dump() | {"name": terrain.name or name.replace("_", " ").title()}
            kit.append(setup.add_shape(name, data, spawn_zone=False))
        setup.add_block(TerrainPlacing(setup, kit, placing.each, setup.length(placing.apart)))
    if zones := scenario.zones:
        zone = setup.add_shape("zones.zone", zones.octagon().model_dump(), spawn_zone=True)
        spacing = round(int(min(setup.width, setup.depth)) * zones.spacing)
        block = ZonePlacing(setup, zone, zones.each, setup.length(zones.apart), spacing, zones.rule)
        if (fit := block.most_that_fit(TableBattle(setup))) < block.count:
            raise ValueError(
                f"table: too small for its zones. Only {fit} of the {block.count} fit between the "
                f"deployment zones, {spacing / BDD:g} BDD from one another"
            )
        setup.add_block(block)
