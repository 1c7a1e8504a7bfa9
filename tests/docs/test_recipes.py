"""The recipes of the page on extending, followed on a copy of the project."""

import shlex
import shutil
import sys
from itertools import dropwhile, takewhile

import pytest
from support.manual import tokens
from support.programs import PROJECT, run

PAGE = PROJECT / "docs/extending.md"
NOT_SOURCE = shutil.ignore_patterns("__pycache__", "*.egg-info", "images")


def fences(recipe):
    from_title = dropwhile(lambda token: token.content != recipe, tokens(PAGE))
    section = takewhile(lambda token: (token.type, token.tag) != ("heading_open", "h2"), from_title)
    return [token for token in section if token.type == "fence"]


def patch(path, lines):
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = path.read_text("utf-8")
    assert text.count(f"\n{old}") == 1, f"{path} needs exactly one {old!r}"
    path.write_text(text.replace(f"\n{old}", f"\n{new}"), "utf-8")


def append(path, lines):
    before = path.read_text("utf-8") + "\n\n" if path.exists() else ""
    path.write_text(before + "".join(lines), "utf-8")


def follow(recipe, folder):
    """Make its changes in a copy, and return its commands."""
    for name in ("src", "tests", "docs"):
        shutil.copytree(PROJECT / name, folder / name, ignore=NOT_SOURCE, dirs_exist_ok=True)
    shutil.copy(PROJECT / "pyproject.toml", folder)
    commands = []
    for fence in fences(recipe):
        first, *lines = fence.content.splitlines(keepends=True)
        if fence.info == "sh":
            commands.append(shlex.split(first.removeprefix(".venv/bin/")))
        else:
            {"diff": patch, "python": append}[fence.info](folder / first.split()[1], lines)
    return commands


@pytest.mark.slow
@pytest.mark.parametrize("recipe", ["A power", "A trait", "A block", "An importer"])
def test_a_recipe_ends_in_passing_tests(recipe, tmp_path):
    (command,) = follow(recipe, tmp_path)
    done = run([sys.executable, "-m", *command], cwd=tmp_path, site=tmp_path / "src")
    assert done.returncode == 0, done.stdout + done.stderr
