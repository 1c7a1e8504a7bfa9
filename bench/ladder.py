"""How often `search` beats `scripted`, by budget. It fails if the usual budget misses a target."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import typer

import fracas
from fracas.bots.search.allowance import USUAL_BUDGET
from fracas.lab.intervals import wilson

SEED = 5_000_000
"""No weight was tuned on the games from here."""
BASELINE_GAMES = 2000


class Case(NamedTuple):
    scenario: str
    settings: dict[str, object]
    games: dict[int, int]
    """By budget, with half of them in each seat."""
    least: float = 0.0
    """The target at the usual budget: a rate or, where there are waves, a gain on `scripted`."""

    @property
    def title(self) -> str:
        values = ["+".join(v) if isinstance(v, list) else str(v) for v in self.settings.values()]
        return ", ".join([f"`{self.scenario}`", *values])


class Score(NamedTuple):
    wins: int
    draws: int
    games: int
    seconds: float


TRIAL = [
    Case("duel", {}, {2: 400, 5: 400, USUAL_BUDGET: 400, 80: 100}, 0.75),
    Case("hunt", {}, {2: 400, 5: 400, USUAL_BUDGET: 400, 80: 100}, 0.70),
    Case("horde", {}, {2: 400, 5: 200, USUAL_BUDGET: 400}, 0.15),
]
LOCUSTS = ["raam", "skorge", "kantus", "mauler", "drone"]
SQUAD = ["dom", "baird", "anya", "cole"]
FEW = {2: 200, USUAL_BUDGET: 100}
UNTUNED = [
    Case("duel", {"map": "warren"}, FEW | {2: 800}),
    Case("duel", {"map": "warren", "red_force": LOCUSTS, "blue_force": SQUAD}, FEW | {2: 800}),
    Case("hunt", {"table": "long", "red_army": "veil", "creatures": "insects"}, FEW),
    Case("horde", {"map": "warren"}, FEW),
    Case("cull", {}, FEW),
    Case("last_stand", {}, FEW | {2: 1600}),
]


def play(case: Case, side: str, bot: str, games: int, workers: int | None) -> Score:
    results = fracas.simulate(
        case.scenario, games, SEED, bots={side: bot}, settings=case.settings, workers=workers
    )
    undecided = games - sum(results.wins.values())
    return Score(results.wins[side], undecided, games, results.cpu_seconds)


def scores(case: Case, bot: str, games: int, workers: int | None) -> Iterator[tuple[str, Score]]:
    """Each seed is played from both seats. Sides with unlike goals are reported apart."""
    game = fracas.new_game(case.scenario, SEED, case.settings)
    setup = game.referee.battle.setup
    sides = [setup.factions[side].name for side in setup.players]
    seats = [play(case, side, bot, games // len(sides), workers) for side in sides]
    if setup.document.get("waves"):
        yield from zip(sides, seats, strict=True)
    else:
        yield "both", Score(*map(sum, zip(*seats, strict=True)))


def climb(case: Case, budgets: list[int], workers: int | None) -> bool:
    """Prints a row for each rung, and returns whether the target was met."""
    rungs = {"scripted": BASELINE_GAMES}
    rungs |= {f"search:{n}": games for n, games in case.games.items() if n in (budgets or [n])}
    baseline: dict[str, float] = {}
    is_met = True
    for bot, games in rungs.items():
        for side, score in scores(case, bot, games, workers):
            # Only a race for items ends level often enough to be counted by decided games.
            counted = score.games - score.draws * (case.scenario in ("hunt", "cull"))
            rate = wilson(score.wins, counted)
            baseline.setdefault(side, 0.0 if side == "both" else rate.rate)
            if bot == f"search:{USUAL_BUDGET}" and case.least:
                is_met &= rate.rate >= baseline[side] + case.least
            cells = [case.title, side, f"`{bot}`", score.games, score.draws, rate]
            print(
                "|",
                " | ".join(map(str, cells)),
                f"| {score.seconds / score.games:.3f} |",
                flush=True,
            )
    return is_met


def main(
    scenario: Annotated[list[str] | None, typer.Option(help="Only these scenarios.")] = None,
    budget: Annotated[list[int] | None, typer.Option(help="Only these of the rungs.")] = None,
    trial: Annotated[bool, typer.Option(help="The scenarios that have targets.")] = True,
    untuned: Annotated[bool, typer.Option(help="Maps and armies not tuned on.")] = True,
    workers: int | None = None,
) -> None:
    print("| scenario | side | bot | games | draws | wins (95%) | CPU seconds a game |")
    print("|---|---|---|--:|--:|---|--:|")
    cases = [c for c in TRIAL * trial + UNTUNED * untuned if not scenario or c.scenario in scenario]
    missed = [case.title for case in cases if not climb(case, budget or [], workers)]
    if missed:
        raise SystemExit(f"Missed the target in {', '.join(missed)}")


if __name__ == "__main__":
    typer.run(main)
