"""The scripts that propose plans on each rule set: a leading one, and variations on it.

The leading scripts' weights were tuned against `scripted`, and each is used only for the sort
of goal that it was tuned for.
"""

from abc import abstractmethod
from dataclasses import replace
from typing import Final, cast, final

from mypy_extensions import i64

from fracas.bots.grid import weights as grid
from fracas.bots.grid.weights import GridStyle
from fracas.bots.roles import role_of
from fracas.bots.search.puppets import Style
from fracas.bots.table import weights as table
from fracas.bots.table.weights import TableStyle
from fracas.core.battle import Battle
from fracas.core.rng import Rng
from fracas.scenario.goals import LastStanding, scored_item
from fracas.scenario.objectives import objectives_of

PERCENTAGES: Final = (25, 50, 100, 100, 200, 400)
"""What a variation may do to a weight."""

DUELLIST: Final = [
    GridStyle(
        caution=340,
        token=0,
        second_token=84,
        push=260,
        tempo=49,
        thrift=31,
        grenade=270,
        restless=41,
        threat=43,
        threat_if_pushing=35,
        threat_by_rush=190,
        prospect=6,
        pull=2,
        cover=3,
        helper=100,
        straying=180,
    ),
    *grid.USUAL[1:],
]
"""It keeps together, and lets the enemy walk into range."""

COLLECTOR: Final = TableStyle(
    lure=1800,
    posts=10,
    sitings=12,
    edge=250,
    orders=True,
    patience=28,
    carried=1200,
    service=100,
    caution=1100,
    malice=630,
    our_kill=360,
    their_kill=27,
    pest=50,
    shielding=64,
    promise=1000,
    stride=4900,
    stalking=340,
    waiting=180,
    raiding=3000,
    bullying=34,
    stand_off=1600,
    watch=4700,
    pile=6500,
    stray_fire=34,
    aimed_fire=96,
    hunger=350,
    elbow_room=4000,
    prey_first=-64,
    rival_first=-75,
    laden_first=230,
    wounded_first=200,
    busy_first=140,
    fast_first=250,
)
"""It spreads out, goes a long way for an item, and raids whoever carries them."""


class Repertoire:
    """A try lasts `turns` changes of side, and is judged at each of the last `judged` of them."""

    def __init__(self, plain: Style, turns: i64, judged: i64, rests: bool) -> None:
        self.plain: Final = plain
        """The style of the `scripted` bot."""
        self.turns: Final = turns
        self.judged: Final = judged
        self.rests: Final = rests
        """Whether a piece can gain by sitting a turn out."""

    @abstractmethod
    def leading(self, battle: Battle) -> Style: ...

    @abstractmethod
    def varied(self, battle: Battle, side: i64, rng: Rng, whim: int) -> Style:
        """`whim` is in thousandths of the most that is any use."""


@final
class GridRepertoire(Repertoire):
    def leading(self, battle: Battle) -> Style:
        setup = battle.setup
        if scored_item(setup) or objectives_of(setup) is not None:
            return self.plain
        is_duel = any(isinstance(block, LastStanding) for block in setup.blocks)
        return DUELLIST if is_duel else self.plain

    def varied(self, battle: Battle, side: i64, rng: Rng, whim: int) -> Style:
        styles = cast(list[GridStyle], self.leading(battle))
        style = styles[role_of(battle, side)]
        variation = replace(
            style,
            threat=_scaled(style.threat, rng),
            pull=_scaled(max(style.pull, 4), rng),
            prospect=_scaled(style.prospect, rng),
            straying=_scaled(style.straying, rng),
            tempo=_scaled(style.tempo, rng) * int(rng.below(2)),
            push=_scaled(style.push, rng),
            second_token=_scaled(style.second_token, rng),
            thrift=_scaled(style.thrift, rng),
            restless=_scaled(style.restless, rng),
            whim=whim // 10,
        )
        return [variation] * len(styles)


@final
class TableRepertoire(Repertoire):
    def leading(self, battle: Battle) -> Style:
        return COLLECTOR if scored_item(battle.setup) else self.plain

    def varied(self, battle: Battle, side: i64, rng: Rng, whim: int) -> Style:
        style = cast(TableStyle, self.leading(battle))
        return replace(
            style,
            caution=_scaled(style.caution, rng),
            malice=_scaled(style.malice, rng),
            promise=_scaled(style.promise, rng),
            stalking=_scaled(style.stalking, rng),
            raiding=_scaled(style.raiding, rng),
            stand_off=_scaled(style.stand_off, rng),
            whim=whim,
        )


def _scaled(weight: int, rng: Rng) -> int:
    return weight * PERCENTAGES[rng.below(len(PERCENTAGES))] // 100


ON_GRID: Final = GridRepertoire(grid.USUAL, turns=6, judged=5, rests=True)
ON_TABLE: Final = TableRepertoire(table.USUAL, turns=12, judged=5, rests=False)
