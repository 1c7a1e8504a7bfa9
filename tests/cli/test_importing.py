import json
import subprocess
import sys

from support.owned import ARMY_TEXT, BBCODE, click, hcmap, saved, unit

import fracas


def run(*arguments):
    command = [sys.executable, "-m", "fracas", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8")


def outcomes(*arguments):
    return [entry["outcome"] for entry in json.loads(run("import", "--json", *arguments).stdout)]


def test_the_json_report_and_that_errors_stop_nothing(tmp_path):
    units = saved(tmp_path, [unit(dial=[]), unit(team_abilities=["guild"]), unit(type="feat")])
    cut, yard = saved(tmp_path, "[{", "cut.json"), saved(tmp_path, hcmap(), "yard")
    done = run("import", units, cut, yard, "--json")
    bad, good, board = json.loads(done.stdout)
    assert (bad["ok"], bad["error"]) == (False, f"{units}, entry 1 (Tin Sentry): has no dial")
    assert (good["kind"], good["ok"], good["not_modelled"]) == (
        "figure",
        True,
        ["Guild team ability"],
    )
    assert (board["kind"], board["name"], board["ids"]) == (
        "map",
        "Gravel Yard",
        ["gravel_yard_10x4"],
    )
    assert done.returncode == 2
    assert "cut.json, line 1, column 3: the file is cut off" in done.stderr
    assert "Tin Sentry (feat)" in done.stderr
    assert "Traceback" not in done.stderr


def test_what_goes_into_a_data_folder_plays_from_it(tmp_path):
    files = saved(tmp_path, BBCODE, "moth.txt"), saved(tmp_path, hcmap())
    done = run("import", *files, "--data", tmp_path / "mine")
    assert "2 added" in done.stdout
    assert "Not modelled: Drawn: To Lamps" in done.stdout
    sim = ["sim", "duel", "-n", 1, "--workers", 1, "--bot", "greedy", "--json"]
    sim += ["--set", "map=gravel_yard_10x4", "--set", "red_force=zz002_senor_moth_65"]
    assert json.loads(run(*sim, "--data", tmp_path / "mine").stdout)["games"] == 1
    assert "unknown map" in run(*sim).stderr


def test_a_folder_gets_no_duplicates_and_keeps_edits(tmp_path, data_folder):
    export, out = saved(tmp_path, [unit()]), tmp_path / "out"
    assert outcomes(export, export, "-o", out) == ["added", "unchanged"]
    saved(tmp_path, [unit(dial=[click(1)])])
    assert outcomes(export, "-o", out) == ["updated"]
    (file,) = out.rglob("*.toml")
    file.write_text(file.read_text().replace("range = 5", "range = 4"))
    assert outcomes(export, "-o", out) == ["kept"]
    assert "range = 4" in file.read_text()
    assert outcomes(export, "-o", out, "--replace") == ["updated"]
    assert "range = 5" in file.read_text()
    assert not list(data_folder.iterdir())


def test_names_do_not_choose_where_files_go_and_the_files_play(tmp_path):
    hostile = [unit("../../x", "/etc/\0..\\NUL"), hcmap(name="../../up"), hcmap(name="日本")]
    out = tmp_path / "a" / "b"
    run("import", saved(tmp_path, hostile), saved(tmp_path, ARMY_TEXT, "list.txt"), "-o", out)
    assert sorted(path.relative_to(out).as_posix() for path in tmp_path.rglob("*.toml")) == [
        "armies/marsh_patrol_400.toml",
        "figures/x_etc_nul_30.toml",
        "maps/map_10x4.toml",
        "maps/up_10x4.toml",
    ]
    assert fracas.new_game("duel", 1, {"map": out / "maps/up_10x4.toml"}).question
    assert fracas.new_game("hunt", 1, {"red_army": out / "armies/marsh_patrol_400.toml"}).question
