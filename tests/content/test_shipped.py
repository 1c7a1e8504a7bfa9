import pytest

from fracas.core.places import place_at
from fracas.formats import content
from fracas.formats.checking import checked
from fracas.formats.grid import Figure, Map
from fracas.grid.ground import WALK
from fracas.grid.maps import GridMap

DELTA = ["baird", "anya", "marcus", "dom", "cole"]
LOCUSTS = {
    "drone": (34, 6),
    "mauler": (52, 0),
    "kantus": (70, 6),
    "skorge": (93, 6),
    "raam": (151, 8),
}
# Up to so many points: the bounds of clicks, and of the first speed, attack, defense and damage.
BOUNDS = {
    40: [(4, 5), (6, 8), (8, 10), (15, 17), (1, 2)],
    58: [(4, 6), (6, 9), (9, 10), (16, 17), (1, 3)],
    77: [(5, 7), (7, 9), (9, 11), (16, 17), (2, 3)],
    101: [(6, 7), (6, 10), (9, 11), (16, 18), (2, 3)],
    130: [(6, 8), (7, 11), (10, 11), (17, 18), (2, 4)],
    165: [(7, 9), (8, 12), (10, 11), (17, 18), (3, 4)],
}


def shipped(model, name):
    return checked(model, content.read(content.locate(model.__name__.lower(), name, None)), name)


@pytest.mark.parametrize("name", [*DELTA, *LOCUSTS])
def test_a_stand_in_is_like_real_figures_of_its_cost(name):
    figure = shipped(Figure, name)
    first = figure.dial[0]
    values = [len(figure.dial), first.speed, first.attack, first.defense, first.damage]
    bounds = BOUNDS[min(points for points in BOUNDS if points >= figure.points)]
    assert figure.stand_in
    assert all(low <= value <= high for value, (low, high) in zip(values, bounds, strict=True))


@pytest.mark.parametrize("name", LOCUSTS)
def test_h3_locusts_keep_their_points_and_range(name):
    figure = shipped(Figure, name)
    assert (figure.points, figure.range) == LOCUSTS[name]
    assert (figure.team, figure.grenades) == ("locust_horde", 0)
    assert {"drone": {"frag"}, "kantus": {"ink"}}.get(name, set()) <= set(figure.throws)


def test_delta_needs_the_shop():
    squad = [shipped(Figure, name) for name in DELTA]
    clicks = [click for figure in squad for click in figure.dial]
    assert all(85 <= f.points <= 130 and 5 <= f.range <= 8 for f in squad)
    assert all(f.team == "cog" and "frag" in f.throws for f in squad)
    assert sum(figure.grenades for figure in squad) == 2
    assert 2 * sum(click.damage <= 2 for click in clicks) > len(clicks)
    assert not any({"support", "regeneration"} & set(click.powers) for click in clicks)


@pytest.mark.parametrize("name", content.shipped("map"))
def test_h17_delta_can_walk_wherever_a_locust_can_stand(name):
    document = shipped(Map, name).model_dump(mode="json")
    terrain = GridMap(document).terrain
    rows = enumerate(document["map"])
    free = {place_at(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol != "#"}
    reached, frontier = {min(free)}, [min(free)]
    while frontier:
        found = set(terrain.routes(WALK).reach(frontier.pop(), 1, terrain.no_squares()).listed())
        frontier += found - reached
        reached |= found
    assert reached == free
