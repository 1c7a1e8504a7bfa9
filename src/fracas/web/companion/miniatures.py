"""The miniatures that a scenario calls for, against those that the player owns.

They are counted by the name on the card, so a substitute draws on its own miniatures.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from fracas.core.pieces import Profile
from fracas.core.setup import Setup
from fracas.scenario.deployment import Deployment
from fracas.scenario.reinforcements import Reinforcements
from fracas.scenario.spawns import Spawns
from fracas.scenario.waves import Waves
from fracas.web.catalogue import Entry
from fracas.web.library.picking import legal_substitutes
from fracas.web.rendering import render

SUBSTITUTES_SHOWN = 6
UNITS_AT_ONCE = 3
"""Creatures keep coming, so no number is sure to be enough. This many units is suggested."""


@dataclass(frozen=True)
class Need:
    title: str
    count: int
    """The most that are on the table at once."""
    names: list[str]
    """The scenario's names for the pieces that use these miniatures."""
    is_guess: bool


def needs(setup: Setup) -> list[Need]:
    counts: Counter[str] = Counter()
    names: dict[str, dict[str, None]] = {}
    for forces in _forces(setup):
        most: Counter[str] = Counter()
        for force in forces:
            most |= Counter(profile.title for profile in force)
            for profile in force:
                names.setdefault(profile.title, {})[profile.name] = None
        counts += most
    wild = {block.profile.title for block in setup.blocks if isinstance(block, Spawns)}
    return [Need(title, n, list(names[title]), title in wild) for title, n in counts.items()]


def _forces(setup: Setup) -> Iterator[list[list[Profile]]]:
    """Each list is of forces that never share the table."""
    for block in setup.blocks:
        if isinstance(block, Deployment):
            yield from ([force.profiles] for force in block.forces)
        elif isinstance(block, Waves):
            yield [wave.profiles for wave in block.waves[block.first - 1 :]]
        elif isinstance(block, Reinforcements):
            yield [block.force.profiles * len(block.rounds)]
        elif isinstance(block, Spawns):
            yield [[block.profile] * block.count * UNITS_AT_ONCE]


def checklist(entry: Entry, setup: Setup, owned: Mapping[str, int]) -> str:
    """For the set-up screen, with the legal substitutes for whatever is short."""
    wanted = needs(setup)
    offers = {
        name: [one for one in legal_substitutes(entry, name)[0] if one.name != need.title][
            :SUBSTITUTES_SHOWN
        ]
        for need in wanted
        if owned.get(need.title, need.count) < need.count
        for name in need.names
        if name in entry.substitution.figures
    }
    return render("companion/miniatures.html", needs=wanted, owned=owned, offers=offers)
