"""Duels of random dials, symbols, feats and objects on a small, rough map."""

import random

import fracas
from fracas.formats.grid import COMBAT_SYMBOLS, DIAL_POWERS
from fracas.grid.grenades import GRENADES
from support.grid import click


def random_figure(rng, name):
    return {
        "name": name,
        "points": rng.randint(10, 160),
        "range": rng.choice([0, 4, 6]),
        "bolts": rng.randint(1, 3),
        "team": rng.choice([None, "cog", "locust_horde"]),
        "symbols": rng.sample(COMBAT_SYMBOLS, rng.randint(0, 2)),
        "throws": [grenade.name for grenade in rng.sample(GRENADES, 3)],
        "grenades": 1,
        "dial": [click(*rng.sample(DIAL_POWERS, 6), damage=rng.randint(0, 4)) for _ in range(4)],
    }


def brawl(seed, **options):
    rng = random.Random(seed)
    settings = {"points": 800, "feats": True, "objects": True, "map": "outpost"}
    settings |= {"map.stairs": [], "map.walls": [[3, 1, 3, 3], [1, 4, 4, 4]]}
    settings["map.map"] = ["".join(rng.choices("........hw#", k=7)) for _ in range(6)]
    settings["map.heights"] = ["1111111"] * 5 + ["1112211"]
    settings["map.areas"] = {"west": [[0, 0, 1, 4]], "east": [[5, 0, 6, 4]]}
    for side in ("red", "blue"):
        settings[f"{side}_force"] = [f"{side}{number}" for number in range(4)]
        for name in settings[f"{side}_force"]:
            settings[f"figures.{name}"] = random_figure(rng, name)
    return fracas.new_game("duel", seed, settings, **options)
