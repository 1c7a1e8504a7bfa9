"""`fracas.write_report`: one page that needs no other file, and no network."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files as package_files
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from fracas import __version__
from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.core.setup import Setup
from fracas.draw import painter_for, style_sheet
from fracas.draw.heat import heat
from fracas.draw.painter import Marks
from fracas.formats import files
from fracas.formats.assembly import assemble
from fracas.lab import verdict
from fracas.lab.comparison import Comparison
from fracas.lab.exporting import File
from fracas.lab.results import Results
from fracas.lab.tables import measure_of
from fracas.lab.varying import typed
from fracas.scenario.census import MAPS
from fracas.web.lab import charts
from fracas.web.lab.replays import examples, replay
from fracas.web.rendering import render


class HeatMap(NamedTuple):
    kind: str
    side: str
    total: int
    picture: Markup


def write_report(found: Results | Comparison, path: File, *, replays: bool = True) -> None:
    """For what `simulate(..., statistics=True)` or `compare` returned."""
    files.write_text(Path(path), page(body(found, replays)))


def body(found: Results | Comparison, replays: bool = True) -> Markup:
    """All that is particular to a run. It is the slow part, and small."""
    plan = found.plan
    setup = assemble(plan.scenario)
    shared = {
        "plan": plan,
        "setup": setup,
        "name": plan.scenario.title or plan.scenario.id,
        "sides": {faction.name: index for index, faction in enumerate(setup.factions)},
        "title_of": lambda side: verdict.title_of(plan, side),
        "caveat": verdict.caveat(plan),
        "typed": lambda value: "written out" if isinstance(value, dict) else typed(value),
        "version": __version__,
    }
    if isinstance(found, Comparison):
        side = next(iter(plan.bots))
        return render(
            "lab/comparison.html",
            comparison=found,
            side=side,
            verdict=verdict.of_comparison(found),
            chart=charts.differences(found, side),
            **shared,
        )
    if not plan.statistics:
        raise BadInput("a report needs statistics: simulate with statistics=True")
    return render("lab/run.html", **_of_run(found, setup, replays), **shared)


def _of_run(results: Results, setup: Setup, replays: bool) -> Document:
    measure = measure_of(setup)
    chosen = examples(results)
    games = {one.game: one for one in chosen if replays}
    return {
        "results": results,
        "verdict": verdict.of_run(results),
        "measure": measure,
        "charts": {
            "waves": charts.survival(results) if results.plan.scenario.waves else None,
            "scores": charts.scores(results, measure) if results.rounds else None,
            "lengths": charts.lengths(results),
            "leads": charts.lead_changes(results),
        },
        "maps": _heat_maps(results, setup),
        "board": painter_for(setup.new_battle()).picture(Marks()),
        "examples": chosen,
        "replays": {str(game): replay(results.plan, one) for game, one in games.items()},
    }


def _heat_maps(results: Results, setup: Setup) -> list[HeatMap]:
    painter, maps = painter_for(setup.new_battle()), []
    for kind in MAPS:
        for faction in setup.factions:
            layer = results.statistics.heat.items()
            counts = {(x, y): n for (*key, y, x), n in layer if key == [kind, faction.name]}
            picture = painter.picture(Marks(under=[heat(counts, painter.size())]))
            maps.append(HeatMap(kind, faction.name, sum(counts.values()), picture))
    return maps


def page(body: Markup) -> Markup:
    styles = [style_sheet(), *map(_static, ("base.css", "pages.css", "lab-report.css"))]
    return render(
        "lab/report.html",
        policy=policy(),
        style=Markup("\n".join(styles)),
        body=body,
        scripts=map(Markup, _scripts()),
    )


@cache
def policy() -> str:
    """The page may run its own scripts and nothing else, whatever text a scenario has in it."""
    digests = (b64encode(sha256(script.encode()).digest()).decode() for script in _scripts())
    allowed = " ".join(f"'sha256-{digest}'" for digest in digests)
    return f"default-src 'none'; script-src {allowed}; style-src 'unsafe-inline'; img-src data:"


@cache
def _scripts() -> tuple[str, ...]:
    from plotly.offline import get_plotlyjs

    return get_plotlyjs(), _static("lab-charts.js"), _static("lab-replay.js")


def _static(name: str) -> str:
    return package_files("fracas.web").joinpath("static", name).read_text(encoding="utf-8")
