"""What a piece would see from a spot, and its chances, drawn and told alike for both rule sets."""

from dataclasses import dataclass

from markupsafe import Markup

from fracas.core.phrases import counted, listed
from fracas.core.pieces import Piece
from fracas.draw.markup import Point, join, line_through, moved_to, path, tag
from fracas.draw.painter import Painter
from fracas.web.phrases import percent

SHIELD = "M0-8L7-5V1Q7 6 0 9Q-7 6-7 1V-5z"


@dataclass(frozen=True)
class Odds:
    """Of an attack on one piece. On the open table, to hit is to deal a wound."""

    target: Piece
    hit: float
    knock_out: float
    tip: str

    @property
    def labels(self) -> tuple[str, str]:
        """Where every hit is a knock-out, the one figure says it all."""
        hit, knock_out = percent(self.hit), percent(self.knock_out)
        if self.knock_out == 0:
            return hit, ""
        return hit * (hit != knock_out), f"KO {knock_out}"

    @property
    def note(self) -> str:
        return ", ".join(filter(None, self.labels))

    def badges(self, painter: Painter) -> Markup:
        return painter.badges(self.target, *self.labels)


@dataclass(frozen=True)
class Sights:
    spot: Point
    """In the drawing's units."""
    targets: dict[Piece, Odds | None]
    """Whom it could attack from there."""
    cover: list[bool]
    """For each enemy with a gun and a line to the spot, whether the piece has cover from it."""

    def drawing(self, painter: Painter) -> Markup:
        lines = [line_through([self.spot, painter.at(target.at)]) for target in self.targets]
        badges = [odds.badges(painter) for odds in self.targets.values() if odds]
        x, y = self.spot
        classes = "shield whole" if all(self.cover) else "shield"
        shield = tag("path", classes, d=SHIELD, transform=moved_to((x + 15, y + 12)))
        return join([path("sight", lines), *badges, shield if any(self.cover) else ""])

    def facts(self) -> list[str]:
        names = [
            target.title + (f" ({odds.note})" if odds else "")
            for target, odds in self.targets.items()
        ]
        guns = counted(len(self.cover), "gun")
        cover = (
            f"in cover from {sum(self.cover)} of {guns}" if any(self.cover) else f"open to {guns}"
        )
        return [f"can attack {listed(names)}"] * bool(names) + [cover] * bool(self.cover)
