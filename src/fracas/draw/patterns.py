"""Terrain differs by pattern as well as colour. The style sheet fills shapes with these."""

from typing import Final

from markupsafe import Markup

from fracas.draw.markup import tag

STROKES: Final = {
    "hindering": "M2 8l3-5 3 5M12 18l3-5 3 5",
    "blocking": "M-5 5L5-5M0 20L20 0M15 25L25 15M-5 15L15-5M5 25L25 5",
    "water": "M0 5q5-4 10 0t10 0M0 15q5-4 10 0t10 0",
    "smoke": "M2 7a3 3 0 1 1 6 0M12 17a3 3 0 1 1 6 0",
    "rough": "M3 4h2M13 8h3M6 14h3M16 17h1",
    "illegal": "M-5 15L5 25M0 0L20 20M15-5L25 5",
}

PATTERNS: Final[Markup] = tag(
    "defs",
    "",
    *[
        tag(
            "pattern",
            f"weave-{name}",
            tag("rect", width=20, height=20),
            tag("path", d=strokes),
            id=f"fracas-{name}",
            width=20,
            height=20,
            patternUnits="userSpaceOnUse",
        )
        for name, strokes in STROKES.items()
    ],
)
