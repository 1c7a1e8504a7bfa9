"""What a bot can read of a position, and what it cannot do to one."""

import copy
import random

import pytest
from support.checker import state
from support.grid import drawn, figure
from support.inventing import Inventor
from support.manual import tutorial
from support.table import blue, box, red, table, zombie

import fracas
from fracas.api.bots import UserBot
from fracas.api.starting import start
from fracas.core.rng import seeded


def test_the_grid_by_squares():
    heights = ["11111", "11112", "11111"]
    view = drawn("a.#.x .hw.. b...y", heights=heights, walls=[[1, 2, 1, 3]]).view
    assert (view.rules, view.size) == ("grid", [5, 3])
    assert [view.terrain(at) for at in ([1, 0], [2, 0], [1, 1], [2, 1], "b")] == [
        set(),
        {"blocking"},
        {"hindering"},
        {"water"},
        {"wall_east"},
    ]
    assert (view.height([4, 1]), view.height("a")) == (2, 1)
    assert (view.distance("a", "y"), view.distance("a", [2, 2])) == (4, 2)
    assert (view.sees("a", "x"), view.sees("a", "b"), view.sees("b", "y")) == (False, True, False)
    assert [[one.id for one in side("red")] for side in (view.friends, view.enemies)] == [
        ["a", "b"],
        ["x", "y"],
    ]


def test_the_table_from_base_to_base():
    pieces = red("a", 2, 2), blue("x", 5, 6), blue("y", 10, 2), zombie("z", 20, 20)
    game = table(*pieces, terrain=[box(6, 1, 7, 3), box(4, 5, 6, 7, "cover")], bodies=[[9, 9]])
    view = game.view
    assert (view.rules, view.size) == ("table", [24, 24])
    assert (view.distance("a", "x"), view.distance("a", [5, 6])) == (4.5, 4.75)
    assert (view.sees("a", "x"), view.sees("a", "y")) == (True, False)
    assert (view.terrain("x"), view.terrain("a"), view.height("x")) == ({"cover"}, set(), 1)
    assert [one.id for one in view.enemies("red")] == ["x", "y", "z"]
    assert [(item.kind, item.at, item.holder) for item in view.items] == [("body", [9, 9], None)]
    assert [(side.wild, side.actions_left) for side in view.sides.values()] == [
        (False, 1),
        (False, 2),
        (True, 0),
    ]
    piece = view.piece("a")
    assert (piece.move, piece.range, piece.values) == (3, 6, {"skill": 4, "armour": 4, "size": 1})
    assert [(weapon.range, weapon.dice) for weapon in piece.weapons] == [(6, 2), (0, 2)]


def test_a_view_follows_the_game():
    game = drawn("a..x b...", a=figure("perplex"), b=figure("toughness", speed=6))
    view, b = game.view, game.pieces["b"]
    assert (b.move, b.range, b.abilities, b.acted, b.engaged) == (6, 6, ["toughness"], False, False)
    game.do("a", "perplex", targets=["b"], choosing=["attack+1"])
    game.do("b", "move", to=[2, 1])
    assert b.values == {"speed": 6, "attack": 11, "defense": 17, "damage": 2, "bolts": 1}
    assert (b.acted, b.engaged, view.distance(b, "x")) == (True, True, 1)
    assert [side.actions_left for side in view.sides.values()] == [4, 0]


def test_odds_on_the_grid():
    game = drawn("a..x b..y", y=figure(clicks=3))
    assert game.view.odds("x") is None
    game.answer("a")
    # A 7 hits, in 21 ways of 36. A double that hits knocks it into the edge, for a third click.
    odds = game.view.odds("y", "ranged")
    assert (odds.wound, odds.removal) == pytest.approx((21 / 36, 3 / 36))
    assert game.view.odds("y", "close") is None
    before = state(game)
    assert game.view.odds("y", "ranged") == odds
    assert state(game) == before
    game.answer("ranged")
    assert game.view.odds(game.question.options[1]) == odds


def test_odds_on_the_table():
    game = table(red("a", 2, 2), red("b", 2, 4), blue("x", 6, 2, wounds=2), blue("y", 20, 20))
    game.answer("a")
    # Each of two dice hits on a 4 and is saved on a 4, so it wounds one time in four.
    odds = game.view.odds("x", "attack")
    assert (odds.wound, odds.removal, odds.damage) == pytest.approx((7 / 16, 1 / 16, 1 / 2))
    assert game.view.odds("y", "attack") is None


def test_goals(tmp_path):
    hunt, horde = (fracas.new_game(name, 1).view.goals for name in ("hunt", "horde"))
    assert (hunt.ways_to_win, hunt.item, hunt.last_round) == (["most_items"], "body", 7)
    assert (horde.ways_to_win, horde.waves, horde.item) == (["survival"], 7, None)
    hill = fracas.new_game(tutorial(tmp_path, "grid"), 1).view.goals
    assert (hill.ways_to_win, hill.last_round) == (["objectives"], 8)
    assert [(site.radius, site.worth, site.holder) for site in hill.sites] == [(3, 1, None)]


@pytest.mark.parametrize(
    ("ask", "why"),
    [
        (lambda view: view.friends("rde"), "red"),
        (lambda view: view.distance("a", "q"), "unknown piece"),
        (lambda view: view.terrain([9, 0]), "not on the board"),
        (lambda view: view.height([1]), "not on the board"),
        (lambda view: view.sees("a", None), "not on the board"),
    ],
)
def test_a_bad_name_or_place_is_refused(ask, why):
    with pytest.raises(fracas.BadInput, match=why):
        ask(drawn("a..x").view)


@pytest.mark.parametrize("scenario", ["horde", "hunt"])
def test_a_tracked_game_has_pieces_and_goals_but_no_positions(scenario):
    game = fracas.new_game(scenario, 1, tracker=True)
    while game.round < 1:
        game.answer(game.question.default)
    view, before = game.view, state(game)
    piece = view.friends(game.sides[0])[0]
    assert (piece.standing, piece.at, piece.health > 0, piece.move > 0) == (True, None, True, True)
    assert view.goals.ways_to_win and list(view.sides) == game.sides
    for ask in (
        lambda: view.size,
        lambda: view.distance(piece, piece),
        lambda: view.terrain([0, 0]),
        lambda: view.odds(piece),
        lambda: piece.engaged,
        lambda: fracas.rl.Encoding(game),
    ):
        with pytest.raises(fracas.BadInput, match="no positions"):
            ask()
    assert state(game) == before


def all_of(thing):
    """The value of each public property."""
    names = [name for name, one in vars(type(thing)).items() if isinstance(one, property)]
    return {name: getattr(thing, name) for name in names if not name.startswith("_")}


def check_reading(game, seed, answers, every):
    rng = random.Random(seed)
    for number in range(answers):
        if not (question := game.question):
            return
        option = rng.choice(question.options)
        if number % every == 0:
            before, readings = state(game), []
            for shown in (game, game.copy(seed=number)):
                view, targets = shown.view, shown.view.enemies(question.side)[:2]
                odds = [view.odds(one, verb) for one in targets for verb in ("", option)]
                readings.append([odds, all_of(view), *map(all_of, shown.pieces.values())])
            assert readings[0] == readings[1]
            assert state(game) == before
        game.answer(option)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["horde", "invented grid", "invented table"])
def test_reading_changes_nothing_and_a_copy_reads_the_same(kind):
    check_reading(start(Inventor(1).setup(kind), 1, record=False), 1, answers=400, every=10)


def ruin(data):
    """Empty every list and dictionary, from the inside out."""
    if isinstance(data, list | dict):
        for member in data.values() if isinstance(data, dict) else data:
            ruin(member)
        data.clear()


class Vandal:
    def choose(self, game):
        answer = str(game.question.options[0])
        for shown in (game.copy(), game):
            for data in (shown.events, shown.settings, shown.sides, shown.view.size):
                ruin(data)
            for piece in shown.pieces.values():
                for data in (piece.at, piece.values, piece.abilities, piece.items):
                    ruin(data)
        game.concede(game.question.side)
        return answer


@pytest.mark.parametrize("scenario", ["duel", "hunt"])
def test_a_bot_cannot_change_the_game(scenario):
    game, bot = fracas.new_game(scenario, 1), UserBot(Vandal(), seeded(1))
    for _ in range(30):
        before = copy.deepcopy((state(game), game.events, game.settings))
        answer = bot.choose(game)
        assert (state(game), game.events, game.settings) == before
        game.answer(answer)


class Seer:
    """Says what an attack would roll."""

    def choose(self, game):
        for answer in ("a", "ranged", "x"):
            game.answer(answer)
        return next(event["dice"] for event in game.events if event["type"] == "rolled")


def test_what_a_bot_is_shown_owes_nothing_to_the_dice_to_come():
    games = [drawn("a..x b..y").copy(seed) for seed in range(12)]
    foreseen = {tuple(UserBot(Seer(), seeded(1)).choose(game)) for game in games}
    rolled = {tuple(Seer().choose(game)) for game in games}
    assert len(foreseen) == 1 < len(rolled)
