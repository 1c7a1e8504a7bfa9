import pytest
from support.owned import ARMY_TEXT, document, findings, forge_list, not_modelled

from fracas.formats import table


def troops(sheet):
    return {troop.name: troop for troop in table.Army.model_validate(sheet).pieces}


def weapons(troop):
    return [(one.name, one.range, one.dice, one.pierce, *one.traits) for one in troop.weapons]


def test_json_uses_the_loadout_and_this_units_upgrade_costs():
    sheet = document(forge_list())
    waders, harpooner, reeve = troops(sheet).values()
    assert (waders.count, waders.skill, waders.armour, waders.wounds) == (2, 4, 5, 1)
    assert (weapons(waders), waders.traits) == ([("Musket", 12, 1, 0)], ["strider", "stealth"])
    assert (harpooner.name, weapons(harpooner)) == ("Waders (Harpoon)", [("Harpoon", 6, 2, 2)])
    assert (reeve.size, reeve.wounds, weapons(reeve)) == (3, 3, [("Sabre", 0, 3, 0)])
    assert (waders.list_points, sheet["list_points"]) == ((60 + 15) / 3, 60 + 15 + 45)
    assert not_modelled(sheet)["Steady"] == "It never runs away."
    assert list(not_modelled(sheet)) == ["Steady", "Joined unit"]


def test_pieces_are_priced_by_the_formula():
    for troop in troops(document(ARMY_TEXT)).values():
        by_hand = troop.model_dump(exclude={"points", "count"})
        assert troop.points == table.Piece.model_validate(by_hand).points


def test_text():
    sheet = document(ARMY_TEXT)
    found = troops(sheet)
    assert (sheet["name"], sheet["list_points"]) == ("Marsh Patrol", 400)
    assert {name: troop.count for name, troop in found.items()} == {
        "Reeve": 1,
        "Waders (Steady)": 1,
        "Waders": 3,
        "Waders (Mortar)": 1,
        "Punt": 2,
    }
    reeve, punt = found["Reeve"], found["Punt"]
    assert (reeve.move, reeve.wounds, reeve.traits) == (4, 6, ["flying"])
    assert weapons(reeve) == [("Beak", 0, 2, 0, "rending"), ("Sabre", 0, 3, 1)]
    assert (punt.move, punt.list_points) == (2, 100)
    assert weapons(punt) == [("Swivel Gun", 9, 4, 2, "deadly(3)")]
    assert weapons(found["Waders (Mortar)"])[0] == ("Mortar", 15, 1, 0, "blast(3)")
    assert set(not_modelled(sheet)) == {"Hero", "Joined unit", "Steady", "Indirect"}


def test_curly_inches_and_chat_around_a_list_change_nothing():
    post = "My list (v2):\n" + ARMY_TEXT.replace('"', "\u201d") + "\nAny tips (3 games so far)?"
    assert document(post) == document(ARMY_TEXT)


def test_what_is_over_our_limits_is_listed():
    sheet = document("Mill [1] Q4+ D2+ | 300pts | Tough(9)\nSails (A30)")
    assert not_modelled(sheet) == {"Sails: attacks 30": "It is played as 18."}


@pytest.mark.parametrize(
    ("end", "error"),
    [
        ("Deadly", "line 10: a bracket is not matched"),
        ("2x Punt", "is cut off after line 7"),
        ("D3+", "line 9: a unit starts with"),
        ("Waders", "is cut off after line 5"),
    ],
)
def test_a_cut_off_list_names_the_line(end, error):
    assert error in findings(ARMY_TEXT[: ARMY_TEXT.index(end)])[0].error


def test_a_bad_unit_is_named():
    army = forge_list()
    del army["units"][1]["quality"]
    assert "unit 2 (Reeve): quality must be a whole number" in findings(army)[0].error
