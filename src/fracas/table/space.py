"""All that the open table's rules ask of the space, and tell it to do.

`TableBattle` measures. The Tracker has no coordinates, so it offers whatever the real table
might allow and trusts the player's choice. What the rules need to know becomes a question.
"""

from abc import abstractmethod

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.places import Places
from fracas.core.questions import Question
from fracas.core.scenery import Landscape
from fracas.table.models import Model, Weapon
from fracas.table.terrain import Feature


class TableSpace(Landscape):
    # Limits on a choice. They ask nothing, so they may be used to list options.

    @abstractmethod
    def destinations(self, model: Model) -> Places: ...

    @abstractmethod
    def landing_spots(self, model: Model, apart: i64) -> Places:
        """Anywhere that is over `apart` from every enemy."""

    @abstractmethod
    def attack_obstacle(self, model: Model) -> str | None:
        """Why there is nothing that it can attack."""

    @abstractmethod
    def add_targets(self, question: Question, model: Model) -> None:
        """The enemies that it can attack, and the terrain."""

    # Facts. Those with a `spot` are asked as if the attacker stood there.

    @abstractmethod
    def gap(self, model: Model, spot: i64, target: Model) -> i64:
        """From base to base, as exactly as an attack can tell."""

    @abstractmethod
    def is_in_melee(self, target: Model, shooter: Model) -> bool:
        """The shooter is left out, since it may be weighing a shot from somewhere else."""

    @abstractmethod
    def is_covered(self, target: Model, spot: i64) -> bool: ...

    @abstractmethod
    def bystanders(self, model: Model, target: Model, count: i64, reach: i64) -> vec[Model]:
        """The nearest pieces to the target, friend or foe, other than the attacker."""

    @abstractmethod
    def left_behind(self, model: Model, to: i64) -> vec[Model]:
        """The enemies that get a parting attack as the model goes `to` a place, or NOWHERE."""

    @abstractmethod
    def wall_at(self, model: Model, place: i64) -> Feature:
        """For a place that `add_targets` allows."""

    @abstractmethod
    def reaches_wall(self, model: Model, weapon: Weapon, wall: Feature) -> bool: ...

    # Orders

    def stays(self, model: Model) -> bool:
        """A move has been aimed at the model's own place. Returns whether that is all."""
        return True

    @abstractmethod
    def path(self, model: Model, to: i64) -> vec[i64]:
        """To a legal destination."""
