"""Seeded figures, maps, armies, tables, settings and whole scenarios that nobody has tuned to."""

import math
import random

import tomli_w

from fracas.core.errors import BadInput
from fracas.formats import content
from fracas.formats.assembly import assemble
from fracas.formats.grid import COMBAT_SYMBOLS, DIAL_POWERS
from fracas.formats.resolving import ScenarioFile
from fracas.grid.grenades import GRENADES
from fracas.grid.power import SLOTS
from fracas.table.traits import TRAITS

KINDS = (*content.shipped("scenario"), "invented grid", "invented table")


def some(rng, things, most):
    return rng.sample(list(things), rng.randint(0, most))


def figure(rng):
    wildness = rng.choice([2, 2, 4, 8])
    dial = [
        dict(zip(SLOTS, map(rng.randint, (0, 7, 13, 0), (12, 12, 18, 5)), strict=True))
        | {"powers": some(rng, DIAL_POWERS, wildness)}
        for _ in range(rng.randint(1, 9))
    ]
    return {
        "name": f"Figure {rng.randrange(1000)}",
        "points": rng.randint(0, 160),
        "range": rng.choice([0, 0, 1, 4, 6, 10, 40]),
        "bolts": rng.randint(1, 4),
        "symbols": some(rng, COMBAT_SYMBOLS, 2),
        "traits": some(rng, DIAL_POWERS, 2),
        "throws": [grenade.name for grenade in some(rng, GRENADES, 3)],
        "grenades": rng.randint(0, 2),
        "dial": dial,
    } | rng.choice([{}, {"team": "cog"}, {"team": "locust_horde"}])


def grid_map(rng, sides=(3, 5, 8, 8, 12, 16, 24, 48)):
    width, height = rng.choice(sides), rng.choice(sides)
    ground = "." * rng.choice([3, 8, 20]) + "hw#"

    def rows(symbols):
        return ["".join(rng.choices(symbols, k=width)) for _ in range(height)]

    def squares():
        count = rng.randint(0, width * height // 8)
        return [(rng.randrange(width - 1), rng.randrange(height - 1)) for _ in range(count)]

    return {
        "map": rows(ground),
        "heights": rows(rng.choice(["1", "1", "11112", "1123"])),
        "roofs": rows(rng.choice([".", "i", "..i"])),
        "stairs": [[x, y, x + 1, y] for x, y in squares()],
        "walls": [[x, y, *rng.choice([(x + 1, y), (x, y + 2)])] for x, y in squares()],
        "areas": {
            "west": [[0, 0, rng.randint(0, 1), height - 1]],
            "east": [[width - 1, 0, width - 1, height - 1]],
            "north": [[1, 0, width - 2, 0]],
            "south": [[1, height - 1, width - 2, height - 1]],
        },
    }


def traits(rng, on_weapon):
    known = [trait for trait in TRAITS.values() if trait.on_weapon == on_weapon]
    return [
        f"{trait.name}({rng.randint(1, 6)})" if trait.number else trait.name
        for trait in some(rng, known, 3)
    ]


def weapon(rng):
    values = {"range": rng.choice([0, 0, 0.1, 3, 6.5, 12, 36]), "dice": rng.randint(1, 10)}
    return values | {"pierce": rng.randint(0, 3), "traits": traits(rng, on_weapon=True)}


def piece(rng):
    return {
        "name": f"Piece {rng.randrange(1000)}",
        "points": rng.randint(20, 100),
        "size": rng.choice([1, 1, 1, 2, 3, 8]),
        "move": rng.choice([0, 0.2, 2, 3, 3, 4.5, 9, 36]),
        "skill": rng.randint(1, 7),
        "armour": rng.randint(1, 7),
        "wounds": rng.choice([1, 1, 2, 3, 12]),
        "traits": traits(rng, on_weapon=False),
        "weapons": [weapon(rng) for _ in range(rng.randint(0, 3))],
    }


def army(rng):
    pieces = [piece(rng) | {"count": rng.randint(1, 4)} for _ in range(rng.randint(1, 5))]
    return {"fit": True, "pieces": pieces}


def terrain(rng, width, depth):
    reach = rng.uniform(0.3, 2.5)
    x, y = rng.uniform(reach, width - reach), rng.uniform(reach, depth - reach)
    angles = [step * math.tau / 12 for step in sorted(rng.sample(range(12), rng.randint(3, 7)))]
    points = [[x + reach * math.cos(angle), y + reach * math.sin(angle)] for angle in angles]
    kinds = rng.choice([["blocking"], ["blocking"], ["cover"], ["rough"], ["cover", "rough"]])
    is_frail = kinds == ["blocking"] and rng.random() < 0.5
    return {"points": points, "kinds": kinds} | ({"armour": 5, "wounds": 2} if is_frail else {})


def table(rng):
    width, depth = rng.choice([10, 18.5, 24, 48]), rng.choice([14, 24, 30.25, 48])
    count = rng.choice([0, 3, 6, 12])
    return {"size": [width, depth], "terrain": [terrain(rng, width, depth) for _ in range(count)]}


INVENTORS = {"figure": figure, "map": grid_map, "army": army, "table": table, "creature": piece}


class Inventor:
    """`imported` has, by kind, documents to draw on as well."""

    def __init__(self, seed, imported=None):
        self.rng = random.Random(seed)
        self.imported = imported or {}

    def setup(self, kind, tracker=False):
        """Some inventions break a limit, such as the build total, and another is then drawn."""
        for _ in range(100):
            try:
                return assemble(self.scenario(kind).model_copy(update={"tracker": tracker}))
            except BadInput as error:
                refusal = error
        raise refusal

    def scenario(self, kind):
        if kind in content.shipped("scenario"):
            file = ScenarioFile(kind)
            return file.resolve(self.settings(file))
        return ScenarioFile("duel", text=tomli_w.dumps(self.document(kind.split()[1]))).resolve()

    def content(self, kind):
        sources = [self.imported.get(kind), content.shipped(kind), None]
        source = self.rng.choice(sources)
        return self.rng.choice(source) if source else INVENTORS[kind](self.rng)

    def settings(self, file):
        """Each named setting at random, and now and then other dials for the shipped figures."""
        rng, chosen = self.rng, {}
        for name, setting in file.options.settings.items():
            if rng.random() < 0.3:
                continue
            if isinstance(setting.default, bool):
                chosen[name] = rng.random() < 0.5
            elif isinstance(setting.default, int):
                most = min(setting.most, rng.choice([2, 2, 2, 10]) * max(setting.default, 4))
                chosen[name] = rng.randint(setting.least, most)
            elif isinstance(setting.default, str):
                kind = setting.content
                chosen[name] = self.content(kind) if kind else rng.choice(list(setting.choices))
            elif setting.sizes:
                chosen[name] = rng.sample(list(setting.choices), rng.choice(setting.sizes))
            elif setting.content:
                chosen[name] = rng.choices(content.shipped(setting.content), k=rng.randint(1, 6))
        if file.document["rules"] == "grid" and rng.random() < 0.6:
            for name in content.shipped("figure"):
                chosen[f"figures.{name}"] = self.content("figure")
        return chosen

    def document(self, rules):
        """A scenario of any blocks that go together."""
        rng, on_grid = self.rng, rules == "grid"
        cast = [f"sort_{number}" for number in range(5)]
        players = ["red", "blue", "green", "gold"][: rng.choice([2, 2, 3, 4]) if on_grid else 2]
        sides = {name: {"force": rng.choices(cast, k=rng.randint(1, 6))} for name in players}
        document = {"rules": rules, "sides": sides, "points": 2000}
        if on_grid:
            document |= {"map": self.content("map"), "objects": rng.random() < 0.5}
            document |= {"figures": {name: self.content("figure") for name in cast}}
            document["choose_feats"] = rng.random() < 0.5
            for side in sides.values():
                side |= {"actions": rng.randint(1, 6), "grenades": rng.randint(0, 3)}
        else:
            document |= {"table": self.content("table"), "gear": {"shotgun": weapon(rng)}}
            document |= {"pieces": {name: self.content("creature") for name in cast}}
        sides["red"]["equipment"] = some(rng, ["shotgun"], 1)
        blocks = self._blocks(cast)
        document |= {key: block for key, block in blocks.items() if rng.random() < 0.4}
        if "spawns" in document or "bodies" in document:
            sides["wild"] = {"wild": True}
        if "loot" in document:
            wares = {"gun": {"cost": 1, "weapon": "shotgun"}, "kit": {"cost": 1, "heal": 2}}
            wares["kit"]["any_turn"] = True
            document["shop"] = {"side": "red", "wares": wares}
        return document | self._goal(document, cast)

    def _blocks(self, cast):
        rng = self.rng
        return {
            "deployment": {"alternate": True},
            "spawns": {"side": "wild", "piece": cast[0], "count": rng.randint(1, 3)}
            | {"clearance": rng.randint(0, 3), "dens": [[1, 1]]},
            "bodies": {"source": rng.choice(["wild", "blue"]), "carry_limit": rng.randint(0, 2)},
            "loot": {"side": "red", "source": "blue", "dropped": rng.random() < 0.5},
            "reinforcements": [
                {"side": side, "force": rng.choices(cast, k=2), "round": rng.randint(2, 5)}
                | {"times": rng.randint(1, 3), "leeway": rng.randint(0, 2)}
                for side in ("red", "blue")
            ],
        }

    def _goal(self, document, cast):
        rng = self.rng
        rounds = rng.randint(1, 15)
        added = {str(wave): {rng.choice(cast): rng.randint(1, 3)} for wave in range(1, 4)}
        waves = {
            "waves": {"side": "blue", "add": added, "withdraw_after": 3, "stalemate_after": 15},
            "survival": {"side": "red"},
            "recovery": {"side": "red", "heal": 1, "free_moves": rng.randint(0, 2)},
        }
        sites = {"hill": {}, "corner": {"at": [1, 1], "radius": 1}}
        goals = [waves, {"objectives": {"sites": sites, "rounds": rounds}}]
        goals += [{"last_standing": {"rounds": rounds}}, {"stalemate": {"rounds": rounds}}]
        if "bodies" in document:
            goals.append({"most_items": {"rounds": rounds}})
        return rng.choice(goals)
