import random
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fracas.lab.intervals import paired, wilson


# Textbook examples of the score interval.
@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_worked_intervals(hits, trials, low, high):
    assert wilson(hits, trials) == pytest.approx((hits / trials, low, high), abs=1e-4)


@given(st.integers(0, 10**6), st.integers(1, 10**6))
def test_the_ends_are_the_rates_that_the_score_test_just_accepts(hits, misses):
    trials = hits + misses
    rate, low, high = wilson(hits, trials)
    assert 0 <= low <= rate < high < 1
    for end in (low, high) if hits else (high,):
        assert abs(rate - end) / sqrt(end * (1 - end) / trials) == pytest.approx(1.96, abs=1e-3)


def test_winning_every_game_allows_a_rate_of_exactly_one():
    assert all(wilson(games, games).high == 1 for games in range(1, 200))


def test_a_paired_interval_is_the_published_one():
    # Bonett and Price's: one more game each way gives 11 and 3 of 102.
    spread = 1.959964 * sqrt(14 - 8**2 / 102) / 102
    assert paired(10, 2, 100) == pytest.approx((0.08, 8 / 102 - spread, 8 / 102 + spread))


@pytest.mark.parametrize(("gain", "loss"), [(0.25, 0.25), (0.2, 0.05), (0.02, 0.0), (0.1, 0.6)])
def test_a_paired_interval_holds_the_truth_19_times_in_20(gain, loss):
    rng, held = random.Random(1), 0
    for _ in range(1000):
        changes = rng.choices([1, -1, 0], [gain, loss, 1 - gain - loss], k=200)
        _, low, high = paired(changes.count(1), changes.count(-1), 200)
        held += low <= gain - loss <= high
    assert 930 <= held <= 990
