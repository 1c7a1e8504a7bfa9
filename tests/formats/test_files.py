"""Figure, map and scenario files, settings and dotted paths."""

import re

import pytest
from support.programs import PROJECT

import fracas
from fracas.formats import files

PAGE = (PROJECT / "docs/files.md").read_text(encoding="utf-8")
FIGURE, MAP, WEAPON = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


def duel(tmp_path, figure=FIGURE, map=MAP, encoding="utf-8", newline="\n"):
    for name, text in (("figure", figure), ("map", map), ("weapon", WEAPON)):
        (tmp_path / f"{name}.toml").write_text(text, encoding=encoding, newline=newline)
    settings = {"red_force": ["mine"], "figures.mine": str(tmp_path / "figure.toml")}
    settings |= {"map": str(tmp_path / "map.toml"), "weapons.mine": str(tmp_path / "weapon.toml")}
    return fracas.new_game("duel", 1, settings).referee.battle.setup.document


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_manuals_files_read_the_same_however_they_are_saved(tmp_path, encoding, newline):
    document = duel(tmp_path, encoding=encoding, newline=newline)
    assert (document["figures"]["mine"]["name"], document["map"]["map"][1]) == ("Renée", "..h#..")


def test_names_and_keys_may_be_typed_in_any_case(tmp_path):
    typed = FIGURE.replace("leap_climb", "Leap/Climb").replace("points", "Points")
    typed = typed.replace("format = 1", 'format = "1"')
    assert duel(tmp_path, typed, MAP.replace("..h#", "..H#")) == duel(tmp_path)


@pytest.mark.parametrize(
    ("file", "old", "new", "why"),
    [
        ("figure", "points", "pionts", "did you mean 'points'"),
        ("figure", "leap_climb", "leap_clim", "dial.1.powers.1: unknown power"),
        ("figure", "speed = 8", "speed = -8", "dial.1.speed"),
        ("figure", "speed = 8", "speed = 0x" + "f" * 5000, "too large"),
        ("figure", "format = 1", "format = 2", "format 2"),
        ("figure", "format = 1", "format = ", "line 1"),
        ("figure", "format = 1", "a = " + "[" * 5000, "nested"),
        ("figure", "format = 1", "a." * 100_000 + "a = 1", "dots"),
        ("figure", "format = 1", "#" * 1_000_001, "limit"),
        ("map", "..h#..", "..h#.", "row 2 has 5"),
        ("map", "..h#..", "..q#..", "row 2 has 'q'"),
        ("map", "..h#..", "." * 49, "48"),
        ("map", "[[2, 0, 2, 1]]", "[[2, 0, 3, 1]]", "grid lines"),
        ("map", "[[0, 0, 1, 2]]", "[[0, 0, 1, 9]]", "areas.west"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(tmp_path, file, old, new, why):
    text = {"figure": FIGURE, "map": MAP}[file].replace(old, new)
    with pytest.raises(fracas.BadInput, match=f"{file}.toml.*{why}"):
        duel(tmp_path, **{file: text})


@pytest.mark.parametrize(
    "name", ["hord", "", ".", "no.toml", "a\0.toml", "~nobody-at-all/x", "x" * 5000], ids=range(7)
)
def test_a_scenario_that_is_not_there(name):
    with pytest.raises(fracas.BadInput):
        fracas.new_game(name)


@pytest.mark.parametrize(
    ("key", "value", "why"),
    [
        ("beter_healing", True, "did you mean 'better_healing'"),
        ("better_healing", "maybe", "true or false"),
        ("length", "five", "seven, four, three"),
        ("squad", ["dom", "cole"], "3 or 5"),
        ("squad", "dom,dom,cole", "twice"),
        ("first_wave", "0000000019", "from 1 to 7"),
        ("map", "outpots", "did you mean 'outpost'"),
        ("recovry.heal", 2, "did you mean 'recovery'"),
        ("recovery.hael", 2, "did you mean 'heal'"),
        ("recovery.heal", -1, "recovery.heal"),
        ("recovery.heal.more", 1, "has no part"),
        ("waves.add.1.drone", 10**6, "waves.add"),
        ("figures.dom.dial.00000000199.speed", 1, "must be a number from 1"),
        ("loot.side", "nobody", "unknown side"),
    ],
)
def test_a_bad_setting_or_path(key, value, why):
    with pytest.raises(fracas.BadInput, match=why):
        fracas.new_game("horde", settings={key: value})


def test_settings_may_be_typed_loosely():
    typed = {"Better_Healing": " Yes", "squad": "Dom, Augustus Cole, ANYA", "first_wave": "2"}
    settings = fracas.new_game("horde", settings=typed).settings
    assert [settings[key.lower()] for key in typed] == [True, ["dom", "cole", "anya"], 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = 1\nname\u00a0= 1", "line 2.*NO-BREAK SPACE"),
        ("name = \u201cAda\u201d", "LEFT DOUBLE QUOTATION MARK"),
        ("```toml\na = 1\n```", "line 1.*backticks"),
    ],
)
def test_a_character_that_came_with_pasted_text_is_named(text, cause):
    with pytest.raises(fracas.BadInput, match=cause):
        files.parse_toml(text, "pasted")
