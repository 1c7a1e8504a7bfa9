from fracas.core.pieces import NOBODY
from fracas.core.sides import leaders, sole_leader


def test_a_tie_for_the_lead_has_no_sole_leader():
    assert (leaders({0: 4, 1: 2, 2: 4}), sole_leader({0: 4, 1: 2, 2: 4})) == ([0, 2], NOBODY)


def test_a_tie_behind_the_leader_does_not_matter():
    assert (leaders({0: 1, 1: 3, 2: 1}), sole_leader({0: 1, 1: 3, 2: 1})) == ([1], 1)
