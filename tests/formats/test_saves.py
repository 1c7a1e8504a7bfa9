import json
from pathlib import Path

import pytest
from support.checker import play_out, state
from support.grid import HIT, drawn, events, figure, wounds
from support.tracking import go_on, tell

import fracas
from fracas.formats import saves

VERSION_1 = Path(__file__).with_name("version-1-save.json")


def opened(tmp_path, save):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(save))
    return fracas.load(path)


def in_mid_attack():
    game = drawn("a.x", a=figure(attack=30), x=figure("super_senses"))
    for answer in ("a", "ranged"):
        game.answer(answer)
    assert game.question.purpose == "super_senses"
    return game


def test_a_save_in_mid_attack_opens_at_the_same_question(tmp_path):
    game = in_mid_attack()
    game.save(tmp_path / "game.json")
    loaded = fracas.load(tmp_path / "game.json")
    assert (loaded.question.prompt, loaded.events) == (game.question.prompt, game.events)
    assert state(play_out(loaded, 1)) == state(play_out(game, 1))


@pytest.mark.parametrize("entry", [{"verb": "retired_power"}, {"faces": [1]}, {"piece": 0}])
def test_a_tape_that_no_longer_fits_restarts_its_step(tmp_path, entry):
    save = state(in_mid_attack())
    save["tape"][1] = entry
    game = opened(tmp_path, save)
    assert len(events(game, "action")) == len(events(game, "rolled", purpose="attack")) == 1
    assert play_out(game, 1).result


def test_a_version_1_save_opens_and_plays_on():
    """Never write this file again: it stands for the saves that players already have."""
    game = fracas.load(VERSION_1)
    assert (events(game, "wave_started")[-1]["wave"], game.pieces["marcus"].side) == (4, "delta")
    assert play_out(game, 1).result


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "not a whole"),
        ('{"fracas_save": 1, "scen', "not a whole"),
        ("[" * 100_000, "not a whole"),
        ("9" * 10_000, "not a whole"),
        ("[]", "not a Fracas save"),
        ('{"fracas_save": 2}', "format 2"),
        ('{"fracas_save": 1}', "scenario"),
    ],
    ids=range(7),
)
def test_what_is_no_save_is_refused(tmp_path, text, why):
    (tmp_path / "game.json").write_text(text)
    with pytest.raises(fracas.BadInput, match=f"game.json.*{why}"):
        fracas.load(tmp_path / "game.json")


def test_less_than_no_free_moves_is_none():
    game = go_on(fracas.new_game("last_stand", 1, tracker=True))
    while game.question.kind == "piece":
        swarm = [id for id, one in game.pieces.items() if one.side == "swarm" and one.health]
        go_on(tell(game, "knock_out", swarm[0]), "piece", "free_move")
    save = state(game)
    save["state"]["pieces"][0]["free_moves"] = -1
    first, second, *_ = game.pieces
    options = fracas.Game(saves.restore(save)).question.options
    assert (first in options, second in options) == (False, True)


def holders(value):
    """Every container in a document, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from holders(value[key])


@pytest.mark.slow
@pytest.mark.parametrize("damage", [-1, -7, 99, 2**40, 2**70, "junk", None, [], {}], ids=str)
def test_any_damaged_field_is_refused_or_harmless(damage):
    refused = 0
    save = state(fracas.load(VERSION_1)) | {"events": None}
    for holder, key in holders({"state": save["state"], "tape": save["tape"]}):
        sound, holder[key] = holder[key], damage
        try:
            game = fracas.Game(saves.restore(save))
        except fracas.BadInput:
            refused += 1
        else:
            for _ in range(40):
                if game.question:
                    game.answer(game.question.options[0])
        holder[key] = sound
    assert refused


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left")

    (tmp_path / "game.json").write_text("old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(fracas.BadInput, match="No space left"):
        drawn("a.x").save(tmp_path / "game.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_tape_names_what_a_number_stands_for_so_that_the_list_may_change():
    x = figure("toughness", "invulnerability")
    game = drawn("a.x ..y", a=figure(bolts=2, damage=6), x=x, y=x)
    game.referee.battle.answers.by_hand = True
    for answer in ("a", "ranged", "x", "y", HIT, 3, "toughness"):
        game.answer(answer)
    saved = state(game)
    assert saved["tape"][-2:] == [{"number": 3}, {"label": "toughness"}]
    setup = game.referee.battle.setup
    try:
        setup.powers.reverse()
        setup.power_names.reverse()
        loaded = fracas.Game(saves.restore(saved))
        loaded.answer("invulnerability")
    finally:
        setup.powers.reverse()
        setup.power_names.reverse()
    assert wounds(loaded, "xy") == [2, 1]
