"""Grenades: one ranged attack on everyone at or next to a square."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import DONE, PLACE, choice_of, sort_of, value_of
from fracas.core.questions import Question, Topic
from fracas.grid import demolition, effects, markers, sight, targeting
from fracas.grid.attack import Attack, Blow
from fracas.grid.damage import hurt
from fracas.grid.effects import Effect
from fracas.grid.figures import Figure
from fracas.grid.ground import BLOCKING
from fracas.grid.squares import distance
from fracas.grid.state import GridState
from fracas.grid.strike import Strike

AIM: Final = Topic("aim", "{about}: choose the square that {piece} throws at.")
BREACH: Final = Topic(
    "demolish", "{about}: choose terrain or a wall to destroy ({amount} left), or be done."
)
THROW_RANGE: Final = 5
FLASHBANG_RANGE: Final = 8
THERMITE_BREACHES: Final = 3
PLASMA_DAMAGE: Final = 2
SMOKE_SPREAD: Final = 2


class Grenade(Strike):
    def __init__(self, name: str, help: str, damage: i64) -> None:
        super().__init__(name, f"{name.title()} grenade", help, close=False, ranged=True)
        self.locked_damage = damage
        self.harms = damage > 0

    def range(self, battle: GridState, figure: Figure) -> i64:
        return THROW_RANGE

    def obstacle(self, battle: GridState, figure: Figure) -> str | None:
        if battle.sides[figure.side].grenades == 0:
            return "the grenade pool is empty"
        return targeting.shooting_obstacle(battle, figure)

    def can_reach(self, battle: GridState, figure: Figure, square: i64) -> bool:
        """Figures do not block a throw."""
        near = distance(figure.at, square) <= self.range(battle, figure)
        return near and battle.board.terrain.sees(figure.at, square)

    def aim(self, battle: GridState, figure: Figure) -> Question | None:
        question = Question(AIM, figure.side, figure, self)
        question.places = battle.board.terrain.in_view(self.range(battle, figure), figure.at)
        return question

    def why_not(self, battle: GridState, figure: Figure, choice: i64) -> str | None:
        if sort_of(choice) != PLACE:
            return "a grenade is thrown at a square"
        if distance(figure.at, value_of(choice)) > self.range(battle, figure):
            return f"a grenade goes {self.range(battle, figure)} squares at most"
        ground = battle.board.terrain.ground
        return sight.describe_block(sight.trace(ground, None, figure.at, value_of(choice), False))

    def take_aim(self, battle: GridState, figure: Figure, choice: i64) -> Attack:
        attack = Attack(self, figure, close=False)
        attack.centre = value_of(choice)
        attack.central = battle.struck(attack)
        for victim in battle.caught(attack.centre, self.name, attack.central):
            if self.spares(battle, figure, victim) is None:
                attack.add(victim, hindered=False)
        return attack

    def make(self, battle: GridState, attack: Attack) -> None:
        battle.sides[attack.attacker.side].grenades -= 1
        if battle.log.on:
            at = battle.setup.point(attack.centre)
            battle.log.add("thrown", {"piece": attack.attacker.id, "grenade": self.name, "at": at})
        super().make(battle, attack)
        self.linger(battle, attack.attacker, attack.centre)

    def retarget(self, battle: GridState, attack: Attack) -> None:
        """The square is the target, and it stays so."""

    def hit_ground(self, battle: GridState, attack: Attack) -> None:
        """With nobody in the blast, there is nothing to roll for."""

    def damage_at(self, centre: bool) -> i64:
        return self.locked_damage

    def deal(self, battle: GridState, attack: Attack) -> None:
        for blow in attack.hits():
            blow.dealt = self.damage_at(blow.figure is attack.central)

    def linger(self, battle: GridState, thrower: Figure, centre: i64) -> None:
        """What the grenade leaves behind, hit or miss."""

    def burst(self, battle: GridState, left: Effect, side: i64) -> None:
        """What it left with the detail BURSTS goes off, as its side's turn starts."""

    def mark(self, battle: GridState, thrower: Figure, square: i64, detail: str) -> None:
        marker = Effect(effects.HINDERING_MARK, self.name, thrower, effects.NEXT_TURN)
        markers.lay(battle, marker, square, detail)


@final
class Frag(Grenade):
    def damage_at(self, centre: bool) -> i64:
        return self.locked_damage + (1 if centre else 0)

    def measure_knock_back(self, attack: Attack, blow: Blow) -> None:
        if blow.figure is attack.central:
            super().measure_knock_back(attack, blow)
        else:
            blow.knocked = blow.taken
            blow.knocked_from = attack.centre


@final
class Ink(Grenade):
    def __init__(self, name: str, help: str, damage: i64) -> None:
        super().__init__(name, help, damage)
        self.penetrating = True

    def linger(self, battle: GridState, thrower: Figure, centre: i64) -> None:
        self.mark(battle, thrower, centre, effects.BURSTS)

    def burst(self, battle: GridState, left: Effect, side: i64) -> None:
        hurt(battle, battle.caught(left.at, self.name), 1, True, self.name, side)


@final
class Smoke(Grenade):
    def linger(self, battle: GridState, thrower: Figure, centre: i64) -> None:
        terrain = battle.board.terrain
        neighbours = terrain.no_squares()
        neighbours.add_towards(centre, terrain.around(centre))
        neighbours.exclude(terrain.blocking)
        self.mark(battle, thrower, centre, effects.NO_SHOOTING)
        for left in range(SMOKE_SPREAD, 0, -1):
            square = markers.next_marker(battle, thrower, self, neighbours.copy(), left)
            if square is None:
                return
            neighbours.discard(square)
            self.mark(battle, thrower, square, effects.NO_SHOOTING)


@final
class Thermite(Grenade):
    def linger(self, battle: GridState, thrower: Figure, centre: i64) -> None:
        for left in range(THERMITE_BREACHES, 0, -1):
            squares = battle.board.terrain.within(1, centre)
            for square in squares.listed():
                squares.put(square, demolition.can_smash(battle.board, centre, square, BLOCKING))
            question = Question(BREACH, thrower.side, thrower, self)
            question.add(DONE)
            question.places = battle.offered(squares)
            question.amount = left
            if squares.size():
                question.preferred = choice_of(PLACE, squares.at(0))
            choice = battle.ask(question)
            if choice == DONE:
                return
            battle.destroy(centre, value_of(choice))


@final
class Flashbang(Grenade):
    def range(self, battle: GridState, figure: Figure) -> i64:
        return FLASHBANG_RANGE

    def deal(self, battle: GridState, attack: Attack) -> None:
        for blow in attack.hits():
            if blow.figure.tokens == 0:
                battle.give_token(blow.figure)


@final
class Plasma(Grenade):
    def deal(self, battle: GridState, attack: Attack) -> None:
        for blow in attack.hits():
            if blow.figure is attack.central:
                tag = Effect(effects.TAGGED, self.name, attack.attacker, effects.NEXT_TURN)
                tag.target, tag.detail = blow.figure.index, effects.BURSTS
                battle.add_effect(tag)

    def burst(self, battle: GridState, left: Effect, side: i64) -> None:
        tagged = battle.figure(left.target)
        friends = vec[Figure](battle.those_beside(tagged, friends=True))
        hurt(battle, vec[Figure]([tagged]), PLASMA_DAMAGE, False, self.name, side)
        hurt(battle, friends, 1, False, self.name, side)


GRENADES: Final[list[Grenade]] = [
    Frag(
        "frag",
        "Deals 3 on the square aimed at, and 2 next to it. Those next to it are blown outwards.",
        damage=2,
    ),
    Ink(
        "ink",
        "Deals 1 penetrating on and next to a square, and again when your next turn starts.",
        damage=1,
    ),
    Smoke(
        "smoke",
        "Deals 1 on and next to a square. Smoke fills that square and up to 2 next to it, and "
        "nobody can shoot out of it until your next turn.",
        damage=1,
    ),
    Thermite(
        "thermite",
        "Deals 1 on and next to a square, and destroys up to 3 walls or blocking squares by it.",
        damage=1,
    ),
    Flashbang(
        "flashbang",
        "Goes 8 squares, and gives an action token to each figure hit that has none.",
        damage=0,
    ),
    Plasma(
        "plasma",
        "Sticks to a figure hit on the square aimed at. When your next turn starts, deals 2 to it "
        "and 1 to its adjacent friends.",
        damage=0,
    ),
]
