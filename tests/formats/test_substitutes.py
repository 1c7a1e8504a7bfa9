import pytest
from support.owned import collect, document, saved, unit

import fracas
from fracas.core.errors import BadInput
from fracas.formats import content
from fracas.formats.assembly import load_setup


def owned(**changes):
    return collect(unit(**changes))[0]["ids"][0]


def places_for_the_first_locust(settings):
    game = fracas.new_game("horde", 1, settings)
    while (game.question.side, game.question.kind) != ("horde", "place"):
        game.answer(game.question.options[0])
    return game.question.prompt, [str(option) for option in game.question.options]


def test_it_keeps_its_dial_and_team_and_throws_as_the_locust():
    sentry = owned(point_values=[70], unit_range=6, team_abilities=["cog"])
    kantus = load_setup("horde", {"substitutes.kantus": sentry}).document["figures"]["kantus"]
    assert (kantus["name"], kantus["team"], kantus["throws"]) == ("Tin Sentry", "cog", ["ink"])
    assert [click["speed"] for click in kantus["dial"]] == [8, 7]


def test_it_is_placed_as_the_locust():
    prompt, places = places_for_the_first_locust({"substitutes": {"drone": owned()}})
    assert "Tin Sentry" in prompt
    assert places == places_for_the_first_locust({})[1]


@pytest.mark.parametrize(
    ("locust", "changes", "reason"),
    [
        ("drone", {"point_values": [35]}, "it costs 35 points, over 34"),
        ("drone", {"unit_range": 7}, "its range is 7, over 6"),
        ("mauler", {"unit_range": 1}, "its range is 1, over 0"),
        ("skorge", {"keywords": ["Spy"]}, "it has none of the keywords Warrior, Soldier, Monster"),
    ],
)
def test_an_illegal_one_is_refused_with_the_reason(locust, changes, reason):
    with pytest.raises(BadInput, match=f"substitutes.{locust}: Tin Sentry cannot .*: {reason}"):
        load_setup("horde", {f"substitutes.{locust}": owned(**changes), "length": "four"})


def test_a_scenario_file_names_one_by_a_file_beside_it(tmp_path):
    saved(tmp_path, unit(keywords=["MONSTER"]), "sentry.json")
    horde = content.locate("scenario", "horde", None).read_text(encoding="utf-8")
    path = saved(tmp_path, horde + '\n[substitutes]\ndrone = "sentry.json"\n', "mine.toml")
    assert load_setup(path).document["figures"]["drone"]["name"] == "Tin Sentry"


def test_any_other_figure_can_be_replaced_freely():
    giant = document(unit(point_values=[300], keywords=[]))
    setup = load_setup("horde", {"substitutes.dom": giant})
    assert setup.document["figures"]["dom"]["points"] == 300
    with pytest.raises(BadInput, match="did you mean 'drone'"):
        load_setup("horde", {"substitutes.dron": giant})
