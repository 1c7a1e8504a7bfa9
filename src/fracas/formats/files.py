"""Reading and writing files."""

import json
import os
import re
import tempfile
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from fracas.core.documents import Document
from fracas.core.errors import BadInput

LARGEST_TOML = 1_000_000
DEEPEST = 20
MOST_DOTS = 2500
"""On one line. It leaves room for a whole map, but not for a key that takes minutes to read."""


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except ValueError:
        raise BadInput(f"{str(path)!r}: not a file name") from None
    if len(data) > largest:
        raise BadInput(f"{path}: larger than the limit of {largest:,} bytes")
    return data


def read_text(path: Path, largest: int) -> str:
    return decode(read_bytes(path, largest), str(path))


def decode(data: bytes, source: str) -> str:
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"])
    # Valid UTF-8 is no accident, however unlikely its words look.
    text = min(readings, key=lambda one: one.encoding != "utf_8", default=None)
    if text is None:
        raise BadInput(f"{source}: not text in UTF-8, UTF-16 or Windows-1252")
    return "\n".join(str(text).splitlines())


def read_toml(path: Path) -> Document:
    return parse_toml(read_text(path, LARGEST_TOML), str(path))


def parse_toml(text: str, source: str) -> Document:
    """Keys come back in lower case."""
    if any(line.count(".") > MOST_DOTS for line in text.split("\n")):
        raise BadInput(f"{source}: a line has more than {MOST_DOTS} dots")
    try:
        document: Document = _lowered(tomllib.loads(text), 0)
    except RecursionError:
        raise BadInput(f"{source}: nested more than {DEEPEST} deep") from None
    except ValueError as error:
        raise BadInput(f"{source}: not valid TOML: {error}{_pasted(text, str(error))}") from None
    return document


def _pasted(text: str, error: str) -> str:
    """Text that was copied from a page or a chat often has a character that looks right."""
    at = re.search(r"at line (\d+), column (\d+)", error)
    found = text.split("\n")[int(at[1]) - 1][int(at[2]) - 1 :] if at else ""
    if found.startswith("```"):
        return ". Delete this line of backticks"
    if found[:1].isascii():
        return ""
    return f". The character there is {unicodedata.name(found[0], ascii(found[0]))}"


def parse_json(text: str, source: str) -> object:
    """Keys come back in lower case."""
    try:
        return _lowered(json.loads(text, strict=False), 0)
    except RecursionError:
        raise BadInput(f"{source}: nested more than {DEEPEST} deep") from None
    except json.JSONDecodeError as error:
        is_cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the file is cut off" if is_cut_off else f"not valid JSON: {error.msg}"
        raise BadInput(f"{source}, line {error.lineno}, column {error.colno}: {cause}") from None
    except ValueError as error:
        raise BadInput(f"{source}: not valid JSON: {error}") from None


def _lowered(value: Any, depth: int) -> Any:
    if depth > DEEPEST:
        raise RecursionError
    if isinstance(value, list):
        return [_lowered(member, depth + 1) for member in value]
    if isinstance(value, int) and value.bit_length() > 63:
        raise ValueError("a number is too large")
    if not isinstance(value, dict):
        return value
    lowered: Document = {}
    for key, member in value.items():
        if key.lower() in lowered:
            raise ValueError(f"the key {key!r} is given twice")
        lowered[key.lower()] = _lowered(member, depth + 1)
    return lowered


def write_text(path: Path, text: str) -> None:
    """Replace a file all at once, so that an interrupted write keeps the old one."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".fracas-") as folder:
            draft = Path(folder, path.name)
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
    except ValueError as error:
        raise BadInput(f"{str(path)!r}: cannot be written: {error}") from None
