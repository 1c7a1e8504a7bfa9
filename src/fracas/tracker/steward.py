"""What blocks ask of the space, which the Tracker answers alike in either rule set."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.items import Item
from fracas.core.named import Named
from fracas.core.phrases import counted, listed
from fracas.core.pieces import NOBODY, Piece, Profile
from fracas.core.places import SOMEWHERE
from fracas.scenario.placement import Placement
from fracas.scenario.terrain import ZonePlacing
from fracas.scenario.waves import waves_of
from fracas.tracker.clerk import Clerk
from fracas.tracker.guide import Guide, source_name
from fracas.tracker.terms import Terms


@final
class Steward:
    def __init__(self, clerk: Clerk, guide: Guide) -> None:
        self.clerk: Final = clerk
        self.battle: Final = clerk.battle
        self.terms: Final[Terms] = guide.terms
        self.guide: Final = guide

    def _title(self, side: i64) -> str:
        return self.battle.setup.factions[side].title

    def pick_areas(self) -> None:
        battle = self.battle
        sides = sorted(battle.setup.players, key=lambda side: battle.sides[side].area)
        first, second, *rest = [self._title(side) for side in sides]
        others = f" Then {listed(rest)} take those that are left, in that order." if rest else ""
        text = f"{first}: pick a {self.terms.area}. {second} has the opposite one.{others}"
        self.clerk.instruct("area", text, [])

    def site_zone(self, side: i64, number: i64, span: i64) -> None:
        distance = self.terms.distance
        for block in self.battle.setup.blocks:
            if isinstance(block, ZonePlacing):
                text = (
                    f"{self._title(side)}: place spawning zone {number}, {distance(span)} across. "
                    f"Keep it out of both deployment zones, {distance(block.spacing)} from other "
                    f"zones and {distance(block.apart)} from terrain. If it cannot fit, take the "
                    "zones up and place them again."
                )
                self.clerk.instruct("zone", text, [])

    def deployed(self, leeways: dict[str, int]) -> None:
        """A piece has entered. Once the last of its batch has, the players put them all down."""
        battle = self.battle
        if isinstance(battle.setup.tasks[battle.agenda.next_task()], Placement):
            return
        told: i64 = self.guide.deployed
        batch = [p for p in battle.pieces if p.index >= battle.counters[told] and not p.wild]
        battle.counters[told] = len(battle.pieces)
        sides = list(dict.fromkeys([int(piece.side) for piece in batch]))
        forces = [[piece for piece in batch if piece.side == side] for side in sides]
        orders = [self._order(force, leeways) for force in forces]
        if batch == [piece for force in forces for piece in force]:
            for force, order in zip(forces, orders, strict=True):
                self.clerk.instruct("deploy", self._wave(force[0].side) + order, force)
        else:
            turns = f"Take turns to place one piece each, {self._title(sides[0])} first."
            self.clerk.instruct("deploy", " ".join([turns, *orders]), batch)

    def _order(self, force: list[Piece], leeways: dict[str, int]) -> str:
        """Those tied to the starting area come first, so that the others cannot crowd them out."""
        by_entry: dict[str, list[Piece]] = {}
        for piece in sorted(force, key=lambda piece: leeways.get(piece.profile.name, 0)):
            entry = self.terms.entry(piece, leeways.get(piece.profile.name, 0))
            by_entry.setdefault(entry, []).append(piece)
        parts = [f"{_roll_call(pieces)} {entry}" for entry, pieces in by_entry.items()]
        return f"{self._title(force[0].side)}: place {'; then '.join(parts)}."

    def _wave(self, side: i64) -> str:
        battle, block = self.battle, waves_of(self.battle.setup)
        if block is None or block.side != side or battle.counters[block.number] == 0:
            return ""
        pool = battle.sides[side].grenades
        armed = f", with {counted(pool, 'grenade')}" if pool else ""
        return f"Wave {battle.counters[block.number]} of {len(block.waves)}{armed}. "

    def unit_places(self, profile: Profile, count: i64, anchor: i64, clearance: i64) -> vec[i64]:
        battle, terms = self.battle, self.terms
        before = len([piece for piece in battle.pieces if piece.profile is profile])
        unit = _numbered(profile, list(range(before + 1, before + int(count) + 1)))
        together = f", {terms.together}" if count > 1 else ""
        clear = f", and {terms.distance(clearance)} or more from every other piece"
        text = (
            f"Place {unit} as near as can be to {source_name(battle.setup, terms, anchor)}"
            f"{together}{clear if clearance else ''}."
        )
        fits = self.clerk.instruct("spawn", text, [], ["There is no room"]) == 0
        return vec[i64]([SOMEWHERE] * (int(count) if fits else 0))

    def count_near(self, side: i64, site: Named, radius: i64) -> i64:
        near = f"within {self.terms.distance(radius)} of" if radius else "on"
        text = f"How many of {self._title(side)}'s pieces are {near} {site.title}?"
        return self.clerk.how_many("holders", text, len(self.battle.standing(side)))

    def which_item(self, piece: Piece | None, items: list[Item]) -> Item:
        kinds = list(dict.fromkeys([item.kind for item in items]))
        titles = [self.battle.setup.item_kinds[kind].title for kind in kinds]
        kind = kinds[self.clerk.which("item", "Which is it?", piece, titles)]
        return next(item for item in items if item.kind == kind)

    def dropping(self, item: Item) -> None:
        kind = self.battle.setup.item_kinds[item.kind]
        if item.holder != NOBODY:
            holder = self.clerk.name(self.battle.pieces[item.holder])
            self.clerk.remind(f"Put a {kind.title} marker where {holder} leaves it.")
        elif kind.takers:
            self.clerk.remind(f"Put a {kind.title} marker where it fell.")


def _roll_call(pieces: list[Piece]) -> str:
    numbers: dict[Profile, list[int]] = {}
    for piece in pieces:
        numbers.setdefault(piece.profile, []).append(piece.label)
    return listed([_numbered(profile, own) for profile, own in numbers.items()])


def _numbered(profile: Profile, numbers: list[int]) -> str:
    if len(numbers) == 1:
        return profile.title if profile.alone else f"{profile.title} {numbers[0]}"
    span = f"{numbers[0]} {'and' if len(numbers) == 2 else 'to'} {numbers[-1]}"
    return f"{len(numbers)} \N{MULTIPLICATION SIGN} {profile.title} (numbers {span})"
