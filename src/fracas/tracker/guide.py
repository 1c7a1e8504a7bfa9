"""The block that every tracked game has first: it leads the players through the others."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.blocks import Block
from fracas.core.phrases import counted, listed
from fracas.core.places import NOWHERE, x_of, y_of
from fracas.core.questions import Question
from fracas.core.setup import Setup
from fracas.core.tasks import Task
from fracas.scenario.objectives import Objectives
from fracas.scenario.recovery import Recovery
from fracas.scenario.spawns import Spawns, section_centres
from fracas.scenario.waves import Waves
from fracas.tracker.clerk import Clerk
from fracas.tracker.shortcuts import Shortcut
from fracas.tracker.terms import Terms


@final
class Guide(Block):
    def __init__(self, setup: Setup, terms: Terms, shortcuts: list[Shortcut]) -> None:
        self.terms: Final = terms
        self.shortcuts: Final = [setup.add_task(shortcut) for shortcut in shortcuts]
        self.deployed: Final = setup.add_counter("tracker.deployed")
        """How many pieces had been mustered when the players were last told to place some."""
        self.lay_out: Final = setup.add_task(_LayOut("tracker.lay_out", terms))

    def game_started(self, battle: Battle) -> None:
        battle.then(self.lay_out)

    def offer(self, battle: Battle, question: Question) -> None:
        for shortcut in self.shortcuts:
            if shortcut.pieces(battle):
                question.add(shortcut.choice)

    def wave_ended(self, battle: Battle, last: bool) -> None:
        clerk = Clerk(battle)
        for block in battle.setup.blocks:
            if isinstance(block, Waves) and battle.quiet >= block.withdraw_after:
                clerk.remind("Take what is left of the wave off the table.")
            if isinstance(block, Recovery) and not last:
                side = battle.setup.factions[block.side].title
                heals = f" Each heals {block.heal}." if block.heal else ""
                clerk.remind(
                    f"{side}: leave your pieces on the table, and clear their tokens.{heals}"
                )


@final
class _LayOut(Task):
    def __init__(self, name: str, terms: Terms) -> None:
        super().__init__(name)
        self.terms: Final = terms

    def run(self, battle: Battle, subject: i64, choice: i64) -> None:
        clerk, terms = Clerk(battle), self.terms
        steps = terms.layout()
        for block in battle.setup.blocks:
            if isinstance(block, Spawns) and len(block.fixed):
                names = [source_name(battle.setup, terms, place) for place in block.fixed]
                steps.append(f"Creatures will come from {listed(names)}.")
            if isinstance(block, Objectives):
                for site in block.sites:
                    worth = counted(site.worth, "point")
                    steps.append(f"Mark {site.title}, worth {worth}, on {terms.spot(site.at)}.")
        for text in steps:
            clerk.instruct("lay_out", text, [])


def zone_place(number: i64) -> i64:
    """What stands for a spawning zone's centre, which only the players know."""
    return NOWHERE - number


def source_name(setup: Setup, terms: Terms, place: i64) -> str:
    """Where creatures come from."""
    if place < NOWHERE:
        return f"spawning zone {NOWHERE - place}"
    centres = section_centres(setup)
    if int(place) not in centres:
        return terms.spot(place)
    corner, x, y = setup.far_corner(), x_of(place), y_of(place)
    if y in (0, y_of(corner)):
        edge, half = "south" if y else "north", _half(x, x_of(corner), "west", "east")
    else:
        edge, half = "east" if x else "west", _half(y, y_of(corner), "north", "south")
    return f"section {centres.index(place) + 1} (the middle of {half}the {edge} edge)"


def _half(along: i64, length: i64, near: str, far: str) -> str:
    return "" if along == length // 2 else f"the {near if along < length // 2 else far} half of "
