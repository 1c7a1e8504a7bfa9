"""`make soak`: random games of every scenario, with the invariants checked at each step."""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from pathlib import Path

from support import checker
from support.inventing import KINDS, Inventor

from bench import watchdog
from fracas.api.starting import start
from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.core.setup import Setup
from fracas.formats import library
from fracas.formats.importers import reading

BATCH = 25
"""So many seeds in a row share a scenario and its settings."""
TRACKED_EVERY = 5
"""One batch in so many is played in the Tracker, with no coordinates."""
THOROUGH_EVERY = 100
STALL_SECONDS = 120
COLUMNS = ("games", "actions", "checks", "bots' games", "thorough games", "tracked games", "faults")


def imported(paths: list[Path]) -> dict[str, list[Document]]:
    documents: dict[str, list[Document]] = defaultdict(list)
    for path in paths:
        for file in sorted(path.rglob("*.*")) if path.is_dir() else [path]:
            try:
                for finding in reading.read_file(file).findings:
                    documents[finding.kind] += finding.documents.values()
            except BadInput as error:
                print(f"Skipped {error}")
    return documents


def play(setup: Setup, seed: int, counts: Counter[str]) -> None:
    auditor = checker.audit_game(setup, seed)
    counts.update(games=1, actions=auditor.battle.actions, checks=auditor.checks)
    counts["tracked games"] += not setup.mapped
    if seed % BATCH == 0 and setup.mapped:
        # They reach what random play seldom does, such as the last wave.
        checker.audit_game(setup, seed, "scripted" if seed % 3 else "greedy")
        counts["bots' games"] += 1
    if seed % THOROUGH_EVERY == 0:
        game = start(setup, seed, dice="seeded" if seed % 3 else "manual")
        checker.check_random_game(game, seed, copies_every=200)
        counts["thorough games"] += 1


def soak(seeds: range, documents: dict[str, list[Document]]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {kind: Counter() for kind in KINDS}
    for batch in range(seeds.start // BATCH, (seeds.stop - 1) // BATCH + 1):
        kind, first = KINDS[batch % len(KINDS)], batch * BATCH
        seed = first
        with watchdog.deadline(STALL_SECONDS, f"seeds from {first}"):
            try:
                setup = Inventor(batch, documents).setup(kind, batch % TRACKED_EVERY == 0)
                for seed in range(max(first, seeds.start), min(first + BATCH, seeds.stop)):
                    play(setup, seed, counts[kind])
            except Exception:
                counts[kind]["faults"] += 1
                print(f"Seed {seed}, {kind}: {traceback.format_exc(limit=-3)}", flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="files or folders to import")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--games", type=int, default=200_000)
    given = parser.parse_args()
    watchdog.limit_memory()
    documents = imported(given.files)
    with tempfile.TemporaryDirectory() as empty:
        os.environ[library.DATA_VARIABLE] = empty
        counts = soak(range(given.first, given.first + given.games), documents)
    counts["all"] = sum(counts.values(), Counter())
    print(f"\n| scenario | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    for kind, row in counts.items():
        print(f"| {kind} | {' | '.join(f'{row[column]:,}' for column in COLUMNS)} |")
    print("Imported:", {kind: len(found) for kind, found in documents.items()})
    print(f"{time.process_time():.0f} s of CPU, and {watchdog.peak_megabytes()} MB at the peak.")
    sys.exit(counts["all"]["faults"] > 0)


if __name__ == "__main__":
    main()
