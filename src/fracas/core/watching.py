"""A way to follow a game that costs far less than its events."""

from mypy_extensions import i64, mypyc_attr

from fracas.core.pieces import Piece


@mypyc_attr(allow_interpreted_subclasses=True)
class Watcher:
    """The log tells it what happens, and it must change nothing.

    A step that was paused runs again, and is then told again up to where it paused.
    """

    def round_started(self) -> None:
        """Nobody has acted in it yet."""

    def acts(self, piece: Piece, using: str) -> None:
        """What follows is this piece's doing, with the action or the weapon named."""

    def action_ended(self) -> None:
        """What follows is nobody's doing."""

    def moved(self, piece: Piece) -> None:
        """It may have left the table."""

    def damaged(self, piece: Piece, amount: i64) -> None:
        """It is still where it stood, even if this is its last wound."""

    def healed(self, piece: Piece, amount: i64, cause: str) -> None:
        """The cause may be a ware."""

    def bought(self, what: str) -> None:
        """One of a shop's wares."""
