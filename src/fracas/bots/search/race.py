"""Finding the best of some plans, with most of the tries going to those that might be it."""

from math import isqrt
from typing import Final, final

from mypy_extensions import i64

from fracas.bots.search.proposals import Proposals
from fracas.bots.search.puppets import Plan
from fracas.bots.search.sandbox import Sandbox

DOUBT: Final = 4
"""Each plan starts as if it had tied this many tries, so that one lucky try proves little."""
MOST_GAIN: Final = 1 << 20
"""Keeps the sums of squares within 63 bits, whatever a scenario makes things worth."""
HOPE: Final = 150
PROOF: Final = 50
"""In hundredths of a standard error: what is added to a plan's mean gain to see if it deserves
another try, and what is taken off to see if it has beaten the favourite."""


@final
class Runner:
    """A plan, and what it has gained over the favourite on the same dice."""

    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        self.tries: i64 = 0
        self.total: i64 = 0
        self.squares: i64 = 0


@final
class Race:
    """It can be stopped at any moment. With too few tries to tell, the favourite wins."""

    def __init__(self, sandbox: Sandbox, favourite: Plan) -> None:
        self.sandbox: Final = sandbox
        self.favourite: Final = favourite
        self.pars: Final[list[int]] = []
        """The favourite's outcome in each try."""
        self.runners: Final[list[Runner]] = []
        self.tries: i64 = 0
        self.squares: i64 = 0

    def run(self, proposals: Proposals) -> Plan:
        """The field grows as the square root of the tries, so both get wider and surer."""
        while not self.sandbox.is_spent:
            field = len(self.runners)
            has_room = 2 * field * field <= 3 * self.tries and not proposals.are_spent()
            hopeful = None if has_room else self._leader(HOPE)
            if hopeful is not None:
                self._try(hopeful)
            elif proposals.are_spent():
                break
            elif (plan := proposals.next()) is not None:
                self.runners.append(Runner(plan))
                self._try(self.runners[-1])
        winner = self._leader(-PROOF)
        return self.favourite if winner is None else winner.plan

    def _try(self, runner: Runner) -> None:
        if runner.tries == len(self.pars):
            self.pars.append(self.sandbox.outcome(self.favourite, runner.tries))
        gain: i64 = self.sandbox.outcome(runner.plan, runner.tries) - self.pars[runner.tries]
        if not self.sandbox.is_spent:
            gain = max(-MOST_GAIN, min(gain, MOST_GAIN))
            runner.tries += 1
            runner.total += gain
            runner.squares += gain * gain
            self.tries += 1
            self.squares += gain * gain

    def _leader(self, errors: i64) -> Runner | None:
        """The best when so many hundredths of a standard error are added, if it is above par."""
        leader: Runner | None = None
        most: i64 = 0
        usual = self.squares // max(self.tries, 1)
        for runner in self.runners:
            weight = runner.tries + DOUBT
            scatter = runner.squares - runner.total // weight * runner.total
            variance = max(scatter + usual, 0) // (runner.tries + 1)
            bound = 100 * runner.total // weight + errors * isqrt(variance // weight)
            if bound > most:
                leader, most = runner, bound
        return leader
