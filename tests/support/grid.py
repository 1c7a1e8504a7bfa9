"""Positions drawn as text, for tests that a player could read.

In a drawing, `.` is clear, `h` hindering, `#` blocking and `w` water. The letters `a` to `d` are
Red's figures, and `x`, `y`, `z` and `v` are Blue's. Red is to act. Unless a test says otherwise, a
figure has speed 4, attack 10, defense 17, damage 2, range 6 and 9 clicks, so a 7 hits.
"""

import pytest

import fracas

RED, BLUE = "abcd", "xyzv"
HIT, MISS, DOUBLE = [3, 4], [2, 4], [4, 4]
PLAIN = {"speed": 4, "attack": 10, "defense": 17, "damage": 2}


def click(*powers, **values):
    return PLAIN | values | {"powers": list(powers)}


def figure(*powers, clicks=9, on=".", **given):
    """Every click is the same, unless `dial` is given. It stands `on` a map symbol."""
    values = {key: given.pop(key) for key in PLAIN if key in given}
    return {"range": 6, "dial": [click(*powers, **values)] * clicks, "on": on} | given


def drawn(drawing, **given):
    """A letter's keyword is its `figure`; any other goes to `fracas.position`."""
    rows, pieces = [], []
    for y, row in enumerate(drawing.split()):
        rows.append("")
        for x, symbol in enumerate(row):
            if symbol in RED + BLUE:
                piece = {"id": symbol, "side": "red" if symbol in RED else "blue", "at": [x, y]}
                pieces.append(piece | given.pop(symbol, figure()))
                symbol = pieces[-1].pop("on")
            rows[-1] += symbol
    pieces.sort(key=lambda piece: (RED + BLUE).index(piece["id"]))
    return fracas.position({"rules": "grid", "map": rows, "pieces": pieces} | given, seed=0)


def wounds(game, ids):
    return [game.pieces[id].wounds for id in ids]


def where(game, id):
    at = game.pieces[id].at
    return at and f"{chr(ord('A') + at[0])}{at[1] + 1}"


def events(game, type, **fields):
    return [e for e in game.events if e["type"] == type and fields.items() <= e.items()]


def needed(game):
    """What the last attack had to roll."""
    return events(game, "rolled", purpose="attack")[-1]["needed"]


def after(game, *order, **details):
    """A copy in which the action has been played."""
    twin = game.copy()
    twin.do(*order, **details)
    return twin


def refused(game, why, *order, **details):
    with pytest.raises(fracas.IllegalAnswer, match=why):
        game.do(*order, **details)


def allowed(game, *order, **details):
    try:
        after(game, *order, **details)
    except fracas.IllegalAnswer:
        return False
    return True


def options(game, *answers):
    """What is on offer after some answers, as text."""
    twin = game.copy()
    twin.referee.battle.answers.asks_all = True
    for answer in answers:
        twin.answer(answer)
    return {str(option) for option in twin.question.options}


def next_round(game):
    game.end_turn()
    game.end_turn()
