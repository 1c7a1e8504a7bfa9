"""The examples for bot authors, run as the pages say."""

import re
import shlex

import pytest
from support.programs import PROJECT, sim_json

import fracas
from fracas.formats.content import shipped


def blocks(page, language):
    text = (PROJECT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


BRAWLER = blocks("writing-bots.md", "python")[0]


@pytest.mark.slow
@pytest.mark.parametrize("side", ["red", "blue"])
def test_the_bot_of_20_lines_beats_random(side, tmp_path):
    assert len(BRAWLER.splitlines()) <= 20
    (tmp_path / "mybots").mkdir()
    (tmp_path / "mybots/brawler.py").write_text(BRAWLER, "utf-8")
    command = blocks("writing-bots.md", "sh")[0].replace("-n 200", "-n 20 --workers 1")
    if side == "blue":
        command = command.replace("red=", "blue=").replace("blue=random", "red=random")
    # An equal bot would win 15 of 20 one time in fifty.
    assert sim_json(*shlex.split(command)[2:], cwd=tmp_path)["wins"][side] >= 15


@pytest.mark.slow
@pytest.mark.parametrize("scenario", shipped("scenario"))
def test_it_plays_any_side_of_any_scenario(scenario):
    names = {}
    exec(BRAWLER, names)
    game, bot = fracas.new_game(scenario, 1, record=False), names["Brawler"]()
    while game.question and game.actions < 40:
        game.answer(bot.choose(game))
    assert game.actions >= 40 or game.result


@pytest.mark.slow
@pytest.mark.parametrize("page", ["writing-bots.md", "learning.md"])
def test_the_python_examples_run(page):
    names = {}
    for example in blocks(page, "python"):
        exec(example, names)
    assert names["game"].question


@pytest.mark.slow
def test_the_readme_plays_a_game():
    names = {}
    exec(*blocks("../README.md", "python"), names)
    assert names["game"].result.winner == "blue"  # The scripted bot, against random answers.
