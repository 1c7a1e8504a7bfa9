"""The scenarios on offer, and their settings as the set-up screen shows them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import cast

from markupsafe import Markup

from fracas.api.bots import bot
from fracas.api.starting import start
from fracas.core.documents import Document
from fracas.core.errors import BadInput, unknown
from fracas.core.setup import Setup
from fracas.draw import painter_for
from fracas.draw.painter import Marks
from fracas.formats import content
from fracas.formats.assembly import assemble
from fracas.formats.resolving import ScenarioFile, read_content
from fracas.formats.settings import Setting
from fracas.web import armies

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
        return "several" if self.setting.choices else "counts"


class Entry:
    def __init__(self, key: str, file: ScenarioFile) -> None:
        self.key = key
        self.file = file
        self.fields = {
            name: Field(name, setting, _choices(setting))
            for name, setting in file.options.settings.items()
        }

    @cached_property
    def standard(self) -> Setup:
        """With every setting at its default."""
        return self.setup({})

    @cached_property
    def picture(self) -> Markup:
        """The board as a game might open."""
        game, chooser = start(self.standard, seed=1, record=False), bot("random", seed=1)
        while game.question and game.round == 0:
            game.answer(chooser.choose(game))
        return painter_for(game.referee.battle).picture(Marks())

    def setup(self, given: Mapping[str, object]) -> Setup:
        """A request can pick only what the screen offers, so it can never name a file."""
        changed = {}
        for name, value in given.items():
            if name not in self.fields:
                raise BadInput(unknown("setting", name, self.fields))
            field = self.fields[name]
            if field.control == "army" and isinstance(value, dict):
                value = armies.priced(value).model_dump(mode="json")
            elif field.control not in ("switch", "number"):
                many = isinstance(value, list) and isinstance(field.setting.default, list)
                for member in cast(list[object], value) if many else [value]:
                    if not isinstance(member, str) or member not in field.choices:
                        raise BadInput(unknown(field.setting.title or name, member, field.choices))
            # A file that is the default is found beside the scenario, unless it counts as given.
            if not (field.setting.content and value == field.setting.default):
                changed[name] = value
        return assemble(self.file.resolve(changed))


class Catalogue:
    """The shipped scenarios, after any file that the command line names."""

    def __init__(self, scenario: str | None = None) -> None:
        names = sorted(content.shipped("scenario"), key=lambda name: (*LEADING, name).index(name))
        self.entries = {name: Entry(name, ScenarioFile(name, trusted=False)) for name in names}
        self.named: Entry | None = None
        if scenario is not None:
            file = ScenarioFile(scenario)
            if file.path.is_relative_to(content.SHIPPED):
                self.named = self.entries[file.path.stem]
            else:
                self.named = Entry("own-file", file)
                self.entries = {self.named.key: self.named} | self.entries
            self.named.setup({})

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
    for name in content.shipped(setting.content) if setting.content else ():
        sheet = _shipped(str(setting.content), name)
        title = sheet.get("name") or sheet.get("title") or name
        found[name] = Choice(title, sheet.get("points"), sheet.get("stand_in", False))
    return found


@cache
def _shipped(kind: str, name: str) -> Document:
    return read_content(kind, name, None)
