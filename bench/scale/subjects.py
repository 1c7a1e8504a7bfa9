"""What is enlarged, and what is then timed."""

import os
import tempfile
from pathlib import Path

import tomli_w

from bench import watchdog
from bench.scale.clock import Clock
from bench.scale.enlarged import GAMES
from bench.scale.pages import browser, collection
from bench.scale.programs import command_line, python
from fracas.formats import library

INTERFACES = {one.__name__: one for one in (command_line, python, browser)}
SUBJECTS = (*GAMES, "collection")


def measure(subject: str, times: int, interfaces: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ[library.DATA_VARIABLE] = folder
        clock = Clock(Path(folder))
        if subject in GAMES:
            file = Path(folder, "scenario.toml")
            file.write_text(tomli_w.dumps(GAMES[subject](times)), encoding="utf-8")
            for interface in interfaces:
                INTERFACES[interface](clock, file)
        else:
            collection(clock, times)
    return clock.times | {"peak memory of any process, MB": watchdog.peak_megabytes()}
