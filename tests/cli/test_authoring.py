import json
import tomllib

import jsonschema
import pytest
from typer.testing import CliRunner

from fracas.cli.app import app
from fracas.core.errors import BadInput
from fracas.formats import content
from fracas.formats.proofreading import proofread
from fracas.formats.resolving import ScenarioFile
from fracas.formats.schema import json_schema
from fracas.formats.starter import start_file


@pytest.mark.parametrize("id", content.shipped("scenario"))
def test_a_new_file_is_the_same_scenario_and_fits_the_schema_that_it_names(id, tmp_path):
    start_file(path := tmp_path / f"{id}.toml", id)
    text = path.read_text("utf-8")
    named = tmp_path / text.split("\n")[0].removeprefix("#:schema ")
    jsonschema.Draft202012Validator(json.loads(named.read_text())).validate(tomllib.loads(text))
    assert proofread(str(path)) == []
    assert ScenarioFile(path).resolve() == ScenarioFile(id).resolve()
    assert "# The rule set.\nrules" in text


@pytest.mark.parametrize("wrong", [{"wavs": {}}, {"waves": {"last": 10**6}}, {"map": 3}])
def test_the_schema_refuses_what_the_reader_does(wrong):
    assert not jsonschema.Draft202012Validator(json_schema()).is_valid(wrong)


def test_a_new_file_in_another_folder_still_finds_its_map(tmp_path):
    (tmp_path / "yard.toml").write_bytes((content.SHIPPED / "maps/warren.toml").read_bytes())
    duel = (content.SHIPPED / "scenarios/duel.toml").read_text("utf-8")
    (tmp_path / "old.toml").write_text(duel.replace('"outpost"', '"yard.toml"'))
    (tmp_path / "more").mkdir()
    start_file(tmp_path / "more/new.toml", str(tmp_path / "old.toml"))
    assert ScenarioFile(tmp_path / "more/new.toml").resolve().map.name == "The Warren"


def test_new_never_overwrites(tmp_path):
    (tmp_path / "mine.toml").write_text("precious")
    with pytest.raises(BadInput, match="exists already"):
        start_file(tmp_path / "mine.toml", "duel")
    assert (tmp_path / "mine.toml").read_text() == "precious"


def run(line):
    return CliRunner().invoke(app, line, catch_exceptions=False)


def test_from_new_through_check_to_a_sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new mine.toml --from horde").exit_code == 0
    assert "no faults" in run("check mine.toml").stdout
    assert run("sheet mine.toml -o a.html --set loot.needed=5").exit_code == 0
    assert "token on 5 or more" in (tmp_path / "a.html").read_text("utf-8")

    (tmp_path / "mine.toml").write_text('rules = "grid"\n\ntitel = "x"\n')
    done = run("check mine.toml --json")
    report = json.loads(done.stdout)
    assert (done.exit_code, report["ok"]) == (2, False)
    assert (3, "title") in [(fault["line"], fault["suggestion"]) for fault in report["faults"]]
    assert "mine.toml, line 3: titel" in done.stderr
