"""Seeded damage to a file: to the values that it holds, or to its text."""

import copy
import re
from contextlib import suppress

NUMBERS = [0, 1, -1, 2, 3, 7, 12, 40, 48, 49, 100, 200, 201, 10_000, 100_000, 2**31, 2**48]
NUMBERS += [2**63 - 1, -(2**63), 10**30, 0.0001, 0.5, -0.5, 47.9999, 1e308, 5e-324]
NUMBERS += [float("inf"), float("nan")]
TEXTS = ["", " ", "_", "0", "-1", "9" * 5000, "\u00b2", "\u0663", "\u0130" * 60, "\ud800", "\0"]
TEXTS += ["{}", "{side}", "%s", "<b>", "a\nb", "x" * 60, "x" * 5000, "a." * 1000, "~nobody/a.toml"]
TEXTS += ["input.toml", "input.toml#a", ".", "a.b", "grenades", "done", "move", "light_object"]
ODDITIES = [None, True, False, [], {}, [[]], [{}], {"": ""}, [None], [0, 0], [[0, 0]]]
SCRAPS = [*"[](){}<>\"'\\=.,:;|#+-x \t\n\r\0\ufeff\u2028", "&#x110000;", "&#" + "9" * 5000, "++"]
SCRAPS += ["[dial]", "[/dial]", "[click]", "[slot=", "[b]", "9999x ", "grenade ", "```\n", "[a]\n"]
LONGEST = 900_000
SWOLLEN = 0.01
"""The share of inputs that are as large as a file may be, to show work that grows too fast."""


def slots(value):
    """Each list or dict in a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def mutated(value, rng):
    value = copy.deepcopy(value)
    swells = rng.random() < SWOLLEN
    for _ in range(rng.choice([0, 0, 1] if swells else [1, 1, 1, 2, 3])):
        if found := list(slots(value)):
            _damage(*_any_slot(found, rng), found, rng)
    members = [(one, at) for one, at in slots(value) if isinstance(one[at], dict | list)]
    if swells and members:
        holder, key = _any_slot(members, rng)
        _swell(holder[key], rng)
    return value


def _any_slot(found, rng):
    """By key first, or nearly all of the damage would go to the longest list."""
    by_key = {}
    for holder, key in found:
        by_key.setdefault(key if isinstance(key, str) else "", []).append((holder, key))
    return rng.choice(rng.choice(list(by_key.values())))


def _swell(holder, rng):
    times = LONGEST // 2 // (len(repr(holder)) + 4 * len(holder))
    if isinstance(holder, dict):
        holder |= {f"{key}{n}": member for key, member in holder.items() for n in range(times)}
    elif rng.random() < 0.5:
        holder *= times
    else:
        holder += [_numbered(member, n) for n in range(times) for member in holder]


def _numbered(member, number):
    """So that no two are alike."""
    if isinstance(member, dict):
        return member | ({"keywords": [str(number)]} if "keywords" in member else {})
    return f"{member}{number}" if isinstance(member, str) else member


def _damage(holder, key, found, rng):
    old, way = holder[key], rng.random()
    others = [one[at] for one, at in found if type(one[at]) is type(old)]
    if way < 0.1:
        del holder[key]
    elif way < 0.18 and isinstance(holder, dict):
        name = rng.choice([rng.choice(TEXTS), str(rng.choice(found)[1])])
        holder[name] = holder.pop(key) if rng.random() < 0.5 else copy.deepcopy(old)
    elif way < 0.28:
        holder[key] = copy.deepcopy(rng.choice([*ODDITIES, *rng.sample(NUMBERS + TEXTS, 8)]))
    elif way < 0.3:
        for _ in range(rng.choice([1, 18, 60])):
            holder[key] = [holder[key]] if isinstance(old, list) else {str(key): holder[key]}
    elif way < 0.55:
        holder[key] = copy.deepcopy(rng.choice(others))
    else:
        holder[key] = _alike(old, rng)


def _alike(old, rng):
    """Of the same type, so as to get past the first checks."""
    if isinstance(old, bool):
        return not old
    if isinstance(old, int | float):
        return rng.choice([rng.choice(NUMBERS), rng.choice(NUMBERS[:13]), old + 1, old - 1])
    if isinstance(old, str):
        return rng.choice([rng.choice(TEXTS), garbled(old, rng)])
    times = min(rng.choice([0, 2, 2, 10, 40, 200, 3000]), 50_000 // (len(repr(old)) + 1))
    if isinstance(old, list):
        return [copy.deepcopy(member) for member in old * times]
    if isinstance(old, dict):
        more = {f"{key}{n}": copy.deepcopy(old[key]) for key in old for n in range(times)}
        return old | more if times else {}
    return rng.choice(NUMBERS)


def garbled(text, rng):
    start = rng.randint(0, len(text))
    end = min(len(text), start + rng.choice([0, 1, 3, 10, 100, 1000]))
    numbers = list(re.finditer("[0-9]+", text))
    way = rng.randrange(6)
    if way == 0:
        return text[:start]
    if way <= 2 and numbers:
        number = rng.choice(numbers)
        return text[: number.start()] + str(rng.choice(NUMBERS)) + text[number.end() :]
    scrap = rng.choice([text[start:end], text[start:end], rng.choice(SCRAPS), rng.choice(TEXTS)])
    times = min(rng.choice([0, 1, 1, 2, 30, 1000, 100_000]), LONGEST // (len(scrap) + 1))
    return text[:start] + scrap * times + text[end:]


def damaged_file(sample, write, rng):
    """The bytes of a file. `write` makes text of a sample that is not text already."""
    text = None
    while text is None and not isinstance(sample, str) and rng.random() < 0.9:
        with suppress(TypeError, RecursionError):  # TOML has no null.
            text = write(mutated(sample, rng))
    if text is None:
        text = garbled(sample if isinstance(sample, str) else write(sample), rng)
    return text.encode(rng.choice(["utf-8"] * 20 + ["utf-16"]), "surrogatepass")


def rotted(data, rng):
    """A binary file with a few bytes changed, or cut short."""
    if rng.random() < 0.1:
        return data[: rng.randrange(len(data))]
    data = bytearray(data)
    for at in rng.sample([at for at, byte in enumerate(data) if byte], rng.choice([1, 2, 20])):
        data[at] = rng.randrange(256)
    return bytes(data)
