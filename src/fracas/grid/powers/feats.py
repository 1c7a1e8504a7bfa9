"""The feats."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core import dice
from fracas.core.choices import value_of
from fracas.core.questions import Question, Topic
from fracas.grid import objects, power
from fracas.grid.action import Action
from fracas.grid.attack import Attack
from fracas.grid.feats import Feat, Needs
from fracas.grid.figures import MAX_TOKENS, Figure
from fracas.grid.ground import LEAP
from fracas.grid.powers.defense import Regenerate
from fracas.grid.powers.shapes import MoveThenStrike
from fracas.grid.rolls import passes
from fracas.grid.squares import Squares
from fracas.grid.state import GridState
from fracas.grid.strike import Strike

SCRAP: Final = Topic("item", "{about}: choose the object that {piece} consumes.")
NANOBOT_HEALING: Final = 2
ATTACK_SYMBOLS: Final = ["sharpshooter", "duo"]
DAMAGE_SYMBOLS: Final = ["tiny", "giant", "colossal"]


@final
class Protected(Feat):
    def cancels(self, battle: GridState, figure: Figure) -> bool:
        if figure.tokens == MAX_TOKENS or not battle.may(figure, self, True, routine=False):
            return False
        battle.spend_feat(figure, self.name)
        battle.give_token(figure)
        return True


@final
class Alias(Feat):
    def turns_aside(self, battle: GridState, figure: Figure, attacker: Figure) -> bool:
        if attacker.has(power.FURIOUS) or not battle.may(figure, self, True, routine=False):
            return False
        battle.spend_feat(figure, self.name)
        return passes(battle, figure, "shape_change", 5)


@final
class LuckyBreak(Feat):
    def after_roll(self, battle: GridState, attack: Attack, needed: i64) -> None:
        figure, faces = attack.attacker, dice.unpack(attack.faces)
        misses = dice.total(attack.faces) < needed
        if 1 in faces and battle.may(figure, self, default=misses, routine=False):
            battle.spend_feat(figure, self.name)
            face = battle.throw(self.name, figure.side, 1)
            battle.log.rolled(self.name, figure.side, face, 0)
            attack.faces = dice.pack([max(faces), face])


@final
class AutomaticRegeneration(Regenerate):
    def __init__(self) -> None:
        super().__init__("automatic_regeneration")
        self.free = True

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        return None if battle.turn_is_starting else "it works only before the turn's first action"


@final
class Nanobots(Action):
    def __init__(self) -> None:
        super().__init__("nanobots")
        self.free = True

    def scrap(self, battle: GridState, figure: Figure) -> Squares:
        squares = objects.loose(battle, figure.at, 1)
        for square in squares.listed():
            near = battle.board.on_or_beside(square)
            squares.put(square, not battle.mapped or (len(near) == 1 and near[0] is figure))
        return squares

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        return None if self.scrap(battle, figure).size() else "no object is next to it alone"

    def aim(self, battle: GridState, figure: Figure) -> Question | None:
        question = Question(SCRAP, figure.side, figure, self)
        question.places = self.scrap(battle, figure)
        return question

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        self.declare(battle, figure, free)
        objects.use_up(battle, battle.object_at(value_of(choice)))
        battle.heal(figure, NANOBOT_HEALING, self.name)


@final
class Pounce(MoveThenStrike):
    def __init__(self) -> None:
        strike = Strike("pounce_attack", "Pounce", "", close=True, ranged=False)
        strike.attack_bonus = strike.damage_bonus = 1
        strike.climbs = True
        super().__init__("pounce", "", LEAP, strike)

    def after_strike(self, battle: GridState, figure: Figure) -> None:
        battle.wound(figure, 1, self.name, figure.side)


_FEATS: Final[list[Feat]] = [
    Protected(
        "protected",
        8,
        Needs(),
        "Once, with fewer than 2 tokens: take an action token in place of an attack's damage.",
        power.CANCELS,
    ),
    Feat(
        "armor_piercing",
        10,
        Needs(),
        "The damage of its attacks cannot be reduced below 1.",
        power.PIERCES,
    ),
    Alias(
        "alias",
        3,
        Needs("standard attack and damage symbols", none_of=ATTACK_SYMBOLS + DAMAGE_SYMBOLS),
        "Can use Shape Change once.",
    ),
    Feat(
        "automatic_regeneration",
        12,
        Needs("Regeneration", ["regeneration"]),
        "Free action, before the turn's first action: use Regeneration.",
        actions=[AutomaticRegeneration()],
    ),
    Feat(
        "fortitude",
        25,
        Needs("the standard attack symbol", none_of=ATTACK_SYMBOLS),
        "Ignores Outwit and Exploit Weakness.",
        power.FORTIFIED,
    ),
    Feat(
        "nanobots",
        10,
        Needs("a damage of 2 or less", most_damage=2),
        "Free action: consume an object that no other figure is next to, and heal 2.",
        actions=[Nanobots()],
    ),
    LuckyBreak(
        "lucky_break",
        5,
        Needs("the boot or dolphin symbol", none_of=["wing", "transporter"]),
        "Once: roll an attack die that shows 1 again.",
        power.LUCKY,
    ),
    Feat(
        "pounce",
        15,
        Needs("Leap/Climb and a damage of 1 or 2", ["leap_climb"], least_damage=1, most_damage=2),
        "Power action: leap at full speed, make a close attack at +1 attack and +1 damage, and "
        "take 1 unavoidable damage.",
        actions=[Pounce()],
    ),
    Feat(
        "elite_sniper",
        20,
        Needs("Ranged Combat Expert or Super Senses", ["ranged_combat_expert", "super_senses"]),
        "Is a sharpshooter, and its shots ignore Stealth.",
        power.SHARPSHOOTER | power.SNIPES,
    ),
    Feat(
        "trick_shot",
        20,
        Needs("Ranged Combat Expert or Plasticity", ["ranged_combat_expert", "plasticity"]),
        "Away from enemies, its lines of fire ignore figures, hindering terrain and Stealth.",
        power.TRICK_SHOT,
    ),
]
FEATS: Final[dict[str, Feat]] = {feat.name: feat for feat in _FEATS}
