from collections import Counter

import pytest

from fracas.lab.plan import make_plan
from fracas.lab.results import Results
from fracas.lab.totals import Totals
from fracas.lab.verdict import caveat, headline


@pytest.mark.parametrize(
    ("red", "blue", "draws", "words"),
    [
        (505, 495, 0, "The sides are about even."),
        (5200, 4800, 0, "The sides are about even."),
        (300, 300, 400, "The sides are about even."),
        (7, 3, 0, "Too close to call: it would take more games."),
        (420, 580, 0, "Blue has a slight edge."),
        (700, 300, 0, "Red is clearly favoured."),
        (0, 20, 0, "Blue dominates."),
        (0, 0, 9, "Nobody wins a game."),
    ],
)
def test_the_headline_claims_no_more_than_the_games_show(red, blue, draws, words):
    totals = Totals(games=red + blue + draws, wins=Counter(red=red, blue=blue), draws=draws)
    assert headline(Results.of(make_plan("duel"), totals)) == words


def test_it_names_the_bots():
    assert "greedy for Red, scripted for Blue" in caveat(make_plan("duel", bots={"red": "greedy"}))
