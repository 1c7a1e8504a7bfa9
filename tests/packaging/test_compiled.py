"""`make test` runs these on the wheel."""

import os
from importlib import import_module
from pkgutil import walk_packages

import pytest
from support.programs import PROJECT, UNDER_TEST, games_only, sim_json

from fracas.bots import BUILT_IN
from fracas.formats.content import shipped
from fracas.lab.results import COMPILED

pytestmark = pytest.mark.skipif(
    not COMPILED and os.environ.get("FRACAS_COMPILE") != "1", reason="the engine is not compiled"
)
BRIEF = {
    "cull": "rounds=5",
    "duel": "blue_force=kantus,drone",
    "horde": "waves.last=2",
    "hunt": "turns=3",
    "last_stand": "waves.last=1",
}
"""Searching is slow on the plain engine."""


@pytest.mark.parametrize("layer", ["core", "grid", "table", "scenario", "tracker", "bots", "audit"])
def test_the_whole_engine_is_compiled(layer):
    for module in walk_packages([str(UNDER_TEST / "fracas" / layer)], f"fracas.{layer}."):
        assert not import_module(module.name).__file__.endswith(".py")


@pytest.mark.parametrize("bot", [name.replace("search", "search:3") for name in BUILT_IN])
@pytest.mark.parametrize("scenario", shipped("scenario"))
def test_compiled_and_plain_play_the_same_games(scenario, bot, tmp_path):
    games = ["-n", 1, "--set", BRIEF[scenario]] if "search" in bot else ["-n", 5]
    options = [scenario, *games, "--seed", 2027, "--bot", bot, "--workers", 1, "--events"]
    compiled = sim_json(*options, tmp_path / "compiled")
    plain = sim_json(*options, tmp_path / "plain", site=PROJECT / "src")

    assert (compiled["compiled"], plain["compiled"]) == (True, False)
    assert games_only(compiled) == games_only(plain)
    events = [(tmp_path / mode).read_bytes().splitlines() for mode in ("compiled", "plain")]
    for ours, theirs in zip(*events, strict=True):
        assert ours == theirs
