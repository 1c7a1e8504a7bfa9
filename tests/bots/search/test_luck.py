from collections import Counter

from fracas.bots.search.luck import BATCH, Luck
from fracas.core import dice


def first_throw(seed, number, count, roller=3):
    luck = Luck(seed, number)
    luck.turn_to(1, roller)
    return luck.throw(count)


def test_the_dice_of_tries_are_fair():
    """The limits are the 99.9th percentiles of chi-square, for 5 and 35 degrees of freedom."""
    for count, limit in ((1, 20.5), (2, 66.6)):
        seen = Counter(first_throw(seed, seed % 7, count) for seed in range(7200))
        expected = 7200 / 6**count
        assert len(seen) == 6**count
        assert sum((times - expected) ** 2 / expected for times in seen.values()) < limit


def test_a_batch_has_one_roll_from_each_quarter_of_the_range():
    for seed in range(50):
        totals = sorted(dice.total(first_throw(seed, number, 2)) for number in range(BATCH))
        assert totals[0] <= 5 <= totals[1] <= 7 <= totals[2] <= 9 <= totals[3]


def test_a_piece_has_the_same_luck_whoever_rolled_before_it():
    luck = Luck(1, 0)
    luck.turn_to(1, 8)
    luck.throw(2)
    luck.turn_to(1, 3)
    assert luck.throw(9) == first_throw(1, 0, 9) != first_throw(1, 0, 9, roller=4)
