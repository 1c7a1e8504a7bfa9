"""The start of a game: who goes first, who starts where, and the forces."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.choices import NUMBER, choice_of, value_of
from fracas.core.pieces import NOBODY, Profile
from fracas.core.questions import Question, Topic
from fracas.core.setup import Setup
from fracas.core.tasks import Task
from fracas.scenario.placement import Placement

AREA: Final = Topic("area", "{side}: choose a starting area.")


@final
class Force:
    """What a side starts with. Each of its pieces carries one of each item of `equipment`."""

    def __init__(self, profiles: list[Profile], equipment: list[str], grenades: i64) -> None:
        self.profiles: Final = profiles
        self.equipment: Final = equipment
        self.grenades: Final = grenades

    def muster(self, battle: Battle, profile: Profile, side: i64, placement: Placement) -> None:
        """Add one of its pieces to a side, equip it, and plan its placing."""
        piece = battle.muster(profile, side)
        for kind in self.equipment:
            battle.grant(piece, kind)
        battle.then(placement, piece.index)


@final
class Deployment(Block):
    """With no `first` side, the dice name one. With nobody who `picks`, the next side does.

    If the sides `alternate`, they place a piece at a time, starting with the one that picks.
    The dice then name that side, and name the first only when every piece is down.
    """

    def __init__(
        self, setup: Setup, forces: list[Force], first: i64, picks: i64, alternate: bool
    ) -> None:
        self.alternate: Final = alternate
        self.forces: Final = forces
        self.first: Final = first
        self.picks: Final = picks
        self.place: Final = setup.add_task(Placement("deployment.place", {}, "deployment"))
        self.begin: Final = setup.add_task(_Begin("deployment.begin", self))
        self.choose_area: Final = setup.add_task(_ChooseArea("deployment.area"))
        self.name_first: Final = setup.add_task(_NameFirst("deployment.first"))

    def game_started(self, battle: Battle) -> None:
        battle.then(self.begin)


def _in_turn(battle: Battle, first: i64) -> list[int]:
    players = battle.setup.players
    start = players.index(first)
    return players[start:] + players[:start]


@final
class _Begin(Task):
    def __init__(self, name: str, block: Deployment) -> None:
        super().__init__(name)
        self.block: Final = block

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        block = self.block
        for side in battle.setup.players:
            battle.sides[side].grenades = block.forces[side].grenades
        if block.alternate:
            self._piece_by_piece(battle)
        else:
            self._force_by_force(battle)

    def _force_by_force(self, battle: Battle) -> None:
        block = self.block
        battle.first = _given_or_rolled(battle, block.first)
        order = _in_turn(battle, battle.first)
        battle.then(
            block.choose_area, order[1 % len(order)] if block.picks == NOBODY else block.picks
        )
        for side in order:
            force = block.forces[side]
            for profile in force.profiles:
                force.muster(battle, profile, side, block.place)

    def _piece_by_piece(self, battle: Battle) -> None:
        block = self.block
        order = _in_turn(battle, _given_or_rolled(battle, block.picks, "to pick where to start"))
        battle.then(block.choose_area, order[0])
        for rank in range(max([len(one.profiles) for one in block.forces])):
            for side in order:
                force = block.forces[side]
                if rank < len(force.profiles):
                    force.muster(battle, force.profiles[rank], side, block.place)
        battle.then(block.name_first, block.first)


def _given_or_rolled(battle: Battle, side: i64, prize: str = "to go first") -> i64:
    return battle.roll_off(battle.setup.players, prize) if side == NOBODY else side


@final
class _NameFirst(Task):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        battle.first = _given_or_rolled(battle, subject)


@final
class _ChooseArea(Task):
    """The next side faces the one that picks, and any more take the areas left, in order."""

    def pose(self, battle: Battle, subject: i64) -> Question | None:
        question = Question(AREA, subject)
        question.labels = battle.setup.area_names()
        for area in range(len(question.labels) if battle.mapped else 1):
            question.add(choice_of(NUMBER, area))
        return question

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        picked = int(value_of(choice))
        areas = [picked, picked ^ 1]
        areas += [area for area in range(len(battle.setup.area_names())) if area not in areas]
        for side, area in zip(_in_turn(battle, subject), areas, strict=False):
            battle.sides[side].area = area
        battle.areas_chosen()


@final
class OpenFight(Block):
    """Starts the fighting after deployment, in a scenario that has no waves to do so."""

    def __init__(self, setup: Setup) -> None:
        self.fight: Final = setup.add_task(_Fight("fight"))

    def game_started(self, battle: Battle) -> None:
        battle.then(self.fight)


@final
class _Fight(Task):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        battle.start_fighting(opening=True)
