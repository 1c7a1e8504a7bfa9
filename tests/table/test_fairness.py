"""Neither a direction nor a side is favoured, and a roll's numbers add up."""

import random

import pytest

import fracas
from fracas.core import dice
from fracas.core.rng import Rng
from fracas.table.geometry import vector

SIDE = 24
SYMMETRIES = [
    lambda x, y: (x, y),
    lambda x, y: (SIDE - x, y),
    lambda x, y: (x, SIDE - y),
    lambda x, y: (SIDE - y, x),
    lambda x, y: (SIDE - x, SIDE - y),
]


@pytest.mark.parametrize("seed", range(3))
def test_sight_is_the_same_from_both_ends_mirrored_and_turned(seed):
    chance = random.Random(seed)
    # On whole numbers, so that many lines graze a corner or run along an edge.
    corners = [(chance.randint(4, 16), chance.randint(4, 16)) for _ in range(3)]
    walls = [[(x, y), (x + 3, y), (x + 1, y + 2)] for x, y in corners]
    lines = [[(chance.randint(2, 22), chance.randint(2, 22)) for _ in "ab"] for _ in range(200)]
    verdicts = set()
    for turned in SYMMETRIES:
        terrain = [{"points": [turned(*p) for p in wall], "kinds": ["blocking"]} for wall in walls]
        pieces = [{"id": "a", "side": "red", "at": [1, 1]}]
        game = fracas.position({"rules": "table", "pieces": pieces, "terrain": terrain})
        sees = game.referee.battle.has_sight
        ends = [[vector(*turned(*point)) for point in line] for line in lines]
        verdicts |= {tuple(sees(a, b) for a, b in ends), tuple(sees(b, a) for a, b in ends)}
    (verdict,) = verdicts
    assert set(verdict) == {True, False}


@pytest.mark.parametrize(("scenario", "settings"), [("hunt", {"points": 200}), ("duel", {})])
def test_every_sides_dice_are_the_next_from_one_generator_and_add_up(scenario, settings):
    game, bot = fracas.new_game(scenario, 3, settings), fracas.bot("greedy", 3)
    generator, seen = Rng(*game.referee.battle.answers.rng.state()), len(game.events)
    while game.question:
        game.answer(bot.choose(game))
    rolls = [event for event in game.events[seen:] if event["type"] == "rolled"]
    assert {"red", "blue"} <= {roll["side"] for roll in rolls}
    for roll in rolls:
        assert roll["dice"] == dice.unpack(dice.throw(generator, len(roll["dice"])))
        if roll["purpose"] in ("attack", "save"):
            assert sum(one["value"] for one in roll["modifiers"]) == roll["needed"]
