"""Plotly figures, as plain data. The page adds the colours of its theme."""

import html
from collections.abc import Sequence

from fracas.core.documents import Document
from fracas.draw.painter import colour_of
from fracas.formats.assembly import assemble
from fracas.lab.comparison import Comparison
from fracas.lab.plan import Plan
from fracas.lab.results import Results
from fracas.lab.verdict import title_of

INKS = {"blue": "#3b82d6", "red": "#d04a3e", "gold": "#b98817", "violet": "#9068d0"}
NEUTRAL = "#8e979f"
DASHES = ["solid", "dash", "dot", "dashdot"]
HATCHES = ["", "/", ".", "x"]
"""Sides differ in more than colour."""


def _plain(text: str) -> str:
    """Plotly reads tags and links in any label."""
    return html.escape(text, quote=False)


def _series(plan: Plan, side: str | None) -> tuple[str, str, int]:
    """A side's name, its colour, and its place in the lists of patterns."""
    if side is None:
        return "Nobody", NEUTRAL, 0
    index = list(plan.scenario.sides).index(side)
    ink = INKS.get(colour_of(assemble(plan.scenario), index), NEUTRAL)
    return _plain(title_of(plan, side)), ink, index % len(DASHES)


def _figure(traces: list[Document], x: str, y: str, **y_axis: object) -> Document:
    values = [value for trace in traces for value in trace["x"]]
    ticks = {"dtick": 1} if max(values) - min(values) < 13 else {}
    axes = {
        "xaxis": {"title": {"text": _plain(x)}, **ticks},
        "yaxis": {"title": {"text": _plain(y)}, "rangemode": "tozero", **y_axis},
    }
    return {"data": traces, "layout": axes | {"barmode": "stack", "showlegend": len(traces) > 1}}


def _whiskers(intervals: Sequence[Sequence[float]]) -> Document:
    return {
        "array": [high - value for value, _, high in intervals],
        "arrayminus": [value - low for value, low, _ in intervals],
    }


def survival(results: Results) -> Document:
    rows, facing = results.table("waves"), results.plan.scenario.survival
    name, ink, _ = _series(results.plan, facing.side if facing else None)
    trace = {
        "x": [row["wave"] for row in rows],
        "y": [row["rate"] for row in rows],
        "error_y": _whiskers([(row["rate"], row["low"], row["high"]) for row in rows]),
        "mode": "lines+markers",
        "line": {"color": ink},
        "name": name,
    }
    return _figure([trace], "Wave", "Games that outlast it", tickformat=".0%", range=[0, 1.04])


def scores(results: Results, measure: str) -> Document:
    traces, rows = [], results.table("rounds")
    for side in results.plan.bots:
        name, ink, pattern = _series(results.plan, side)
        own = [row for row in rows if row["side"] == side]
        points: Document = {"x": [row["round"] for row in own], "y": [row["mean"] for row in own]}
        traces.append(points | {"name": name, "line": {"color": ink, "dash": DASHES[pattern]}})
    return _figure(traces, "Round", measure, hoverformat=".2f")


def lengths(results: Results) -> Document:
    """In rounds, unless every game had as many."""
    traces, unit = [], "Rounds"
    counts = {(row["rounds"], row["winner"]): row["games"] for row in results.table("lengths")}
    if len(results.statistics.lengths()) == 1:
        counts, unit = results.statistics.actions, "Actions"
    for side in [*results.plan.bots, None]:
        name, ink, pattern = _series(results.plan, side)
        own = sorted((length, n) for (length, winner), n in counts.items() if winner == side)
        if bars := {length: n / results.games for length, n in own}:
            traces.append(_bars(bars, f"{name} wins", ink, pattern))
    return _figure(traces, unit, "Games", tickformat=".0%", hoverformat=".1%")


def lead_changes(results: Results) -> Document:
    counts = results.statistics.lead_changes()
    bars = _bars({n: games / results.games for n, games in counts.items()}, "", NEUTRAL, 0)
    return _figure([bars], "Changes of lead", "Games", tickformat=".0%", hoverformat=".1%")


def _bars(heights: dict[int, float], name: str, ink: str, pattern: int) -> Document:
    hatch = {"shape": HATCHES[pattern], "fillmode": "overlay", "size": 5}
    marker = {"color": ink, "pattern": hatch}
    return {
        "type": "bar",
        "x": [*heights],
        "y": [*heights.values()],
        "name": name,
        "marker": marker,
    }


def differences(comparison: Comparison, side: str) -> Document:
    """Variants go by their numbers in the table, since their labels would not fit a phone."""
    name, ink, _ = _series(comparison.plan, side)
    changes = [comparison.difference(side, n) for n in range(1, len(comparison.variants))]
    points = [[0.0] * 3] + [[100 * value for value in change] for change in changes]
    trace = {
        "x": list(range(1, len(points) + 1)),
        "y": [value for value, _, _ in points],
        "error_y": _whiskers(points),
        "hovertext": [_plain(variant.label) for variant in comparison.variants],
        "mode": "markers",
        "marker": {"color": ink, "size": 10},
        "name": name,
    }
    return _figure([trace], "Variant", "Change in win rate, in points", hoverformat="+.1f")
