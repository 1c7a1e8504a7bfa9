"""`fracas.tune`: finding values that give a side a wanted win rate."""

from collections.abc import Callable, Mapping
from pathlib import Path

from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.formats import files
from fracas.formats.resolving import ScenarioFile
from fracas.lab.exporting import File, check_writable
from fracas.lab.plan import Bots, Plan, Settings, Source, check_count, make_plan, resolver
from fracas.lab.racing import GRID_SIDES, Race
from fracas.lab.rewriting import rewritten
from fracas.lab.trials import Range, Tuning
from fracas.lab.varying import check_not_fixed
from fracas.lab.workers import Crew

MOST_GAMES = 1_000_000
LARGEST_VALUE = 1_000_000
TOLERANCE = 0.02


def tune(
    scenario: Source,
    vary: Mapping[str, tuple[float, float]],
    target: Mapping[str, float],
    games: int = 2000,
    seed: int | None = None,
    *,
    tolerance: float = TOLERANCE,
    out: File | None = None,
    bots: Bots | None = None,
    settings: Settings | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[Tuning], object] | None = None,
    crew: Crew | None = None,
) -> Tuning:
    """Search `vary`, a `(low, high)` for each key, for a `target` such as `{"delta": 0.5}`.

    The finalists play `games` games, and so does the confirmation. If the target is reached,
    the scenario is written to `out` with the values found and the `settings`.
    See `simulate` for the rest.
    """
    check_count("games", games, MOST_GAMES)
    crew = crew or Crew(workers, cluster)
    fixed, resolve, ranges = dict(settings or {}), resolver(scenario), checked_ranges(vary)
    check_not_fixed(vary, fixed)
    least = {one.key: one.low for one in ranges}
    first = make_plan(resolve, fixed | least, bots, seed)
    for one in ranges:
        resolve(fixed | least | {one.key: one.high})
    if not 0 <= tolerance <= 0.5:
        raise BadInput(f"the tolerance must be from 0 to 0.5, not {tolerance!r}")
    side, rate = _checked_target(target, first)
    tuning = Tuning(side, rate, tolerance, ranges, first)

    def plan_for(values: Document) -> Plan:
        return make_plan(resolve, fixed | values, bots, first.seed)

    def text_with(values: Document) -> str:
        if callable(scenario) or out is None:
            raise BadInput("only a scenario that is a file can be written")
        return rewritten(ScenarioFile(scenario), fixed | values, Path(out))

    if out is not None:
        check_writable(Path(out))
        text_with(least)
    with crew:
        Race(tuning, plan_for, crew, games, progress or (lambda _: None)).run()
    if out is not None and tuning.reached:
        files.write_text(Path(out), text_with(tuning.values))
    return tuning


def checked_ranges(vary: Mapping[str, tuple[float, float]]) -> list[Range]:
    if len(vary) > max(GRID_SIDES):
        raise BadInput(f"at most {max(GRID_SIDES)} keys can be tuned at once")
    for key, ends in vary.items():
        is_pair = isinstance(ends, tuple | list) and len(ends) == 2
        if not (is_pair and all(map(_is_modest, ends)) and ends[0] < ends[1]):
            wanted = f"two numbers within {LARGEST_VALUE:,} of zero, the lower first"
            raise BadInput(f"{key}: a range is {wanted}, not {ends!r:.60}")
    return [Range(key, *ends) for key, ends in vary.items()]


def _is_modest(value: object) -> bool:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return is_number and abs(value) <= LARGEST_VALUE  # type: ignore[arg-type]


def _checked_target(target: Mapping[str, float], plan: Plan) -> tuple[str, float]:
    if not isinstance(target, Mapping) or len(target) != 1:
        raise BadInput("a target is one side and its win rate")
    ((side, rate),) = target.items()
    if side.lower() not in plan.bots:
        raise BadInput(unknown("side", side, plan.bots))
    if not (_is_modest(rate) and 0 <= rate <= 1):
        raise BadInput(f"a target rate is from 0 to 1, as 0.5 or 50%, not {rate!r}")
    return side.lower(), float(rate)
