"""Prints a table for each subject."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from bench.scale.clock import Clock
from bench.scale.subjects import INTERFACES, SUBJECTS, measure

SIZES = (1, 10)
MOST_HELP_MS = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--subject", action="append", choices=SUBJECTS, help="by default, all")
    parser.add_argument("--interface", action="append", choices=INTERFACES, help="by default, all")
    given = parser.parse_args()
    for subject in given.subject or SUBJECTS:
        # A process for each size, since a peak of memory cannot be reset.
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            work = partial(measure, subject, interfaces=given.interface or [*INTERFACES])
            usual, large = pool.map(work, SIZES)
        print(f"\n| {subject}, ms | usual | tenfold | ratio |\n|---|--:|--:|--:|")
        for feature, small in usual.items():
            great = large[feature]
            print(f"| {feature} | {small:,.3f} | {great:,.3f} | {great / small:.1f} |")
    clock, helps = Clock(Path()), list[float]()
    for _ in range(5):
        clock.command("--help", "--help")
        helps += clock.times.values()
    print(f"\n`fracas --help`: {median(helps):.0f} ms, against a target of {MOST_HELP_MS}.")
    sys.exit(median(helps) >= MOST_HELP_MS)


if __name__ == "__main__":
    main()
