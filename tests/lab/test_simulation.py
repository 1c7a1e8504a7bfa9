import random
import sys
from collections import Counter

import pytest
from support.programs import games_only, output, read_events

import fracas
from fracas.formats.content import shipped
from fracas.lab.playing import BotFailed


def of_type(events, type):
    return [event for event in events if event["type"] == type]


@pytest.mark.parametrize("scenario", shipped("scenario"))
@pytest.mark.parametrize("name", ["random", "scripted"])
def test_each_game_can_be_played_again_by_hand(scenario, name, tmp_path):
    results = fracas.simulate(scenario, 2, 7, bots=name, events=tmp_path / "events")
    logged = [event for event in read_events(tmp_path / "events") if event.pop("game") == 1]
    seed = logged[0].pop("seed")

    game = fracas.new_game(scenario, seed)
    bots = {side: fracas.bot(name, seed, seat=seat) for seat, side in enumerate(results["bots"])}
    while game.question:
        game.answer(bots[game.question.side].choose(game))
    assert game.events == logged


@pytest.mark.parametrize("scenario", shipped("scenario"))
def test_recording_events_changes_no_game(scenario, tmp_path):
    quiet = fracas.simulate(scenario, 2, 3)
    recorded = fracas.simulate(scenario, 2, 3, events=tmp_path / "events")
    assert games_only(quiet.to_dict()) == games_only(recorded.to_dict())


@pytest.mark.slow
@pytest.mark.parametrize("delta", ["random", "support.guests:Dabbler"])
def test_the_totals_agree_with_the_events(delta, tmp_path):
    bots = {"delta": delta, "horde": "random"}
    path = tmp_path / "events"
    results = fracas.simulate("horde", 6, 1, bots=bots, settings={"first_wave": 5}, events=path)
    events = read_events(path)
    endings, waves = of_type(events, "game_ended"), of_type(events, "wave_started")
    declared = Counter(event["kind"] for event in of_type(events, "action") if not event["free"])

    assert [event["game"] for event in endings] == list(range(6))
    assert +results.wins == Counter(event["winner"] for event in endings if event["winner"])
    assert results.wins.total() + results.draws + results.stalemates == results.games == 6
    assert results.reasons == Counter(event["reason"] for event in endings)
    assert results.rounds == len(of_type(events, "round_started"))
    # A move that ends where it began is declared, but is not counted.
    assert results.actions_by_kind <= declared
    assert all(results.actions_by_kind[kind] == declared[kind] for kind in ("close", "ranged"))
    assert results.actions == results.actions_by_kind.total()
    assert 0 < results.attacks < results.actions
    assert results.waves == len(waves)
    assert results.withdrawals == sum(event["withdrew"] for event in of_type(events, "wave_ended"))
    assert results.last_wave == Counter({event["game"]: event["wave"] for event in waves}.values())


def test_a_stalemate_is_neither_a_win_nor_a_draw():
    results = fracas.simulate("horde", 3, 1, bots="random", settings={"waves.stalemate_after": 1})
    assert (results["wins"], results["draws"]) == ({"delta": 0, "horde": 0}, 0)
    assert results["stalemates"] == 3


def test_no_two_games_share_a_seed_even_across_runs(tmp_path):
    seeds = []
    for seed in (1, 2):
        fracas.simulate("duel", 4, seed, bots="greedy", events=tmp_path / "events")
        seeds += [e["seed"] for e in of_type(read_events(tmp_path / "events"), "game_started")]
    assert len(set(seeds)) == 8


def test_a_run_with_no_seed_reports_the_one_it_took():
    first = fracas.simulate("duel", 2, bots="greedy").to_dict()
    again = fracas.simulate("duel", 2, first["seed"], bots="greedy").to_dict()
    assert games_only(first) == games_only(again)


def test_progress_counts_up_to_the_result():
    seen = []
    results = fracas.simulate("duel", 6, 1, bots="greedy", progress=seen.append)
    counts = [so_far.games for so_far in seen]
    assert len(counts) > 1
    assert counts == sorted(set(counts))
    assert seen[-1] == results


def test_the_callers_random_numbers_are_left_alone():
    before = random.getstate()
    fracas.simulate("duel", 1, 1, bots={"red": "support.guests:Dabbler"})
    assert random.getstate() == before


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("name", "fault"),
    [("Crasher", "ZeroDivisionError"), ("Quitter", "SystemExit"), ("Cheat", "answered illegally")],
)
def test_a_bot_that_goes_wrong_is_an_error_with_the_seed(name, fault, workers):
    with pytest.raises(BotFailed, match=rf"game 0 \(seed 41\).*{name}.*playing blue.*{fault}"):
        fracas.simulate("duel", 4, 41, bots={"blue": f"support.guests:{name}"}, workers=workers)


@pytest.mark.parametrize(
    "mistake",
    [
        {"games": 0},
        {"games": 2.5},
        {"games": 10**12},
        {"workers": 0},
        {"workers": 10**6},
        {"seed": "one"},
        {"bots": {"green": "random"}},
        {"bots": {"red": object}},
        {"bots": ["random", "greedy"]},
        {"bots": "randon"},
        {"settings": {"colour": 1}},
    ],
    ids=str,
)
def test_a_mistake_is_refused_before_the_events_file_is_touched(mistake, tmp_path):
    path = tmp_path / "events"
    path.write_text("an earlier run")
    with pytest.raises(fracas.BadInput):
        fracas.simulate("duel", **{"games": 1} | mistake, events=path)
    assert path.read_text() == "an earlier run"


UNGUARDED = """
import fracas

class Mine:
    def choose(self, game):
        return game.question.options[0]

print("started")
print(fracas.simulate("duel", 4, 1, bots="greedy", workers=2).games)
print(fracas.simulate("duel", 2, 1, bots={"red": "__main__:Mine"}, workers=2).games)
"""


@pytest.mark.parametrize("script", ["script.py", "-"], ids=["file", "stdin"])
def test_a_script_needs_no_main_guard(script, tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    printed = output([sys.executable, script], cwd=tmp_path, input=UNGUARDED)
    assert printed.split() == ["started", "4", "2"]
