"""The same blocks serve both rule sets."""

import pytest
from support.checker import check_random_game
from support.grid import events
from support.table import play, surveyed

import fracas


@pytest.mark.parametrize("dice", ["seeded", "manual"])
@pytest.mark.parametrize(("scenario", "settings"), [("last_stand", {}), ("cull", {"rounds": 6})])
def test_random_play(scenario, settings, dice):
    assert check_random_game(fracas.new_game(scenario, 1, settings, dice=dice), 1).result


def test_waves_and_loot_on_the_table():
    game = play(fracas.new_game("last_stand", 1), fracas.bot("scripted", 1))
    assert list(surveyed(game))
    assert len(events(game, "wave_started")) > 2
    assert len(events(game, "rolled", purpose="loot")) == len(
        [piece for piece in game.pieces.values() if piece.side == "swarm" and piece.health == 0]
    )
    assert 0 < sum(e["cost"] for e in events(game, "bought")) <= len(events(game, "loot_gained"))


def test_gear_is_one_more_weapon_and_survives_a_copy():
    game = fracas.new_game("last_stand", 1, {"sides.garrison.equipment": ["axe"]}).copy()
    model = next(piece for piece in game.referee.battle.pieces if piece.side == 0)
    assert [weapon.title for weapon in model.weapons] == ["Carbine", "Bayonet", "Axe"]


def test_dropped_loot_is_picked_up_for_free_on_the_table():
    game = fracas.new_game("last_stand", 1, {"loot.dropped": True})
    play(game, fracas.bot("scripted", 1))
    pick_ups = events(game, "action", kind="pick_up")
    assert [event["free"] for event in pick_ups] == [True] * len(events(game, "loot_gained")) != []


def squares_apart(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


@pytest.mark.parametrize("seed", range(3))
def test_a_creature_hunt_on_the_grid(seed):
    game = play(fracas.new_game("cull", seed, {"carry_limit": 2}), fracas.bot("scripted", seed))
    at, units, quarry = {}, {}, {}
    for event in game.events:
        id = event.get("piece")
        if event["type"] == "entered":
            units[id] = event.get("unit")
            strangers = [other for other in at if units[id] and units[other] != units[id]]
            assert all(squares_apart(at[other], event["at"]) >= 3 for other in strangers)
            at[id] = event["at"]
        elif event["type"] == "moved":
            at[id] = event["to"]
        elif event["type"] == "removed":
            del at[id]
        elif event["type"] == "activated" and quarry.get(id) in at:
            assert event["hunting"] == quarry[id]
        elif event["type"] == "activated":
            prey = [other for other in at if not units[other]]
            assert event["hunting"] == min(prey, key=lambda one: squares_apart(at[one], at[id]))
        elif event["type"] == "action" and event["targets"] and quarry.get(id) not in at:
            quarry[id] = event["targets"][0]
    killed = [id for id in units if units[id] and id not in at]
    assert len({event["item"] for event in events(game, "item_dropped")}) == len(killed) > 0
    assert 0 < max(len(piece.items) for piece in game.pieces.values()) <= 2
    assert game.round == 15
