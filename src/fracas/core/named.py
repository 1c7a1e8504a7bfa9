"""Things that files name and players read about."""

from typing import Final


class Named:
    """`name` is for files and programs; `title` and `help` are for people."""

    def __init__(self, name: str, title: str = "", help: str = "") -> None:
        self.name: Final = name
        self.title: Final = title or name.replace("_", " ").title()
        self.help = help
