from itertools import combinations
from statistics import fmean

import pytest
from support.table import BLADE, GUN, blue, box, red, table

import fracas
from fracas.formats import content
from fracas.formats.assembly import load_setup
from fracas.formats.checking import checked
from fracas.formats.resolving import read_content
from fracas.formats.table import Army, Piece

REFERENCE = {"name": "Rifleman", "wounds": 3, "weapons": [GUN, BLADE]}
ARMY_FILE = """
name = "Mine"
[[pieces]]
name = "Rifleman"
count = 2
wounds = 3
traits = ["Scout"]
weapons = [{ range = 6, dice = 2, traits = ["Blast (3)"] }]
"""


def price(**changes):
    return checked(Piece, REFERENCE | changes, "").points


def army(name):
    return checked(Army, read_content("army", name, None), name)


def fielded(**settings):
    game = fracas.new_game("hunt", 1, settings | {"terrain_each": 0, "zones.each": 0})
    return [piece for piece in game.pieces.values() if piece.side == "red"]


def test_t3_the_reference_piece_costs_50():
    assert price(move=3, skill=4, armour=4) == 50


@pytest.mark.parametrize(
    "better",
    [
        {"move": 4},
        {"skill": 3},
        {"armour": 3},
        {"wounds": 4},
        {"traits": ["flying"]},
        {"weapons": [GUN | {"range": 9}, BLADE]},
        {"weapons": [GUN | {"pierce": 1}, BLADE]},
        {"weapons": [GUN, BLADE | {"dice": 3}]},
        {"weapons": [GUN | {"traits": ["deadly(2)"]}, BLADE]},
    ],
)
def test_t4_every_improvement_costs_more(better):
    assert price(**better) > 50


@pytest.mark.parametrize("name", content.shipped("army"))
def test_t4_a_shipped_army_has_8_to_12_pieces_all_priced_by_the_formula(name):
    written = content.read(content.locate("army", name, None))
    assert not any("points" in troop for troop in written["pieces"])
    assert 8 <= len(fielded(red_army=name)) == sum(troop.count for troop in army(name).pieces) <= 12
    assert 485 <= army(name).cost() <= 500


def test_t4_any_two_armies_differ_by_a_third_in_mean_move_range_or_wounds():
    def means(name):
        troops = [troop for troop in army(name).pieces for _ in range(troop.count)]
        rows = [(one.move, max(w.range for w in one.weapons), one.wounds) for one in troops]
        return [fmean(column) for column in zip(*rows, strict=True)]

    assert len(content.shipped("army")) == 4
    for one, other in combinations(map(means, content.shipped("army")), 2):
        assert any(min(a, b) <= max(a, b) * 2 / 3 for a, b in zip(one, other, strict=True))


def test_a_shipped_army_is_cut_or_repeated_in_list_order():
    whole = [piece.name for piece in fielded()]
    assert [piece.name for piece in fielded(points=120)] == whole[:2]
    assert [piece.name for piece in fielded(points=1000)] == whole * 2
    assert 4900 < sum(piece.points for piece in fielded(points=5000)) <= 5000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_army_file_is_played_as_written(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes(ARMY_FILE.replace("\n", "\r\n").encode(encoding))
    assert [piece.id for piece in fielded(red_army=path)] == ["red_rifleman-1", "red_rifleman-2"]


def test_an_untrusted_army_may_be_a_document_but_not_a_file(tmp_path):
    (tmp_path / "mine.toml").write_text(ARMY_FILE)
    twins = {"pieces": [REFERENCE, REFERENCE | {"move": 5}]}
    assert len(load_setup("hunt", {"red_army": twins}, trusted=False).document["armies"]) == 2
    assert len({piece.id for piece in fielded(red_army=twins)}) == 2
    with pytest.raises(fracas.BadInput, match="unknown army"):
        load_setup("hunt", {"red_army": str(tmp_path / "mine.toml")}, trusted=False)


def troop(**changes):
    return {"red_army": {"name": "Mine", "pieces": [REFERENCE | changes]}}


ARROW = {"points": [[0, 0], [4, 2], [0, 4], [1, 2]], "kinds": ["cover"]}
STAR = {"points": [[0, 3], [6, 3], [1, 6], [3, 0], [5, 6]], "kinds": ["cover"]}
FLAT = {"points": [[0, 0], [1, 1], [2, 2]], "kinds": ["cover"]}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (troop(count=11), r"armies.red \(Mine\): costs 550 points, over the limit of 500"),
        (troop(traits=["flyng"]), "pieces.1.traits: unknown trait 'flyng'; did you mean 'flying'"),
        (troop(traits=["rending"]), "pieces.1.traits: rending is a trait of a weapon"),
        (troop(traits=["scout(2)"]), "scout takes no number"),
        (troop(weapons=[GUN | {"traits": ["blast"]}]), "weapons.1.traits: blast needs a number"),
        (troop(weapons=[GUN | {"range": 99}]), "weapons.1.range: .* less than or equal to 36"),
        (troop(armor=4), "unknown key 'armor'; did you mean 'armour'"),
        ({"creatures": "zombie"}, "unknown creature 'zombie'; did you mean 'zombies'"),
        ({"terrain.kit.arrow": ARROW}, "terrain.kit.arrow: points: the polygon is concave"),
        ({"terrain.kit.star": STAR}, "terrain.kit.star: points: .* crosses itself"),
        ({"table.terrain": [FLAT]}, "table.terrain.1: points: .* flat"),
        ({"table.terrain": [box(20, 20, 25, 22)]}, r"terrain.1.points: \[25.0, 20.0\] is off"),
        ({"table.terrain": [box(1, 1, 2, 2, "cover", armour=3, wounds=1)]}, "only blocking"),
        ({"table.size": [8, 11]}, "table: too small for its zones. Only 2 of the 4 fit"),
        ({"table.size": [24, 9]}, "table: too small for its zones. Only 0 of the 4 fit"),
        ({"table.size": [24, 7]}, "table: too small for its two deployment zones"),
        ({"table.size": [60, 24]}, "table.size.1: .* less than or equal to 48"),
        ({"spawns.dens": [[30, 2]]}, r"spawns.dens.1: \[30, 2\] is no place on the board"),
        ({"spawns.side": "red"}, "spawns.side: red needs wild = true"),
        ({"most_items.item": "skull"}, "unknown item in most_items.item: 'skull'"),
        ({"sides.red.grenades": 1}, "grenades: the table rules cannot serve them"),
        ({"map": "outpost"}, "map: the table rules cannot serve this"),
    ],
)
def test_bad_input_names_the_place_and_the_cause(settings, message):
    with pytest.raises(fracas.BadInput, match=message):
        fracas.new_game("hunt", 1, settings)


def test_a_block_that_the_grid_cannot_serve_is_an_error():
    with pytest.raises(fracas.BadInput, match="zones: the grid rules cannot serve this"):
        fracas.new_game("cull", 1, {"zones": {"each": 2}})


def test_a_position_that_breaks_the_rules_is_refused():
    with pytest.raises(fracas.BadInput, match=r"x cannot be at .* overlap"):
        table(red("a", 5, 5), blue("x", 5.4, 5))
    with pytest.raises(fracas.BadInput, match=r"a cannot be at .* blocking"):
        table(red("a", 5, 5), terrain=[box(4, 4, 6, 6)])
