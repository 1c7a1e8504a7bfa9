import pytest
from support.owned import as_text, click, collect, document, findings, not_modelled, special, unit

import fracas
from fracas.formats import grid
from fracas.formats.importers import reading
from fracas.grid.grenades import GRENADES


def with_special(sort, text, name="Knack"):
    dial = [click(1, speed="special"), click(2)]
    sheet = document(unit(special_powers=[special(sort, name, text)], dial=dial))
    sheet["not_modelled"] = [one for one in sheet.get("not_modelled", []) if one["name"] == name]
    return sheet


def powers(sheet):
    return [one.get("powers", []) for one in sheet["dial"]]


def test_a_plain_figure():
    (finding,) = findings([unit(name="Tin &amp; Sentry", targets="2")])
    assert finding.documents == {
        "zz001_tin_sentry_30": {
            "format": 1,
            "name": "Tin & Sentry",
            "source": "HCUnits zz001",
            "points": 30,
            "range": 5,
            "bolts": 2,
            "keywords": ["Robot", "Soldier"],
            "dial": [
                {"speed": 8, "attack": 10, "defense": 17, "damage": 2, "powers": ["toughness"]},
                {"speed": 7, "attack": 9, "defense": 16, "damage": 1},
            ],
        }
    }


@pytest.mark.parametrize("power", grid.DIAL_POWERS)
def test_every_standard_power_is_played(power):
    spelt = {"earthbound": "earthbound_neutralized"}.get(power, power)
    sheet = document(unit(dial=[click(1, speed=spelt)]))
    assert (powers(sheet), not_modelled(sheet)) == ([[power]], {})


def test_each_point_value_starts_at_its_own_line():
    dial = [click(n, (n, 9, 16, 1), start=n in (1, 3)) for n in range(1, 5)]
    (finding,) = findings(unit(point_values=["40", 90, 15], dial=dial))
    speeds = {id: [c["speed"] for c in one["dial"]] for id, one in finding.documents.items()}
    assert speeds == {"zz001_tin_sentry_90": [1, 2, 3, 4], "zz001_tin_sentry_40": [3, 4]}
    assert (
        "15 points" in not_modelled(finding.documents["zz001_tin_sentry_90"])["Other point values"]
    )


def test_a_ko_line_shortens_the_cheaper_dial():
    dial = [click(n, (n, 9, 16, 1), start=n in (1, 3)) for n in range(1, 5)]
    trait = special("trait", "Frail", "At 40 points it is KO'd on crossing the red KO line.")
    (finding,) = findings(unit(point_values=[90, 40], dial=dial, special_powers=[trait]))
    assert [c["speed"] for c in finding.documents["zz001_tin_sentry_40"]["dial"]] == [1, 2]


def test_countdown_clicks_and_those_past_a_ko_are_left_out_and_listed():
    dial = [click(1, ("", "2", "", "")), click(2, (5, 9, 16, "*")), click(3), click(9)]
    sheet = document(unit(dial=dial))
    assert [(c["speed"], c["damage"]) for c in sheet["dial"]] == [(5, 0), (8, 2)]
    assert not_modelled(sheet)["Other clicks"].endswith("1, 9.")
    assert "Damage value *" in not_modelled(sheet)


def test_a_special_power_that_only_names_powers_is_played_on_its_clicks():
    sheet = with_special("speed", "Tin Sentry can use Charge, Flurry and Leap/Climb.")
    assert powers(sheet) == [["charge", "flurry", "leap_climb"], []]
    assert not_modelled(sheet) == {}


def test_a_trait_that_only_names_powers_and_abilities_is_played_on_every_click():
    sheet = with_special("trait", "Stealth. // Sentry can use the Flight ability.")
    assert powers(sheet) == [["stealth"], ["stealth"]]
    assert (sheet["symbols"], not_modelled(sheet)) == (["wing"], {})
    assert sheet["traits"] == ["stealth", "wing"]
    assert "traits" not in with_special("speed", "Stealth.")


def test_the_rest_of_a_special_is_listed_with_what_is_played():
    sheet = with_special("speed", "Charge. When it does, it rusts.")
    assert powers(sheet) == [["charge"], []]
    assert not_modelled(sheet) == {
        "Knack": "Charge. When it does, it rusts. (Played only as Charge.)"
    }


@pytest.mark.parametrize(
    ("sort", "text"),
    [
        ("speed", "Tin Sentry can use Charge, but only uphill."),
        ("speed", "Adjacent friends can use Charge."),
        ("speed", "When it rains, Tin Sentry can use Charge."),
        ("speed", "Roll a d6. Tin Sentry can use Charge."),
        ("costed_trait", "Charge."),
        ("damage", "Outwit."),
    ],
)
def test_a_power_with_a_condition_or_no_click_is_listed_and_not_given(sort, text):
    sheet = with_special(sort, text)
    assert (powers(sheet), not_modelled(sheet)) == ([[], []], {"Knack": text})


@pytest.mark.parametrize("kind", [kind.name for kind in GRENADES])
def test_grenade_traits_are_played(kind):
    sheet = with_special("trait", f"{kind.title()} Grenade. Grenade Pool +2.", "GRENADES")
    assert (sheet["throws"], sheet["grenades"], not_modelled(sheet)) == ([kind], 2, {})


def test_a_power_that_is_only_called_a_grenade_is_not_one():
    sheet = with_special("trait", "Once a game, use Smoke Cloud for free.", "Smoke Grenade")
    assert "throws" not in sheet
    assert list(not_modelled(sheet)) == ["Smoke Grenade"]


@pytest.mark.parametrize(
    ("spelt", "team"),
    [("c.o.g.", "cog"), ("coalition_of_ordered_governments", "cog"), ("locust", "locust_horde")],
)
def test_teams(spelt, team):
    sheet = document(unit(team_abilities=["night_shift", spelt]))
    assert (sheet["team"], list(not_modelled(sheet))) == (team, ["Night Shift team ability"])


@pytest.mark.parametrize(
    ("printed", "symbols"),
    [
        ({"speed_type": "transport_wing"}, ["wing", "transporter"]),
        ({"speed_type": "transport_boot", "attack_type": "duo"}, ["transporter", "duo"]),
        ({"speed_type": "dolphin", "damage_type": "giant"}, ["dolphin", "giant"]),
        ({"attack_type": "sharpshooter", "damage_type": "tiny"}, ["sharpshooter", "tiny"]),
        (
            {"special_powers": [special("trait", "Lift", "It can use the Carry ability.")]},
            ["carry"],
        ),
    ],
)
def test_combat_symbols_are_played(printed, symbols):
    sheet = document(unit(**printed))
    assert (sheet["symbols"], not_modelled(sheet)) == (symbols, {})


def test_a_figure_that_is_all_blanks_plays():
    (id,) = collect(unit(point_values=[], dial=[click(1, ("", "", "", ""))]))[0]["ids"]
    game, bot = (
        fracas.new_game("duel", 1, {"red_force": [id], "blue_force": ["dom"]}),
        fracas.bot("scripted", seed=1),
    )
    while game.question:
        game.answer(bot.choose(game))
    assert game.result.winner == "blue"


def test_all_else_that_is_not_played_is_listed():
    odd = unit(dimensions="2x2", improved_movement='["hindering"]', defense_type="vehicle")
    sheet = document(odd | {"point_values": [], "dial": [click(1, attack="special")]})
    assert set(not_modelled(sheet)) == {
        "2x2 base",
        "Improved Movement",
        "Vehicle symbol",
        "Point value",
        "Special attack power",
    }


def test_a_bad_entry_names_its_place_and_stops_no_other():
    units = [unit(), unit("zz002", "Odd", unit_range="far"), unit("zz003", "Flat", dial=[]), 7]
    assert [one.error[:58] for one in findings([*units, unit("zz004")])] == [
        "",
        "file, entry 2 (Odd): unit_range must be a whole number, no",
        "file, entry 3 (Flat): has no dial",
        "",
        "file, entry 4: not HCUnits JSON, HCRealms BBCode, HCMaps J",
    ]


def test_records_that_are_not_figures_are_passed_over_by_name():
    units = [unit(type="object", name="Crate"), unit(type="bystander", point_values=[])]
    found = reading.read_text(as_text([*units, unit(type="bystander")]), "file")
    assert found.passed_over == ["Crate (object)", "Tin Sentry (bystander)"]
    assert len(found.findings) == 1


def test_a_power_in_full_width_letters_is_known():
    sheet = document(unit(dial=[click(1, speed="\uff46\uff4c\uff55\uff52\uff52\uff59")]))
    assert powers(sheet) == [["flurry"]]
