"""Timing a call or a command."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import TypeVar

T = TypeVar("T")


class Clock:
    """Processor time in milliseconds, by feature."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.times: dict[str, float] = {}

    def once(self, feature: str, work: Callable[[], T], per: Callable[[], int] = lambda: 1) -> T:
        start = time.process_time()
        result = work()
        self.times[feature] = 1000 * (time.process_time() - start) / max(per(), 1)
        return result

    def often(self, feature: str, work: Callable[[], T]) -> T:
        """The median of three, so that neither a first import nor a cache decides it."""
        samples = []
        for _ in range(3):
            result = self.once(feature, work)
            samples.append(self.times[feature])
        self.times[feature] = median(samples)
        return result

    def command(self, feature: str, *arguments: object) -> None:
        command = [sys.executable, "-m", "fracas", *map(str, arguments)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, process.returncode, used = os.wait4(process.pid, 0)
        if process.returncode:
            raise RuntimeError(f"{command} failed")
        self.times[f"fracas {feature}"] = 1000 * (used.ru_utime + used.ru_stime)
