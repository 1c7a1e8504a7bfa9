"""The pages of the manual, and the examples in them."""

import re

from markdown_it import MarkdownIt

from support.programs import PROJECT

PAGES = [*sorted(PROJECT.glob("*.md")), *sorted(PROJECT.glob("docs/*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def examples(page):
    """Its TOML files. A block that opens with `# NAME, continued` belongs to the one before."""
    found = []
    for block in re.findall(r"^```toml\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        if re.match(r"# \S+, continued", block):
            found[-1] += "\n" + block
        else:
            found.append(block)
    return found


def tutorial(folder, rules):
    path = folder / "hill.toml"
    grid, table = examples(PROJECT / "docs/tutorial.md")
    path.write_text({"grid": grid, "table": table}[rules], "utf-8")
    return path
