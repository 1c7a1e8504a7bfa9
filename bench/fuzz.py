"""`make fuzz`: damaged input for every reader, which must give a result or a clear error."""

import argparse
import json
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from support.readers import READERS, Trial

from bench import watchdog
from fracas.formats import files, library
from fracas.formats.importers.reading import JSON_START, LARGEST_IMPORT

SLOW_SECONDS = 3
STALL_SECONDS = 60
SAMPLED = 3
"""How many records of a collection to keep. Damage to the rest would teach nothing more."""


def sample(path: Path) -> object:
    text = files.read_text(path, LARGEST_IMPORT)
    value = json.loads(text) if JSON_START.match(text) else text
    return value[:SAMPLED] if isinstance(value, list) else value


def fuzz(trial: Trial, reader: str, seeds: range) -> int:
    """Prints each sort of fault once, then a row of the table. Returns the number of faults."""
    accepted, slowest, faults = 0, 0.0, Counter[object]()
    for seed in seeds:
        started = time.process_time()
        with watchdog.deadline(STALL_SECONDS, f"{reader} {seed}"):
            try:
                accepted += trial.run(reader, seed)
            except Exception as error:
                sort = type(error), *traceback.extract_tb(error.__traceback__)[-1][:2]
                faults[sort] += 1
                if faults[sort] == 1:
                    print(f"{reader} {seed}: {traceback.format_exc(limit=-3, chain=False):.1500}")
        slowest = max(slowest, spent := time.process_time() - started)
        if spent > SLOW_SECONDS:
            faults["slow"] += 1
            print(f"{reader} {seed}: took {spent:.1f} s")
    row = f"{len(seeds):,} | {accepted:,} | {slowest:.2f} s | {faults.total()}"
    print(f"| {reader} | {row} |", flush=True)
    return faults.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="more exports to damage")
    parser.add_argument("--reader", action="append", choices=READERS, help="by default, all")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--inputs", type=int, default=1000, help="for each reader")
    given = parser.parse_args()
    watchdog.limit_memory()
    seeds = range(given.first, given.first + given.inputs)
    print("| reader | inputs | accepted | slowest | faults |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ[library.DATA_VARIABLE] = folder
        trial = Trial(Path(folder), [sample(path) for path in given.files])
        faults = sum(fuzz(trial, reader, seeds) for reader in given.reader or READERS)
    print(f"{time.process_time():.0f} s of CPU, and {watchdog.peak_megabytes()} MB at the peak.")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
