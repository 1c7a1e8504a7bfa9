"""Unless a test says otherwise, a figure has attack 10, defense 17 and damage 2, so a 7 hits."""

import pytest
from support.grid import DOUBLE, HIT, click
from support.tracking import duel, go_on, tell, texts, tracked

from fracas.api.rehearsal import rehearse
from fracas.api.rolls import awaited_roll


def figure(*powers, **more):
    return {"points": 50, "range": 6, "dial": [click(*powers)] * 9} | more


def one_on_one(ann=None, xan=None):
    return duel({"ann": ann or figure()}, {"xan": xan or figure()})


def wounds(game, *ids):
    return [game.pieces[id].wounds for id in ids]


@pytest.mark.parametrize(("hindered", "needed", "ways"), [("no", 7, 21), ("yes", 8, 15)])
def test_the_attack_helper_gives_the_roll_and_the_odds_for_what_is_ticked(hindered, needed, ways):
    game = one_on_one()
    fact = "Is Xan in or behind hindering terrain?"
    tried = rehearse(game, ["ann", "ranged", "xan"], {fact: hindered})

    assert [(one.text, one.answer) for one in tried.facts] == [(fact, hindered)]
    assert tried.roll.prompt == f"Ann attacks Xan: roll 2d6. It needs {needed} or more."
    assert tried.roll.prospects[0].odds.wound == pytest.approx(ways / 36)
    assert awaited_roll(tell(game, *tried.answers).referee) == tried.roll
    assert wounds(tell(game, HIT), "xan") == [2 if needed == 7 else 0]


def test_what_adds_to_the_damage_is_asked_before_the_dice():
    game = duel({"ann": figure(), "bo": figure("empower")}, {"xan": figure()})
    tell(game, "ann", "close", "xan")
    assert game.question.prompt == "Is Ann next to Bo?"
    assert wounds(tell(game, "yes", HIT), "xan") == [3]


@pytest.mark.parametrize(
    ("outcome", "symbols", "taken"), [(0, [], 2), (1, [], 3), (2, [], 4), (2, ["wing"], 2)]
)
def test_a_knock_back_is_an_instruction_that_may_hurt(outcome, symbols, taken):
    game = tell(one_on_one(xan=figure(symbols=symbols)), "ann", "close", DOUBLE)
    assert game.question.prompt.startswith("Knock Xan back 2 squares")
    assert wounds(tell(game, game.question.options[outcome]), "xan") == [taken]


@pytest.mark.parametrize(("face", "moves"), [(3, False), (4, True)])
def test_a_figure_that_has_to_break_away_rolls_first(face, moves):
    game = tell(one_on_one(), "ann", "move", "It has to break away", [face])
    assert (game.question.prompt == "It breaks away. Move Ann up to 4 squares.") == moves
    assert go_on(game).pieces["ann"].tokens == 1


def test_plasticity_is_asked_about_only_where_it_could_matter():
    game = duel({"ann": figure()}, {"xan": figure("plasticity"), "yul": figure()})
    tell(game, "ann", "move", "It has to break away")
    assert game.question.prompt == "Who is next to Ann?"
    assert awaited_roll(tell(game.copy(), "xan").referee).needed == 6
    assert awaited_roll(tell(game.copy(), "done").referee).needed == 4


def test_a_frag_deals_3_on_its_square_and_2_beside_it():
    thrower = figure(throws=["frag"], grenades=1)
    game = duel({"ann": thrower}, {id: figure() for id in ("xan", "yul", "zed")})
    go_on(tell(game, "ann", "frag", "yul", "xan", "done", HIT))
    assert wounds(game, "ann", "xan", "yul", "zed") == [0, 2, 3, 0]


def test_ink_is_marked_then_bursts_and_is_taken_up():
    game = one_on_one(figure(throws=["ink"], grenades=1))
    tell(game, "ann", "ink", "done", "done")
    assert game.question.prompt.startswith("Mark the Ink grenade.")
    tell(game, "done", "end_turn", "end_turn", "xan", "done")
    assert wounds(game, "xan") == [1]
    assert texts(game, "reminder") == ["Take up the Ink grenade markers of Ann."]


def test_each_object_that_a_grenade_destroys_is_asked_about_afresh():
    game = one_on_one(figure(throws=["thermite"], grenades=1))
    battle = game.referee.battle
    for kind in ("light_object", "heavy_object", "heavy_object"):
        battle.drop(battle.new_item(kind), 0)
    tell(game, "ann", "thermite", "done", "done")
    tell(game, "somewhere", "It is an object", "Heavy object")
    tell(game, "somewhere", "It is an object", "Light object", "somewhere", "It is an object")
    assert battle.items == []


def test_an_action_that_was_settled_at_the_table_still_gives_a_token_and_can_push():
    game = tell(one_on_one(), "acted", "ann", "end_turn", "end_turn", "acted", "ann")
    assert (game.pieces["ann"].tokens, game.pieces["ann"].wounds) == (2, 1)
    assert "acted" not in game.question.options


def test_a_wave_is_one_instruction_that_says_what_goes_where():
    game = tracked("horde", first_wave=4)
    assert texts(game, "instruction")[-1] == (
        "Wave 4 of 7, with 1 grenade. The Horde: place Kantus and Mauler in the starting area; "
        "then 3 \N{MULTIPLICATION SIGN} Locust Drone (numbers 1 to 3) in the starting area or "
        "within 5 squares of it."
    )


def test_a_change_of_wave_is_three_answers_with_the_shop():
    game = tell(tracked("horde", better_healing=True), "damage", "cole", 3)
    tell(game, "knock_out", "drone-1", [3], "knock_out", "drone-2", [2])
    assert texts(game, "reminder")[-1].endswith("Each heals 2.")
    kinds = []
    while game.question.kind != "piece":
        kinds.append(game.question.kind)
        game.answer("done")
    assert kinds == ["free_move", "instruction", "shop"]
    assert wounds(game, "cole") == [1]


@pytest.mark.parametrize(("first", "drones"), [(1, 2), (2, 3)])
def test_each_wave_is_numbered_from_1_like_the_miniatures_that_it_uses_again(first, drones):
    game = tracked("horde", first_wave=first)
    for number in range(1, drones + 1):
        tell(game, "knock_out", f"drone-{number}", [1])
    assert "Locust Drone (numbers 1 to 3)" in go_on(game, "instruction").question.prompt
    assert tell(go_on(game), f"drone-{drones + 1}").question.prompt.endswith("Locust Drone 1.")


def test_with_cog_token_find_a_token_is_marked_and_picked_up_for_free():
    game = tell(tracked("horde", cog_token_find=True), "knock_out", "drone-1")
    assert texts(game, "reminder") == ["Put a Cog Gear marker where it fell."]
    tell(go_on(tell(game, "end_turn")), "dom", "pick_up")
    assert [event["amount"] for event in game.events if event["type"] == "loot_gained"] == [1]
    assert game.pieces["dom"].tokens == 0


def test_two_sites_of_one_name_are_counted_apart():
    sites = {name: {"title": "Flag", "at": [x, 3]} for name, x in (("a", 2), ("b", 9))}
    game = tracked("duel", objectives={"sites": sites, "first": 1, "rounds": 1})
    go_on(tell(go_on(tell(game, "end_turn")), "end_turn"), "fact")
    assert tell(game, 1, 0, 0, 1).result.reason == "tie"


def test_objectives_are_marked_and_then_counted_by_the_players():
    sites = {"hill": {"at": [2, 3], "radius": 1, "worth": 2}}
    game = tracked("duel", objectives={"sites": sites, "first": 1, "rounds": 1})
    assert "Mark Hill, worth 2 points, on square C4." in texts(game, "instruction")
    go_on(tell(go_on(tell(game, "end_turn")), "end_turn"), "fact")
    assert game.question.prompt == "How many of Red's pieces are within 1 square of Hill?"
    assert tell(game, 1, 2).result.winner == "blue"
