import re
import tomllib

import jsonschema
import pytest
from support.manual import PAGES, examples, tokens
from support.programs import PROJECT

from fracas.formats import schema
from fracas.formats.checking import checked
from fracas.formats.proofreading import proofread
from fracas.formats.reference import reference
from fracas.formats.resolving import MODELS
from fracas.grid.powers import POWERS

EXAMPLES = [
    pytest.param(text, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, text in enumerate(examples(page), 1)
]


@pytest.mark.parametrize("text", EXAMPLES)
def test_every_example_loads(text, tmp_path):
    document = tomllib.loads(text)
    if "rules" in document:
        (tmp_path / "example.toml").write_text(text, "utf-8")
        assert proofread(str(tmp_path / "example.toml")) == []
        jsonschema.validate(document, schema.json_schema())
    else:
        # Content, or some blocks of a scenario: whichever has those keys.
        models = [*MODELS.values(), schema.written()]
        model = next(one for one in models if document.keys() <= one.model_fields.keys())
        if model is schema.written():
            document = {"rules": "grid", "sides": {"red": {}}} | document
        checked(model, document, "example")


def anchors(page):
    parsed = tokens(page)
    titles = [parsed[n + 1].content for n, one in enumerate(parsed) if one.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_relative_link_resolves(page):
    inline = [child for token in tokens(page) for child in token.children or []]
    links = [link for one in inline if (link := one.attrGet("href") or one.attrGet("src"))]
    broken = []
    for link in (link for link in links if ":" not in link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_block_reference_is_up_to_date():
    page = (PROJECT / "docs/scenarios.md").read_text("utf-8")
    advice = "Replace the end of docs/scenarios.md with: python -m fracas.formats.reference"
    assert page.endswith(reference()), advice


def test_every_power_is_listed_with_its_help():
    page = (PROJECT / "docs/grid-rules.md").read_text("utf-8")
    rows = [
        f"| `{name}` | {', '.join(filter(None, [power.slot, power.colour]))} | {power.help}"
        for name, power in POWERS.items()
    ]
    assert [row for row in rows if row not in page] == []
