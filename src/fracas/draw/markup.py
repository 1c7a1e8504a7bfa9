"""SVG elements as text. Whatever is not already markup is escaped."""

from collections.abc import Iterable
from typing import Final

from markupsafe import Markup, escape

UNIT: Final = 40
"""The drawing's units to one square, or to one BDD."""

Point = tuple[float, float]


def tag(name: str, classes: str = "", *children: object, **attributes: object) -> Markup:
    """An attribute's underscores become hyphens, and one that is None is left out."""
    written = f' class="{_text(classes)}"' if classes else ""
    for key, value in attributes.items():
        if value is not None:
            text = number(value) if isinstance(value, float) else _text(value)
            written += f' {key.replace("_", "-")}="{text}"'
    return Markup(f"<{name}{written}>{''.join(map(_text, children))}</{name}>")


def join(parts: Iterable[object]) -> Markup:
    return Markup("".join(map(_text, parts)))


def _text(value: object) -> str:
    """Most of a drawing is markup already, which `escape` would copy."""
    return value if type(value) is Markup else escape(value)


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def line_through(points: Iterable[Point]) -> str:
    """Path data."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def path(classes: str, data: Iterable[str]) -> Markup:
    """One element for many shapes, or nothing if there are none."""
    joined = "".join(data)
    return tag("path", classes, d=joined) if joined else Markup()


def moved_to(point: Point) -> str:
    return f"translate({number(point[0])} {number(point[1])})"
