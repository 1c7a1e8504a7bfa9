"""Actions that attack: whom they can be aimed at, and what they deal."""

from typing import Final

from mypy_extensions import i64

from fracas.core.choices import DONE, PIECE, PLACE, sort_of, value_of
from fracas.core.questions import Question, Topic
from fracas.grid import demolition, objects, targeting
from fracas.grid.action import CLOSE, RANGED, Action
from fracas.grid.attack import (
    CRITICAL_HIT,
    UNLOCKED,
    Attack,
    Blow,
    damage_value,
    resolve,
    split_damage,
)
from fracas.grid.figures import Figure
from fracas.grid.power import AIDS_DAMAGE, GIANT, STRONG
from fracas.grid.squares import Squares, distance
from fracas.grid.state import GridState
from fracas.grid.values import MOST_MODIFIED, range_of

TARGET: Final = Topic("target", "{about}: choose a target for {piece}.")
ANOTHER_TARGET: Final = Topic("target", "{about}: choose another target for {piece}, or be done.")
GIANT_REACH: Final = 2


class Strike(Action):
    """A strike that is both `close` and `ranged` is a close attack wherever it can be."""

    def __init__(
        self, name: str, title: str, help: str, close: bool, ranged: bool, kind: str = ""
    ) -> None:
        super().__init__(name, title, help, kind)
        self.close: Final = close
        self.ranged: Final = ranged
        self.climbs = False
        self.harms = True
        self.penetrating = False
        self.locked_damage: i64 = UNLOCKED
        self.attack_bonus: i64 = 0
        self.damage_bonus: i64 = 0
        self.spare_bonus: i64 = 0
        """A bonus that the attacker shares between attack and damage."""
        self.critical: i64 = CRITICAL_HIT

    def range(self, battle: GridState, figure: Figure) -> i64:
        return range_of(battle, figure)

    def most_targets(self, figure: Figure, close: bool) -> i64:
        return figure.card.bolts if self.kind == RANGED else i64(1)

    def is_close(self, battle: GridState, figure: Figure, target: Figure) -> bool:
        if not (self.close and battle.mapped):
            return self.close
        return battle.board.in_close_reach(figure, target, self.climbs) or (
            figure.has(GIANT)
            and targeting.sighting_obstacle(battle, figure, target, GIANT_REACH) is None
        )

    def arm(self, figure: Figure) -> i64:
        return GIANT_REACH if figure.has(GIANT) else i64(1)

    def farthest(self, battle: GridState, figure: Figure) -> i64:
        """No target can be farther off than this."""
        arm = self.arm(figure)
        return max(self.range(battle, figure), arm) if self.ranged else arm

    def spares(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        """Why a target is safe from this attacker, wherever the two stand."""
        if target.is_safe_from(figure.side):
            return targeting.IMMUNE
        return "Shape Change has fooled this attacker" if battle.is_barred(figure, target) else None

    def target_obstacle(self, battle: GridState, figure: Figure, target: Figure) -> str | None:
        if target.side == figure.side:
            return "it is not an enemy"
        if not self.is_close(battle, figure, target):
            if not self.ranged:
                return "it is not adjacent"
            reach = self.range(battle, figure)
            reason = targeting.sighting_obstacle(battle, figure, target, reach, shoots=True)
            if reason is None:
                reason = targeting.shooting_obstacle(battle, figure, target)
            if reason is not None:
                return reason
        return self.spares(battle, figure, target)

    def targets(
        self, battle: GridState, figure: Figure, topic: Topic, attack: Attack | None
    ) -> Question:
        """The figures that can be targeted, or that an attack under way can add."""
        question = Question(topic, figure.side, figure, self)
        for target in battle.board.figures:
            if self.target_obstacle(battle, figure, target) is not None:
                continue
            if attack is None or (
                not attack.includes(target)
                and (attack.close == self.is_close(battle, figure, target) or not battle.mapped)
            ):
                question.add(target.choice)
        return question

    def breakable(self, battle: GridState, figure: Figure, one_will_do: bool) -> Squares | None:
        """The squares at which the strike could destroy terrain, or None if there are none."""
        fixed = self.locked_damage != UNLOCKED
        most = self.locked_damage if fixed else figure.now.damage + MOST_MODIFIED
        if not self.harms or most < demolition.DESTROYS:
            return None
        board = battle.board
        if not battle.mapped:
            # Whether a friend is near enough to add to the damage cannot be asked here.
            aided = any(one.has(AIDS_DAMAGE) and one.side == figure.side for one in board.figures)
            can = aided or self._destroys(battle, figure, self.close)
            return battle.offered(board.terrain.no_squares()) if can else None
        smashes = self.close and board.terrain.solid.has_within(1, figure.at)
        smashes = smashes and self._destroys(battle, figure, close=True)
        blasts = self.ranged and self._destroys(battle, figure, close=False)
        blasts = blasts and targeting.shooting_obstacle(battle, figure) is None
        if not (smashes or blasts):
            return None
        reach = self.range(battle, figure) if blasts else i64(0)
        found: Squares | None = None
        for square in board.terrain.solid_within(max(reach, 1), figure.at).listed():
            if (smashes and demolition.can_smash(board, figure.at, square)) or (
                reach > 0 and demolition.can_blast(board, figure, square)
            ):
                found = board.terrain.no_squares() if found is None else found
                found.add(square)
                if one_will_do:
                    break
        return found

    def _destroys(self, battle: GridState, figure: Figure, close: bool) -> bool:
        attack = Attack(self, figure, close)
        attack.damage_bonus += self.spare_bonus
        return damage_value(battle, attack) >= demolition.DESTROYS

    def has_target(self, battle: GridState, figure: Figure) -> bool:
        reach = self.farthest(battle, figure)
        for target in battle.board.figures:
            near = target.side != figure.side and distance(figure.at, target.at) <= reach
            if near and self.target_obstacle(battle, figure, target) is None:
                return True
        return False

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        if self.has_target(battle, figure):
            return None
        if self.breakable(battle, figure, one_will_do=True) is not None:
            return None
        if not self.ranged:
            return "no enemy that it can attack is adjacent"
        reason = targeting.shooting_obstacle(battle, figure)
        return "no enemy is in range and line of fire" if reason is None else reason

    def aim(self, battle: GridState, figure: Figure) -> Question | None:
        question = self.targets(battle, figure, TARGET, None)
        question.places = self.breakable(battle, figure, one_will_do=False)
        return question

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        if sort_of(choice) == PLACE:
            if self.breakable(battle, figure, one_will_do=True) is None:
                return "it takes 3 damage, and terrain within reach, to destroy anything"
            return "there is no wall or blocking terrain there that this attack can reach"
        if sort_of(choice) != PIECE:
            return None
        target = battle.figure(value_of(choice))
        reason = self.target_obstacle(battle, figure, target)
        return targeting.in_detail(battle, figure, target.at, reason)

    def perform(self, battle: GridState, figure: Figure, choice: i64, free: bool) -> None:
        attack = self.take_aim(battle, figure, choice)
        self.declare(battle, figure, free, [blow.figure for blow in attack.blows])
        self.make(battle, attack)

    def take_aim(self, battle: GridState, figure: Figure, choice: i64) -> Attack:
        """An attack on terrain, or on a first target and any more that the attacker adds."""
        if sort_of(choice) == PLACE:
            square = value_of(choice)
            near = not self.ranged or demolition.can_smash(battle.board, figure.at, square)
            attack = Attack(self, figure, self.close and near)
            attack.centre = square
            return attack
        target = battle.figure(value_of(choice))
        close = self.is_close(battle, figure, target)
        if close and self.ranged and not battle.mapped:
            close = battle.is_beside(figure, target)
        attack = Attack(self, figure, close)
        self.add_target(battle, attack, target)
        while len(attack.blows) < self.most_targets(figure, attack.close):
            extra = self._another_target(battle, attack)
            if extra is None:
                break
            self.add_target(battle, attack, extra)
        return attack

    def add_target(self, battle: GridState, attack: Attack, target: Figure) -> Blow:
        return attack.add(target, not attack.close and battle.is_hindered(attack.attacker, target))

    def _another_target(self, battle: GridState, attack: Attack) -> Figure | None:
        battle.attack = attack
        question = self.targets(battle, attack.attacker, ANOTHER_TARGET, attack)
        question.add_default(DONE)
        choice = battle.ask(question)
        return None if choice == DONE else battle.figure(value_of(choice))

    def make(self, battle: GridState, attack: Attack) -> None:
        """Make an attack that has been aimed and declared."""
        battle.has_attacked = True
        battle.has_shot = battle.has_shot or not attack.close
        if len(attack.blows) == 0:
            _swing(battle, attack)
            self.hit_ground(battle, attack)
            return
        self._let_targets_slip(battle, attack)
        if len(attack.blows):
            self.prepare(battle, attack)
            _swing(battle, attack)
            resolve(battle, attack)

    def _let_targets_slip(self, battle: GridState, attack: Attack) -> None:
        index: i64 = 0
        while index < len(attack.blows):
            if not targeting.slips_away(battle, attack.attacker, attack.blows[index].figure):
                index += 1
                continue
            attack.drop(index)
            self.retarget(battle, attack)

    def retarget(self, battle: GridState, attack: Attack) -> None:
        instead = self._another_target(battle, attack)
        if instead is not None:
            self.add_target(battle, attack, instead)

    def hit_ground(self, battle: GridState, attack: Attack) -> None:
        battle.destroy(attack.origin, attack.centre)

    def prepare(self, battle: GridState, attack: Attack) -> None:
        """The last choices before the dice."""

    def deal(self, battle: GridState, attack: Attack) -> None:
        """Set what each figure that was hit is dealt."""
        split_damage(battle, attack)

    def measure_knock_back(self, attack: Attack, blow: Blow) -> None:
        if attack.knocks_back and blow.figure is not attack.attacker:
            blow.knocked = blow.taken
            blow.knocked_from = attack.origin


def _swing(battle: GridState, attack: Attack) -> None:
    """A held object is spent before the dice, and its bonus stays with the attack."""
    if attack.attacker.has(STRONG) and (item := attack.wielded(battle)) is not None:
        attack.damage_bonus += objects.WEIGHTS[item.kind].bonus
        objects.use_up(battle, item)


CLOSE_COMBAT: Final = Strike(
    CLOSE, "Close attack", "Attack an adjacent enemy.", close=True, ranged=False, kind=CLOSE
)
RANGED_COMBAT: Final = Strike(
    RANGED,
    "Ranged attack",
    "Shoot at enemies in range and line of fire, one for each bolt.",
    close=False,
    ranged=True,
    kind=RANGED,
)
