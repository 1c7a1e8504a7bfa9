"""Line of fire: the segment between the centres of two squares, and what it meets."""

from typing import Final

from mypy_extensions import i64

from fracas.core.places import NOWHERE, ROW, x_of, y_of
from fracas.grid.ground import BLOCKING, HEIGHT, HINDERING, INDOOR, Ground
from fracas.grid.squares import Squares, gap, sign, square_name

# What a line can meet, from best to worst
CLEAR: Final = 0
HINDERED: Final = 1
BY_FIGURE: Final = 2
BY_HEIGHT: Final = 3
BY_BLOCKING: Final = 4
BY_WALL: Final = 5


def is_blocked(status: i64) -> bool:
    return status > HINDERED


def line_of_fire(ground: Ground, figures: Squares | None, a: i64, b: i64) -> i64:
    return trace(ground, figures, a, b, False)[0]


def describe_block(traced: tuple[i64, i64]) -> str:
    status, square = traced
    what = ("the figure", "higher ground", "blocking terrain", "the wall")[status - BY_FIGURE]
    return f"the line of fire is blocked by {what} at {square_name(square)}"


def last_before(a: i64, b: i64) -> i64:
    """The square across whose edge the line enters `b`. NOWHERE if it comes by the corner."""
    across, down = gap(x_of(a), x_of(b)), gap(y_of(a), y_of(b))
    if across == down:
        return NOWHERE
    return b - (sign(x_of(b) - x_of(a)) if across > down else ROW * sign(y_of(b) - y_of(a)))


def trace(
    ground: Ground, figures: Squares | None, a: i64, b: i64, at_wall: bool
) -> tuple[i64, i64]:
    """The line's status, and the square where it was blocked.

    Nothing in `b` blocks it; with `at_wall`, nor does the wall in front of `b`.
    """
    level = min(ground.level(a), ground.level(b))
    flat = ground.level(a) == ground.level(b)
    return trace_at(ground, figures if flat else None, a, b, at_wall, level, flat)


def trace_at(
    ground: Ground, figures: Squares | None, a: i64, b: i64, at_wall: bool, level: i64, flat: bool
) -> tuple[i64, i64]:
    """With its lower end at `level`. Unless the line is `flat`, `figures` block at any height."""
    across, down = gap(x_of(a), x_of(b)), gap(y_of(a), y_of(b))
    sideways, onwards = sign(x_of(b) - x_of(a)), ROW * sign(y_of(b) - y_of(a))
    worst: i64 = HINDERED if a != b and ground.has(b, HINDERING) else CLEAR
    lead = across - down  # above 0: the next edge met is a side; at 0: a corner
    square = a
    while square != b:
        if lead == 0:
            ahead = square + sideways + onwards
            status = min(
                _past_corner(ground, figures, level, flat, square, square + sideways, ahead),
                _past_corner(ground, figures, level, flat, square, square + onwards, ahead),
            )
            lead += 2 * (across - down)
        else:
            ahead = square + (sideways if lead > 0 else onwards)
            walled = _is_walled(ground, level, square, ahead) and not (at_wall and ahead == b)
            status = BY_WALL if walled else CLEAR
            lead += -2 * down if lead > 0 else 2 * across
        if ahead != b:
            status = max(status, _through(ground, figures, level, flat, ahead))
        if is_blocked(status):
            return status, ahead
        worst = max(worst, status)
        square = ahead
    return worst, NOWHERE


def _through(ground: Ground, figures: Squares | None, level: i64, flat: bool, square: i64) -> i64:
    cell = ground.cell(square)
    height = cell >> HEIGHT
    if cell & BLOCKING and (height >= level or cell & INDOOR):
        return BY_BLOCKING
    if height > level:
        return BY_HEIGHT
    if flat and height < level:
        return CLEAR
    if figures is not None and figures.has(square):
        return BY_FIGURE
    return HINDERED if flat and cell & HINDERING else CLEAR


def _past_corner(
    ground: Ground, figures: Squares | None, level: i64, flat: bool, a: i64, flank: i64, b: i64
) -> i64:
    if _is_walled(ground, level, a, flank) or _is_walled(ground, level, flank, b):
        return BY_WALL
    return _through(ground, figures, level, flat, flank)


def _is_walled(ground: Ground, level: i64, a: i64, b: i64) -> bool:
    """A wall stands as high as the higher of its two sides; indoors, up to the ceiling."""
    return ground.wall_between(a, b) and (
        max(ground.level(a), ground.level(b)) >= level
        or ground.has(a, INDOOR)
        or ground.has(b, INDOOR)
    )
