"""The census is checked against the same games' events, which reach a file by another road."""

from collections import Counter
from itertools import groupby, pairwise

import pytest
from support.lab import brawl
from support.programs import games_only, read_events

import fracas

pytestmark = pytest.mark.slow
RUNS = {
    "waves": ("horde", {"length": "three"}, "scripted"),
    "bodies": ("hunt", {"points": 250}, "scripted"),
    "paused steps": ("horde", {"length": "three"}, {"delta": "support.guests:Dabbler"}),
}


@pytest.fixture(scope="module", params=RUNS)
def run(request, tmp_path_factory):
    scenario, settings, bots = RUNS[request.param]
    path = tmp_path_factory.mktemp("run") / "events.jsonl"
    options = {"settings": settings, "bots": bots, "workers": 1, "statistics": True}
    results = fracas.simulate(scenario, 4, 1, **options)
    recorded = fracas.simulate(scenario, 4, 1, events=path, **options)
    assert recorded.statistics == results.statistics
    games = [list(events) for _, events in groupby(read_events(path), lambda one: one["game"])]
    return results, games


def of_type(game, *types):
    return [event for event in game if event["type"] in types]


def test_pieces_and_heat_maps_agree_with_the_events(run):
    results, games = run
    pieces, heat = Counter(), Counter()
    for game in games:
        entered = {event["piece"]: event for event in of_type(game, "entered")}
        at = {}
        for event in of_type(game, "entered", "moved", "damaged", "removed"):
            id, side = event["piece"], entered[event["piece"]]["side"]
            key = side, entered[id]["name"]
            if event["type"] == "entered":
                pieces[*key, "fielded"] += 1
                at[id] = event["at"]
            elif event["type"] == "damaged":
                pieces[*key, "taken"] += event["amount"]
            elif event["type"] == "removed":
                pieces[*key, "fallen"] += 1
                heat["deaths", side, int(at[id][1]), int(at[id][0])] += 1
            elif event["to"]:
                at[id] = event["to"]
                heat["moves", side, int(at[id][1]), int(at[id][0])] += 1
    assert results.statistics.heat == heat
    rows = results.table("pieces")
    assert len(rows) == len({key[:2] for key in pieces})
    for row in rows:
        fielded, taken, fallen = (
            pieces[row["side"], row["title"], count] for count in ("fielded", "taken", "fallen")
        )
        expected = (fielded / len(games), taken / fielded, 1 - fallen / fielded)
        assert (row["fielded"], row["taken"], row["survival"]) == pytest.approx(expected)


def test_waves_and_purchases_agree_with_the_events(run):
    results, games = run
    events = [event for game in games for event in game]
    bought = Counter(event["what"] for event in of_type(events, "bought"))
    assert +Counter({r["ware"]: r["bought"] * 4 for r in results.table("purchases")}) == bought
    for row in results.table("purchases"):
        healed = [e["amount"] for e in of_type(events, "healed") if e["cause"] == row["ware"]]
        assert row["healed"] * 4 == sum(healed)
    reached = Counter(event["wave"] for event in of_type(events, "wave_started"))
    reached[4] = results.wins["delta"]
    for row in results.table("waves"):
        assert (row["reached"], row["survived"]) == (reached[row["wave"]], reached[row["wave"] + 1])
    lengths = Counter(len(of_type(game, "round_started")) for game in games)
    assert results.statistics.lengths() == lengths


def test_damage_the_score_and_the_lead_agree_with_the_events(tmp_path):
    path = tmp_path / "events.jsonl"
    results = fracas.simulate(brawl(tmp_path), 60, 1, statistics=True, events=path, workers=1)
    dealt, scores, changes, margins = Counter(), Counter(), Counter(), []
    for _, game in groupby(read_events(path), lambda one: one["game"]):
        health, leaders, round = {"ant": 3, "bee": 3}, [], 0
        for event in game:
            if event["type"] == "damaged":
                kind = event["piece"][:3]
                health[kind] -= event["amount"]
                dealt["bee" if kind == "ant" else "ant"] += event["cause"] in ("close", "ranged")
            elif event["type"] in ("round_started", "game_ended"):
                if round:
                    scores.update({(round, "red"): health["ant"], (round, "blue"): health["bee"]})
                    leaders += [max(health, key=health.get)] * (health["ant"] != health["bee"])
                round += 1
        margins.append(abs(health["ant"] - health["bee"]))
        changes[sum(a != b for a, b in pairwise(leaders))] += 1
    assert {r["piece"]: r["dealt"] * 180 for r in results.table("pieces")} == pytest.approx(dealt)
    assert results.statistics.scores == scores
    assert results.statistics.lead_changes() == changes
    assert results.statistics.rout.game == margins.index(max(margins))
    assert len(changes) > 1


def test_watching_changes_no_game(tmp_path):
    bare, watched = (fracas.simulate(brawl(tmp_path), 20, 1, statistics=on) for on in (False, True))
    assert games_only(bare.to_dict()) == games_only(watched.to_dict())


def test_results_go_into_a_data_frame(tmp_path):
    results = fracas.simulate(brawl(tmp_path), 20, 5, keep_games=True)
    assert results.to_frame().set_index("side")["games"].to_dict() == results.wins
    games = results.to_frame("games")
    assert games["winner"].value_counts().to_dict() == +results.wins
    assert (games["seed"][3], games["actions"].sum()) == (5 + 3 * 2**32, results.actions)
    with pytest.raises(fracas.BadInput, match="statistics=True"):
        results.to_frame("pieces")


def test_a_ware_has_the_title_that_the_shop_gives_it():
    settings = {"weapons.shotgun.title": "Old Faithful"}
    results = fracas.simulate("horde", 1, 1, bots="random", settings=settings, statistics=True)
    titles = {row["ware"]: row["title"] for row in results.table("purchases")}
    assert (titles["shotgun"], titles["emergency_kit"]) == ("Old Faithful", "Emergency kit")
