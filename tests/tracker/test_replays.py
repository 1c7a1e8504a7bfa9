"""Engine games, replayed through the Tracker from what a player would tell it."""

import pytest
from support.tracking import go_on, tell

import fracas

SETTINGS = [
    {},
    {"length": "three", "boss": "both", "starting_shotgun": True},
    {"squad": ["marcus", "dom", "cole"], "better_healing": True},
    {"first_wave": 5, "double_kantus": True},
]


def played(scenario, seed, settings, bot="scripted"):
    game, player = fracas.new_game(scenario, seed, settings), fracas.bot(bot, seed)
    while game.question:
        game.answer(player.choose(game))
    return game


def of_type(game, *types):
    return [event for event in game.events if event["type"] in types]


def horde_story(game):
    told = of_type(game, "wave_started", "wave_ended", "loot_gained", "bought", "game_ended")
    return told, [event["piece"] for event in of_type(game, "entered")]


def to_turn(tracker, side=None):
    while go_on(tracker).question.side != (side or tracker.question.side):
        tracker.answer("end_turn")
    return tracker


@pytest.mark.parametrize("seed", range(8))
def test_horde_mode_has_the_same_waves_tokens_and_winner(seed):
    settings = SETTINGS[seed % len(SETTINGS)]
    game = played("horde", seed, settings)
    tracker = fracas.new_game("horde", None, settings, dice="manual", tracker=True)
    is_shopping = False
    for event in game.events:
        type, piece = event["type"], event.get("piece")
        is_shopping = type == "wave_started" or (is_shopping and type != "turn_started")
        if type == "damaged" and game.pieces[piece].side == "delta":
            tell(to_turn(tracker), "damage", piece, event["amount"])
        elif type == "removed" and game.pieces[piece].side == "horde":
            tell(to_turn(tracker), "knock_out", piece)
        elif type == "rolled" and event["purpose"] == "loot":
            assert tracker.question.purpose == "loot"
            tracker.answer(event["dice"])
        elif type == "bought":
            go_on(tracker, "shop") if is_shopping else to_turn(tracker, "delta")
            tracker.answer(f"buy_{event['what']}")
            if tracker.question.kind == "recipient":
                tracker.answer(piece)
        elif type == "wave_ended" and event["withdrew"]:
            while len(of_type(go_on(tracker), "wave_ended")) < len(
                of_type(tracker, "wave_started")
            ):
                tracker.answer("end_turn")
                if tracker.question is None or tracker.question.kind == "free_move":
                    break

    assert horde_story(tracker) == horde_story(game)
    assert tracker.referee.battle.sides[0].loot == game.referee.battle.sides[0].loot


def replay_activation(tracker, events, at):
    """Pick-ups and drops are played. The dead are told while the activation is still open."""
    go_on(tell(go_on(tracker), events[at]["piece"]), "action")
    for event in events[at + 1 :]:
        type = event["type"]
        if type == "round_started" or (type == "activated" and "hunting" not in event):
            break
        if type == "action" and event["kind"] in ("pick_up", "drop", "vanish"):
            go_on(tell(tracker, event["kind"]), "action")
        elif type == "removed" and event["piece"] in tracker.pieces:
            tell(tracker, "knock_out", event["piece"])
    tracker.answer("done")


def replay_wilds(tracker, spawn_dice):
    """No creature reaches anybody, since whom they killed has been told."""
    while (asked := tracker.question) and asked.kind != "piece":
        if asked.kind == "roll":
            tracker.answer(next(spawn_dice))
        else:
            tracker.answer(asked.options[2] if asked.purpose == "creature" else asked.default)


@pytest.mark.parametrize("seed", range(3))
def test_the_hunt_has_the_same_creatures_bodies_and_winner(seed):
    settings = {"table": ["square", "long"][seed % 2], "act_on_arrival": False, "points": 300}
    game = played("hunt", seed, settings)
    rolls = of_type(game, "rolled")
    roll_offs = iter([event["dice"] for event in rolls if event["purpose"] == "roll_off"])
    spawn_dice = iter([event["dice"] for event in rolls if event["purpose"] == "spawn"])
    tracker = fracas.new_game("hunt", None, settings, dice="manual", tracker=True)
    while go_on(tracker, "roll", "piece").question.kind == "roll":
        tracker.answer(next(roll_offs))

    for at, event in enumerate(game.events):
        if event["type"] == "activated" and "hunting" not in event:
            replay_activation(tracker, game.events, at)
            replay_wilds(tracker, spawn_dice)

    def story(game):
        return {id: (piece.health > 0, piece.items) for id, piece in game.pieces.items()}

    assert any(items for _, items in story(game).values())
    assert (story(tracker), tracker.result) == (story(game), game.result)
