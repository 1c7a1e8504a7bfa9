"""The feats that a force is built with, and the limits on them."""

from __future__ import annotations

import re
from collections import Counter
from typing import TYPE_CHECKING

from fracas.formats import blocks
from fracas.formats.checking import one_of, snake
from fracas.grid.powers.feats import FEATS

if TYPE_CHECKING:
    from fracas.formats.scenario import Scenario

POINTS_PER_ACTION = 100
Assignments = dict[tuple[str, int], list[str]]
"""The feats of each figure, by its name and which copy of it this is, from 1."""


def allowance(build_total: int) -> int:
    return build_total // 10


def assignments(side: blocks.Side) -> Assignments:
    """Each entry is `FIGURE:FEAT`, or `FIGURE#2:FEAT` for the second copy of a figure."""
    assigned: Assignments = {}
    for entry in side.feats:
        found = re.fullmatch(r"([^:#]+)(?:#\s*([0-9]{1,3})\s*)?:(.+)", entry)
        if found is None:
            raise ValueError(f"{entry!r} must be of the form FIGURE:FEAT")
        figure, copy = one_of("figure", str(snake(found[1])), side.force), int(found[2] or 1)
        if not 1 <= copy <= side.force.count(figure):
            raise ValueError(f"{entry!r}: the force has {side.force.count(figure)} of {figure}")
        assigned.setdefault((figure, copy), []).append(one_of("feat", str(snake(found[3])), FEATS))
    return assigned


def budget(scenario: Scenario, name: str) -> int:
    """What a side may spend on feats in all. With no build total, its actions stand for one."""
    side = scenario.sides[name]
    if scenario.points is None:
        return allowance((side.actions or 0) * POINTS_PER_ACTION)
    figures = sum(scenario.figures[figure].points for figure in side.force)
    return min(allowance(scenario.points), scenario.points - figures)


def check(scenario: Scenario, name: str) -> None:
    side = scenario.sides[name]
    try:
        _check_force(scenario, name, side.force, assignments(side))
        if scenario.waves and scenario.waves.side == name:
            largest = Counter(scenario.waves.totals()[-1])
            del largest[blocks.GRENADES]
            _check_force(scenario, name, list(largest.elements()), {})
    except ValueError as error:
        raise ValueError(f"sides.{name}.feats: {error}") from None


def _check_force(scenario: Scenario, side: str, force: list[str], assigned: Assignments) -> None:
    cost = 0
    for name, copies in Counter(force).items():
        figure = scenario.figures[one_of("figure", name, scenario.figures)]
        for copy in range(1, copies + 1):
            taken = figure.feats + assigned.get((name, copy), [])
            for feat in [FEATS[feat] for feat in taken]:
                if taken.count(feat.name) > 1:
                    raise ValueError(f"{figure.name} cannot take {feat.title} twice")
                if not figure.can_take(feat.name):
                    raise ValueError(
                        f"{feat.title} needs {feat.needs.text}, which {figure.name} lacks"
                    )
                cost += feat.cost
    left = budget(scenario, side)
    if cost > left:
        is_full = scenario.points is not None and left < allowance(scenario.points)
        limit = "that the figures leave of the build total" if is_full else "allowed for feats"
        raise ValueError(f"they cost {cost} points, over the {left} {limit}")
