import random

import pytest
from support.owned import collect, document, findings, hcmap, not_modelled

import fracas


def segment(x0, y0, x1, y1, **more):
    return {"x0": x0, "y0": y0, "x1": x1, "y1": y1} | more


def area_map(sheet):
    rows = [["."] * len(row) for row in sheet["map"]]
    for name, boxes in sheet["areas"].items():
        for left, y, right, _ in boxes:
            rows[y][left : right + 1] = name[0] * (right - left + 1)
    return ["".join(row) for row in rows]


def test_terrain_heights_roofs_walls_and_ramps():
    yard = hcmap("S.h#S", "S.w.S", type="indoorOutdoor", defaultType="indoor", defaultElevation=2)
    yard["rows"][1]["tiles"][1] |= {"elevation": "1", "type": "outdoor"}
    ramps = [segment(1, 0, 1, 1), segment(0, 0, -1, 0)]
    sheet = document(yard | {"ramps": ramps, "walls": [segment(2, 0, 2, 9), segment(1, 1, 1, 1)]})
    assert sheet["map"] == ["..h#.", "..w.."]
    assert sheet["heights"] == ["22222", "21222"]
    assert sheet["roofs"] == ["iiiii", "i.iii"]
    assert (sheet["stairs"], sheet["walls"]) == ([[1, 0, 1, 1]], [[2, 0, 2, 2]])
    assert not_modelled(sheet) == {}


def test_defaults():
    sheet = document(hcmap("S.hS", type="indoor", defaultTerrain="water"))
    assert (sheet["map"], sheet["indoor"]) == (["wwhw"], True)


def test_what_the_rules_lack_is_listed_with_its_squares():
    walls = [segment(1, 0, 1, 1, type="forceField"), segment(2, 1, 2, 2, type="door"), {"x0": 1.5}]
    rules = ["Lifts: Orange squares go up.", "It is dark."]
    sheet = document(hcmap("S.oS", "So.S", walls=walls, special=rules))
    assert sheet["walls"] == [[1, 0, 1, 1]]
    assert not_modelled(sheet) == {
        "Lifts": "Orange squares go up.",
        "Special rules": "It is dark.",
        "Obscuring terrain": "Played as clear, at B2, C1.",
        "Force field": "Played as a plain wall, at B1.",
        "Door": "Played as open, at C2.",
        "Unreadable lines": "Left out, as their ends are not whole numbers: walls.3.",
    }


def test_patches_go_to_the_nearer_end():
    sheet = document(hcmap("SS....S", ".......", "S.....S"))
    assert area_map(sheet) == ["ww....e", ".......", "w.....e"]
    assert "about" not in sheet


def test_four_player_areas_are_joined_and_it_says_so():
    sheet = document(hcmap("4..4", "....", "....", "....", "4..4"))
    assert area_map(sheet) == ["n..n", "....", "....", "....", "s..s"]
    assert "four-player" in sheet["about"]


@pytest.mark.parametrize("row", [".......", "SS....."])
def test_a_map_without_two_areas_gets_them_at_the_ends_and_says_so(row):
    (finding,) = findings(hcmap(row, *["......."] * 4, "#......"))
    (sheet,) = finding.documents.values()
    assert area_map(sheet) == ["ww...ee"] * 5 + [".w...ee"]
    assert "one at each end" in finding.notes[0]


def test_mistyped_labels_give_way_to_order():
    yard = hcmap("Sh.S", "S.wS")
    yard["rows"][1]["y"] = 1
    yard["rows"][0]["tiles"][1]["x"] = "C"
    assert document(yard)["map"] == [".h..", "..w."]


@pytest.mark.parametrize(
    ("yard", "error"),
    [
        (hcmap(width=4000), "is 4000 by 4"),
        (hcmap("##", "##"), "no room for two starting areas"),
        (hcmap(defaultElevation="high"), "the elevation of A1 must be a whole number"),
        (hcmap() | {"rows": [{"y": 1, "tiles": [3]}]}, "row 1: tiles.1 must be an object"),
    ],
)
def test_errors_name_the_place(yard, error):
    assert error in findings(yard)[0].error


@pytest.mark.parametrize("seed", range(6))
def test_random_maps_play(seed):
    rng = random.Random(seed)
    width, height = rng.randint(6, 12), rng.randint(6, 12)
    rows = ["".join(rng.choices("......h#wo" + "S4"[: seed % 3], k=width)) for _ in range(height)]
    ends = [[rng.randint(-1, 13) for _ in range(3)] for _ in range(8)]
    walls = [segment(x, y, x, other) for x, y, other in ends]
    ramps = [segment(x, y, x + 1, y) for x, y, _ in ends]
    (entry,) = collect(hcmap(*rows, walls=walls, ramps=ramps))
    game = fracas.new_game(["duel", "horde"][seed % 2], seed, {"map": entry["ids"][0]})
    while game.question and game.actions < 40:
        game.answer(rng.choice(game.question.options))
    assert game.actions > 0
