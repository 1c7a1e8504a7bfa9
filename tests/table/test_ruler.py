import pytest
from support.grid import after, allowed
from support.table import MISSES, blue, box, red, table

from fracas.table import ruler


def traced(game, x, y):
    battle = game.referee.battle
    return ruler.trace(battle, game.referee.question, battle.setup.place_of(x, y))


def test_the_ruler_tells_what_a_move_would_lead_to():
    pieces = red("a", 5, 5), blue("x", 4.4, 5), blue("y", 12.5, 5), blue("z", 6.2, 10)
    terrain = [box(6, 4, 7, 6, "rough", "cover"), box(5, 8, 8, 8.5)]
    game = table(*pieces, terrain=terrain, bodies=[[7, 5], [9, 9]])
    game.answer("a")
    trace = traced(game, 6.2, 5)
    assert (trace["legal"], trace["length"], trace["allowance"]) == (True, 1.2, 1.5)
    assert (trace["parting"], trace["items"], trace["cover"]) == (["x"], ["body-1"], True)
    moved = after(game, "a", "move", to=[6.2, 5], dice=MISSES)
    legal = [id for id in "xyz" if allowed(moved, "a", "attack", targets=[id], dice=MISSES)]
    assert trace["targets"] == legal == ["x", "y"]
    assert (traced(game, 5, 1)["legal"], traced(game, 5, 1)["nearest"]) == (False, [5, 2])


def test_snaps_reach_an_enemy_or_an_item():
    game = table(red("a", 5, 5), blue("x", 8, 5), blue("y", 5, 12), bodies=[[2, 5], [20, 20]])
    game.answer("a")
    snaps = {
        snap["to"]: snap["at"] for snap in ruler.snaps(game.referee.battle, game.referee.question)
    }
    assert snaps.keys() == {"x", "body-1"}
    assert snaps["x"] == pytest.approx([7.5, 5], abs=0.01)
    assert allowed(after(game, "a", "move", to=snaps["body-1"]), "a", "pick_up")
