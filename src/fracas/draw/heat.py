"""How often something happened at each square, or square BDD, of the board."""

from collections import defaultdict
from collections.abc import Mapping
from math import ceil, sqrt

from markupsafe import Markup

from fracas.draw.markup import UNIT, tag

SHADES = 8


def heat(counts: Mapping[tuple[int, int], int], size: tuple[float, float]) -> Markup:
    """Counts are by `(x, y)`. Shades go by the square root, so that one hot spot hides nothing."""
    most = max(counts.values(), default=1)
    cells = defaultdict(list)
    for (x, y), count in sorted(counts.items()):
        width, depth = (min(1, end - at) * UNIT for end, at in zip(size, (x, y), strict=True))
        shade = ceil(SHADES * sqrt(count / most))
        cells[shade].append(f"M{x * UNIT} {y * UNIT}h{width:g}v{depth:g}h{-width:g}z")
    layers = [
        tag("path", d="".join(data), fill_opacity=0.92 * shade / SHADES)
        for shade, data in sorted(cells.items())
    ]
    return tag("g", "heat", *layers)
