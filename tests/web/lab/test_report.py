import re

import pytest
from support.lab import BRAWL, brawl
from support.programs import PROJECT

import fracas
from fracas.formats.content import shipped
from fracas.web.lab.replays import Example, examples, replay
from fracas.web.lab.report import body


@pytest.mark.parametrize("scenario", shipped("scenario"))
def test_every_shipped_scenario_has_a_report_of_even_one_game(scenario):
    page = body(fracas.simulate(scenario, 1, 1, bots="greedy", statistics=True))
    assert "greedy bot" in page
    assert "data-replay" in page
    assert "did not repeat" not in page


def test_objectives_are_charted_as_the_score(tmp_path):
    tutorial = (PROJECT / "docs/tutorial.md").read_text(encoding="utf-8")
    file = brawl(tmp_path, re.search(r"```toml\n(.*?)```", tutorial, re.DOTALL)[1])
    assert "Score by round" in body(fracas.simulate(file, 2, 1, statistics=True))


def test_a_run_that_nobody_wins_has_a_report(tmp_path):
    file = brawl(tmp_path, BRAWL.replace("[last_standing]\nrounds = 30", "[stalemate]\nrounds = 1"))
    assert "Nobody wins a game." in body(fracas.simulate(file, 3, 1, statistics=True))


def test_the_games_to_watch_are_the_median_and_the_extremes(tmp_path):
    results = fracas.simulate(brawl(tmp_path), 41, 1, statistics=True, keep_games=True)
    chosen = {one.why: results.rows[one.game] for one in examples(results)}
    lengths = [row.rounds for row in results.rows]
    assert chosen["The shortest"].game == lengths.index(min(lengths))
    assert chosen["The longest"].game == lengths.index(max(lengths))
    reds = sorted(row.rounds for row in results.rows if row.winner == "red")
    typical = chosen["A typical win for Red"]
    assert (typical.winner, typical.rounds) == ("red", reds[(len(reds) - 1) // 2])


def test_a_game_that_goes_another_way_is_not_passed_off_as_the_same(tmp_path):
    results = fracas.simulate(brawl(tmp_path), 1, 1, statistics=True)
    (shape,) = results.statistics.shapes
    assert replay(results.plan, Example("", 0, shape))
    assert replay(results.plan, Example("", 0, shape._replace(rounds=99))) is None
