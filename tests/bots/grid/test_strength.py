"""The figures that the manual promises, on seeds that were not used for tuning."""

import json

import pytest

import fracas

pytestmark = pytest.mark.slow
SEED = 20_270


def wins(scenario, games, side, **bots):
    results = fracas.simulate(scenario, games, SEED, bots=bots, workers=1)
    return results.wins[side] / sum(results.wins.values())


@pytest.mark.parametrize(("side", "other"), [("red", "blue"), ("blue", "red")])
@pytest.mark.parametrize("scenario", ["duel", "cull"])
def test_scripted_beats_greedy(scenario, side, other):
    assert wins(scenario, 500, side, **{other: "greedy"}) >= 0.7


@pytest.mark.parametrize("side", ["delta", "horde"])
def test_scripted_does_better_than_greedy_on_each_side_of_horde_mode(side):
    assert wins("horde", 300, side) > wins("horde", 300, side, **{side: "greedy"}) + 0.15


def test_horde_mode_is_a_contest_that_is_fought_to_the_end():
    results = fracas.simulate("horde", 1000, SEED, workers=1)
    assert 250 <= results.wins["delta"] <= 600
    assert results.withdrawals + results.stalemates < results.waves / 100


def test_each_ware_gets_bought(tmp_path):
    fracas.simulate("horde", 20, SEED, workers=1, events=tmp_path / "events.jsonl")
    lines = (tmp_path / "events.jsonl").read_text().splitlines()
    bought = {json.loads(line)["what"] for line in lines if '"bought"' in line}
    assert bought == {"shotgun", "hammerburst", "grenade", "emergency_kit"}
