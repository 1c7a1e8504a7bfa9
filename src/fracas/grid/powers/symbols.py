"""The abilities that combat symbols give."""

from typing import Final, final

from mypy_extensions import i64

from fracas.grid import power
from fracas.grid.attack import Attack
from fracas.grid.figures import Figure
from fracas.grid.power import SYMBOL, Power
from fracas.grid.powers.defense import Willpower
from fracas.grid.powers.shapes import TwoAttacks
from fracas.grid.powers.speed import Hypersonic
from fracas.grid.state import GridState

GREAT_SIZE: Final = power.GIANT | power.STEADFAST | power.CARRIES


class Size(Power):
    def __init__(self, name: str, help: str, qualities: i64) -> None:
        super().__init__(name, "", SYMBOL, "", help, qualities)
        self.counterable = False


@final
class Tiny(Size):
    def defense_bonus(self, close: bool) -> i64:
        return 0 if close else 1


@final
class DuoAttack(TwoAttacks):
    def __init__(self) -> None:
        super().__init__("duo", "Duo attack", "", close=True, ranged=True)

    def prepare_second(self, attack: Attack) -> None:
        attack.damage_bonus -= 1
        attack.least_damage = 1


@final
class MoveAndAttack(Hypersonic):
    def __init__(self) -> None:
        super().__init__("transporter", "Move and attack")
        self.strike.attack_bonus = -2

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        return "it is next to an enemy" if battle.board.is_based(figure) else None


POWERS: Final[list[Power]] = [
    Power(
        "wing",
        "",
        SYMBOL,
        "",
        "Flies over height, hindering, enemies and outdoor obstacles. "
        "Can carry a friend, at -2 speed.",
        power.FLIES | power.CARRIES | power.UNWIELDY,
    ),
    Power("carry", "", SYMBOL, "", "Can carry a friend, at -2 speed.", power.CARRIES),
    Power("dolphin", "", SYMBOL, "", "Water does not slow it.", power.SWIMS),
    Willpower("indomitable", SYMBOL, ""),
    Power(
        "sharpshooter",
        "",
        SYMBOL,
        "",
        "Enemies do not block its line of fire, and it can shoot at those next to it.",
        power.SHARPSHOOTER,
    ),
    Size(
        "giant",
        "Moves and carries like a flier, sees over smaller figures and low ground, strikes at 2 "
        "squares, breaks away on a 3, and ignores Plasticity and knock back.",
        GREAT_SIZE,
    ),
    Size("colossal", "As a giant, and larger than one.", GREAT_SIZE | power.COLOSSAL),
    Tiny(
        "tiny",
        "+1 defense against ranged attacks. Any larger friend can carry it at full speed, and "
        "larger figures see past it.",
        power.TINY,
    ),
    Power(
        "duo",
        "",
        SYMBOL,
        "",
        "Power action: make two attacks, close or ranged, the second at -1 damage (at least 1).",
        power.UNWIELDY,
        [DuoAttack()],
    ),
    Power(
        "transporter",
        "",
        SYMBOL,
        "",
        "Can carry a friend, at -2 speed. Away from enemies, has Hypersonic Speed at -2 attack.",
        power.CARRIES | power.UNWIELDY,
        [MoveAndAttack()],
    ),
]
