"""From a scenario file and the user's settings to a resolved scenario."""

import os
from collections.abc import Mapping
from copy import deepcopy
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.formats import blocks, content, grid, substitutes, table
from fracas.formats.checking import Model, checked, snake
from fracas.formats.files import parse_toml
from fracas.formats.scenario import LARGEST_CAST, Scenario
from fracas.formats.settings import Settings, plain, set_path

MODELS: dict[str, type[Model]] = {
    "map": grid.Map,
    "figure": grid.Figure,
    "weapon": grid.Weapon,
    "table": table.Table,
    "army": table.Army,
    "creature": table.Piece,
}
BOARDS = ("map", "table")
COLLECTIONS = {"figures": "figure", "weapons": "weapon", "armies": "army", "pieces": "creature"}
"""The tables of a scenario whose members may be given by id or path, and the kind of each."""


class ScenarioFile:
    """Unless `trusted`, the name and the settings can refer to no file.

    Given `text`, that is read as if it were the file's.
    """

    def __init__(
        self, scenario: str | os.PathLike[str], trusted: bool = True, text: str | None = None
    ) -> None:
        self.here = Path() if trusted else None
        self.path = content.locate("scenario", os.fspath(scenario), self.here)
        self.source = content.label(self.path)
        self.document = content.read(self.path) if text is None else parse_toml(text, self.source)
        tables = {
            key: self.document.pop(key) for key in Settings.model_fields & self.document.keys()
        }
        self.options = checked(Settings, tables, self.source)

    def resolve(self, settings: Mapping[str, object] | None = None) -> Scenario:
        given = {str(key).lower(): plain(key, value) for key, value in (settings or {}).items()}
        named = self.options.settings
        overrides = {key: value for key, value in given.items() if key not in named}
        for key in overrides:
            if "." not in key and key not in (*Scenario.model_fields, "substitutes"):
                raise BadInput(f"{self.source}: {unknown('setting', key, named)}; or a dotted path")
        try:
            document = self._apply(self.options.choose(given), overrides, given)
        except BadInput as error:
            raise BadInput(f"{self.source}: {error}") from None
        return checked(Scenario, document, self.source)

    def _apply(self, chosen: Document, overrides: Document, given: Document) -> Document:
        document: Document = {"id": self.path.stem} | {key: {} for key in COLLECTIONS}
        document["substitutes"] = {}
        for key, value in self.document.items():
            set_path(document, key, value)
        self.options.apply(chosen, document)
        # An override that reaches into a figure, weapon or map has to wait until that is read.
        inner = [key for key in overrides if _reaches_into_content(key)]
        for key, value in overrides.items():
            if key not in inner:
                set_path(document, key, value)
        self._write_out(
            document, {str(one) for key in given for one in _each(chosen.get(key, given[key]))}
        )
        for key in inner:
            set_path(document, key, overrides[key])
        if "tracker" in document:
            raise BadInput("tracker: this is chosen as a game starts, and is no part of a scenario")
        return document | {"chosen": chosen | overrides}

    def _write_out(self, document: Document, from_user: set[str]) -> None:
        read = cache(read_content)

        def load(kind: str, reference: object) -> object:
            if not isinstance(reference, str | os.PathLike):
                return reference
            reference = os.fspath(reference)
            own = self.here is not None and reference not in from_user
            return deepcopy(read(kind, reference, self.path.parent if own else self.here))

        for board in document.keys() & BOARDS:
            document[board] = load(board, document[board])
        _name_files_in_forces(document)
        mentions = _mentions(document)
        for key, kind in COLLECTIONS.items():
            if isinstance(defined := document[key], dict):
                if len(defined) > LARGEST_CAST:
                    raise BadInput(f"{key}: has over the limit of {LARGEST_CAST:,} entries")
                own = {str(snake(name)): value for name, value in defined.items()}
                document[key] = {}
                for name, to in ({name: name for name in mentions.get(key, [])} | own).items():
                    try:
                        document[key][name] = load(kind, to)
                    except BadInput:
                        if name in own or not get_close_matches(name, own):
                            raise
                        raise BadInput(unknown(kind, name, own)) from None
        substitutes.bring_on(document, lambda reference: load("figure", reference))


def read_content(kind: str, reference: str, folder: Path | None) -> Document:
    return checked(MODELS[kind], *content.find(kind, reference, folder)).model_dump(mode="json")


def _each(value: object) -> list[object]:
    if isinstance(value, Mapping):
        return list(value.values())
    return value if isinstance(value, list) else [value]


def _name_files_in_forces(document: Document) -> None:
    """A force may list a figure's file, which then goes by the last part of its path."""
    sides, figures = document.get("sides"), document["figures"]
    for side in sides.values() if isinstance(sides, dict) and isinstance(figures, dict) else ():
        force = side.get("force") if isinstance(side, dict) else None
        for index, member in enumerate(force) if isinstance(force, list) else ():
            if isinstance(member, str) and content.is_path(member):
                name = str(snake(Path(member).name.removesuffix(".toml")))[-50:]
                while figures.setdefault(name, member) != member:
                    name += "_b"
                side["force"][index] = name


def _reaches_into_content(path: str) -> bool:
    parts = path.split(".")
    return len(parts) > (1 if parts[0] in BOARDS else 2 if parts[0] in COLLECTIONS else len(parts))


class _Cast(Model):
    """The parts of a scenario that name figures and weapons."""

    sides: dict[str, blocks.Side]
    waves: blocks.Waves | None = None
    shop: blocks.Shop | None = None
    spawns: blocks.Spawns | None = None
    reinforcements: list[blocks.Reinforcement] = []


def _mentions(document: Document) -> dict[str, list[str]]:
    cast = checked(_Cast, {key: document[key] for key in _Cast.model_fields if key in document}, "")
    figures = [name for side in cast.sides.values() for name in side.force]
    weapons = [name for side in cast.sides.values() for name in side.equipment]
    figures += [name for group in cast.reinforcements for name in group.force]
    if cast.waves:
        figures += [name for name in cast.waves.totals()[-1] if name != blocks.GRENADES]
    if cast.shop:
        weapons += [ware.weapon for ware in cast.shop.wares.values() if ware.weapon]
    if cast.spawns:
        figures.append(cast.spawns.piece)
    if snake(document.get("rules")) == "table":
        return {"pieces": figures}
    return {"figures": figures, "weapons": weapons}
