"""Blocks go on when the pieces that they are about are not on the table."""

from support.grid import events
from support.tracking import go_on, tell

import fracas
from fracas.core.choices import DONE


def test_a_piece_that_has_no_room_takes_its_equipment_away():
    tiny = {"map": [".."], "areas": {"west": [[0, 0, 0, 0]], "east": [[1, 0, 1, 0]]}}
    forces = {"red_force": ["dom", "cole"], "blue_force": ["dom", "cole"]}
    gear = {"sides.red.equipment": ["shotgun"], "sides.blue.equipment": ["shotgun"]}
    game = fracas.new_game("duel", 1, {"map": tiny} | forces | gear)
    while game.round == 0:
        game.answer(game.question.default)
    armed = {(piece.at is not None, tuple(piece.items)) for piece in game.pieces.values()}
    assert armed == {(True, ("shotgun",)), (False, ())}


def test_no_weapon_is_on_sale_while_every_buyer_has_vanished():
    battle = fracas.new_game("last_stand", 1).referee.battle.setup.new_battle()
    battle.sides[0].loot = 5
    browse = battle.setup.tasks[battle.setup.task_names.index("shop.browse")]
    assert list(browse.pose(battle, 0).choices) == [DONE]


def test_a_piece_that_has_vanished_withdraws_with_its_wave():
    ghost = {"name": "Ghost", "traits": ["vanish"]}
    waves = {"waves.add": {"1": {"zombie": 1}, "2": {}}, "waves.withdraw_after": 1}
    game = fracas.new_game("last_stand", 1, {"pieces.zombie": ghost} | waves)
    while game.question.kind != "action":
        game.answer("zombie-1" if "zombie-1" in game.question.options else game.question.default)
    game.answer("vanish")
    while not events(game, "wave_ended", wave=2):
        game.answer(game.question.default)
    assert not events(game, "moved", piece="zombie-1", cause="return")


def test_a_piece_that_has_vanished_heals_between_waves():
    ghost = {"name": "Ghost", "wounds": 3, "traits": ["vanish"]}
    squad = {"armies.garrison": {"pieces": [ghost]}, "recovery.heal": 1}
    waves = {"waves.add": {"1": {"zombie": 1}, "2": {}}}
    game = go_on(fracas.new_game("last_stand", 1, squad | waves, tracker=True))
    tell(game, "damage", "garrison_ghost", 2, "end_turn", "garrison_ghost", "vanish")
    go_on(tell(go_on(game, "action"), "knock_out", "zombie-1"), "instruction")
    assert game.pieces["garrison_ghost"].wounds == 1
