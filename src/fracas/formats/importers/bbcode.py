"""HCRealms BBCode: for each figure a name, a few labelled lines, a [dial] and its specials."""

import re
from functools import partial

from fracas.core.errors import BadInput
from fracas.formats.checking import LONGEST_PROSE
from fracas.formats.importers import figures
from fracas.formats.importers.figures import SPECIAL, Cell, Click, Printed, Special
from fracas.formats.importers.findings import Finding, Reading
from fracas.formats.importers.values import key_of, words
from fracas.grid.power import SLOTS
from fracas.grid.powers import POWERS

BY_COLOUR = {(power.slot, power.colour): name for name, power in POWERS.items()}
OTHER_COLOURS = {"grey": "gray", "lightblue": "blue", "lightgreen": "lime", "darkgreen": "green"}
NO_POWER = ("", "none", "clear")
LABEL = re.compile(r"(team|range|points?|keywords?)\s*:(.*)", re.I)
STYLE = re.compile(r"\[/?(?:[biu]|quote|code|center|color|size|font|url)(?:=[^\[\]]*)?\]", re.I)
CODE = re.compile(r"#?([\w.-]{0,20}[0-9][\w.-]{0,10})(?:\s+(?:[REVU]|LE))?\s+(\S.*)", re.I)
ICON = re.compile(r"\[icon\]\s*([madg])-([^\[]*)", re.I)
SLOT = re.compile(r"""\[slot(?:\s*=([^\[\]]*))?\]([^\[]*)\[/slot\]""", re.I)
SPECIAL_LINE = re.compile(r"\((\w+)\)(.*)")
SPECIAL_SORTS = (SPECIAL, "trait", "improved", *SLOTS)
BOLD = re.compile(r"\[/?b\]", re.I)


def recognises(text: str) -> bool:
    return "[dial]" in text.lower()


def read(text: str, source: str, reading: Reading) -> None:
    """A figure runs from its name to the next one's. Whatever else the post says is skipped."""
    lines = re.sub(r"(?i)(\[/dial\])", "\\1\0", text).split("\n")
    starts = _starts(lines)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        code, name = _heading(lines[start])
        place = f"{source}, line {start + 1} ({name or 'unnamed'})"
        reading.attempt("figure", name, place, partial(_fill, code, "\n".join(lines[start:end])))


def _plain(line: str) -> str:
    return words(STYLE.sub("", line).lstrip("> \t"), 2 * LONGEST_PROSE)


def _starts(lines: list[str]) -> list[int]:
    """The line of each name: the last with any words, above a dial and its labelled lines."""
    starts, above, labels = [], 0, 0
    for number, line in enumerate(lines):
        if "[dial]" in line.lower():
            starts.append(above)
            above, labels = number + 1, 0
        elif LABEL.match(plain := _plain(line)):
            labels += 1
        elif plain and not labels:
            above = number
        elif plain and BOLD.search(line):
            above, labels = number, 0
    is_cut_off = labels and above < len(lines) and _heading(lines[above])[0]
    return [*starts, above] if is_cut_off else starts


def _heading(line: str) -> tuple[str, str]:
    """The collector's number, if any, and the name."""
    plain = _plain(line)
    if LABEL.match(plain) or "[dial]" in plain.lower():
        return "", ""
    before, *bold = BOLD.split(line)
    if bold and _plain(before):
        codes = [word for word in _plain(before).split() if re.search("[0-9]", word)]
        return (codes[-1].lstrip("#").lower() if codes else ""), words(_plain(bold[0]))
    coded = CODE.fullmatch(plain)
    return (coded[1].lower(), words(coded[2])) if coded else ("", words(plain))


def _fill(code: str, text: str, finding: Finding) -> None:
    head, *rest = re.split(r"(?i)\[dial\]", text, maxsplit=1)
    dial, closed, tail = "".join(rest).partition("\0")
    if not closed:
        raise BadInput("is cut off: there is no [/dial]")
    labelled = filter(None, (LABEL.match(_plain(line)) for line in head.split("\n")))
    labels = {found[1].lower().removesuffix("s"): found[2].strip() for found in labelled}
    if not (points := re.findall("[0-9]{1,9}", labels.get("point", ""))):
        raise BadInput("has no line such as `Points: 50`")
    reach = re.search("[0-9]{1,9}", labels.get("range", ""))
    icons = [(slot.lower(), key_of(symbol)) for slot, symbol in ICON.findall(dial)]
    printed = Printed(
        source="HCRealms",
        code=code,
        name=finding.name,
        points=[int(value) for value in points],
        range=int(reach[0]) if reach else 0,
        bolts=labels.get("range", "").lower().count(":bolt:"),
        teams=[words(team) for team in re.split("[|,]", labels.get("team", ""))],
        keywords=[words(keyword) for keyword in re.split("[,;]", labels.get("keyword", ""))],
        # The site draws the colossal damage symbol as a fist.
        symbols=["colossal" if icon == ("g", "fist") else icon[1] for icon in icons],
        clicks=_clicks(dial),
        specials=_specials(tail),
    )
    figures.convert(printed, finding)


def _clicks(dial: str) -> list[Click]:
    clicks: list[Click] = []
    for number, click in enumerate(re.split(r"(?i)\[click\]", dial)[1:], 1):
        slots = [(key_of(colour), words(value)) for colour, value in SLOT.findall(click)]
        if any("ko" in (colour, value.lower()) for colour, value in slots):
            continue
        if len(slots) != len(SLOTS):
            raise BadInput(f"click {number} has {len(slots)} slots, not {len(SLOTS)}")
        cells = [
            Cell(value, _power(slot, colour))
            for slot, (colour, value) in zip(SLOTS, slots, strict=True)
        ]
        # The format has no starting lines, but a second dial follows the first one's KO.
        clicks.append(Click(number, cells, not clicks or clicks[-1].number != number - 1))
    return clicks


def _power(slot: str, colour: str) -> str:
    if colour in NO_POWER:
        return ""
    if colour in (SPECIAL, "white"):
        return SPECIAL
    return BY_COLOUR.get((slot, OTHER_COLOURS.get(colour, colour)), colour)


def _specials(tail: str) -> list[Special]:
    """Each is `[b](Sort) Name: [/b]text`, and its name may hold a colon."""
    specials = []
    for line in tail.split("\n"):
        found = SPECIAL_LINE.match(_plain(line))
        bold = BOLD.split(line)
        if not found or not (found[1].lower() in SPECIAL_SORTS or len(bold) > 2):
            continue
        name, _, text = found[2].partition(":")
        if len(bold) > 2 and (titled := SPECIAL_LINE.match(_plain(bold[1]))):
            name, text = titled[2], _plain("".join(bold[2:]))
        slot, name = found[1].lower(), words(name.strip(": "))
        if slot == "improved":
            name = name or words(text.partition(":")[0])
        specials.append(Special(slot, name, words(text.lstrip(": "), LONGEST_PROSE)))
    return specials
