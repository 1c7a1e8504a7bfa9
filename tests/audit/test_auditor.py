import pytest
from support import checker
from support.grid import drawn
from support.inventing import KINDS, Inventor
from support.table import red, table

from fracas.api.starting import start
from fracas.audit.auditor import Auditor
from fracas.audit.state import Unsound
from fracas.core.places import place_at


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_invented_games_keep_every_invariant(kind):
    for seed in range(4):
        setup = Inventor(seed).setup(kind)
        auditor = checker.audit_game(setup, seed)
        assert auditor.checks >= auditor.battle.actions
    assert checker.check_random_game(start(setup, 1), 1, copies_every=500).result


def assert_caught(game, spoil, fault):
    battle = game.referee.battle
    auditor = Auditor(battle)
    auditor.check()
    spoil(battle)
    with pytest.raises(Unsound, match=fault):
        auditor.check()


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda b: b.board.shift(b.pieces[0], place_at(1, 0)), "a is in a wall"),
        (lambda b: b.board.shift(b.pieces[0], place_at(3, 0)), "share a square"),
        (lambda b: setattr(b.pieces[0], "at", place_at(2, 0)), "not where the board has it"),
        (lambda b: setattr(b.pieces[0], "wounds", 9), "so many wounds"),
        (lambda b: setattr(b.pieces[0], "tokens", 3), "so many tokens"),
        (lambda b: setattr(b, "actions_left", 6), "wrong actions left"),
        (lambda b: setattr(b, "round", 1), "out of order"),
        (lambda b: b.new_item("light_object"), "not in exactly one place"),
        (lambda b: b.grant(b.pieces[0], "light_object"), "without the strength"),
    ],
)
def test_an_illegal_state_of_the_grid_is_caught(spoil, fault):
    assert_caught(drawn("a#.x"), spoil, fault)


@pytest.mark.parametrize(("x", "fault"), [(5499, "overlaps a base"), (249, "over the edge")])
def test_an_illegal_place_on_the_table_is_caught(x, fault):
    game = table(red("a", 5, 5), red("b", 9, 5))
    assert_caught(game, lambda b: setattr(b.pieces[1], "at", place_at(x, 5000)), fault)
