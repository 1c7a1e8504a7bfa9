import copy
import random

import pytest
from support.owned import (
    ARMY_TEXT,
    BBCODE,
    as_text,
    findings,
    forge_list,
    hcmap,
    saved,
    special,
    unit,
)

from fracas.core.errors import BadInput
from fracas.formats.importers import reading

RECORDS = [
    [unit(name="Señor Tin", special_powers=[special("trait", "Rust", "Stealth.")])],
    hcmap(name="Café", walls=[{"x0": 1, "y0": 0, "x1": 1, "y1": 2}], special=["Dark."]),
    forge_list(),
]
JUNK = [None, "", "x" * 500, "\ud800", -1, 10**12, 1.5, True, [], [[]], [None], {}, {"a": 1}]


@pytest.mark.parametrize("value", [*RECORDS, BBCODE, ARMY_TEXT])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it_reads_the_same(tmp_path, value, encoding):
    path = saved(tmp_path, "\r\n" + as_text(value).replace("\n", "\r\n"), "a.dat", encoding)
    assert reading.read_file(path).findings == findings(value)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "file: is empty"),
        ("Dear diary", "file: not HCUnits JSON"),
        ('{"colour": "red"}', "file: not HCUnits JSON"),
        ('[\n{"unit_id": "zz', "file, line 2, column 13: the file is cut off"),
        ('[{"unit_id": 1,,}]', "file, line 1, column 16: not valid JSON"),
        ("[" * 21 + "[]" + "]" * 21, "nested more than 20 deep"),
        ("[" * 100_000, "nested more than 20 deep"),
        ("[dial]" * 20_001, "limit of 20,000 entries"),
    ],
    ids=range(8),
)
def test_a_wrong_file_is_refused(text, error):
    with pytest.raises(BadInput, match=error):
        reading.read_text(text, "file")


@pytest.mark.parametrize(("saved_as", "name"), [("疥沉蓖犯", "疥沉蓖犯"), ("Sen\u0303or", "Señor")])
def test_names_in_utf_8_survive(tmp_path, saved_as, name):
    path = saved(tmp_path, [unit(name=saved_as), unit("zz002")])
    assert reading.read_file(path).findings[0].name == name


def test_a_code_fence_changes_nothing():
    assert findings(f"```json\n{as_text(hcmap())}\n```") == findings(hcmap())


def test_a_huge_file_is_refused(tmp_path):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.truncate(reading.LARGEST_IMPORT + 1)
    with pytest.raises(BadInput, match="larger than the limit"):
        reading.read_file(path)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def outcome_is_clear(text):
    try:
        found = reading.read_text(text, "file").findings
    except BadInput as error:
        return str(error).startswith("file")
    return all(one.documents or one.error.startswith("file") for one in found)


@pytest.mark.parametrize("record", RECORDS)
def test_junk_in_any_field_gives_a_result_or_an_error(record):
    rng = random.Random(1)
    for _ in range(400):
        damaged = copy.deepcopy(record)
        holder, key = rng.choice(list(places(damaged)))
        holder[key] = rng.choice(JUNK)
        assert outcome_is_clear(as_text(damaged))


@pytest.mark.parametrize("text", [BBCODE, ARMY_TEXT])
def test_text_with_any_part_missing_gives_a_result_or_an_error(text):
    rng = random.Random(1)
    for _ in range(400):
        start = rng.randrange(len(text))
        assert outcome_is_clear(text[:start] + text[start + rng.choice([1, 5, 80, 999]) :])
