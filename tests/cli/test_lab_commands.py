import csv
import json

import pytest
from support.lab import BRAWL, HOSTILE, brawl
from support.programs import read_events
from typer.testing import CliRunner

from fracas import BadInput
from fracas.cli.app import app
from fracas.lab import comparison, simulation


def command(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_compare_takes_lists_and_writes_every_kind_of_file(tmp_path):
    files = {option: tmp_path / option for option in ("csv", "events", "report")}
    done = command(
        *("compare", brawl(tmp_path), "-n", 5, "--json"),
        *("--vary", "sides.red.force=[ant,ant], [ant]", "--vary", f'title=Plain,"{HOSTILE}"'),
        *(word for option, path in files.items() for word in (f"--{option}", path)),
    )
    values = [variant["values"] for variant in json.loads(done.stdout)["variants"]]
    assert [one["title"] for one in values] == ["Plain", HOSTILE] * 2
    assert {row["title"] for row in read_csv(files["csv"])} == {"Plain", f"'{HOSTILE}"}
    entered = [e["variant"] for e in read_events(files["events"]) if e["type"] == "entered"]
    assert [entered.count(variant) for variant in range(4)] == [25, 25, 20, 20]
    assert HOSTILE not in files["report"].read_text(encoding="utf-8")


def test_compare_prints_each_difference_with_its_interval(tmp_path):
    words = command("compare", brawl(tmp_path), "--vary", "aim=4,14", "-n", 30, "--seed", 1).stdout
    assert "Red wins more often with aim=14." in words
    assert " points (+" in words


def test_sim_writes_a_row_for_each_game(tmp_path):
    done = command("sim", brawl(tmp_path), "-n", 9, "--json", "--csv", tmp_path / "games.csv")
    rows = read_csv(tmp_path / "games.csv")
    assert [int(row["game"]) for row in rows] == list(range(9))
    assert sum(row["winner"] == "red" for row in rows) == json.loads(done.stdout)["wins"]["red"]


@pytest.mark.parametrize(("target", "code"), [("Red = 50%", 0), ("red=1", 1)])
def test_tune_says_by_its_exit_code_whether_it_reached_the_target(tmp_path, target, code):
    file = brawl(tmp_path, BRAWL.replace("default = 9", "default = 4"))
    options = ["--vary", "aim=8..9", "--target", target, "-n", 100, "--seed", 1, "-o", file]
    done = command("tune", file, *options)
    assert done.exit_code == code
    assert ("cannot be reached" in done.stdout) == bool(code)
    assert (file.read_text(encoding="utf-8") == BRAWL) != bool(code)


@pytest.mark.parametrize(
    ("module", "words"), [(simulation, ["sim"]), (comparison, ["compare", "--vary", "aim=8,9"])]
)
def test_ctrl_c_still_gives_a_report_of_the_games_so_far(module, words, tmp_path, monkeypatch):
    gather = module.gather

    def interrupted(*arguments):
        yield next(gather(*arguments))
        raise KeyboardInterrupt

    monkeypatch.setattr(module, "gather", interrupted)
    done = command(*words, brawl(tmp_path), "--report", tmp_path / "r.html")
    assert (done.exit_code, "Stopped after 1 of" in done.stderr) == (130, True)
    assert "1 game" in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("compare horde --vary feats", "KEY=A,B"),
        ("compare horde --vary feats=1,0 --vary feats=0,1", "given twice"),
        ("tune horde --vary recovery.heal=1,2 --target delta=0.5", "KEY=LOW..HIGH"),
        ("tune horde --vary recovery.heal=1..2 --target 0.5", "SIDE=RATE"),
        ("tune horde --vary recovery.heal=1..2 --target delta=half", "0.5 or 50%"),
        ("tune horde --vary recovery.heal=1..2 --target delta=0.5 -o none/x.toml", "cannot write"),
        ("sim horde -n 1000000 --report none/x.html", "cannot write"),
        ("sim horde --workers 2 --cluster x", "not both"),
    ],
)
def test_a_mistake_is_named_at_once(words, fault):
    with pytest.raises(BadInput, match=fault):
        command(*words.split())
