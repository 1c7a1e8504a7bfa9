"""The Lab page's runs. A thread watches each, and worker processes do all the work."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock, Thread

from markupsafe import Markup

from fracas.core.documents import Document
from fracas.core.errors import BadInput, FracasError
from fracas.lab.comparison import Comparison
from fracas.lab.results import Results
from fracas.lab.trials import Tuning
from fracas.lab.verdict import Verdict, caveat, of_comparison, of_run
from fracas.lab.workers import Cancelled, Crew
from fracas.match.store import Missing
from fracas.web.lab import report

JOBS_KEPT = 10

Findings = Results | Comparison | Tuning


@dataclass
class Job:
    title: str
    planned: int | None
    """How many games, if that can be known."""
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    crew: Crew = field(default_factory=lambda: Crew(apart=True))
    state: str = "playing"
    """Then `writing`, and last `done`, `cancelled` or `failed`."""
    found: Findings | None = None
    verdict: Verdict | None = None
    report: Markup | None = None
    scenario_text: str | None = None

    @property
    def is_running(self) -> bool:
        return self.state in ("playing", "writing")

    def advance(self, found: Findings) -> None:
        self.found = found

    def run(self, work: Callable[["Job"], object]) -> None:
        try:
            self.state = self._attempt(work)
        except FracasError as error:
            self.verdict, self.state = Verdict("The run failed.", [str(error)]), "failed"
        except Exception:
            logging.getLogger("fracas").exception("A run of the lab failed")
            fault = ["The terminal that Fracas runs in has the cause."]
            self.verdict, self.state = Verdict("The run failed.", fault), "failed"

    def _attempt(self, work: Callable[["Job"], object]) -> str:
        """A cancelled run still gets a report of its games, but with no replays to wait for."""
        try:
            work(self)
            if isinstance(self.found, Results | Comparison):
                self.state = "writing"
                with self.crew:
                    self.report = self.crew.run(report.body, self.found)
            ending = "done"
        except Cancelled:
            if isinstance(self.found, Results | Comparison):
                self.report = report.body(self.found, replays=False)
            ending = "cancelled"
        self.verdict = _verdict(self.found) if self.found else None
        return ending

    def status(self) -> Document:
        """`verdict` is set only once `state` is final, and is read after it."""
        state = self.state
        return {
            "id": self.id,
            "title": self.title,
            "state": state,
            "games": self.found.games if self.found else 0,
            "planned": self.planned,
            "verdict": self.verdict and self.verdict._asdict(),
            "has_report": self.report is not None,
            "has_scenario": self.scenario_text is not None,
        }


def _verdict(found: Findings) -> Verdict:
    if isinstance(found, Tuning):
        headline = "The target is reached." if found.reached else "The target is not reached."
        words = Verdict(headline, [found.verdict()])
    else:
        words = of_run(found) if isinstance(found, Results) else of_comparison(found)
    return Verdict(words.headline, [*words.details, caveat(found.plan)])


class Jobs:
    """One runs at a time, since it uses every core. The last few are kept in memory."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._lock = Lock()

    def start(self, job: Job, work: Callable[[Job], object]) -> Job:
        with self._lock:
            if any(one.is_running for one in self._jobs):
                raise BadInput("The lab is busy. Wait for its run to end, or cancel it.")
            self._jobs = [job, *self._jobs][:JOBS_KEPT]
        Thread(target=job.run, args=[work], daemon=True).start()
        return job

    def latest(self) -> list[Job]:
        return self._jobs

    def __getitem__(self, id: str) -> Job:
        for job in self._jobs:
            if job.id == id:
                return job
        raise Missing("That run is no longer kept.")
