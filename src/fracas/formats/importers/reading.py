"""Telling which format a file is in, and reading it."""

import re
from functools import lru_cache, partial
from pathlib import Path

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import files
from fracas.formats.checking import snake
from fracas.formats.importers import army_json, army_text, bbcode, hcmaps, hcunits
from fracas.formats.importers.findings import Finding, Reading
from fracas.formats.importers.values import key_of, words

LARGEST_IMPORT = 32_000_000
MOST_ENTRIES = 20_000
JSON_START = re.compile(r'\s*(\{|\[\s*([\[\]{"0-9]|$))')
OUR_KEYS = {"dial": "figure", "map": "map", "pieces": "army"}
OUR_TOML = re.compile(r"(?im)^[ \t]*((dial|map|pieces)[ \t]*=|\[\[(dial|pieces)\]\])")
FENCE = re.compile(r"(?m)^```\w*$")
"""Chat programs put one above and below whatever is quoted."""
SUGGESTED = 8
UNKNOWN = "not HCUnits JSON, HCRealms BBCode, HCMaps JSON, an Army Forge list or a Fracas file"


def read_file(path: Path) -> Reading:
    return read_text(files.read_text(path, LARGEST_IMPORT), str(path))


def read_one(kind: str, path: Path, wanted: str) -> Document:
    """For a setting that names a file. `wanted` picks by id, collector's number or name."""
    reading = _collection(files.read_bytes(path, LARGEST_IMPORT), str(path))
    if reading is None:
        return files.read_toml(path)
    findings = [one for one in reading.findings if one.kind == kind]
    key = str(snake(wanted))
    if exact := [one.documents[key] for one in findings if key in one.documents]:
        return exact[0]
    if wanted:
        findings = [one for one in findings if _answers_to(one, wanted)]
    if not findings:
        raise BadInput(f"{path}: holds no {kind}" + f" called {wanted!r}" * bool(wanted))
    if len(findings) > 1:
        ids = [id for one in findings for id in one.documents][:SUGGESTED]
        raise BadInput(
            f"{path}: holds {len(findings)} that would do. Write {path.name}#ID to pick one, "
            f"such as: {', '.join(ids)}"
        )
    if findings[0].error:
        raise BadInput(findings[0].error)
    return next(iter(findings[0].documents.values()))


@lru_cache(maxsize=1)
def _collection(data: bytes, source: str) -> Reading | None:
    """None for a file of our own. A force may take each of its figures from one large export."""
    text = files.decode(data, source)
    return None if _is_ours(text) else read_text(text, source)


def _answers_to(finding: Finding, wanted: str) -> bool:
    start = f"{snake(wanted.replace('.', ''))}_"
    by_number = finding.catalogued and any(id.startswith(start) for id in finding.documents)
    return by_number or key_of(finding.name) == key_of(wanted)


def read_text(text: str, source: str) -> Reading:
    """Raises BadInput only if nothing at all can be read."""
    reading, text = Reading(), FENCE.sub("", text) if "```" in text else text
    if _is_ours(text):
        _read_ours(files.parse_toml(text, source), source, reading)
    elif JSON_START.match(text):
        _read_json(files.parse_json(text, source), source, reading)
    elif bbcode.recognises(text):
        _check_count(text.lower().count("[dial]"), source)
        bbcode.read(text, source, reading)
    elif army_text.recognises(text):
        army_text.read(text, source, reading)
    if not (reading.findings or reading.passed_over):
        raise BadInput(f"{source}: {UNKNOWN if text.strip() else 'is empty'}")
    return reading


def _is_ours(text: str) -> bool:
    return len(text) <= files.LARGEST_TOML and bool(OUR_TOML.search(text))


def _check_count(entries: int, source: str) -> None:
    if entries > MOST_ENTRIES:
        raise BadInput(f"{source}: has more than the limit of {MOST_ENTRIES:,} entries")


def _read_json(value: object, source: str, reading: Reading) -> None:
    entries = value if isinstance(value, list) else [value]
    _check_count(len(entries), source)
    strays = []
    for number, entry in enumerate(entries, 1):
        place = f"{source}, entry {number}" if isinstance(value, list) else source
        record = entry if isinstance(entry, dict) else {}
        for reader in (hcunits, hcmaps, army_json):
            if reader.recognises(record):
                reader.read(record, place, reading)
                break
        else:
            strays.append((words(record.get("name")), f"{place}: {UNKNOWN}"))
    if reading.findings:
        kind = reading.findings[0].kind
        reading.findings += [Finding(kind, name, error=error) for name, error in strays]


def _read_ours(document: Document, source: str, reading: Reading) -> None:
    kinds = [kind for key, kind in OUR_KEYS.items() if isinstance(document.get(key), list)]
    if kinds:
        name = words(document.get("name")) or f"Unnamed {kinds[0]}"
        reading.attempt(kinds[0], name, source, partial(_keep, document))


def _keep(document: Document, finding: Finding) -> None:
    finding.add(finding.name, words(document.get("points"), 6) or finding.kind, document)
