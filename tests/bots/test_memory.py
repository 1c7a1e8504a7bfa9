import gc

import pytest

import fracas
from fracas.core.battle import Battle


def games_in_memory():
    gc.collect()
    return sum(issubclass(type(thing), Battle) for thing in gc.get_objects())


@pytest.mark.parametrize("bot", ["greedy", "scripted", "search:1"])
@pytest.mark.parametrize(
    ("scenario", "settings"), [("hunt", {"points": 150, "turns": 2}), ("horde", {"waves.last": 1})]
)
def test_a_finished_game_is_freed_with_its_bots_and_their_copies(bot, scenario, settings):
    """Only the compiled engine can fail this, by a cycle through an `acyclic` class."""
    fracas.simulate(scenario, 1, 1, bots=bot, settings=settings, workers=1)
    before = games_in_memory()
    fracas.simulate(scenario, 2, 1, bots=bot, settings=settings, workers=1)
    assert games_in_memory() <= before
