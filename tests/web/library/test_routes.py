import base64

import pytest
from support.owned import ARMY_TEXT, BBCODE, as_text, collect, hcmap, special, unit

from fracas.formats import content, library
from fracas.match.match import Match
from fracas.web.library import editing

MARKUP = "<img src=x onerror=alert(1)>'\""


def upload(client, data, **more):
    body = {"name": "a.txt", "data": base64.b64encode(data).decode()} | more
    return client.post("/api/library/import", json=body)


def start(client, lobby, scenario, **settings):
    reply = client.post("/api/games", json={"scenario": scenario, "settings": settings})
    assert reply.status_code == 200, reply.text
    return Match(lobby.store, reply.json()["id"])


def test_an_upload_may_be_large_and_in_any_encoding(client):
    units = as_text([unit(f"zz{n}", "Señor Tin") for n in range(120)]).encode("utf-16")
    assert len(units) > 64_000
    assert "120 added" in upload(client, units).json()["report"]
    pages = [client.get(f"/api/library?text=señor&skip={skip}").json() for skip in (0, 100)]
    assert [(page["total"], page["rows"].count("<li>")) for page in pages] == [(120, 50), (120, 20)]
    assert "line 1, column 3: the file is cut off" in upload(client, b"[{").json()["error"]


@pytest.mark.parametrize("kind", library.KINDS)
def test_everything_shipped_is_listed_and_shown(client, kind):
    rows = client.get(f"/api/library?kind={kind}").json()["rows"]
    for id in content.shipped(kind):
        assert f"#{kind}/{id}" in rows
        assert "<svg" in client.get(f"/api/library/{kind}/{id}").json()["detail"]


def test_no_id_can_name_a_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.json").write_text(as_text(unit()))
    assert client.get("/api/library/figure/mine.json").status_code == 404
    assert client.get("/library/edit?id=mine.json").status_code == 404
    game = {"scenario": "horde", "settings": {"substitutes.drone": "mine.json"}}
    assert client.post("/api/games", json=game).json()["error"].startswith("unknown figure")


def test_imported_text_stays_text(client):
    hostile = unit(
        name=MARKUP, keywords=[MARKUP], special_powers=[special("trait", MARKUP, MARKUP)]
    )
    army = ARMY_TEXT.replace("Punt", MARKUP).replace("Marsh", MARKUP).replace("Hero", "<img>")
    report = collect(hostile, hcmap(name=MARKUP, special=[MARKUP]), army)
    urls = [f"/api/library/{entry['kind']}/{entry['ids'][0]}" for entry in report]
    urls += [f"/api/library?kind={kind}" for kind in library.KINDS]
    urls += [f"/library/edit?id={report[0]['ids'][0]}", "/new/duel", "/new/hunt"]
    urls += ["/api/pick/duel/figures", "/api/pick/horde/substitutes/drone"]
    for url in urls:
        text = client.get(url).text.replace('<img src="/static', "")
        assert "&lt;img" in text, url
        assert "<img" not in text, url


def test_saving_an_untouched_form_changes_nothing():
    (id,) = collect(BBCODE)[0]["ids"]
    before = content.find("figure", id, None)[0]
    assert editing.save(editing.form_for(id)) == id
    after = content.find("figure", id, None)[0]
    for click in before["dial"] + after["dial"]:
        click["powers"].sort()
    assert after == before


def test_a_new_figure_never_overwrites_another(client):
    forms = [{"name": "Imp", "points": "9", "dial": f"{speed} 9 16 1"} for speed in (5, 6, 6)]
    ids = [client.post("/api/library/save", json=form).json()["id"] for form in forms]
    assert ids == ["imp_9", "imp_9_2", "imp_9_2"]
    reply = client.post("/api/library/save", json=forms[0] | {"dial": "5 9 99 1"})
    assert reply.json()["error"].startswith("dial.1.defense")


def test_the_set_up_screen_offers_what_was_imported_since_it_last_opened(client, lobby):
    assert "Gravel Yard" not in client.get("/new/horde").text
    collect(hcmap(special=["Fog: Nobody sees far."]), ARMY_TEXT)
    assert "Gravel Yard" in client.get("/new/horde").text
    match = start(client, lobby, "horde", map="gravel_yard_10x4")
    assert "Nobody sees far." in client.get(f"/games/{match.id}").text
    match = start(client, lobby, "hunt", red_army="marsh_patrol_400")
    assert match.setup.document["armies"]["red"]["name"] == "Marsh Patrol"


def test_a_printed_dial_that_breaks_a_default_force_leaves_the_screens_open(client):
    form = {"id": "marcus", "name": "Marcus", "points": "390", "dial": "8 10 17 3"}
    client.post("/api/library/save", json=form)
    assert [client.get(url).status_code for url in ("/", "/new/duel")] == [200, 200]
    assert "over the 400" in client.post("/api/games", json={"scenario": "duel"}).json()["error"]


def test_a_damaged_library_says_so_and_leaves_the_home_page_open(client, data_folder):
    (data_folder / "library.sqlite").write_text("junk" * 100)
    assert "cannot be used" in client.get("/api/library").json()["error"]
    assert client.get("/").status_code == 200


def test_a_dial_that_is_copied_onto_a_stand_in_keeps_its_traits(client):
    typed = editing.Form(name="Tin", points="50", dial="8 10 17 toughness 2", traits="Toughness")
    form = editing.form_for("dom", copy=editing.save(typed))
    assert editing.figure_from(form).traits == ["toughness"]
