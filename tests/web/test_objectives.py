import pytest
from support.manual import tutorial

import fracas
from fracas.draw import svg
from fracas.web.looks import look_for
from fracas.web.narration import Narrator
from fracas.web.status import status_of


@pytest.mark.parametrize("rules", ["grid", "table"])
def test_the_screen_shows_the_site_the_score_and_the_limit(rules, tmp_path):
    game = fracas.new_game(tutorial(tmp_path, rules), 1, {"objectives.alone": True})
    red = fracas.bot("scripted", 1)
    assert "Held by nobody" in svg(game)
    while not any(event["type"] == "scored" for event in game.events):
        game.answer(red.choose(game) if game.question.side == "red" else game.question.default)
    look = look_for(game.referee.battle)
    status = status_of(look, {"red": "scripted", "blue": "scripted"}, None, [])
    assert [side.holdings[0] for side in status.sides] == ["Score: 1", "Score: 0"]
    assert status.clock[-1].endswith(" of 8")
    assert "Held by Red" in svg(game)
    assert "Red holds Hill, and scores 1." in [
        one.text for one in Narrator(look).lines(game.events)
    ]
