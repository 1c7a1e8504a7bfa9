"""Counts that add up over games, in any order, and take no more room as they do."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from fracas.core.battle import STALEMATE, Battle
from fracas.core.pieces import NOBODY
from fracas.scenario.waves import waves_of


class Row(NamedTuple):
    """One game, as a line of a table."""

    game: int
    seed: int
    winner: str | None
    reason: str
    rounds: int
    actions: int
    wave: int | None


def row_of(battle: Battle, number: int, seed: int) -> Row:
    setup = battle.setup
    winner = None if battle.winner == NOBODY else setup.factions[battle.winner].name
    waves = waves_of(setup)
    wave = battle.counters[waves.number] if waves else None
    return Row(number, seed, winner, battle.reason, battle.round, battle.actions, wave)


@dataclass
class Totals:
    games: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    draws: int = 0
    stalemates: int = 0
    """Games that the rules cut off with no winner. They are not counted among the draws."""
    reasons: Counter[str] = field(default_factory=Counter)
    rounds: int = 0
    actions: int = 0
    attacks: int = 0
    actions_by_kind: Counter[str] = field(default_factory=Counter)
    waves: int = 0
    withdrawals: int = 0
    last_wave: Counter[int] = field(default_factory=Counter)
    """How many games ended in each wave."""
    cpu_seconds: float = 0.0

    def count(self, battle: Battle) -> None:
        """Add one finished game."""
        setup = battle.setup
        self.games += 1
        if battle.winner != NOBODY:
            self.wins[setup.factions[battle.winner].name] += 1
        elif battle.reason == STALEMATE:
            self.stalemates += 1
        else:
            self.draws += 1
        self.reasons[battle.reason] += 1
        self.rounds += battle.round
        self.actions += battle.actions
        self.attacks += battle.attacks
        for index, taken in enumerate(battle.tally):
            if taken:
                self.actions_by_kind[setup.tasks[index].kind] += taken
        if waves := waves_of(setup):
            self.waves += battle.counters[waves.number] - waves.first + 1
            self.withdrawals += battle.counters[waves.withdrawals]
            self.last_wave[battle.counters[waves.number]] += 1

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(Totals)))
