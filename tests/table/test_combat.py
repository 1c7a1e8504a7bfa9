from itertools import product

import pytest
from support.grid import after, allowed, events, refused, wounds
from support.table import BLADE, GUN, MISSES, blue, box, red, table, zombie

from fracas.table.odds import preview


def needs(game, purpose, target="x"):
    """The number needed in a shot that hits once."""
    shot = after(game, "a", "attack", targets=[target], dice=[6, 1, 6])
    roll = events(shot, "rolled", purpose=purpose)[0]
    assert sum(modifier["value"] for modifier in roll["modifiers"]) == roll["needed"]
    return roll["needed"]


def test_t10_an_engaged_piece_uses_all_its_melee_weapons_on_an_engaged_enemy():
    arms = [GUN, BLADE, {"dice": 3}]
    game = table(red("a", 5, 5, weapons=arms), zombie("z", 5.6, 5), blue("x", 8, 8))
    refused(game, "engaged", "a", "attack", targets=["x"], dice=MISSES)
    game.do("a", "attack", targets=["z"], dice=[1, 1, 1, 1, 1])
    assert [len(roll["dice"]) for roll in events(game, "rolled")] == [2, 3]
    unarmed = table(red("a", 5, 5, weapons=[GUN]), blue("x", 5.6, 5))
    refused(unarmed, "no melee weapon", "a", "attack", dice=MISSES)


def test_t10_any_other_piece_uses_all_its_ranged_weapons_that_reach():
    arms = [GUN, {"range": 3, "dice": 1}, BLADE]
    game = table(red("a", 5, 5, weapons=arms), blue("x", 8, 5), blue("y", 5, 10), red("b", 4, 4))
    assert allowed(game, "a", "attack", targets=["x"], dice=[1, 1, 1])
    assert allowed(game, "a", "attack", targets=["y"], dice=[1, 1])
    refused(game, "not an enemy", "a", "attack", targets=["b"], dice=MISSES)


@pytest.mark.parametrize(
    ("between", "seen"),
    [
        (box(7, 4, 8, 6), False),
        (box(7, 5, 8, 6), False),
        (box(7, 5.001, 8, 6), True),
        (box(7, 4, 8, 6, "cover", "rough"), True),
    ],
)
def test_t11_only_blocking_terrain_cuts_the_line_between_the_centres(between, seen):
    game = table(red("a", 4, 5), blue("x", 10, 5), blue("y", 6, 5, size=2), terrain=[between])
    assert allowed(game, "a", "attack", targets=["x"], dice=MISSES) == seen


def test_t12_hits_then_saves_then_wounds():
    gun = {"range": 6, "dice": 4, "pierce": 1}
    game = table(red("a", 5, 5, weapons=[gun]), blue("x", 8, 5))
    assert wounds(after(game, "a", "attack", dice=[3, 4, 5, 6, 4, 5, 3]), "x") == [2]
    slain = after(game, "a", "attack", dice=[4, 4, 4, 4, 1, 1, 1, 1])
    assert (slain.pieces["x"].at, wounds(slain, "x")) == (None, [3])


def test_t12_a_6_always_succeeds_and_a_1_always_fails():
    gun = GUN | {"pierce": 6}
    hard = table(red("a", 5, 5, skill=7, weapons=[gun]), blue("x", 8, 5))
    assert wounds(after(hard, "a", "attack", dice=[6, 6, 6, 5]), "x") == [1]
    easy = table(red("a", 5, 5, skill=1), blue("x", 8, 5, armour=1))
    assert wounds(after(easy, "a", "attack", dice=[1, 2, 1]), "x") == [1]


@pytest.mark.parametrize(
    ("cover", "save"),
    [
        (box(9, 4, 11, 6, "cover"), 3),
        (box(7, 4, 8, 6, "cover"), 3),
        (box(4, 4, 8, 6, "cover"), 4),
        (box(4, 4, 11, 6, "cover"), 3),
        (box(7, 6, 8, 7, "cover"), 4),
        (box(7, 4, 8, 6, "rough"), 4),
    ],
)
def test_t13_cover(cover, save):
    assert needs(table(red("a", 5, 5), blue("x", 10, 5), terrain=[cover]), "save") == save


def test_t13_cover_is_no_help_in_melee_and_an_engaged_target_is_harder_to_shoot():
    melee = table(red("a", 5, 5), blue("x", 5.6, 5), terrain=[box(5.3, 4, 7, 6, "cover")])
    assert (needs(melee, "attack"), needs(melee, "save")) == (4, 4)
    assert needs(table(red("a", 5, 5), blue("x", 9, 5), zombie("z", 9, 5.6)), "attack") == 5
    assert needs(table(red("a", 5, 5), blue("x", 9, 5), blue("y", 9, 5.6)), "attack") == 4


def test_t14_joined_polygons_leave_no_seam():
    halves = [box(7, 2, 8, 5), box(7, 5, 8, 8)]
    game = table(red("a", 6.5, 5), blue("x", 10, 5), terrain=halves)
    assert not allowed(game, "a", "attack", dice=MISSES)
    assert not allowed(game, "a", "move", to=[8.5, 5])


def test_t15_destroyed_terrain_becomes_rough_cover():
    wall = box(6, 0, 6.2, 10, armour=3, wounds=2)
    game = table(red("a", 5, 5), blue("x", 9, 5), terrain=[wall])
    dented = after(game, "a", "attack", to=[6.1, 2], dice=[4, 4, 2, 3])
    assert not allowed(dented, "a", "move", to=[6.5, 5])
    game.do("a", "attack", dice=[4, 4, 2, 2])
    assert allowed(game, "a", "move", to=[6.5, 5])
    refused(game, "rough", "a", "move", to=[7, 5])
    game.do("x", "attack", dice=[4, 1, 3])
    assert events(game, "rolled")[-1]["needed"] == 3


def test_t15_terrain_without_armour_and_wounds_is_indestructible():
    game = table(red("a", 5, 5), blue("x", 9, 5), terrain=[box(6, 0, 6.2, 10)])
    refused(game, "no enemy", "a", "attack", to=[6.1, 5], dice=MISSES)


def chances(game, likelihood=1.0):
    """The wounds on x, over every way that the dice can fall."""
    if game.question is None or game.question.kind != "roll":
        yield game.pieces["x"].wounds, likelihood
        return
    for faces in product(range(1, 7), repeat=game.question.dice):
        twin = game.copy()
        twin.answer(list(faces))
        yield from chances(twin, likelihood / 6 ** len(faces))


@pytest.mark.parametrize(
    ("weapon", "own", "theirs"),
    [
        ({"range": 6, "dice": 1, "traits": ["rending", "deadly(2)"]}, [], ["regeneration"]),
        ({"range": 6, "dice": 2, "pierce": 1}, [], ["stealth"]),
        ({"dice": 1, "traits": ["rending"]}, ["furious"], []),
    ],
)
def test_the_preview_is_the_mean_over_all_dice(weapon, own, theirs):
    x, spot = (10.5, [5, 5.1]) if "range" in weapon else (7, [6.4, 5])
    pieces = red("a", 5, 5, weapons=[weapon], traits=own), blue("x", x, 5, wounds=2, traits=theirs)
    game = table(*pieces, terrain=[box(8, 4, 9, 6, "cover")])
    battle = game.referee.battle
    odds = preview(battle, battle.model(0), battle.model(1), battle.setup.place_of(*spot))
    game.do("a", "move", to=spot)
    game.referee.battle.answers.by_hand = True
    game.referee.seat(0, None)
    game.answer("attack")
    outcomes = list(chances(game))
    assert odds["wounds"] == pytest.approx(sum(taken * chance for taken, chance in outcomes))
    assert odds["kill"] == pytest.approx(sum(chance for taken, chance in outcomes if taken == 2))
