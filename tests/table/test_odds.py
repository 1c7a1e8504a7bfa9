"""The odds of pools too large to try face by face, against icepool."""

import icepool
import pytest
from icepool import d6

import fracas
from fracas.table import odds


@pytest.mark.parametrize(("armour", "pierce", "wounds"), [(3, 0, 12), (2, 1, 6), (5, 2, 20)])
def test_forty_dice_with_rending_against_regeneration(armour, pierce, wounds):
    guns = [{"range": 6, "dice": n, "pierce": pierce, "traits": ["rending"]} for n in (18, 18, 4)]
    target = {"armour": armour, "wounds": wounds, "traits": ["regeneration"]}
    pieces = [
        {"id": "a", "side": "red", "at": [5, 5], "skill": 4, "weapons": guns},
        {"id": "x", "side": "blue", "at": [9, 5], **target},
    ]
    battle = fracas.position({"rules": "table", "pieces": pieces}).referee.battle
    attacker, victim = battle.pieces

    def wound(to_hit, to_save, to_regenerate):
        needed = armour + pierce + 4 * (to_hit == 6)
        saved = to_save == 6 or to_save >= max(needed, 2)
        return int(to_hit >= 4 and not saved and to_regenerate < 5)

    total = (40 @ icepool.map(wound, d6, d6, d6)).clip(max_outcome=wounds)
    expected = [float(total.probability(count)) for count in range(wounds + 1)]
    preview = odds.preview(battle, attacker, victim, attacker.at)
    assert preview["chances"] == pytest.approx(expected, rel=1e-9)
    assert preview["kill"] == pytest.approx(expected[-1], rel=1e-9)
