import re

import pytest
from support.manual import tutorial

from fracas.formats import content
from fracas.formats.resolving import ScenarioFile
from fracas.web.sheet.page import page

HOSTILE = "</style><script>alert(1)</script>{{ 7 * 7 }}"


def sheet(scenario, **settings):
    return page(ScenarioFile(scenario), settings)


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html.partition("<body>")[2]).split())


@pytest.mark.parametrize("id", content.shipped("scenario"))
def test_a_sheet_stands_alone(id):
    html = sheet(id)
    assert not re.search(r"<script|<link|<img|@import|url\((?!#)|href=", html)
    assert 'aria-label="The board"' in html
    assert "<article>" in html
    assert "wins" in words(html).partition("Winning")[2]


def test_it_follows_the_settings():
    html = sheet("horde", length="three", boss="skorge", better_healing=True)
    text = words(html)
    assert "heals 2" in text
    assert "when wave 3 ends" in text
    assert "Grenades Skorge 1 2 1 2 2 1 1 1 3 2 1 1 1 1 " in text
    assert "RAAM" not in text
    assert html.count('class="stand-in"') == html.count("<article>") == 9


@pytest.mark.parametrize(("rules", "name"), [("grid", "figures.cole"), ("table", "pieces.trooper")])
def test_text_stays_text(rules, name, tmp_path):
    paths = ["title", "summary", "sides.red.title", "sides.red.goal", "objectives.sites.hill.title"]
    paths += [f"{name}.name", f"{name}.emblem", "map.name" if rules == "grid" else "table.name"]
    html = sheet(tutorial(tmp_path, rules), **dict.fromkeys(paths, HOSTILE))
    assert "<script" not in html
    assert html.count("</style>") == 1
    assert "<h1>&lt;/style&gt;&lt;script&gt;alert(1)&lt;/script&gt;{{ 7 * 7 }}</h1>" in html
