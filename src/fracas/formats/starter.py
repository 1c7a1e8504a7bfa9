"""A new scenario file, made from another."""

import json
import os
import textwrap
from pathlib import Path

import tomlkit

from fracas.core.errors import BadInput
from fracas.formats import content, files
from fracas.formats.lines import lines_of
from fracas.formats.resolving import ScenarioFile
from fracas.formats.schema import json_schema

SCHEMA = "fracas.schema.json"
HEADER = f"""#:schema ./{SCHEMA}
# A Fracas scenario. The line above gives an editor completion and help for every key.
# Edit it, then give its name to `fracas check`, `fracas sim`, `fracas play` or `fracas sheet`.

"""


def start_file(path: Path, scenario: str) -> None:
    """Write the file, and the schema beside it. Neither replaces anything."""
    if path.suffix.lower() != ".toml":
        raise BadInput(f"{path}: a scenario file's name ends in .toml")
    if os.path.lexists(path):
        raise BadInput(f"{path}: exists already, and was left as it is")
    source = ScenarioFile(scenario)
    source.resolve()
    text = files.read_text(source.path, files.LARGEST_TOML).removeprefix(HEADER)
    document = tomlkit.parse(text + "\n")
    document.pop("id", None)
    _repoint(document, source.path.parent, path.parent)
    files.write_text(path, HEADER + _commented(document.as_string()))
    if not os.path.lexists(schema := path.with_name(SCHEMA)):
        files.write_text(schema, json.dumps(json_schema(), indent=1) + "\n")


def _repoint(holder: object, old: Path, new: Path) -> None:
    """Keep the files that it names within reach of its new folder."""
    if isinstance(holder, dict | list):
        for key, value in list(holder.items() if isinstance(holder, dict) else enumerate(holder)):
            if isinstance(value, str) and content.is_path(value):
                name = value.partition("#")[0]
                if os.path.isfile(old / name) and not os.path.isabs(name):
                    moved = Path(os.path.relpath((old / name).resolve(), new.resolve()))
                    holder[key] = moved.as_posix() + value.removeprefix(name)
            _repoint(value, old, new)


def _commented(text: str) -> str:
    """Each block gets its description, unless a comment stands above it."""
    rows, keys = text.split("\n"), json_schema()["properties"]
    tops = {line: place[0] for place, line in lines_of(text).items() if len(place) == 1}
    for line, key in sorted(tops.items(), reverse=True):
        if key in keys and not (line > 1 and rows[line - 2].startswith("#")):
            rows[line - 1 : line - 1] = [
                f"# {row}" for row in textwrap.wrap(keys[key]["description"], 98)
            ]
    return "\n".join(rows)
