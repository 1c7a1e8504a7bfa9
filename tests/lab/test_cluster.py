"""The same games wherever they are played, on a real scheduler and workers on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import loky
import pytest
from support.lab import brawl
from support.programs import environment, games_only

import fracas
from fracas.lab import cluster

GAMES = 300
pytestmark = pytest.mark.slow


@pytest.fixture
def dask(tmp_path):
    """Starts `dask` commands, and ends them with the test."""
    started = []

    def start(*words):
        command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0"]
        with (tmp_path / f"dask-{len(started)}.log").open("w") as log:
            started.append(subprocess.Popen(command, env=environment(), stderr=log, cwd=tmp_path))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def played(folder, name, **options):
    events = folder / f"{name}.jsonl"
    results = fracas.simulate(brawl(folder), GAMES, 7, statistics=True, events=events, **options)
    return games_only(results.to_dict()), results.statistics, events.read_bytes()


def killing(kill):
    """A progress function that does it once, a few games in."""

    def progress(results):
        if results.games >= 5 and not progress.killed_at:
            progress.killed_at = results.games
            kill()

    progress.killed_at = 0
    return progress


def test_a_cluster_plays_the_same_games_though_a_worker_is_killed(dask, tmp_path):
    from distributed import Client

    card = tmp_path / "scheduler.json"
    dask("scheduler", "--port", "0", "--scheduler-file", str(card))
    options = ["--scheduler-file", str(card), "--no-nanny", "--nthreads", "2"]
    doomed, _ = (dask("worker", *options) for _ in range(2))
    alone = played(tmp_path, "alone", workers=1)
    deadline = time.monotonic() + 60
    while not (card.exists() and card.read_text().endswith("}")):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    address = json.loads(card.read_text())["address"]
    with Client(address) as client:
        client.wait_for_workers(2, timeout=60)
    progress = killing(doomed.kill)
    assert played(tmp_path, "cluster", cluster=address, progress=progress) == alone
    assert 0 < progress.killed_at < GAMES / 2
    with pytest.raises(fracas.FracasError, match=r"game 0 \(seed 1\).*ZeroDivisionError"):
        fracas.simulate(brawl(tmp_path), 4, 1, bots="support.guests:Crasher", cluster=address)


def test_a_pool_plays_the_same_games_though_a_worker_is_killed(tmp_path, monkeypatch):
    pools, start = [], loky.ProcessPoolExecutor

    def spy(*arguments, **options):
        pools.append(start(*arguments, **options))
        return pools[-1]

    monkeypatch.setattr(loky, "ProcessPoolExecutor", spy)
    progress = killing(lambda: os.kill(next(iter(pools[0]._processes)), signal.SIGKILL))
    pooled = played(tmp_path, "pool", workers=2, progress=progress)
    assert pooled == played(tmp_path, "alone", workers=1)
    assert len(pools) == 2


def test_an_address_where_nothing_answers_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(fracas.BadInput, match=f"no Dask scheduler answers at {address}"):
            fracas.simulate("duel", 1, cluster=address)
