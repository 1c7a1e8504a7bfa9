"""The traits of pieces and weapons. To add one, write its class and list it in `TRAITS`."""

from typing import Final, final

from mypy_extensions import i64

from fracas.table.geometry import BDD
from fracas.table.models import Card
from fracas.table.trait import Trait
from fracas.table.vanishing import VANISH
from fracas.table.volley import Volley

STEALTH_BEYOND: Final[i64] = 9 * BDD // 2


@final
class Flying(Trait):
    def __init__(self) -> None:
        super().__init__("flying", "Ignores terrain and bases while moving.", price=3)

    def equip(self, card: Card) -> None:
        card.flies = True


@final
class Strider(Trait):
    def __init__(self) -> None:
        super().__init__("strider", "Ignores rough ground.", price=1)

    def equip(self, card: Card) -> None:
        card.strides = True


@final
class Stealth(Trait):
    def __init__(self) -> None:
        super().__init__("stealth", "Shots from over 4.5 BDD away need 1 more to hit.", price=3)
        self.beyond = STEALTH_BEYOND

    def defend(self, volley: Volley) -> None:
        if volley.gap > self.beyond:
            volley.modify_hit(self.title, 1)


@final
class Regeneration(Trait):
    def __init__(self) -> None:
        super().__init__("regeneration", "Ignores each wound on a 5 or 6.", price=18)

    def defend(self, volley: Volley) -> None:
        volley.to_ignore = 5


@final
class Furious(Trait):
    def __init__(self) -> None:
        super().__init__("furious", "In melee after moving, each 6 to hit is two hits.", price=2)

    def attack(self, volley: Volley) -> None:
        if volley.melee and volley.after_moving:
            volley.hits_per_six = 2


@final
class Scout(Trait):
    def __init__(self) -> None:
        super().__init__("scout", "Deploys up to 6 BDD farther out.", price=1)

    def equip(self, card: Card) -> None:
        card.scouting = 6 * BDD


@final
class Vanish(Trait):
    def __init__(self) -> None:
        super().__init__("vanish", VANISH.help, price=1)
        self.actions = [VANISH]


@final
class Blast(Trait):
    def __init__(self, number: i64) -> None:
        others = "other piece" if number == 2 else f"{number - 1} other pieces"
        help = f"Each hit also hits the nearest {others} within 1 BDD of the target. No cover."
        super().__init__("blast", help, 5 * number, number)
        self.on_weapon = True

    def rated(self, number: i64) -> Trait:
        return Blast(number)

    def attack(self, volley: Volley) -> None:
        volley.bystanders = self.number - 1
        volley.allows_cover = False


@final
class Deadly(Trait):
    def __init__(self, number: i64) -> None:
        super().__init__("deadly", f"Each wound counts {number} times.", 70 * (number - 1), number)
        self.on_weapon = True

    def rated(self, number: i64) -> Trait:
        return Deadly(number)

    def attack(self, volley: Volley) -> None:
        volley.wounds_each = self.number


@final
class Rending(Trait):
    def __init__(self) -> None:
        super().__init__("rending", "A 6 to hit has 4 more pierce.", price=15)
        self.on_weapon = True

    def attack(self, volley: Volley) -> None:
        volley.pierce_on_six = 4


_ALL: Final[list[Trait]] = [
    Flying(),
    Strider(),
    Stealth(),
    Regeneration(),
    Furious(),
    Scout(),
    Vanish(),
    Blast(3),
    Deadly(2),
    Rending(),
]
TRAITS: Final[dict[str, Trait]] = {trait.name: trait for trait in _ALL}


def trait_of(text: str) -> Trait:
    """From a checked name, such as `flying` or `blast(3)`."""
    name, _, number = text.removesuffix(")").partition("(")
    return TRAITS[name].rated(int(number or 0))
