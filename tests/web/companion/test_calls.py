"""What the Referee tells a player to do on the open table."""

import pytest
from support.table import blue, red, table

from fracas.web.companion.calls import Caller
from fracas.web.looks import look_for


@pytest.fixture
def call():
    caller = Caller(look_for(table(red("a", 5, 5), blue("x", 22, 22)).referee.battle))
    return lambda **event: caller.lines([event | {"piece": "a"}])[0].text


def test_a_slight_bend_is_no_new_leg(call):
    path = [[5, 8], [5, 7], [5.1, 5], [4.1, 5]]
    text = call(type="moved", to=path[-1], path=path, cause="move")
    assert text.endswith(" north by 3 BDD, then west by 1 BDD.")


def test_a_piece_s_number_does_not_run_into_a_distance(call):
    text = call(type="entered", at=[5, 20])
    assert text.endswith(" at 5 BDD from the west edge and 4 BDD from the south.")
