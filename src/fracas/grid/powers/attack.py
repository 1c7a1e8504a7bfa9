"""The powers of the attack slot."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.questions import Question
from fracas.grid import effects, objects, power, targeting
from fracas.grid.action import CLOSE, RANGED, Action
from fracas.grid.attack import UNLOCKED, Attack, Blow, damage_value, roll_needed, try_to_hit
from fracas.grid.damage import hurt
from fracas.grid.figures import MAX_TOKENS, Figure
from fracas.grid.power import ATTACK, Power
from fracas.grid.powers.shapes import LaysMarkers
from fracas.grid.rolls import roll_d6
from fracas.grid.space import NEXT_TO
from fracas.grid.squares import distance
from fracas.grid.state import GridState
from fracas.grid.strike import Strike
from fracas.grid.values import half_range

QUAKE_FORCE: Final = 2


@final
class Blades(Power):
    def __init__(self) -> None:
        help = (
            "After hitting in a close action, may roll a d6 and deal that in place of its damage."
        )
        super().__init__("blades_claws_fangs", "Blades/Claws/Fangs", ATTACK, "red", help)
        self.optional = True
        self.joins = CLOSE

    def after_hit(self, battle: GridState, attack: Attack) -> None:
        figure, strike = attack.attacker, attack.strike
        if strike.kind != self.joins or not strike.harms or attack.locked_damage != UNLOCKED:
            return
        if battle.may(figure, self, default=figure.now.damage <= 3, routine=False):
            attack.locked_damage = roll_d6(battle, figure, self.name)


@final
class EnergyExplosion(Power):
    def __init__(self) -> None:
        help = "A ranged action's roll may also hit everyone next to a target, for 1 a bolt."
        super().__init__("energy_explosion", "", ATTACK, "orange", help)
        self.optional = True
        self.joins = RANGED

    def bystanders(self, battle: GridState, attack: Attack) -> list[Figure]:
        struck = [blow.figure for blow in attack.hits() if blow.dealt > 0]
        return [
            figure
            for figure in battle.board.figures
            if not attack.includes(figure)
            and not figure.is_safe_from(attack.attacker.side)
            and any(battle.may_adjoin(figure, target) for target in struck)
        ]

    def after_sharing(self, battle: GridState, attack: Attack) -> None:
        if attack.strike.kind != self.joins or not attack.strike.harms:
            return
        attacker = attack.attacker
        bystanders = battle.confirmed(
            self.bystanders(battle, attack), "next to a target of", attacker
        )
        friends = len([figure for figure in bystanders if figure.side == attacker.side])
        if bystanders and battle.may(attacker, self, 2 * friends < len(bystanders), friends == 0):
            for figure in bystanders:
                blow = attack.add(figure, hindered=False)
                blow.needed = roll_needed(battle, attack, blow)
                blow.dealt = attacker.card.bolts
                try_to_hit(battle, attack, blow)


@final
class PulseWave(Strike):
    def __init__(self) -> None:
        super().__init__("pulse_wave", "Pulse Wave", "", close=False, ranged=True, kind=RANGED)

    def range(self, battle: GridState, figure: Figure) -> i64:
        return half_range(battle, figure)

    def victims(self, battle: GridState, figure: Figure) -> list[Figure]:
        terrain, reach = battle.board.terrain, self.range(battle, figure)
        return [
            other
            for other in battle.board.figures
            if other is not figure
            and distance(figure.at, other.at) <= reach
            and not other.is_safe_from(figure.side)
            and terrain.sees(figure.at, other.at)
        ]

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        if all(other.side == figure.side for other in self.victims(battle, figure)):
            return "no enemy is within half its range and line of fire"
        return targeting.point_blank_obstacle(battle, figure)

    def aim(self, battle: GridState, figure: Figure) -> Question | None:
        return None

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        within = f"within {self.range(battle, figure)} squares and line of fire of"
        victims = battle.confirmed(self.victims(battle, figure), within, figure, some=True)
        self.declare(battle, figure, free, victims)
        battle.set_numb(victims, True)
        attack = Attack(self, figure, close=False)
        for victim in victims:
            attack.add(victim, hindered=False)
        if len(victims) > 1:
            attack.locked_damage = 1
        self.make(battle, attack)
        battle.set_numb(victims, False)

    def deal(self, battle: GridState, attack: Attack) -> None:
        for blow in attack.hits():
            blow.dealt = damage_value(battle, attack)


@final
class Throw(Strike):
    def __init__(self, weight: objects.Weight) -> None:
        title = f"Throw {weight.title.lower()}"
        help = f"A ranged action with a range of {weight.range} that deals {weight.damage}."
        super().__init__(f"throw_{weight.name}", title, help, False, True, RANGED)
        self.weight: Final = weight
        self.locked_damage = weight.damage

    def range(self, battle: GridState, figure: Figure) -> i64:
        return self.weight.range if battle.held(figure, self.weight.name) else i64(0)

    def most_targets(self, figure: Figure, close: bool) -> i64:
        return 1

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        if battle.held(figure, self.weight.name) is None:
            return f"it holds no {self.weight.title.lower()}"
        return super().obstacle(battle, figure)

    def make(self, battle: GridState, attack: Attack) -> None:
        item = battle.held(attack.attacker, self.weight.name)
        if item is not None:
            objects.use_up(battle, item)
        super().make(battle, attack)


@final
class SuperStrength(Power):
    def __init__(self) -> None:
        help = (
            "While moving, may pick up or put down one object. It adds to the damage of the next "
            "close attack, 1 if light and 2 if heavy, or it can be thrown."
        )
        throws: list[Action] = [Throw(weight) for weight in objects.WEIGHTS.values()]
        super().__init__("super_strength", "", ATTACK, "green", help, power.STRONG, throws)
        self.optional = True


@final
class Quake(Strike):
    def __init__(self) -> None:
        super().__init__("quake", "Quake", "", close=True, ranged=False, kind=CLOSE)
        self.locked_damage = QUAKE_FORCE

    def aim(self, battle: GridState, figure: Figure) -> Question | None:
        return None

    def take_aim(self, battle: GridState, figure: Figure, choice: i64) -> Attack:
        attack = Attack(self, figure, close=True)
        figures = battle.board.figures
        targets = [one for one in figures if self.target_obstacle(battle, figure, one) is None]
        for target in battle.confirmed(targets, NEXT_TO, figure, some=True):
            attack.add(target, hindered=False)
        return attack

    def retarget(self, battle: GridState, attack: Attack) -> None:
        """Every other enemy in reach is a target already."""

    def deal(self, battle: GridState, attack: Attack) -> None:
        for blow in attack.hits():
            blow.dealt = QUAKE_FORCE

    def measure_knock_back(self, attack: Attack, blow: Blow) -> None:
        blow.knocked = QUAKE_FORCE
        blow.knocked_from = attack.origin


@final
class Incapacitate(Strike):
    def __init__(self, name: str, title: str, kind: str) -> None:
        super().__init__(name, title, "", kind == CLOSE, kind == RANGED, kind)
        self.harms = False

    def spares(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        if target.has(power.FURIOUS):
            return "Battle Fury cannot be incapacitated"
        return super().spares(battle, figure, target)

    def deal(self, battle: GridState, attack: Attack) -> None:
        for blow in attack.hits():
            if blow.figure.tokens == MAX_TOKENS:
                hurt(battle, vec[Figure]([blow.figure]), 1, True, self.power, attack.attacker.side)
            else:
                battle.give_token(blow.figure)


@final
class Poison(Action):
    def __init__(self) -> None:
        super().__init__("poison")
        self.free = True

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        if not battle.turn_is_starting:
            return "it works only before the turn's first action"
        return None if battle.maybe_beside(figure, friends=False) else "no enemy is adjacent"

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        enemies = battle.those_beside(figure, friends=False, some=True)
        self.declare(battle, figure, free, enemies)
        hurt(battle, vec[Figure](enemies), 1, False, self.name, figure.side)


@final
class StealEnergy(Power):
    def after_damage(self, battle: GridState, attack: Attack) -> None:
        if attack.close:
            drained = len([blow for blow in attack.blows if blow.taken > 0 and not blow.passed_on])
            battle.heal(attack.attacker, drained, self.name)


def piercing(name: str, title: str, kind: str) -> Strike:
    strike = Strike(name, title, "", kind == CLOSE, kind == RANGED, kind)
    strike.penetrating = True
    return strike


POWERS: Final[list[Power]] = [
    Blades(),
    EnergyExplosion(),
    Power(
        "pulse_wave",
        "",
        ATTACK,
        "yellow",
        "A ranged action, even from beside an enemy, can attack everyone within half range, with "
        "their powers off. If there are two or more, it deals 1 to each.",
        actions=[PulseWave()],
    ),
    Power(
        "quake",
        "",
        ATTACK,
        "lime",
        "A close action can attack every adjacent enemy, dealing 2 and knocking each back 2.",
        actions=[Quake()],
    ),
    SuperStrength(),
    Power(
        "incapacitate",
        "",
        ATTACK,
        "blue",
        "A close or ranged action can give an action token in place of damage. "
        "A figure with two is dealt 1 penetrating.",
        actions=[
            Incapacitate("incapacitate", "Incapacitate (close)", CLOSE),
            Incapacitate("incapacitate_shot", "Incapacitate (ranged)", RANGED),
        ],
    ),
    Power(
        "penetrating_psychic_blast",
        "Penetrating/Psychic Blast",
        ATTACK,
        "darkblue",
        "A ranged action can deal penetrating damage, which no power reduces.",
        actions=[piercing("penetrating_psychic_blast", "Penetrating Blast", RANGED)],
    ),
    Power(
        "smoke_cloud",
        "",
        ATTACK,
        "purple",
        "Power action: lay up to 6 hindering markers until your next turn. "
        "Others attack at -1 from inside them.",
        power.SEES_IN_SMOKE,
        [LaysMarkers("smoke_cloud", 6, effects.HINDERING_MARK, effects.POOR_AIM)],
    ),
    Power(
        "precision_strike",
        "",
        ATTACK,
        "pink",
        "Its attacks cannot be evaded, and their damage cannot be reduced below 1.",
        power.PRECISE,
    ),
    Power(
        "poison",
        "",
        ATTACK,
        "brown",
        "Free action, before the turn's first action: deal 1 to each adjacent enemy.",
        actions=[Poison()],
    ),
    StealEnergy(
        "steal_energy", "", ATTACK, "black", "Heals 1 for each enemy its close attack damages."
    ),
]
