import random
import tomllib

import pytest
import tomli_w
from support.manual import tutorial

from fracas.formats import content
from fracas.formats.lines import lines_of
from fracas.formats.proofreading import proofread


@pytest.fixture
def spoil(tmp_path):
    """Edits a sound file, and gives its faults as the text of each one's line, and the fault."""

    def spoil(source, *edits):
        is_tutorial = source in ("grid", "table")
        path = (
            tutorial(tmp_path, source) if is_tutorial else content.locate("scenario", source, None)
        )
        text = path.read_text("utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "spoilt.toml").write_text(text, "utf-8")
        faults = proofread(str(tmp_path / "spoilt.toml"))
        return [(text.split("\n")[fault.line - 1], fault) for fault in faults]

    return spoil


def test_every_mistake_is_found_at_once_on_its_own_line(spoil):
    mistakes = [
        ("summary", "sumary", "summary"),
        ("outpost", "outpst", "outpost"),
        ('"cole"', '"colle"', "cole"),
        ("rounds = 8", "rounds = 1000000", None),
        ("first = 2", "target = 20", None),
        ("radius", "raduis", "radius"),
        ("round = 3", "round = 30", None),
        ('side = "blue"', 'side = "bleu"', "blue"),
    ]
    found = spoil("grid", *[(old, new) for old, new, _ in mistakes])
    assert len(found) == len(mistakes)
    for (line, fault), (_, written, suggestion) in zip(found, mistakes, strict=True):
        assert written in line
        assert fault.suggestion == suggestion


@pytest.mark.parametrize(
    ("source", "old", "new", "cause"),
    [
        ("horde", "3 = { kantus = 1 }", "3 = { kantus = 17 }", "cannot fit"),
        ("last_stand", "5 = { brute = 1 }", "5 = { brute = 150 }", "cannot fit"),
        ("horde", "3 = { kantus = 1 }", "3 = { kantos = 1 }", "did you mean 'kantus'"),
        ("horde", "withdraw_after = 15", "last = 1000000", "100"),
        ("horde", "1 = { drone = 2 }", "1 = { drone = 1000000 }", "200"),
        ("horde", "heal = 1\n", "heal = = 1\n", "not valid TOML"),
        ("horde", '"recovery.heal" = 2', '"recovry.heal" = 2', "did you mean 'recovery'"),
        ("horde", "{ better_healing = true }", "{ beter_healing = true }", "'better_healing'"),
        ("horde", 'default = "outpost"', 'default = "nowhere.toml"', "No such file"),
        ("horde", 'default = "seven"', 'default = "sevn"', "did you mean 'seven'"),
        ("horde", "{ drone = 5 }", "{ dron = 5 }", "did you mean 'drone'"),
        ("grid", "points = 300", 'points = "many"', "integer"),
        ("duel", "default = 400", "default = 0.5", "a whole number"),
        ("cull", 'item = "trophy"', "item = []", "string"),
        ("cull", "clearance = 3", "sections = false", "nothing can arrive"),
        ("hunt", "default = 7", "default = 77", "from 1 to 30"),
        ("grid", "first = 2", "first = 9", "nobody can score"),
        ("grid", "radius = 3", "at = [99, 1]", "no place on the board"),
        ("table", "rounds = 8", "rounds = 1000000", "100"),
        ("table", "times = 2", "times = 1000000", "100"),
        ("table", 'force = ["trooper"]', 'force = ["troper"]', "did you mean 'trooper'"),
    ],
)
def test_one_mistake_is_one_fault(spoil, source, old, new, cause):
    ((line, fault),) = spoil(source, (old, new))
    assert new.strip() in line
    assert cause in fault.message


def test_a_wave_that_just_fits_is_no_fault(spoil):
    # The area has 16 squares, waves 4 to 7 add three Locusts, and Drones can stand outside.
    assert spoil("horde", ("3 = { kantus = 1 }", "3 = { kantus = 13 }")) == []
    ((_, fault),) = spoil("horde", ("3 = { kantus = 1 }", "3 = { kantus = 14 }"))
    assert fault.path == "waves.add.7"


def test_a_site_inside_a_rock_cannot_be_held(spoil):
    rock = "{ kinds = ['blocking'], points = [[8, 8], [16, 8], [16, 16], [8, 16]] }"
    ((line, fault),) = spoil("table", ('"square"', f"{{ size = [24, 24], terrain = [{rock}] }}"))
    assert line == "[objectives.sites.hill]"
    assert "nobody can hold it" in fault.message


WALKERS = [('force = ["cole", "kantus", "drone"]', 'force = ["baird"]')] * 2
RING = "[[3, 1, 10, 1], [3, 8, 10, 8], [10, 1, 10, 8], [3, 1, 3, END]]"


def walled_map(end, indoor=False):
    """The hill is the 7 by 7 squares round [6, 4]. Its west wall ends at row `end`."""
    areas = "{ west = [[0, 0, 0, 8]], east = [[12, 0, 12, 8]] }"
    rest = f"walls = {RING.replace('END', str(end))}, indoor = {str(indoor).lower()}"
    return '"outpost"', f"{{ map = {['.' * 13] * 9}, areas = {areas}, {rest} }}"


def test_a_site_behind_walls_needs_a_gap_or_a_figure_that_gets_past_them(spoil):
    ((line, fault),) = spoil("grid", walled_map(8), *WALKERS)
    assert line == "[objectives.sites.hill]"
    assert fault.message.startswith("red cannot get there from the west starting area")
    assert spoil("grid", walled_map(7), *WALKERS) == []
    assert spoil("grid", walled_map(8, indoor=True)) == [], "Locusts can phase"


@pytest.mark.parametrize(("gap", "faults"), [(0, 1), (0.05, 1), (0.55, 0)])
def test_a_site_behind_a_thin_wall_needs_a_gap_that_a_base_fits(spoil, gap, faults):
    """The wall runs right across the table, and a base is 0.5 across."""
    parts = [
        f"{{ kinds = ['blocking'], points = {[[a, 6], [b, 6], [b, 6.01], [a, 6.01]]} }}"
        for a, b in ((0, 3.1), (3.1 + gap, 24))
    ]
    found = spoil("table", ('"square"', f"{{ size = [24, 24], terrain = [{', '.join(parts)}] }}"))
    assert ["from the north starting area" in one.message for _, one in found] == [True] * faults


def test_faults_in_separate_blocks_do_not_hide_each_other(spoil):
    found = spoil("grid", ("points = 300", "points = 100"))
    assert [fault.path for _, fault in found] == ["sides.red.force", "sides.blue.force"]


def test_lines_follow_every_form_of_key():
    text = 'A."b.c" = """\n[x]\n"""\n[[t]]\n[[t]]\nv = [ # c\n 1,\n { w = 2 },\n]\n[t.u]\nk = 1'
    lines = lines_of(text)
    assert lines["a", "b.c"] == 1
    assert ("x",) not in lines
    assert [lines["t", "2"], lines["t", "2", "v", "2", "w"], lines["t", "2", "u", "k"]] == [
        5,
        8,
        11,
    ]


@pytest.mark.parametrize("seed", range(40))
def test_any_value_anywhere_gives_faults_and_never_a_crash(seed, tmp_path):
    rng = random.Random(seed)
    source = rng.choice([tutorial(tmp_path, "table"), *sorted(content.SHIPPED.glob("scenarios/*"))])
    holder = document = tomllib.loads(source.read_text("utf-8"))
    key = rng.choice(list(holder))
    while isinstance(holder[key], dict) and holder[key] and rng.random() < 0.8:
        holder, key = holder[key], rng.choice(list(holder[key]))
    holder[key] = rng.choice([-1, 10**9, 0.5, "", "x", [], [[]], {}, {"x": {}}, True])
    holder["no_such_key"] = 1
    text = tomli_w.dumps(document)
    (tmp_path / "odd.toml").write_text(text, "utf-8")
    faults = proofread(str(tmp_path / "odd.toml"))
    assert faults
    assert all(1 <= fault.line <= text.count("\n") for fault in faults)


def test_a_flood_of_mistakes_is_cut_short(spoil):
    flood = "".join(f"key{number} = 1\n" for number in range(20_000))
    assert 1 <= len(spoil("grid", ("format = 1\n", flood))) <= 5
