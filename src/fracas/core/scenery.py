"""The further contract of a rule set whose terrain the players place."""

from abc import abstractmethod

from mypy_extensions import i64

from fracas.core.battle import Battle
from fracas.core.named import Named
from fracas.core.places import Places


class Scenery(Named):
    """A kind of terrain piece. Each rule set adds its shape and its effects."""

    def __init__(self, name: str, title: str, help: str, spawn_zone: bool) -> None:
        super().__init__(name, title, help)
        self.spawn_zone = spawn_zone


class Landscape(Battle):
    @abstractmethod
    def scenery_places(self, scenery: Scenery, apart: i64, spacing: i64) -> Places:
        """Where its centre may go: `apart` from all terrain.

        A spawning zone must also be `spacing` from the others, and outside the starting areas.
        """

    @abstractmethod
    def add_scenery(self, scenery: Scenery, at: i64, side: i64) -> None: ...

    @abstractmethod
    def remove_zones(self) -> None: ...
