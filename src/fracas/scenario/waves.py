"""One side comes in waves, each a fresh force."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import STALEMATE, Battle
from fracas.core.blocks import Block
from fracas.core.pieces import NOBODY, Profile
from fracas.core.setup import Setup
from fracas.core.tasks import Bookkeeping
from fracas.scenario.placement import Placement


@final
class Wave:
    def __init__(self, profiles: list[Profile], grenades: i64) -> None:
        self.profiles: Final = profiles
        self.grenades: Final = grenades


@final
class Waves(Block):
    """The waves' side goes first in each.

    A wave withdraws after `withdraw_after` quiet rounds, and one that reaches
    `stalemate_after` rounds ends the game. `rules` names those rules for the log.
    """

    def __init__(
        self,
        setup: Setup,
        side: i64,
        waves: list[Wave],
        first: i64,
        leeway: dict[str, int],
        withdraw_after: i64,
        stalemate_after: i64,
        rules: dict[str, str],
    ) -> None:
        self.side: Final = side
        self.waves: Final = waves
        self.first: Final = first
        self.withdraw_after: Final = withdraw_after
        self.stalemate_after: Final = stalemate_after
        self.rules: Final = rules
        self.number: Final = setup.add_counter("waves.number")
        self.rounds: Final = setup.add_counter("waves.rounds")
        self.fighting: Final = setup.add_counter("waves.fighting")
        self.withdrawals: Final = setup.add_counter("waves.withdrawals")
        self.place: Final = setup.add_task(Placement("waves.place", leeway, rules["placement"]))
        self.arrive: Final = setup.add_task(_Arrive("waves.arrive", self))
        self.prepare: Final = setup.add_task(_Prepare("waves.prepare", self))
        self.attack: Final = setup.add_task(_Attack("waves.attack", self))

    def game_started(self, battle: Battle) -> None:
        battle.then(self.arrive, self.first)

    def action_ended(self, battle: Battle) -> None:
        if battle.counters[self.fighting] and battle.is_wiped_out(self.side):
            self._end_wave(battle, withdrew=False)

    def round_ended(self, battle: Battle) -> None:
        battle.counters[self.rounds] += 1
        if battle.quiet >= self.withdraw_after:
            text = f"No enemy has been damaged for {battle.quiet} rounds, so the wave withdraws."
            battle.log.note(self.rules["withdrawal"], text)
            battle.counters[self.withdrawals] += 1
            self.withdraw(battle)
            self._end_wave(battle, withdrew=True)
        elif battle.counters[self.rounds] >= self.stalemate_after:
            battle.finish(NOBODY, STALEMATE)

    def withdraw(self, battle: Battle) -> None:
        """All that is left of the wave goes, even a piece that is off the table for now."""
        for piece in battle.pieces:
            if piece.side == self.side and not piece.removed:
                battle.withdraw(piece)

    def _end_wave(self, battle: Battle, withdrew: bool) -> None:
        number = battle.counters[self.number]
        last = number == len(self.waves)
        battle.counters[self.fighting] = 0
        battle.sides[self.side].grenades = 0
        battle.stop_fighting()
        if battle.log.on:
            battle.log.add("wave_ended", {"wave": number, "withdrew": withdrew})
        for block in battle.setup.blocks:
            block.wave_ended(battle, last)
        if last:
            battle.finish(NOBODY, "waves_over")
        else:
            battle.then(self.arrive, number + 1)


def waves_of(setup: Setup) -> Waves | None:
    for block in setup.blocks:
        if isinstance(block, Waves):
            return block
    return None


class _WaveTask(Bookkeeping):
    def __init__(self, name: str, block: Waves) -> None:
        super().__init__(name)
        self.block: Final = block


@final
class _Arrive(_WaveTask):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        block = self.block
        wave = block.waves[subject - 1]
        battle.counters[block.number] = subject
        battle.counters[block.rounds] = 0
        battle.quiet = 0
        battle.blood_drawn = False
        battle.sides[block.side].grenades = wave.grenades
        if battle.log.on:
            battle.log.add("wave_started", {"wave": subject, "grenades": wave.grenades})
        # Those tied to the starting area go first, so that the others cannot crowd them out.
        pieces = [battle.muster(profile, block.side) for profile in wave.profiles]
        for piece in sorted(pieces, key=block.place.leeway_of):
            battle.then(block.place, piece.index)
        battle.then(block.prepare)


@final
class _Prepare(_WaveTask):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        for block in battle.setup.blocks:
            block.wave_placed(battle)
        battle.then(self.block.attack)


@final
class _Attack(_WaveTask):
    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        block = self.block
        battle.counters[block.fighting] = 1
        battle.first = block.side
        battle.start_fighting(opening=battle.counters[block.number] == 1)
        block.action_ended(battle)
