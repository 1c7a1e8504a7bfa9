"""Inputs within the limit of bytes that would take minutes or gigabytes, if read naively."""

import difflib
import json
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
from support import owned
from support.checker import state

import fracas
from fracas.formats import content, files, library, saves
from fracas.formats.importers import reading, storing


def spying(holder, name):
    return patch.object(holder, name, autospec=True, side_effect=getattr(holder, name))


def test_only_the_faults_that_can_be_listed_get_a_suggestion():
    click = {"speed": 1, "attack": 1, "defense": 1, "damage": 1, "powers": ["stealt"] * 1000}
    with spying(difflib, "get_close_matches") as search, pytest.raises(fracas.BadInput) as refusal:
        fracas.new_game("horde", 1, {"figures.marcus.dial.1": click})
    assert str(refusal.value).count("did you mean 'stealth'?") == 10
    assert sum(bool(call.args[1]) for call in search.call_args_list) == 100


@pytest.mark.parametrize("key", ["figures", "substitutes"])
def test_too_many_references_are_refused_before_any_is_read(key):
    references = {f"f{number}": "no such file.toml" for number in range(1001)}
    with pytest.raises(fracas.BadInput, match=f"{key}: has over the limit of 1,000"):
        fracas.new_game("duel", 1, {key: references})


def test_a_file_that_is_named_twice_is_read_once_and_gives_two_figures(tmp_path):
    path = tmp_path / "twin.toml"
    path.write_bytes(content.locate("figure", "drone", None).read_bytes())
    given = {"figures.dom": path, "figures.cole": path, "figures.dom.points": 7}
    with spying(files, "read_bytes") as read:
        figures = state(fracas.new_game("horde", 1, given))["scenario"]["figures"]
    assert read.call_count == 1
    assert (figures["dom"]["points"], figures["cole"]) == (7, figures["drone"])


def test_a_force_from_one_export_converts_it_once_and_sees_it_change(tmp_path):
    path = tmp_path / "units.json"
    force = {"red_force": [f"{path}#zz{number}" for number in range(3)]}
    for name in ("Tin", "Zinc"):
        path.write_text(json.dumps([owned.unit(f"zz{number}", name) for number in range(3)]))
        with spying(reading, "read_text") as read:
            figures = state(fracas.new_game("duel", 1, force))["scenario"]["figures"]
        assert read.call_count == 1
        assert [figure["name"] for figure in figures.values()].count(name) == 3


@pytest.mark.parametrize("outcome", ["added", "unchanged"])
def test_namesakes_are_numbered_without_trying_every_number_for_each(outcome):
    units = [owned.unit(keywords=[str(number % 50)]) for number in range(60)]
    findings = reading.read_text(json.dumps(units), "units").findings
    with library.opened(writing=True) as shelf:
        if outcome == "unchanged":
            storing.store(findings, shelf)
        with spying(library.Library, "held") as held:
            report = storing.store(findings, shelf)
    ids = ["zz001_tin_sentry_30", *(f"zz001_tin_sentry_30_{serial}" for serial in range(2, 51))]
    assert [entry["ids"][0] for entry in report] == ids + ids[:10]
    assert [entry["outcome"] for entry in report] == [outcome] * 50 + ["unchanged"] * 10
    assert held.call_count <= 2 * len(units)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"special_powers": [owned.special("trait", "Knack", "Stealth")] * 101}, "100 specials"),
        ({"dial": [owned.click(number) for number in range(1, 202)]}, "200 clicks"),
    ],
)
def test_an_overgrown_figure_is_refused(changes, cause):
    (finding,) = reading.read_text(json.dumps([owned.unit(**changes)]), "units").findings
    assert f"has more than {cause}" in finding.error


def in_play(scenario):
    game = fracas.new_game(scenario, 1)
    while game.round == 0:
        game.answer(game.question.default)
    return state(game)


@pytest.mark.parametrize(
    ("key", "cause"), [("pieces", "more pieces than the table can hold"), ("terrain", "over 250")]
)
def test_a_save_cannot_heap_up_a_table(key, cause):
    """A 24 by 24 table has the area of 2,933 of the smallest bases."""
    save = in_play("hunt")
    save["state"][key] += save["state"][key][:1] * 3000
    with pytest.raises(fracas.BadInput, match=cause):
        saves.restore(save)


def test_a_bad_task_is_found_however_many_answers_away_it_waits():
    save = in_play("duel")
    waiting = next(task for task in save["state"]["agenda"] if task["task"] == "start_turn")
    waiting["subject"] = 7
    with pytest.raises(fracas.BadInput, match="damaged"):
        saves.restore(save)


def test_a_save_cannot_repeat_a_feat():
    save = in_play("duel")
    save["state"]["feats"] = [{"name": "protected", "holder": 0}] * 2
    with pytest.raises(fracas.BadInput, match="a feat twice"):
        saves.restore(save)


def test_a_save_with_a_great_many_bad_events_is_refused_at_the_first():
    with pytest.raises(fracas.BadInput, match=r"^the save: events\.1: [^\n]*$"):
        saves.restore(in_play("duel") | {"events": [1] * 1000})


def test_settings_may_be_numpy_values_and_paths():
    given = {
        "sides.red.actions": np.int64(3),
        "red_force": np.array(["dom"]),
        "map": Path("warren"),
    }
    scenario = state(fracas.new_game("duel", 1, given))["scenario"]
    assert (scenario["sides"]["red"]["actions"], scenario["sides"]["red"]["force"]) == (3, ["dom"])
    assert scenario["chosen"]["map"] == "warren"


@pytest.mark.parametrize("value", [object(), "\ud800"], ids=["an object", "half a character"])
def test_a_setting_that_no_save_could_hold_is_refused(value):
    with pytest.raises(fracas.BadInput, match="setting title: cannot be"):
        fracas.new_game("duel", 1, {"title": value})
