"""What a run shows, in plain words."""

from typing import NamedTuple

from fracas.lab.comparison import Comparison
from fracas.lab.intervals import wilson
from fracas.lab.plan import Plan
from fracas.lab.results import Results
from fracas.lab.statistics import quantile

EVEN = 0.55
"""Between two sides, the share of the decided games below which the better one has no edge."""
DEGREES = [(0.8, "dominates"), (0.62, "is clearly favoured"), (0.0, "has a slight edge")]


class Verdict(NamedTuple):
    headline: str
    details: list[str]


def title_of(plan: Plan, side: str) -> str:
    return plan.scenario.sides[side].title or side.replace("_", " ").title()


def caveat(plan: Plan) -> str:
    if len(kinds := set(plan.bots.values())) == 1:
        played = f"Every side was played by the {kinds.pop()} bot"
    else:
        seats = (f"{name} for {title_of(plan, side)}" for side, name in plan.bots.items())
        played = f"The bots were {', '.join(seats)}"
    return f"{played}. The result holds for these bots only: people may play it differently."


def headline(results: Results) -> str:
    """It judges the best side against the next, in the games that one of them won."""
    (best, won), (_, lost) = results.wins.most_common(2)
    if not won:
        return "Nobody wins a game."
    share, low, high = wilson(won, won + lost)
    if high <= EVEN or (low <= 0.5 and high - low <= 4 * (EVEN - 0.5) and share < EVEN):
        return "The sides are about even."
    if low <= 0.5:
        return "Too close to call: it would take more games."
    degree = next(words for least, words in DEGREES if share >= least)
    return f"{title_of(results.plan, best)} {degree}."


def of_run(results: Results) -> Verdict:
    rates = results.win_rates.items()
    details = [f"{title_of(results.plan, side)} wins {rate}." for side, rate in rates]
    if undecided := results.draws + results.stalemates:
        details.append(f"Nobody wins the other {undecided / results.games:.1%}.")
    lengths = results.statistics.lengths()
    low, middle, high = (quantile(lengths, share) for share in (0.1, 0.5, 0.9))
    spread = f", and four in five last from {low} to {high}" * (low < high)
    details.append(f"A typical game lasts {middle} round{'s' * (middle != 1)}{spread}.")
    losses = {row["wave"]: row["reached"] - row["survived"] for row in results.table("waves")}
    if any(losses.values()):
        worst = max(losses, key=lambda wave: losses[wave])
        details.append(f"Wave {worst} ends the most runs: {losses[worst] / results.games:.0%}.")
    return Verdict(headline(results), details)


def of_comparison(comparison: Comparison) -> Verdict:
    """It speaks for the first side."""
    side = next(iter(comparison.plan.bots))
    who, (baseline, *others) = title_of(comparison.plan, side), comparison.variants
    details = [f"With {baseline.label}, {who} wins {baseline.results.win_rates[side]}."]
    changes = [(comparison.difference(side, n), one) for n, one in enumerate(others, 1)]
    if not (clear := [(change, one) for change, one in changes if change.is_clear]):
        return Verdict(f"No clear difference to how often {who} wins.", details)
    change, most = max(clear, key=lambda pair: abs(pair[0].change))
    details.append(f"With {most.label}, that changes by {change}.")
    if len(changes) > 1:
        details.append(f"Clear differences from the first: {len(clear)} of {len(changes)}.")
    way = "more" if change.change > 0 else "less"
    return Verdict(f"{who} wins {way} often with {most.label}.", details)
