"""Noise that repeats, for a script that is to propose something other than its best."""

from mypy_extensions import i64

from fracas.core.rng import WORD


def mixed(key: i64, more: i64) -> i64:
    """A hash of two words. No product passes 63 bits, so it is the same compiled or not."""
    key = (key ^ more & WORD) * 0x2C1B3C6D + 0x9E3779B9 & WORD
    key = (key ^ key >> 15) * 0x297A2D39 & WORD
    return key ^ key >> 16


def liking(whim: i64, thing: i64) -> i64:
    """A number below `whim`. Each size of whim has tastes of its own."""
    return mixed(mixed(whim, thing >> 32), thing) * whim >> 32
