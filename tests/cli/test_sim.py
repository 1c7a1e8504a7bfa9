import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from support.programs import FRACAS, environment, games_only, output, read_events, run, sim_json

import fracas
from fracas.cli.app import main
from fracas.formats.content import SHIPPED
from fracas.lab.results import COMPILED, wilson

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs terminals and process groups")


@pytest.fixture
def sim(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, and gives its exit code, output and errors."""

    def call(line):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["fracas", "sim", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return call


def test_json_reports_what_was_asked_for(sim):
    code, printed, _ = sim(
        "horde -n 2 --seed 5 --bot Delta=greedy --bot random --json"
        " --set length=three --set recovery.heal=3"
    )
    results = json.loads(printed)
    assert (code, results["games"], results["seed"]) == (0, 2, 5)
    assert results["bots"] == {"delta": "greedy", "horde": "random"}
    assert results["settings"].items() >= {"length": "three", "recovery.heal": 3}.items()
    assert list(results["wins"]) == ["delta", "horde"]
    assert sum(results["wins"].values()) + results["draws"] + results["stalemates"] == 2
    assert sum(results["actions_by_kind"].values()) == results["actions"] > 0
    assert results["cpu_seconds"] > 0
    assert results["compiled"] is COMPILED


def test_the_summary_gives_each_win_rate_with_its_interval(sim):
    _, printed, _ = sim("duel -n 5 --seed 1 --bot greedy")
    for side, won in fracas.simulate("duel", 5, 1, bots="greedy").wins.items():
        _, low, high = wilson(won, 5)
        assert re.search(
            rf"{side} wins +greedy +{won} +{won * 20}.0% +{low:.1%} to {high:.1%}", printed
        )


def test_a_title_is_printed_as_it_was_written(sim, tmp_path):
    text = (SHIPPED / "scenarios/duel.toml").read_text(encoding="utf-8")
    (tmp_path / "mine.toml").write_text(re.sub(r'title = ".*"', 'title = "[/b] :fire:"', text))
    assert "[/b] :fire:" in sim("mine.toml -n 1")[1]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("hord", "did you mean 'horde'"),
        ("[/bold]", "'[/bold]'"),
        ("missing.toml", "missing.toml"),
        ("horde --set beter_healing=true", "did you mean 'better_healing'"),
        ("horde --set better_healing", "KEY=VALUE"),
        ("horde --set first_wave=9", "from 1 to 7"),
        ("horde --bot locust=random", "delta, horde"),
        ("horde --bot delta=scriptd", "did you mean 'scripted'"),
        ("horde --bot delta=nowhere:Bot", "No module named 'nowhere'"),
        ("horde --bot delta=support.guests:Cheat --seed 12", "(seed 12)"),
        ("horde -n 0", "number of games"),
        ("horde -n many", "--games"),
        ("horde --workers -1", "number of workers"),
        ("horde --events no/such/folder.jsonl", "no/such/folder.jsonl"),
        ("horde --sed 1", "--seed"),
    ],
)
def test_a_mistake_is_named_on_standard_error(sim, line, expected):
    code, printed, errors = sim(f"{line} --json")
    assert (code, printed) == (2, "")
    assert expected in errors


@pytest.mark.slow
@pytest.mark.parametrize("delta", ["scripted", "support.guests:Chatty"])
def test_neither_workers_nor_the_hash_seed_change_anything(delta, tmp_path):
    def outcome(workers):
        path = tmp_path / f"{workers}.jsonl"
        options = ["-n", 9, "--seed", 2, "--bot", f"delta={delta}", "--set", "first_wave=6"]
        results = sim_json(
            "horde", *options, "--workers", workers, "--events", path, PYTHONHASHSEED=workers
        )
        return json.dumps(games_only(results)), path.read_bytes()

    assert outcome("1") == outcome("3")


def test_workers_find_a_bot_in_the_current_folder(tmp_path):
    (tmp_path / "mine.py").write_text("from support.guests import Dabbler as Mine")
    options = ["-n", 2, "--bot", "red=mine:Mine", "--workers", 2]
    assert sim_json("duel", *options, cwd=tmp_path, PYTHONSAFEPATH="1")["games"] == 2


def test_only_an_uncompiled_engine_has_anything_to_say_on_standard_error():
    errors = run([*FRACAS, "sim", "duel", "-n", 2, "--workers", 2]).stderr
    assert len(errors.splitlines()) == errors.count("slower") == (0 if COMPILED else 1)


@contextmanager
def long_run(workers, events):
    """A run that is well under way. Its pipes close only once its workers have gone too."""
    options = ["-n", "1000000", "--json", "--events", events, "--workers", workers]
    with subprocess.Popen(
        [*FRACAS, "sim", "duel", *options],
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            deadline = time.monotonic() + 30
            while not (events.exists() and b'{"game":8,' in events.read_bytes()):
                assert time.monotonic() < deadline
                time.sleep(0.05)
            yield process
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)


@posix_only
def test_workers_do_not_outlive_a_run_that_is_killed(tmp_path):
    with long_run("2", tmp_path / "events") as process:
        process.kill()
        process.communicate(timeout=10)
    assert process.returncode == -signal.SIGKILL


@posix_only
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_stops_promptly_and_reports_the_games_so_far(workers, tmp_path):
    path = tmp_path / "events"
    with long_run(workers, path) as process:
        os.killpg(process.pid, signal.SIGINT)
        printed, errors = process.communicate(timeout=3)
    assert process.returncode == 130
    assert "Stopped after" in errors
    assert "Traceback" not in errors
    assert 0 < json.loads(printed)["games"] < 1000000
    assert read_events(path)[-1]["type"] == "game_ended"


@posix_only
def test_a_terminal_shows_progress():
    on_terminal = "import pty, sys; pty.spawn(sys.argv[1:])"
    command = [sys.executable, "-c", on_terminal, *FRACAS, "sim", "duel", "-n", 3]
    assert "3/3" in output(command, input="", TERM="xterm")
