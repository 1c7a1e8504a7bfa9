"""Line drawings on a 24 by 24 square, by the name that a piece's `emblem` gives."""

from string import punctuation
from typing import Final

from markupsafe import Markup

from fracas.draw.markup import tag


def _ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


FIGURE_EMBLEMS: Final = {
    # Chevrons, goggles, a radio mast, a sight and a ball
    "marcus": "M5 9l7-5 7 5M5 14.5l7-5 7 5M5 20l7-5 7 5",
    "baird": _ring(7, 13, 4) + _ring(17, 13, 4) + "M11 12h2M4 9c3-6 13-6 16 0",
    "anya": _ring(12, 9, 1.5) + "M12 11v10M8 21h8M7.5 5a6 6 0 0 0 0 8M16.5 5a6 6 0 0 1 0 8",
    "dom": _ring(12, 12, 6.5) + "M12 2v6M12 16v6M2 12h6M16 12h6",
    "cole": "M4 20C3 10 10 3 20 4c1 10-6 17-16 16zM9 15l6-6M9 12l3 3M12 9l3 3",
    # A jaw, a shield, a scream, a winged swarm and a saw staff
    "drone": "M5 6l5 3M19 6l-5 3M4 13l3 6 2.5-5 2.5 6 2.5-6 2.5 5 3-6",
    "mauler": "M12 3l8 2.5V12c0 4-3 7.5-8 9.5C7 19.5 4 16 4 12V5.5z" + _ring(12, 11.5, 2),
    "kantus": "M12 2l4 9-4 11-4-11zM12 10v4M4.5 7Q2 12 4.5 17M19.5 7q2.5 5 0 10",
    "raam": "M12 20l-3-6-3 2-1-4-3 1 3-8 5 4 2-4 2 4 5-4 3 8-3-1-1 4-3-2z",
    "skorge": "M3 21L21 3M21 3l-7-1 1 3-3 0 1.5 3M3 21l7 1-1-3 3 0-1.5-3",
}
TABLE_EMBLEMS: Final = {
    # A helmet, a rotary gun, an eye, a sword, a delta wing, legs, claw marks and a sheet
    "soldier": "M4 14a8 9 0 0 1 16 0zM2 14h20M7 14v3l5 4 5-4v-3",
    "heavy": _ring(12, 12, 9) + _ring(12, 8, 1) + _ring(8.5, 14, 1) + _ring(15.5, 14, 1),
    "scout": "M2 12Q12 1 22 12Q12 23 2 12z" + _ring(12, 12, 2),
    "blade": "M20 4h-4L8 13l3 3 9-8zM6 11l7 7M9 15l-5 5",
    "flyer": "M12 3l9 17-9-5-9 5zM12 9v6",
    "walker": "M7 4h10v7H7zM8 11l-4 4 3 6H3M16 11l4 4-3 6h4",
    "beast": "M9 3Q4 10 4 17M15 3Q9 11 9 21M20 6q-5 7-5 14",
    "ghost": "M5 21V11a7 8 0 0 1 14 0v10l-3.5-3-3.5 3-3.5-3zM9.5 10v2M14.5 10v2",
    # A reaching hand and a beetle
    "zombie": "M9 22v-5l-5-5M15 22v-5l4-9M9 13L8 5M12 12V2M15 12l1-8",
    "insect": "M12 6c6 0 6 15 0 15S6 6 12 6zM7 2l5 5 5-5M7 11L3 9M17 11l4-2M7 16l-4 3M17 16l4 3",
}
EMBLEMS: Final = FIGURE_EMBLEMS | TABLE_EMBLEMS


def emblem(name: str, title: str) -> Markup:
    """Centred on the origin. A piece with no emblem that is known wears its initials."""
    if name in EMBLEMS:
        return tag("path", "emblem", d=EMBLEMS[name], transform="translate(-12 -12)")
    words = [word.lstrip(punctuation) for word in title.split() if word.strip(punctuation)]
    initials = "".join(word[0] for word in words[:2]) if len(words) > 1 else title[:2]
    return tag("text", "initials", initials, y=5.5)
