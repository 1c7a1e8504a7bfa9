from fracas.core.rng import seeded


def test_pairs_of_dice_pass_a_chi_square_test():
    rng, counts = seeded(1), [0] * 36
    for _ in range(36_000):
        counts[6 * rng.below(6) + rng.below(6)] += 1
    assert sum((count - 1000) ** 2 / 1000 for count in counts) < 66.6  # 35 degrees, p = 0.001
