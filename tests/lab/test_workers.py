import gc
import tracemalloc

import loky
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fracas
from fracas.lab import workers
from fracas.lab.workers import Slicer


@given(st.integers(1, 2000), st.lists(st.floats(0, 10), min_size=1))
def test_slices_hold_every_game_once_and_in_order(games, timings):
    slicer, cut = Slicer(range(games)), []
    for turn, numbers in enumerate(slicer):
        cut += numbers
        slicer.learn(len(numbers), timings[turn % len(timings)])
    assert cut == list(range(games))


@pytest.fixture
def pools(monkeypatch):
    """The size of each pool that is started, on a machine with three cores."""
    sizes, start = [], loky.ProcessPoolExecutor

    def spy(size, **options):
        sizes.append(size)
        return start(size, **options)

    monkeypatch.setattr(loky, "ProcessPoolExecutor", spy)
    monkeypatch.setattr(loky, "cpu_count", lambda: 3)
    return sizes


def test_a_small_job_starts_no_pool(pools):
    assert fracas.simulate("duel", 3, 1, bots="greedy").games == 3
    assert pools == []


def test_a_big_job_moves_to_every_core(pools, monkeypatch):
    monkeypatch.setattr(workers, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(workers, "WORTH_A_POOL_SECONDS", 0)
    pooled = fracas.simulate("duel", 8, 1, bots="greedy")
    alone = fracas.simulate("duel", 8, 1, bots="greedy", workers=1)
    assert pools == [3]
    assert (pooled.games, pooled.wins, pooled.actions) == (8, alone.wins, alone.actions)


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(fracas.FracasError, match="worker process died"):
        fracas.simulate("duel", 4, 1, bots="support.guests:Fatal", workers=2)


@pytest.mark.slow
def test_finished_games_leave_nothing_in_memory():
    def kept_after(games):
        fracas.simulate("horde", games, 1, bots="greedy", settings={"first_wave": 7}, workers=1)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    # The same games each time, so that the tables of sight and routes are already full.
    kept_after(40)
    tracemalloc.start()
    try:
        before, after = kept_after(5), kept_after(40)
    finally:
        tracemalloc.stop()
    assert after - before < 20_000
