import sqlite3
from contextlib import closing

import pytest
from support.owned import ARMY_TEXT, BBCODE, click, collect, document, hcmap, saved, unit

import fracas
from fracas.core.errors import BadInput
from fracas.formats import library
from fracas.formats.assembly import load_setup
from fracas.formats.library import Search

SENTRY = "zz001_tin_sentry_30"


def figures(game):
    return game.referee.battle.setup.document["figures"]


def found(**search):
    with library.opened() as shelf:
        return [listing.name for listing in shelf.search(Search(**search))[0]]


def edit(id, sheet):
    with library.opened(writing=True) as shelf:
        shelf.edit("figure", id, sheet)


def test_search():
    agent = unit("zz003", "S.P.Y. 100%", point_values=[90], keywords=["Toy Soldier"])
    collect([unit(), agent], BBCODE, hcmap())
    assert found() == ["S.P.Y. 100%", "Señor Moth", "Tin Sentry"]
    assert found(text="SENTRY tin") == found(keywords=["soldier"]) == ["Tin Sentry"]
    assert found(text="spy") == found(least=66) == ["S.P.Y. 100%"]
    assert found(text="senor") == found(power="stealth") == found(power="wing") == ["Señor Moth"]
    assert found(keywords=["Monster", "Robot"], most=65, most_range=5) == ["Tin Sentry"]
    assert found(text="' OR 1=1 --") == []
    assert found(kind="map") == ["Gravel Yard"]


def test_importing_again_makes_no_duplicate_and_keeps_an_edit():
    collect([unit()], hcmap(), ARMY_TEXT)
    assert {entry["outcome"] for entry in collect([unit()], hcmap(), ARMY_TEXT)} == {"unchanged"}
    edit(SENTRY, document(unit()) | {"name": "Mine"})
    assert [entry["outcome"] for entry in collect(unit(), unit(unit_range=1))] == ["kept", "added"]
    assert found() == ["Mine", "Tin Sentry"]
    assert collect(unit(), replace=True)[0]["outcome"] == "updated"
    assert "Mine" not in found()


def test_different_maps_of_one_name_are_both_kept():
    indoors = hcmap(type="indoor")
    ids = [collect(yard)[0]["ids"] for yard in (hcmap(), indoors, indoors, hcmap())]
    assert ids == [[f"gravel_yard_10x4{serial}"] for serial in ("", "_2", "_2", "")]


def test_ids_work_where_files_may_not_be_named(tmp_path):
    collect(unit(), hcmap(), ARMY_TEXT)
    settings = {"map": "Gravel Yard 10x4", "red_force": [SENTRY]}
    assert load_setup("duel", settings, trusted=False).document["map"]["name"] == "Gravel Yard"
    hunt = load_setup("hunt", {"red_army": "marsh_patrol_400"}, trusted=False)
    assert hunt.document["armies"]["red"]["name"] == "Marsh Patrol"
    for key, value in (("map", hcmap()), ("red_force", unit())):
        with pytest.raises(BadInput, match="unknown"):
            load_setup("duel", {key: str(saved(tmp_path, value))}, trusted=False)


def test_settings_take_importable_files(tmp_path):
    units = saved(tmp_path, [unit(), unit("zz002", "Brass Sentry")], "set.json")
    force = f"{units}#zz002, {saved(tmp_path, BBCODE, 'moth.txt')}, dom"
    game = fracas.new_game("duel", 1, {"map": saved(tmp_path, hcmap()), "red_force": force})
    assert {"Brass Sentry", "Señor Moth"} <= {sheet["name"] for sheet in figures(game).values()}
    assert fracas.new_game("hunt", 1, {"red_army": saved(tmp_path, ARMY_TEXT, "list.txt")}).question
    with pytest.raises(BadInput, match=f"set.json#ID to pick one, such as: {SENTRY}"):
        fracas.new_game("duel", 1, {"red_force": str(units)})
    with pytest.raises(BadInput, match="holds no map"):
        fracas.new_game("duel", 1, {"map": str(units)})


def test_a_printed_dial_is_in_later_games_and_not_in_earlier_ones(tmp_path):
    before = fracas.new_game("horde", 1)
    before.save(tmp_path / "before")
    for speed in (11, 12):
        edit("marcus", document(unit(dial=[click(1, (speed, 9, 16, 1))])))
        assert figures(fracas.new_game("horde", 1))["marcus"]["dial"][0]["speed"] == speed
    assert figures(before)["marcus"]["stand_in"]
    assert figures(fracas.load(tmp_path / "before")) == figures(before)
    with library.opened(writing=True) as shelf:
        shelf.remove("figure", "marcus")
    assert figures(fracas.new_game("horde", 1)) == figures(before)


def test_playing_creates_no_file(data_folder):
    fracas.new_game("duel", 1, {"points": 401})
    assert not list(data_folder.iterdir())


def test_a_library_of_version_1_opens(data_folder):
    with closing(sqlite3.connect(data_folder / "library.sqlite")) as database:
        database.executescript("""
            CREATE TABLE entries (kind, id, name, source, points, range, words, keywords, powers,
                origin, edited, PRIMARY KEY (kind, id));
            CREATE TABLE documents (kind, id, json, PRIMARY KEY (kind, id));
            INSERT INTO entries VALUES ('figure', 'old', 'Old', '', 9, 0, 'old', '|', '|', '', 1);
            INSERT INTO documents VALUES ('figure', 'old', '{"format": 1, "name": "Old",
                "points": 9, "dial": [{"speed": 5, "attack": 8, "defense": 15, "damage": 1}]}');
            PRAGMA user_version = 1;
        """)
    assert found(text="old") == ["Old"]
    assert figures(fracas.new_game("duel", 1, {"red_force": "old"}))["old"]["points"] == 9


def test_a_later_or_damaged_library_is_refused_and_left_alone(data_folder):
    path = data_folder / "library.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(BadInput, match="is version 2"):
        collect(unit())
    path.write_text("not a database, but long enough to be taken for one " * 9)
    with pytest.raises(BadInput, match="the library cannot be used"):
        collect(unit())
    assert path.read_text().startswith("not a database")
