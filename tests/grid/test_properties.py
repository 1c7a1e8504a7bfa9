"""Random boards and forces, against oracles written straight from the rules."""

import random
from fractions import Fraction
from itertools import pairwise, product

import pytest
from support.brawls import brawl
from support.checker import check_random_game
from support.grid import MISS, after, allowed, click, events, needed, options

import fracas

SIDE = 6
SQUARES = list(product(range(SIDE), repeat=2))


class Board:
    """Level ground. The first figure is red and the second blue. A wall is two squares."""

    def __init__(self, rng):
        self.ground = {square: rng.choice(".........hhw#") for square in SQUARES}
        free = [square for square in SQUARES if self.ground[square] != "#"]
        self.sides = dict(zip(rng.sample(free, 4), ["red", "blue", "red", "blue"], strict=True))
        edges = [((x, y), b) for x, y in SQUARES for b in ((x + 1, y), (x, y + 1)) if b in SQUARES]
        self.walls = {frozenset(edge) for edge in rng.sample(edges, 5)}

    def game(self, speed=4):
        walls = [[*max(w), min(w)[0] + 1, min(w)[1] + 1] for w in self.walls]
        rows = ["".join(self.ground[x, y] for x in range(SIDE)) for y in range(SIDE)]
        pieces = [
            {"id": id, "side": side, "at": at, "range": 9, "dial": [click(speed=speed)] * 5}
            for id, (at, side) in zip("axby", self.sides.items(), strict=True)
        ]
        return fracas.position({"rules": "grid", "map": rows, "walls": walls, "pieces": pieces})

    def ways(self, a, b):
        """The squares entered on each way from a square to its neighbour that no wall cuts."""
        flanks = (
            [[f] for f in ((a[0], b[1]), (b[0], a[1]))] if a[0] != b[0] and a[1] != b[1] else [[]]
        )
        return [f for f in flanks if not any({p, q} in self.walls for p, q in pairwise([a, *f, b]))]

    def open_ways(self, a, b):
        if max(abs(a[0] - b[0]), abs(a[1] - b[1])) != 1:
            return []
        return [way for way in self.ways(a, b) if all(self.ground[s] != "#" for s in way)]

    def enemies_beside(self, a):
        return {b for b, side in self.sides.items() if side == "blue" and self.open_ways(a, b)}

    def steps(self, a):
        """Each square that one step leads to, and whether the move may go on from it."""
        held_by = self.enemies_beside(next(iter(self.sides)))
        for b in SQUARES:
            if (
                (ways := self.open_ways(a, b))
                and self.ground[b] != "#"
                and self.sides.get(b) != "blue"
            ):
                slowed = all(any(self.ground[s] in "hw" for s in [*way, b]) for way in ways)
                stops = slowed and self.ground[a] not in "hw"
                yield b, not stops and self.enemies_beside(b) <= held_by

    def reach(self, speed):
        start = next(iter(self.sides))
        reached, going = {start}, {start}
        for _ in range((speed + 1) // 2 if self.ground[start] in "hw" else speed):
            steps = [step for square in going for step in self.steps(square)]
            reached |= {square for square, _ in steps}
            going = {square for square, goes_on in steps if goes_on}
        return reached - set(list(self.sides)[1:])

    def line(self):
        """0 if clear, 1 if hindered and 2 if blocked, from the first figure to the second."""
        a, b = list(self.sides)[:2]
        spans = [abs(q - p) for p, q in zip(a, b, strict=True)]
        cuts = sorted(
            {0, 1} | {Fraction(2 * i + 1, 2 * span) for span in spans for i in range(span)}
        )
        middles = [Fraction(s + t) / 2 for s, t in pairwise(cuts)]
        met = [tuple(round(p + (q - p) * t) for p, q in zip(a, b, strict=True)) for t in middles]

        def status(square):
            blocks = square != b and (square in self.sides or self.ground[square] == "#")
            return 2 if blocks else int(self.ground[square] == "h")

        return max(
            min([max(map(status, [*way, q])) for way in self.ways(p, q)], default=2)
            for p, q in pairwise(met)
        )


@pytest.mark.parametrize("seed", range(60))
def test_moves_match_a_plain_search_and_log_legal_paths(seed):
    rng = random.Random(seed)
    board, speed = Board(rng), rng.randint(0, 6)
    game, reach = board.game(speed), board.reach(speed)
    assert options(game, "a", "move") == {f"{'ABCDEF'[x]}{y + 1}" for x, y in reach}
    start = next(iter(board.sides))
    for to in reach - {start}:
        moved = after(game, "a", "move", to=to, dice=[6] if board.enemies_beside(start) else [])
        path = [tuple(square) for square in events(moved, "moved")[0]["path"]]
        assert (path[0], path[-1]) == (start, to)
        assert len(path) - 1 <= speed
        goes_on = [dict(board.steps(a))[b] for a, b in pairwise(path)]
        assert all(goes_on[:-1])


def test_line_of_fire_matches_exact_fractions():
    rng, seen = random.Random(1), set()
    for _ in range(200):
        board = Board(rng)
        if not board.enemies_beside(next(iter(board.sides))):
            game, shot = board.game(), {"targets": ["x"], "dice": MISS}
            legal = allowed(game, "a", "ranged", **shot)
            assert (needed(after(game, "a", "ranged", **shot)) - 7 if legal else 2) == board.line()
            seen.add(board.line())
    assert seen == {0, 1, 2}


@pytest.mark.parametrize("seed", range(40))
def test_blocking_is_the_same_from_both_ends_mirrored_and_turned(seed):
    """Perplex needs a line of fire and nothing else. These boards have hills too."""
    rng = random.Random(seed)
    board, indoor = Board(rng), rng.random() < 0.5
    heights = {square: rng.choice("111112") for square in SQUARES}

    def sees(turn, first):
        def rows(squares):
            turned = {turn(*square): value for square, value in squares.items()}
            return ["".join(turned[x, y] for x in range(SIDE)) for y in range(SIDE)]

        walls = [sorted(turn(*square) for square in wall) for wall in board.walls]
        pieces = [
            {"id": id, "side": "red", "at": turn(*at), "dial": [click("perplex")]}
            for id, at in zip("abcd" if first else "bacd", board.sides, strict=True)
        ]
        data = {"rules": "grid", "map": rows(board.ground), "heights": rows(heights)}
        data |= {"walls": [[*b, a[0] + 1, a[1] + 1] for a, b in walls], "indoor": indoor}
        return allowed(fracas.position(data | {"pieces": pieces}), "a", "perplex", targets=["b"])

    turns = [lambda x, y: (x, y), lambda x, y: (SIDE - 1 - x, y), lambda x, y: (SIDE - 1 - y, x)]
    assert len({sees(turn, first) for turn in turns for first in (True, False)}) == 1


@pytest.mark.parametrize("seed", range(40))
def test_forces_of_random_powers_pass_the_checker(seed):
    assert check_random_game(brawl(seed), seed).result
