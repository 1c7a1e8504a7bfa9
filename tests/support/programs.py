"""Running Fracas in a process of its own, as a user does."""

import json
import os
import subprocess
import sys
from pathlib import Path

import fracas

PROJECT = Path(__file__).parents[2]
UNDER_TEST = Path(fracas.__file__).parents[1]
FRACAS = [sys.executable, "-m", "fracas"]


def environment(site=UNDER_TEST, **variables):
    """One in which Python finds the package in `site`, and the bots of `support.guests`."""
    path = os.pathsep.join([str(site), str(PROJECT / "tests")])
    return os.environ | {"PYTHONPATH": path} | variables


def run(command, *, cwd=None, input=None, site=UNDER_TEST, **variables):
    return subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        input=input,
        env=environment(site, **variables),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def output(command, **options):
    done = run(command, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def sim_json(*arguments, **options):
    return json.loads(output([*FRACAS, "sim", *arguments, "--json"], **options))


def games_only(results):
    """What a seed decides, without what the machine does."""
    return {key: value for key, value in results.items() if key not in ("cpu_seconds", "compiled")}


def read_events(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
