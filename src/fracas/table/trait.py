"""What a trait can change. Each trait overrides only the hooks that it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from fracas.core.named import Named

if TYPE_CHECKING:
    from fracas.table.action import Action
    from fracas.table.models import Card
    from fracas.table.volley import Volley


class Trait(Named):
    """`price` is what it adds to the cost of its piece or the worth of its weapon, per cent."""

    def __init__(self, name: str, help: str, price: i64, number: i64 = 0) -> None:
        title = name.title() + (f"({number})" if number else "")
        super().__init__(name, title, help)
        self.price = price
        self.number = number
        """The n of a trait such as Blast(n). 0 if it takes none."""
        self.on_weapon = False
        self.beyond: i64 = 0
        """The distance past which it changes an attack on its piece, if that matters."""
        self.actions: list[Action] = []

    def rated(self, number: i64) -> Trait:
        """The same trait with another n."""
        return self

    def equip(self, card: Card) -> None:
        """Change how a piece moves or deploys."""

    def attack(self, volley: Volley) -> None:
        """Change an attack that its piece or its weapon makes."""

    def defend(self, volley: Volley) -> None:
        """Change an attack on its piece."""
