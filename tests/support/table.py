"""Positions on the open table, and a check of a game's geometry that owes nothing to the engine.

Unless a test says otherwise, a piece is the reference one: a base 0.5 BDD across, move 3, skill
4, armour 4, 3 wounds, a 2-dice gun of range 6 and 2 melee dice. The first piece's side is to act.
"""

import math

from shapely import LineString, Point, Polygon

import fracas

GUN, BLADE = {"range": 6, "dice": 2}, {"range": 0, "dice": 2}
MISSES = [1, 1]
ROUNDING = 1e-6


def piece(id, side, x, y, **given):
    return {"id": id, "side": side, "at": [x, y], "wounds": 3, "weapons": [GUN, BLADE]} | given


def red(id, x, y, **given):
    return piece(id, "red", x, y, **given)


def blue(id, x, y, **given):
    return piece(id, "blue", x, y, **given)


def zombie(id, x, y, **given):
    plain = {"move": 2, "skill": 5, "armour": 6, "wounds": 1, "weapons": [BLADE]}
    return piece(id, "wild", x, y, **plain | given)


def box(left, top, right, bottom, *kinds, **given):
    points = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return {"points": points, "kinds": list(kinds or ["blocking"])} | given


def table(*pieces, seed=0, **given):
    return fracas.position({"rules": "table", "size": [24, 24], "pieces": pieces} | given, seed)


def finish_turn(game):
    """Nobody does any more this turn, and then the creatures act."""
    turn = game.round
    while game.question and game.round == turn:
        game.end_turn()


def play(game, bots, until=lambda game: False):
    while game.question and not until(game):
        game.answer(bots.choose(game))
    return game


def deployed(seed, bot="random", **settings):
    """A game of The Hunt at the start of its first turn."""
    game = fracas.new_game("hunt", seed, settings)
    return play(game, fracas.bot(bot, seed), until=lambda game: game.round == 1)


class Surveyor:
    """Follows a game's events with Shapely, and checks each placement and each move."""

    def __init__(self, game):
        self.size = game.events[0]["board"]["size"]
        fixed = enumerate(game.events[0]["board"]["terrain"], 1)
        self.terrain = {f"terrain-{n}": (Polygon(one["points"]), one["kinds"]) for n, one in fixed}
        self.cards = {one.id: one.card for one in game.referee.battle.pieces}
        self.at, self.radius, self.side = {}, {}, {}

    def shapes(self, kind):
        return [shape for shape, kinds in self.terrain.values() if kind in kinds]

    def gap(self, one, other):
        return math.dist(self.at[one], self.at[other]) - self.radius[one] - self.radius[other]

    def follow(self, event):
        type, id = event["type"], event.get("piece")
        if type == "terrain_placed":
            self.terrain[event["terrain"]] = (Polygon(event["points"]), event["kinds"])
        elif type == "terrain_removed":
            del self.terrain[event["terrain"]]
        elif type == "terrain_damaged" and event["destroyed"]:
            self.terrain[event["terrain"]] = (self.terrain[event["terrain"]][0], ["cover", "rough"])
        elif type == "entered":
            self.radius[id], self.side[id] = event["radius"], event["side"]
            self._stand(id, event["at"])
        elif type == "removed" or (type == "moved" and event["to"] is None):
            del self.at[id]
        elif type == "moved":
            if event["cause"] == "move":
                self._check_path(id, LineString(event["path"]))
            self._stand(id, event["to"])

    def _stand(self, id, at):
        self.at[id], radius = at, self.radius[id] - ROUNDING
        assert all(
            radius <= value <= side - radius for value, side in zip(at, self.size, strict=True)
        )
        assert all(self.gap(id, other) >= -ROUNDING for other in self.at if other != id)
        assert all(wall.distance(Point(at)) >= radius for wall in self.shapes("blocking"))

    def _check_path(self, id, path):
        card, radius = self.cards[id], self.radius[id] - ROUNDING
        move = card.move / 1000
        assert path.length <= move + ROUNDING
        if card.flies:
            return
        if not card.strides and any(path.intersects(ground) for ground in self.shapes("rough")):
            assert path.length <= move / 2 + ROUNDING
        assert all(path.distance(wall) >= radius for wall in self.shapes("blocking"))
        for other, at in self.at.items():
            if self.side[other] != self.side[id]:
                assert path.distance(Point(at)) >= radius + self.radius[other]


def surveyed(game):
    """Each event, with the table as it stood just before it."""
    surveyor = Surveyor(game)
    for event in game.events:
        yield event, surveyor
        surveyor.follow(event)
