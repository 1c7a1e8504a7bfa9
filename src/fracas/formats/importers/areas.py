"""Two starting areas that face each other, from whatever squares a map marks."""

from itertools import groupby, product
from statistics import fmean

from fracas.core.errors import BadInput

Square = tuple[int, int]
Areas = dict[str, set[Square]]

ENDS = (("west", "east"), ("north", "south"))
"""By axis."""
LEAST_GAP = 2
DEPTH = 2
ROOM = 10
"""An area that we add is made deeper until it has this many open squares."""


def from_marks(marked: set[Square], open_squares: set[Square]) -> Areas | None:
    """Each patch goes to the nearer end, along the axis that leaves the wider gap between them."""
    patches = [squares for patch in _patches(marked) if (squares := patch & open_squares)]
    best, widest = None, LEAST_GAP - 1
    for axis in (0, 1) if patches else ():
        centres = [fmean(square[axis] for square in patch) for patch in patches]
        middle = (min(centres) + max(centres)) / 2
        near: set[Square] = set()
        far: set[Square] = set()
        for patch, centre in zip(patches, centres, strict=True):
            (near if centre <= middle else far).update(patch)
        gap = min(s[axis] for s in far) - max(s[axis] for s in near) if far else 0
        if gap > widest:
            best, widest = dict(zip(ENDS[axis], (near, far), strict=True)), gap
    return best


def at_the_ends(width: int, height: int, open_squares: set[Square]) -> Areas:
    axis = int(height >= width)
    ordered = sorted(open_squares, key=lambda square: (square[axis], square))
    lines = [list(line) for _, line in groupby(ordered, key=lambda square: square[axis])]
    half = len(lines) // 2
    if not half:
        raise BadInput("has no room for two starting areas")
    ends = (_deep_enough(lines[:half]), _deep_enough(lines[::-1][:half]))
    return dict(zip(ENDS[axis], ends, strict=True))


def _deep_enough(lines: list[list[Square]]) -> set[Square]:
    area: set[Square] = set()
    for depth, line in enumerate(lines):
        if depth < DEPTH or len(area) < ROOM:
            area.update(line)
    return area


def _patches(marked: set[Square]) -> list[set[Square]]:
    left, patches = set(marked), []
    while left:
        patch = [min(left)]
        left.remove(patch[0])
        for x, y in patch:
            beside = left & set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            left -= beside
            patch.extend(beside)
        patches.append(set(patch))
    return patches


def boxes(area: set[Square]) -> list[list[int]]:
    """A box for each unbroken run of squares in a row."""
    found: list[list[int]] = []
    for y, x in sorted((y, x) for x, y in area):
        if found and found[-1][2:] == [x - 1, y]:
            found[-1][2] = x
        else:
            found.append([x, y, x, y])
    return found
