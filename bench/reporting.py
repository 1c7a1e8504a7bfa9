"""The words and units that every benchmark reports in."""

import sys

from fracas.lab.results import COMPILED

ENGINE = "compiled" if COMPILED else "NOT COMPILED"


def verdict(target: object, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"


def megabytes(ru_maxrss: int) -> float:
    """macOS counts a peak of memory in bytes, and Linux in kibibytes."""
    return ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
