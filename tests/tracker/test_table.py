"""A soldier has skill 4, armour 4 and 3 wounds. Its sword rolls 1 die, and its rifle 2."""

import pytest
from support.tracking import go_on, tell, texts, tracked

import fracas
from fracas.api.rehearsal import rehearse
from fracas.api.rolls import awaited_roll

SWORD, RIFLE = {"name": "Sword", "dice": 1}, {"name": "Rifle", "range": 12, "dice": 2}
NO_SPAWNS = [[1]] * 8


def soldier(name, *traits, weapons=(SWORD, RIFLE)):
    values = {"size": 1, "move": 3, "skill": 4, "armour": 4, "wounds": 3}
    return {"name": name, **values, "weapons": list(weapons), "traits": list(traits)}


def hunt(red, blue, **settings):
    """Red is to act."""
    for side, pieces in (("red", red), ("blue", blue)):
        settings[f"armies.{side}"] = {"pieces": pieces}
    game = tracked("hunt", **settings)
    assert game.question.side == "red"
    return game


def with_a_zombie():
    """One has arrived, and it is about to act."""
    game = hunt([soldier("Ann")], [soldier("Xan")], **{"spawns.count": 1})
    return tell(game, "end_turn", "end_turn", [6], "done", *NO_SPAWNS[1:])


def test_set_up_gives_the_distances_of_the_rules():
    told = " ".join(texts(tracked("hunt", table="long"), "instruction"))
    assert "36 BDD from west to east and 24 BDD from north to south" in told
    assert "deployment zone 4 BDD deep" in told
    assert "section 2 (the middle of the east half of the north edge)" in told
    assert "spawning zone 4, 2 BDD across" in told
    assert "6 BDD from other zones" in told


def test_each_roll_off_says_what_it_decides():
    game, prizes = fracas.new_game("hunt", dice="manual", tracker=True), []
    while go_on(game, "roll", "piece").question.kind == "roll":
        prizes.append(awaited_roll(game.referee).subject.removeprefix("Red, in a roll-off "))
        tell(game, [6, 6], [1, 1])
    assert prizes == ["to place terrain first", "to pick where to start", "to go first"]


def test_each_spawn_die_names_its_section_or_zone():
    game = tell(tracked("hunt"), "end_turn", "end_turn")
    assert awaited_roll(game.referee).prompt == (
        "Creatures at section 1 (the middle of the north edge): roll 1d6. It needs 6."
    )
    tell(game, *NO_SPAWNS[:5])
    assert awaited_roll(game.referee).prompt.startswith("Creatures at spawning zone 2:")
    assert tell(game, [6]).question.prompt.startswith(
        "Place 4 \N{MULTIPLICATION SIGN} Zombie (numbers 1 to 4) as near as can be to "
        "spawning zone 2"
    )


@pytest.mark.parametrize(
    ("gap", "cover", "dice", "hits", "wounds"),
    [
        ("Engaged", "no", 1, 3, 3),
        ("Within 4.5 BDD", "no", 2, 3, 3),
        ("Within 12 BDD", "no", 2, 2, 3),
        ("Within 12 BDD", "yes", 2, 2, 2),
    ],
)
def test_range_and_cover_are_ticked_and_give_the_odds(gap, cover, dice, hits, wounds):
    """`hits` and `wounds` are how many faces of a die hit, and fail to save."""
    game = hunt([soldier("Ann")], [soldier("Xan", "stealth")])
    ticks = {
        "How near is Xan to Ann? Pick the first that fits.": gap,
        "Is Xan in cover, or behind cover that the shooter is not in?": cover,
    }
    tried = rehearse(game, ["red_ann", "attack", "blue_xan"], ticks)

    assert tried.roll.needed == 7 - hits
    assert tried.roll.prospects[0].odds.damage == pytest.approx(dice * hits * wounds / 36)
    assert tell(game, *tried.answers).question.dice == dice


def test_a_blast_asks_who_is_near_and_nothing_else_about_them():
    bomb = {"name": "Bomb", "range": 6, "dice": 1, "traits": ["blast(2)"]}
    game = hunt([soldier("Ann", weapons=[bomb])], [soldier("Xan"), soldier("Yul", "stealth")])
    tell(game, "red_ann", "attack", "blue_xan", [4], "blue_yul", [6], [1])
    assert [game.pieces[id].wounds for id in ("blue_xan", "blue_yul")] == [0, 1]


def test_leaving_a_melee_draws_a_parting_attack():
    game = tell(hunt([soldier("Ann")], [soldier("Xan")]), "red_ann", "move")
    assert game.question.prompt == "Move Ann up to 3 BDD, or half that if it crosses rough ground."
    tell(game, game.question.options[1])
    assert awaited_roll(game.referee).prompt.startswith("Xan attacks Ann with Sword: roll 1d6.")


def test_a_creature_keeps_to_whom_it_has_attacked_until_that_is_destroyed():
    game = with_a_zombie()
    assert game.question.prompt.startswith("Which piece is nearest to Zombie 1?")
    tell(game, "blue_xan", "It can attack now", [1, 1], "end_turn", "end_turn", *NO_SPAWNS)
    assert game.question.prompt.startswith("Zombie 1 is locked on Xan. It moves 2 BDD.")
    tell(game, game.question.options[2], "knock_out", "blue_xan", "end_turn", *NO_SPAWNS)
    assert game.question.prompt.startswith("Zombie 1 hunts Ann.")


def test_a_creature_that_cannot_reach_its_target_fights_whom_it_is_engaged_with():
    game = tell(with_a_zombie(), "blue_xan", "It can attack now", [1, 1])
    tell(game, "end_turn", "end_turn", *NO_SPAWNS)
    tell(game, game.question.options[3], "yes", "no", "red_ann")
    assert awaited_roll(game.referee).prompt.startswith("Zombie 1 attacks Ann")
    tell(game, [1, 1], "end_turn", "end_turn", *NO_SPAWNS)
    assert "is locked on Xan" in game.question.prompt


def test_a_creature_with_no_weapon_moves_twice_and_is_never_asked_to_attack():
    settings = {"spawns.count": 1, "pieces.creature.weapons": []}
    game = hunt([soldier("Ann")], [soldier("Xan")], **settings)
    tell(game, "end_turn", "end_turn", [6], "done", *NO_SPAWNS[1:], "blue_xan", "no")
    for how_far in ("up to", "another"):
        assert game.question.prompt.startswith(f"Move Zombie 1 {how_far} 2 BDD toward Xan")
        tell(game, "done")
    assert (game.round, game.question.kind) == (2, "piece")


def test_a_body_is_marked_carried_and_dropped_by_the_dead():
    game = tell(with_a_zombie(), "blue_xan", "It can attack now", [1, 1])
    go_on(tell(game, "knock_out", "creature-1", "red_ann", "pick_up"), "action")
    assert game.pieces["red_ann"].items == ["body"]
    tell(game, "knock_out", "red_ann")
    assert texts(game, "reminder") == [
        "Put a Body marker where it fell.",
        "Put a Body marker where Ann leaves it.",
    ]


def test_pieces_of_one_name_are_told_apart_by_their_sides():
    game = tell(hunt([soldier("Guard")], [soldier("Guard")]), "red_guard", "move")
    assert game.question.prompt.startswith("Move Red's Guard up to")
