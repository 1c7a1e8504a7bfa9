from support.grid import after, allowed, events, refused, wounds
from support.table import GUN, MISSES, blue, box, finish_turn, play, red, table

import fracas
from fracas.table.traits import TRAITS

FAR = blue("x", 22, 22)


def test_every_trait_has_help_and_a_test():
    assert all(trait.help and f"test_{name}" in globals() for name, trait in TRAITS.items())


def test_flying():
    ground = [box(5.5, 0, 6, 24), box(6, 0, 9, 24, "rough")]
    game = table(red("a", 5, 5, traits=["flying"]), blue("x", 7, 5), terrain=ground)
    assert allowed(game, "a", "move", to=[8, 5])
    refused(game, "blocking", "a", "move", to=[5.7, 5])
    refused(game, "overlap", "a", "move", to=[7.2, 5])


def test_strider():
    ground = [box(4, 0, 9, 24, "rough"), box(0, 6, 24, 6.2)]
    game = table(red("a", 5, 5, traits=["strider"]), FAR, terrain=ground)
    assert allowed(game, "a", "move", to=[8, 5])
    assert not allowed(game, "a", "move", to=[5, 7])


def test_stealth():
    def wounds_from_a_4(x):
        game = table(red("a", 5, 5), blue("x", x, 5, traits=["stealth"]))
        return allowed(game, "a", "attack", dice=[4, 1, 1])

    assert wounds_from_a_4(10)
    assert not wounds_from_a_4(10.001)


def test_regeneration():
    gun = GUN | {"dice": 3}
    game = table(red("a", 5, 5, weapons=[gun]), blue("x", 8, 5, traits=["regeneration"]))
    assert wounds(after(game, "a", "attack", dice=[4, 4, 4, 1, 1, 1, 4, 5, 6]), "x") == [1]


def test_furious():
    charger = table(red("a", 5, 5, traits=["furious"]), blue("x", 7, 5))
    shot = after(after(charger, "a", "move", to=[5.5, 5]), "a", "attack", dice=[6, 1, 1])
    charge = after(after(charger, "a", "move", to=[6.5, 5]), "a", "attack", dice=[6, 5, 1, 1, 1])
    standing = table(red("a", 6.5, 5, traits=["furious"]), blue("x", 7, 5))
    standing.do("a", "attack", dice=[6, 1, 1])
    assert [wounds(game, "x") for game in (shot, charge, standing)] == [[1], [3], [1]]


def test_scout():
    army = {"pieces": [{"name": "Scout", "traits": ["scout"]}]}
    game = fracas.new_game("hunt", 1, {"red_army": army, "blue_army": army, "terrain_each": 0})
    play(game, fracas.bot("random", 1), until=lambda game: game.question.kind == "area")
    game.answer("north")
    depths = [option.value[1] for option in game.question.options]
    assert (min(depths), max(depths)) == (0.5, 9.5)
    assert "deployment zone" in game.why_not([0.25, 9.751])


def test_vanish():
    game = table(red("a", 5, 5, traits=["vanish"]), blue("x", 9, 5), red("b", 1, 1))
    game.do("a", "vanish")
    assert (game.pieces["a"].at, events(game, "moved")[0]["to"]) == (None, None)
    refused(game, "no enemy", "x", "attack", dice=MISSES)
    finish_turn(game)
    game.end_turn()
    refused(game, "too close", "a", "move", to=[14, 5])
    game.do("a", "move", to=[14.001, 5])
    game.do("a", "attack", dice=MISSES)
    refused(game, "both its actions", "a", "move", to=[15, 5])
    refused(table(red("a", 5, 5), FAR), "that trait", "a", "vanish")


def test_vanishing_from_an_engagement_draws_a_parting_attack():
    game = table(red("a", 5, 5, traits=["vanish"]), blue("x", 5.6, 5))
    game.do("a", "vanish", dice=[4, 1, 1])
    assert (wounds(game, "a"), game.pieces["a"].at) == ([1], None)


def test_a_vanished_piece_waits_if_nowhere_is_far_enough_from_the_enemy():
    game = table(red("a", 1, 1, traits=["vanish"]), blue("x", 3, 3), size=[6, 6])
    game.do("a", "vanish")
    finish_turn(game)
    finish_turn(game)
    assert (game.pieces["a"].at, len(events(game, "note", rule="Vanish"))) == (None, 1)


def test_blast():
    gun = GUN | {"traits": ["Blast(3)"]}
    crowd = [blue("x", 9, 5), blue("y", 9, 6.4), red("b", 9.9, 5), blue("z", 9, 3.55)]
    game = table(red("a", 5, 5, weapons=[gun]), *crowd, terrain=[box(8, 3, 11, 8, "cover")])
    game.do("a", "attack", targets=["x"], dice=[4, 5, 3, 3, 3, 4, 1, 4])
    assert wounds(game, "xbyz") == [2, 1, 1, 0]
    lone = table(red("a", 5, 5, weapons=[gun]), blue("x", 6, 5), blue("y", 7.501, 5))
    assert allowed(lone, "a", "attack", targets=["x"], dice=[4, 1, 1])


def test_deadly():
    game = table(
        red("a", 5, 5, weapons=[GUN | {"traits": ["deadly(3)"]}]), blue("x", 8, 5, wounds=9)
    )
    assert wounds(after(game, "a", "attack", dice=[4, 4, 1, 4]), "x") == [3]


def test_rending():
    gun = GUN | {"traits": ["rending"]}
    game = table(red("a", 5, 5, weapons=[gun]), blue("x", 8, 5, armour=2))
    game.do("a", "attack", dice=[6, 5, 2, 5])
    assert [roll["needed"] for roll in events(game, "rolled", purpose="save")] == [2, 6]
    assert wounds(game, "x") == [1]
