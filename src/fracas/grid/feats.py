"""Feats: powers that are bought for a figure. The feats themselves are in `powers/feats.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from fracas.core.fields import Fields, Record
from fracas.core.pieces import NOBODY
from fracas.grid.power import FEAT, Power

if TYPE_CHECKING:
    from fracas.grid.action import Action
    from fracas.grid.figures import Click

LIMITLESS: Final = 1000


@final
class Needs:
    """A prerequisite: `any_of` some powers, `none_of` some symbols, and a printed damage."""

    def __init__(
        self,
        text: str = "",
        any_of: list[str] | None = None,
        none_of: list[str] | None = None,
        least_damage: i64 = 0,
        most_damage: i64 = LIMITLESS,
    ) -> None:
        self.text: Final = text
        self.any_of: Final[list[str]] = any_of or []
        self.none_of: Final[list[str]] = none_of or []
        self.least_damage: Final = least_damage
        self.most_damage: Final = most_damage

    def met_by(self, click: Click) -> bool:
        return (
            self.least_damage <= click.damage <= self.most_damage
            and (not self.any_of or any(click.has_power(name) for name in self.any_of))
            and not any(click.has_power(name) for name in self.none_of)
        )


class Feat(Power):
    def __init__(
        self,
        name: str,
        cost: i64,
        needs: Needs,
        effect: str,
        qualities: i64 = 0,
        actions: list[Action] | None = None,
    ) -> None:
        terms = f"{cost} points; needs {needs.text}" if needs.text else f"{cost} points"
        super().__init__(name, "", FEAT, "", f"{effect} ({terms}.)", qualities, actions)
        self.cost: Final = cost
        self.needs: Final = needs


@final
class TakenFeat(Record):
    def __init__(self, name: str = "", holder: i64 = NOBODY) -> None:
        self.name = name
        self.holder = holder
        self.spent = False

    def fields(self, f: Fields) -> None:
        self.name = f.text("name", self.name)
        self.holder = f.number("holder", self.holder)
        self.spent = f.flag("spent", self.spent)
