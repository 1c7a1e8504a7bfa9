"""A scenario's file with other values in it, and its comments and layout as they were."""

from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit

from fracas.core.documents import Document
from fracas.core.errors import BadInput
from fracas.formats import files
from fracas.formats.resolving import ScenarioFile
from fracas.formats.scenario import Scenario
from fracas.lab.plan import Settings


def rewritten(file: ScenarioFile, values: Settings, destination: Path | None = None) -> str:
    """The text of a file that plays, with no settings given, as this one does with `values`.

    It is read back as if from `destination`, to make sure of that.
    """
    wanted = file.resolve(values)
    text = files.read_text(file.path, files.LARGEST_TOML) + "\n"
    done: Document = {}
    for key, value in sorted(values.items(), key=lambda item: "." in item[0]):
        done[key] = value
        text = _with(file, text, key.lower(), file.resolve(done))
    place = destination or file.path
    if _reading(text, place) != _substance(wanted):
        why = "it names other files, which are looked for beside it"
        raise BadInput(f"{place}: the scenario would not play the same from here, since {why}")
    return text


def _with(file: ScenarioFile, text: str, key: str, wanted: Scenario) -> str:
    """The plainest edit that has the wanted effect."""
    for edit in (_set_default, _set_in_place, _add_change, _write_out):
        document = tomlkit.parse(text)
        with suppress(LookupError, TypeError, ValueError):
            edit(document, file, key, wanted)
            if _reading(edited := tomlkit.dumps(document), file.path) == _substance(wanted):
                return edited
    raise BadInput(f"{file.source}: {key} cannot be written into the file; put it there by hand")


def _set_default(document: Any, file: ScenarioFile, key: str, wanted: Scenario) -> None:
    (name,) = (name for name, one in file.options.settings.items() if key in (name, one.path))
    setting = _member(_member(document, "settings"), name)
    setting[_spelt(setting, "default")] = wanted.chosen[key]
    setting.pop(_spelt(setting, "defaults"), None)


def _set_in_place(document: Any, file: ScenarioFile, key: str, wanted: Scenario) -> None:
    _put(document, key.split("."), wanted.chosen[key])


def _add_change(document: Any, file: ScenarioFile, key: str, wanted: Scenario) -> None:
    """For a value that a setting's own change would overwrite."""
    change = {"when": tomlkit.inline_table(), "set": tomlkit.inline_table()}
    change["set"][key] = wanted.chosen[key]
    document.setdefault(_spelt(document, "changes"), tomlkit.aot()).append(change)


def _write_out(document: Any, file: ScenarioFile, key: str, wanted: Scenario) -> None:
    """For a value inside a figure, a weapon or an army that the file only names."""
    collection, name, *_ = key.split(".")
    whole = wanted.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
    _put(document, [collection, name], whole[collection][name])
    for setting, about in file.options.settings.items():
        if about.path == f"{collection}.{name}":
            settings = _member(document, "settings")
            del settings[_spelt(settings, setting)]


def _put(holder: Any, path: list[str], value: object) -> None:
    for part in path[:-1]:
        if isinstance(holder, MutableMapping):
            holder.setdefault(_spelt(holder, part), {})
        holder = _member(holder, part)
    holder[_spelt(holder, path[-1])] = value


def _member(holder: Any, key: str) -> Any:
    return holder[_spelt(holder, key)]


def _spelt(holder: Any, key: str) -> Any:
    """A key as the file has it. The members of a list count from 1."""
    if isinstance(holder, list):
        return int(key) - 1
    return next((one for one in holder if one.lower() == key), key)


def _reading(text: str, path: Path) -> Document | None:
    try:
        return _substance(ScenarioFile(path, text=text).resolve())
    except BadInput:
        return None


def _substance(scenario: Scenario) -> Document:
    return scenario.model_dump(mode="json", exclude={"id", "chosen"})
