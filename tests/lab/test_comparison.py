import pytest
from support.lab import brawl

import fracas
from fracas.lab.intervals import paired


def test_every_combination_plays_the_same_seeds(tmp_path):
    file = brawl(tmp_path)
    found = fracas.compare(file, {"aim": [7, 12], "sides.blue.actions": [3, 1]}, 40, seed=3)
    assert [tuple(one.values.values()) for one in found.variants] == [
        (7, 3),
        (7, 1),
        (12, 3),
        (12, 1),
    ]
    alone = [
        fracas.simulate(file, 40, 3, settings=one.values, keep_games=True) for one in found.variants
    ]
    assert [one.results.wins for one in found.variants] == [one.wins for one in alone]
    assert len(found.to_dict()["differences"]) == 6 * 2
    for entry in found.to_dict()["differences"]:
        before, after = (
            {row.game for row in alone[entry[key]].rows if row.winner == entry["side"]}
            for key in ("baseline", "variant")
        )
        expected = paired(len(after - before), len(before - after), 40)
        assert (entry["change"], entry["low"], entry["high"]) == expected
    assert found.difference("red", 2).low > 0
    assert found.to_frame().shape[0] == 8


def test_a_value_that_changes_nothing_makes_no_difference(tmp_path):
    found = fracas.compare(brawl(tmp_path), {"title": ["A", "B"]}, 100)
    change = found.difference("red", 1)
    assert change.change == 0
    assert -0.05 < change.low < 0 < change.high < 0.05


@pytest.mark.parametrize(
    ("vary", "options", "fault"),
    [
        ({}, {}, "something to vary"),
        ({"boss": "raam"}, {}, "two or more"),
        ({"first_wave": range(10**12)}, {}, "limit of 128"),
        ({"waves.last": [4, 1_000_000]}, {}, "waves.last.*100"),
        ({"better_heeling": [True, False]}, {}, "better_healing"),
        ({"feats": [True, False]}, {"settings": {"FEATS": True}}, "given twice"),
        ({"feats": [True, False]}, {"games": 10**7}, "1,000,000"),
    ],
)
def test_a_mistake_is_refused_before_any_game(vary, options, fault):
    with pytest.raises(fracas.BadInput, match=fault):
        fracas.compare("horde", vary, progress=pytest.fail, **options)
