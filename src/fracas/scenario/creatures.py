"""After each round, every creature hunts."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.pieces import NOBODY, Piece
from fracas.core.setup import Setup
from fracas.core.tasks import Task


def quarry_of(battle: Battle, creature: Piece) -> Piece | None:
    """The piece that it has attacked, while that is on the table."""
    if creature.quarry != NOBODY and battle.pieces[creature.quarry].is_standing():
        return battle.pieces[creature.quarry]
    return None


def prey_of(battle: Battle, creature: Piece) -> Piece | None:
    return quarry_of(battle, creature) or battle.nearest_enemy(creature, attackable=False)


def hunt(battle: Battle, creature: Piece) -> None:
    """Move toward the prey and attack it. With nothing to attack, move again."""
    prey = prey_of(battle, creature)
    if prey is None or prey.index != creature.quarry:
        creature.quarry = NOBODY
    if prey is None:
        return
    battle.activate(creature, prey)
    if not battle.can_attack(creature, prey) and not _is_tied_up(battle, creature, prey):
        battle.approach(creature, prey)
    if creature.removed or prey.removed:
        return
    victim = _victim(battle, creature, prey)
    if victim is None:
        battle.approach(creature, prey)
        return
    if creature.quarry == NOBODY:
        creature.quarry = victim.index
    battle.assault(creature, victim)


def _is_tied_up(battle: Battle, creature: Piece, prey: Piece) -> bool:
    """It leaves a fight only if it can reach its prey this turn."""
    return battle.is_engaged(creature) and not battle.can_close_on(creature, prey)


def _victim(battle: Battle, creature: Piece, prey: Piece) -> Piece | None:
    if battle.can_attack(creature, prey):
        return prey
    if creature.quarry == NOBODY or battle.is_engaged(creature):
        return battle.nearest_enemy(creature, attackable=True)
    return None


@final
class Creatures(Block):
    """They act oldest first. Those that have just come act too, if `act_on_arrival`."""

    def __init__(self, setup: Setup, act_on_arrival: bool) -> None:
        self.act_on_arrival: Final = act_on_arrival
        self.veterans: Final = setup.add_counter("creatures.veterans")
        """How many pieces had been mustered when the players finished the round."""
        self.act: Final = setup.add_task(_Act("creatures.act", self))

    def round_ended(self, battle: Battle) -> None:
        battle.counters[self.veterans] = len(battle.pieces)
        battle.then(self.act, 0)


@final
class _Act(Task):
    """The first creature from the subject on acts."""

    def __init__(self, name: str, block: Creatures) -> None:
        super().__init__(name)
        self.block: Final = block

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        block = self.block
        count = len(battle.pieces) if block.act_on_arrival else battle.counters[block.veterans]
        for index in range(subject, count):
            piece = battle.pieces[index]
            if piece.wild and piece.is_standing():
                battle.then(self, index + 1)
                hunt(battle, piece)
                battle.close_action()
                return
