"""The scenarios on offer, and their settings as the set-up screen shows them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from markupsafe import Markup

from fracas.api.bots import bot
from fracas.api.starting import start
from fracas.core.errors import BadInput, unknown
from fracas.core.setup import Setup
from fracas.draw import painter_for
from fracas.draw.painter import Marks
from fracas.formats import content, library, substitutes
from fracas.formats.assembly import assemble
from fracas.formats.resolving import ScenarioFile
from fracas.formats.settings import Setting
from fracas.web import armies
from fracas.web.library import shelves

LEADING = ("horde", "hunt", "duel")
"""The shipped scenarios that the home page lists first."""


@dataclass(frozen=True)
class Choice:
    title: str
    points: int | None = None
    stand_in: bool = False


@dataclass(frozen=True)
class Field:
    name: str
    setting: Setting
    choices: dict[str, Choice]

    @property
    def control(self) -> str:
        default = self.setting.default
        if isinstance(default, bool):
            return "switch"
        if isinstance(default, int):
            return "number"
        if isinstance(default, str):
            return "army" if self.setting.content == "army" else "select"
        if self.setting.choices:
            return "several"
        if self.setting.content == "figure":
            return "force"
        return "feats" if (self.setting.path or "").endswith(".feats") else "counts"

    def offers(self, member: object) -> bool:
        """A feat names no file, and a force is picked from too many figures to list."""
        if not isinstance(member, str):
            return False
        if member in self.choices or self.control == "feats":
            return True
        return self.control == "force" and shelves.is_owned("figure", member)


class Entry:
    def __init__(self, key: str, file: ScenarioFile) -> None:
        self.key = key
        self.file = file
        self.revision = library.revision()
        self.substitution = substitutes.limits_in(file.document)
        self.fields = {
            name: Field(name, setting, _choices(setting))
            for name, setting in file.options.settings.items()
        }

    @cached_property
    def standard(self) -> Setup:
        """With every setting at its default."""
        try:
            return self.setup({})
        except BadInput:
            # A printed dial can put a default force over its points. The screens must still open.
            stand_ins = {f"figures.{id}": figure for id, figure in shelves.stand_ins().items()}
            return assemble(self.file.resolve(stand_ins))

    def feats_of(self, force: Field) -> Field | None:
        path = (force.setting.path or "").removesuffix(".force") + ".feats"
        return next((one for one in self.fields.values() if one.setting.path == path), None)

    @cached_property
    def picture(self) -> Markup:
        """The board as a game might open."""
        game, chooser = start(self.standard, seed=1, record=False), bot("random", seed=1)
        while game.question and game.round == 0:
            game.answer(chooser.choose(game))
        return painter_for(game.referee.battle).picture(Marks())

    def setup(self, given: Mapping[str, object], tracker: bool = False) -> Setup:
        """A request can pick only what the screen offers, so it can never name a file."""
        changed: dict[str, object] = {}
        for name, value in given.items():
            if name in [f"substitutes.{figure}" for figure in self.substitution.figures]:
                if not (isinstance(value, str) and shelves.is_known("figure", value)):
                    raise BadInput(unknown("figure", value, []))
                changed[name] = value
                continue
            if name not in self.fields:
                raise BadInput(unknown("setting", name, self.fields))
            field = self.fields[name]
            if field.control == "army" and isinstance(value, dict):
                value = armies.priced(value).model_dump(mode="json")
            elif field.control not in ("switch", "number"):
                many = isinstance(value, list) and isinstance(field.setting.default, list)
                for member in cast(list[object], value) if many else [value]:
                    if not field.offers(member):
                        raise BadInput(unknown(field.setting.title or name, member, field.choices))
            # A file that is the default is found beside the scenario, unless it counts as given.
            if not (field.setting.content and value == field.setting.default):
                changed[name] = value
        return assemble(self.file.resolve(changed).model_copy(update={"tracker": tracker}))


class Catalogue:
    """The shipped scenarios, after any file that the command line names."""

    def __init__(self, scenario: str | None = None) -> None:
        names = sorted(content.shipped("scenario"), key=lambda name: (*LEADING, name).index(name))
        self._entries = {name: Entry(name, ScenarioFile(name, trusted=False)) for name in names}
        self.named: Entry | None = None
        if scenario is not None:
            file = ScenarioFile(scenario)
            if file.path.is_relative_to(content.SHIPPED):
                self.named = self._entries[file.path.stem]
            else:
                self.named = Entry("own-file", file)
                self._entries = {self.named.key: self.named} | self._entries
            self.named.setup({})

    @property
    def entries(self) -> dict[str, Entry]:
        """Made afresh whenever the library changes."""
        revision = library.revision()
        self._entries = {
            key: entry if entry.revision == revision else Entry(key, entry.file)
            for key, entry in self._entries.items()
        }
        return self._entries

    def __getitem__(self, key: str) -> Entry:
        if key not in self.entries:
            raise BadInput(unknown("scenario", key, self.entries))
        return self.entries[key]


def empty_board(setup: Setup) -> Markup:
    return painter_for(setup.new_battle()).picture(Marks())


def _choices(setting: Setting) -> dict[str, Choice]:
    if setting.choices:
        return {name: Choice(title or name) for name, title in setting.choices.items()}
    defaults = setting.default if isinstance(setting.default, list) else [str(setting.default)]
    found = {name: Choice(name) for name in defaults}
    kind = setting.content
    for name, sheet in content.shipped_documents(kind).items() if kind else ():
        title = sheet.get("name") or sheet.get("title") or name
        found[name] = Choice(title, sheet.get("points"), sheet.get("stand_in", False))
    if kind in library.KINDS and isinstance(setting.default, str):
        # A library that cannot be opened says so when it is used, and hides no saved game.
        with suppress(BadInput), library.opened() as shelf:
            for one in shelf.search(library.Search(kind))[0]:
                detail = f"{one.points} points" if one.points else one.source or one.id
                found[one.id] = Choice(f"{one.name} ({detail})")
    return found
