"""The Lab page. A request picks from what the page offers, so it names no file and no code."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import prod
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from fracas.bots import BUILT_IN, built_in
from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.formats.scenario import Scenario
from fracas.lab.comparison import compare
from fracas.lab.plan import Settings
from fracas.lab.results import COMPILED
from fracas.lab.rewriting import rewritten
from fracas.lab.simulation import simulate
from fracas.lab.tuning import tune
from fracas.match.store import Missing
from fracas.web.bodies import Body
from fracas.web.catalogue import Catalogue, Entry
from fracas.web.lab import report
from fracas.web.lab.jobs import Job, Jobs
from fracas.web.rendering import render

MOST_GAMES = 100_000
MOST_VARIANTS = 32
BOTS = (*BUILT_IN, "search:5", "search:100")


class Order(Body):
    scenario: str
    do: Literal["simulate", "compare", "tune"] = "simulate"
    games: int = Field(default=1000, ge=1, le=MOST_GAMES)
    seed: int | None = Field(default=None, ge=0, lt=2**53)
    bots: dict[str, str] = {}
    settings: dict[str, Any] = {}
    vary: dict[str, Annotated[list[bool | int | str], Field(max_length=MOST_VARIANTS)]] = {}
    """The values to compare, or the two ends of a range to tune."""
    target: dict[str, float] = {}


def lab(catalogue: Catalogue) -> APIRouter:
    jobs = Jobs()
    router = APIRouter()

    @router.get("/lab", response_class=HTMLResponse)
    def page(scenario: str = "") -> str:
        entry = catalogue[scenario or next(iter(catalogue.entries))]
        entries = catalogue.entries.values()
        offer = {"bots": BOTS, "most": MOST_GAMES, "compiled": COMPILED}
        return render("lab/lab.html", entry=entry, entries=entries, **offer)

    @router.get("/api/lab")
    def runs() -> list[Document]:
        return [job.status() for job in jobs.latest()]

    @router.post("/api/lab")
    def start(order: Order) -> Document:
        return jobs.start(*_prepared(catalogue[order.scenario], order)).status()

    @router.post("/api/lab/{id}/cancel")
    def cancel(id: str) -> Document:
        jobs[id].crew.cancel()
        return jobs[id].status()

    @router.get("/lab/{id}/report.html")
    def report_page(id: str) -> Response:
        if (body := jobs[id].report) is None:
            raise Missing("That run has no report.")
        policy = f"{report.policy()}; frame-ancestors 'none'"
        return HTMLResponse(report.page(body), headers={"Content-Security-Policy": policy})

    @router.get("/lab/{id}/scenario.toml")
    def tuned(id: str) -> Response:
        if (text := jobs[id].scenario_text) is None:
            raise Missing("That run wrote no scenario.")
        return Response(text, media_type="application/toml")

    return router


def _prepared(entry: Entry, order: Order) -> tuple[Job, Callable[[Job], object]]:
    for name in order.bots.values():
        if built_in(name) is None:
            raise BadInput(unknown("bot", name, BUILT_IN))
    if order.do == "simulate" and order.vary:
        raise BadInput("only a comparison or a tuning varies settings")
    if order.do != "simulate" and not order.vary:
        raise BadInput("Tick a setting to vary.")
    if (variants := prod(map(len, order.vary.values()))) > MOST_VARIANTS:
        raise BadInput(f"That is over the page's limit of {MOST_VARIANTS} combinations.")
    for values in product(*order.vary.values()):
        entry.setup(order.settings | dict(zip(order.vary, values, strict=True)))
    scenario = entry.standard.document
    title = f"{order.do.capitalize()}: {scenario['title'] or scenario['id']}"
    planned = None if order.do == "tune" else order.games * variants
    return Job(title, planned), partial(_work, entry, order)


def _work(entry: Entry, order: Order, job: Job) -> None:
    def resolve(settings: Settings) -> Scenario:
        return Scenario.model_validate(entry.setup(settings).document)

    shared: Document = order.model_dump(include={"games", "seed", "bots", "settings"})
    shared |= {"progress": job.advance, "crew": job.crew}
    if order.do == "simulate":
        simulate(resolve, statistics=True, **shared)
    elif order.do == "compare":
        compare(resolve, order.vary, **shared)
    else:
        ranges: Document = order.vary
        tuning = tune(resolve, ranges, order.target, **shared)
        if tuning.reached:
            chosen = tuning.plan.scenario.chosen
            fixed = {name: chosen[name] for name in order.settings}
            job.scenario_text = rewritten(entry.file, fixed | tuning.values)
