"""The bar above the board: the clock, and what each side has."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from fracas.core.phrases import counted
from fracas.core.pieces import NOBODY
from fracas.draw.painter import colour_of
from fracas.match.seats import HUMANS, OWNER
from fracas.scenario.objectives import objectives_of
from fracas.scenario.waves import Wave, waves_of
from fracas.web.looks.look import Look

QUIET_SHOWN_FROM = 8


@dataclass(frozen=True)
class SideStatus:
    title: str
    colour: str
    player: str
    goal: str
    goes_left: str
    holdings: list[str]
    is_asked: bool


@dataclass(frozen=True)
class Status:
    clock: list[str]
    sides: list[SideStatus]
    next_wave: str
    quiet: str


def status_of(look: Look, seats: dict[str, str], asked: str | None, own: Collection[str]) -> Status:
    battle, setup = look.battle, look.setup
    waves = waves_of(setup)
    clock, next_wave, quiet = [], "", ""
    if waves:
        number = battle.counters[waves.number] or waves.first - 1
        if battle.counters[waves.number]:
            clock.append(f"Wave {number} of {len(waves.waves)}")
        if number < len(waves.waves):
            next_wave = force_of(waves.waves[number])
        if battle.quiet >= QUIET_SHOWN_FROM and battle.counters[waves.fighting]:
            quiet = f"{battle.quiet} quiet rounds. At {waves.withdraw_after} the wave withdraws."
    limit = (setup.document["most_items"] or setup.document["objectives"] or {}).get("rounds")
    if battle.round:
        clock.append(f"{look.round_title} {battle.round}" + (f" of {limit}" if limit else ""))
    sides = [
        SideStatus(
            faction.title,
            colour_of(setup, side),
            player_title(seats, faction.name, own),
            faction.help,
            "" if battle.over else look.goes_left(side),
            holdings(look, side),
            faction.name == asked,
        )
        for side, faction in enumerate(setup.factions)
        if not faction.wild
    ]
    return Status(clock or ["Set-up"], sides, next_wave, quiet)


def player_title(seats: dict[str, str], side: str, own: Collection[str] | None = None) -> str:
    """`own` is the reader's sides, if the reader is not the owner."""
    if seats[side] not in HUMANS:
        return f"{seats[side]} bot"
    own = OWNER.sides(seats) if own is None else own
    if side not in own:
        return "friend" if own else "person"
    return "you" if len(own) == 1 else "person"


def force_of(wave: Wave) -> str:
    counts = Counter(profile.title for profile in wave.profiles)
    parts = [title if count == 1 else f"{count} \u00d7 {title}" for title, count in counts.items()]
    return ", ".join(parts + [counted(wave.grenades, "grenade")] * (wave.grenades > 0))


def holdings(look: Look, side: int, empty_pools: bool = False) -> list[str]:
    battle, scenario = look.battle, look.setup.document
    store, found = battle.sides[side], []
    if goal := objectives_of(look.setup):
        found.append(
            f"Score: {goal.score(battle, side)}" + f" of {goal.target}" * (goal.target > 0)
        )
    if scenario["loot"] and scenario["loot"]["side"] == look.setup.factions[side].name:
        found.append(f"{store.loot} {scenario['loot']['title']}")
    if store.grenades or (empty_pools and scenario["rules"] == "grid"):
        found.append(counted(store.grenades, "grenade"))
    held = Counter(
        item.kind
        for item in battle.items
        if item.holder != NOBODY and battle.pieces[item.holder].side == side
    )
    for name, kind in look.setup.item_kinds.items():
        if side in kind.takers and not kind.free:
            found.append(f"{kind.title} count: {held[name]}")
    return found
