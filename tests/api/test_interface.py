"""The Python interface, called as an outside program would call it."""

import copy
import pickle
import random
import re
from collections.abc import Sequence

import pytest
from support.checker import play_out, state
from support.grid import HIT, click, drawn, events, figure, refused, wounds
from support.programs import PROJECT

import fracas

FIELDS = {
    "game_started": "settings board",
    "area_chosen": "side squares",
    "round_started": "round",
    "turn_started": "side actions",
    "actions_gained": "side amount",
    "wave_started": "wave grenades",
    "wave_ended": "wave",
    "entered": "piece name side points at",
    "action": "piece side kind free targets",
    "moved": "piece to path cause",
    "rolled": "purpose dice needed modifiers",
    "damaged": "piece amount cause",
    "healed": "piece amount cause",
    "removed": "piece",
    "loot_gained": "side amount",
    "bought": "side what cost",
    "item_dropped": "item at",
    "item_taken": "item piece",
    "note": "rule text",
    "game_ended": "winner reason",
}


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    page = (PROJECT / "docs/python.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    assert examples
    exec("\n".join(examples), {})


@pytest.mark.slow
def test_every_event_has_its_fields():
    seen = set()
    for seed in range(12):
        game = fracas.new_game("horde", seed, {"cog_token_find": True, "waves.withdraw_after": 4})
        for event in play_out(game, seed).events:
            assert set(FIELDS.get(event["type"], "").split()) <= set(event)
            seen.add(event["type"])
    assert set(FIELDS) <= seen


def test_a_game_without_a_record_plays_the_same():
    kept, unkept = (play_out(fracas.new_game("horde", 1, record=on), 1) for on in (True, False))
    assert (unkept.events, unkept.actions, unkept.result) == ([], kept.actions, kept.result)
    assert state(unkept)["state"] == state(kept)["state"]


def test_options_are_a_sequence_of_things_that_print_as_answers():
    game = drawn("a.. ... ##x")
    game.answer("a")
    game.answer("move")
    options, texts = game.question.options, ["A1", "B1", "C1", "A2", "B2", "C2"]
    assert isinstance(options, Sequence)
    assert [str(option) for option in options] == texts
    assert list(reversed(options)) == texts[::-1]
    assert (options[-1], options[1:3], options[::-1]) == ("C2", texts[1:3], texts[::-1])
    assert (options.index("B1"), options.count("B1"), len({o.code for o in options})) == (1, 1, 6)
    assert len(random.sample(options, 6)) == 6
    with pytest.raises(IndexError):
        options[6]
    for answer in (" b2 ", [1, 1], (1, 1), options[4]):
        twin = game.copy()
        twin.answer(answer)
        assert twin.pieces["a"].at == [1, 1]


@pytest.mark.parametrize(
    "answer",
    ["x", "", "Z99", None, 3, -1, 1e400, [1], [1, 1e400], {}, True, "a" * 10**5],
    ids=lambda a: str(a)[:9],
)
def test_an_illegal_answer_says_why_and_changes_nothing(answer):
    game = drawn("a.x")
    before = state(game)
    with pytest.raises(fracas.IllegalAnswer, match=r"is not (an option|allowed)"):
        game.answer(answer)
    assert state(game) == before


def test_an_option_from_a_later_game_is_refused():
    game = fracas.new_game("horde", 1)
    game.answer(game.question.default)
    later = game.copy()
    while later.question.kind != "piece":
        later.answer(later.question.default)
    with pytest.raises(fracas.IllegalAnswer, match="not on the map"):
        game.answer(later.question.options[0])


def test_manual_dice():
    game = fracas.new_game("duel", dice="manual")
    question = game.question
    assert (question.kind, question.purpose, question.dice) == ("roll", "roll_off", 2)
    for faces in ([3], [3, 5, 1], [0, 1], [7, 1], "many"):
        with pytest.raises(fracas.IllegalAnswer, match="2d6"):
            game.answer(faces)
    game.answer([3, 5])
    assert events(game, "rolled")[0]["dice"] == [3, 5]
    assert play_out(game, 1).result


def test_copies_have_the_same_dice_to_come_unless_given_a_seed():
    game = fracas.new_game("duel", 1)
    twins = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    fresh = [play_out(game.copy(seed=2), 1).events for _ in range(2)]
    assert [play_out(twin, 1).events for twin in twins] == [play_out(game, 1).events] * 3
    assert fresh[0] == fresh[1] != game.events


def test_a_position_with_every_key():
    flier = {"id": "x", "side": "red", "at": [0, 0], "points": 50, "range": 6, "bolts": 1}
    flier |= {"click": 1, "tokens": 0, "team": "cog", "symbols": ["wing"], "feats": []}
    flier |= {"throws": ["frag"], "dial": [click("toughness", speed=8, damage=3)]}
    target = {"id": "y", "side": "blue", "at": [0, 1], "dial": [click()] * 4}
    board = {"map": ["..h.", ".#w."], "heights": ["1112", "1112"], "stairs": [[2, 0, 3, 0]]}
    board |= {"rules": "grid", "walls": [[2, 0, 2, 1]], "indoor": False}
    game = fracas.position(board | {"grenades": {"red": 1}, "pieces": [flier, target]})
    assert (game.events[0]["board"], events(game, "turn_started")[0]["actions"]) == (board, 5)
    game.do("x", "close", targets=["y"], dice=[4, 5])
    y = game.pieces["y"]
    assert (y.at, y.click, y.tokens, y.wounds, y.items) == ([0, 1], 4, 0, 3, [])


@pytest.mark.parametrize(
    ("why", "piece", "kind", "details"),
    [
        ("too few dice", "a", "ranged", {"targets": ["x"]}),
        ("too few dice", "a", "ranged", {"targets": ["x"], "dice": [4]}),
        ("too many dice", "a", "ranged", {"targets": ["x"], "dice": [*HIT, 1]}),
        ("too many dice", "a", "move", {"to": "B1", "dice": [1]}),
        ("dice.2", "a", "ranged", {"targets": ["x"], "dice": [1, 7]}),
        ("dice", "a", "ranged", {"targets": ["x"], "dice": 7}),
        ("targets", "a", "ranged", {"targets": "x", "dice": HIT}),
        ("did you mean 'targets'", "a", "ranged", {"target": ["x"]}),
        ("unknown piece", "end_turn", "move", {}),
        ("did you mean 'ranged'", "a", "range", {}),
        ("give `to`", "a", "move", {}),
        ("cannot use flurry", "a", "ranged", {"using": ["flurry"]}),
        ("too many targets", "a", "charge", {"to": "C1", "targets": ["x"]}),
        ("grants no close", "a", "move", {"to": "C1", "then": {"kind": "close"}}),
    ],
)
def test_a_bad_order_changes_nothing(why, piece, kind, details):
    game = drawn("a..x", a=figure("charge"))
    before = state(game)
    refused(game, why, piece, kind, **details)
    assert state(game) == before


def test_the_games_own_dice_come_back_after_an_order():
    game = drawn("a.x", x=figure("leadership", attack=30))
    game.do(game.pieces["a"], "ranged", targets=[game.pieces["x"]], dice=HIT)
    game.end_turn()
    for answer in ("x", "ranged"):
        game.answer(answer)
    assert (game.question.kind, len(events(game, "rolled")), wounds(game, "x")[0] >= 2) == (
        "piece",
        3,
        True,
    )


def test_a_bot_is_named_in_text_wherever_it_is_asked_for():
    for use in (fracas.bot, lambda name: fracas.simulate("duel", games=1, bots={"red": name})):
        with pytest.raises(fracas.BadInput, match="name a bot in text"):
            use(random.Random)
