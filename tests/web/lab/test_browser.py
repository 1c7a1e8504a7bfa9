"""Reports and the Lab page, in a real browser."""

import pytest
from playwright.sync_api import expect
from support.lab import BRAWL, HOSTILE, brawl, hostile
from support.programs import read_events
from support.web import serving

import fracas

pytestmark = pytest.mark.slow
FITS = "document.documentElement.scrollWidth <= innerWidth"


def opened(open_page, results, folder, **options):
    """A report with no network, which must ask for no other file and log no error."""
    fracas.write_report(results, folder / "report.html")
    page, asked = open_page(offline=True, **options), []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: message.type == "error" and asked.append(message.text))
    page.goto((folder / "report.html").as_uri())
    page.wait_for_selector("#leads .chart svg")
    assert asked == [page.url]
    return page


@pytest.mark.parametrize(
    ("scenario", "settings", "phone", "headings"),
    [
        ("horde", {"length": "three"}, False, ["Survival by wave", "What was bought"]),
        ("hunt", {"points": 250}, True, ["Body count by round"]),
    ],
)
def test_a_report_stands_alone_and_replays_its_games(
    open_page, tmp_path, scenario, settings, phone, headings
):
    options = {"settings": settings, "statistics": True, "events": tmp_path / "events"}
    results = fracas.simulate(scenario, 3, 1, workers=1, **options)
    page = opened(open_page, results, tmp_path, phone=phone)
    words = page.inner_text("main")
    for expected in [*headings, "scripted bot", *map(str, results.win_rates.values())]:
        assert expected in words
    assert (
        page.locator(".chart .main-svg .cartesianlayer").count() == page.locator(".chart").count()
    )
    assert page.locator("#moves .heat path").count() and page.locator("#deaths .heat path").count()
    assert page.evaluate(FITS)

    button = page.locator("[data-replay]").last
    game, standing = int(button.get_attribute("data-replay")), {}
    for event in read_events(tmp_path / "events"):
        if event["game"] == game and event["type"] in ("entered", "moved", "removed"):
            standing[event["piece"]] = event.get("at") or event.get("to")
    button.click()
    page.click("[data-step='1']")
    assert page.inner_text("#replay output") == "Round 1"
    page.press("#replay input", "End")
    assert " wins" in page.inner_text(".story")
    shown = page.eval_on_selector_all(
        ".stage .piece:visible",
        "all => all.map(g => [g.dataset.piece, g.style.translate.split(' ').map(parseFloat)])",
    )
    middle = 0.5 * (scenario == "horde")
    assert dict(shown) == {
        id: pytest.approx([40 * (value + middle) for value in at], abs=0.1)
        for id, at in standing.items()
        if at
    }


def test_text_in_a_scenario_stays_text(open_page, tmp_path):
    page = opened(open_page, fracas.simulate(hostile(tmp_path), 9, 1, statistics=True), tmp_path)
    page.locator("[data-replay]").first.click()
    for place in (".eyebrow", "#pieces", "#scores .legend", ".story"):
        assert HOSTILE in page.text_content(place)
    assert page.locator("img, a").count() == 0


def test_the_lab_page_compares_tunes_and_cancels(open_page, lobby, tmp_path):
    file = brawl(tmp_path, BRAWL.replace("default = 9", "default = 4"))
    with serving(lobby, scenario=str(file)) as site:
        page = open_page()
        page.goto(site)
        page.click("nav >> text=Lab")
        page.fill("[name=seed]", "1")
        page.fill("[name=games]", "100000")
        page.click("button:text('Run')")
        page.wait_for_selector(".run progress[value]:not([value='0'])")
        page.click("text=Cancel")
        page.wait_for_selector(".run[data-state=cancelled] >> text=Open the report")

        page.fill("[name=games]", "100")
        page.click(".modes >> text=Compare")
        page.click("button:text('Run')")
        page.wait_for_selector("#fault >> text=Tick a setting to vary")
        page.check("[data-vary]")
        page.fill("input[data-for=compare]", "4, 14")
        page.click("button:text('Run')")
        page.wait_for_selector(".run >> text=Red wins more often with aim=14.")
        with page.expect_popup() as popup:
            page.locator("text=Open the report").first.click()
        popup.value.wait_for_selector(".chart .errorbar", state="attached")

        page.click(".modes >> text=Tune")
        page.fill("[aria-label='Least aim']", "8")
        page.fill("[aria-label='Most aim']", "10")
        page.click("button:text('Run')")
        page.wait_for_selector(".run >> text=The target is reached.")
        page.reload()
        with page.expect_download() as download:
            page.click("text=Download the scenario >> visible=true")
        assert download.value.path().read_text(encoding="utf-8") == BRAWL
        page.set_viewport_size({"width": 390, "height": 844})
        assert page.evaluate(FITS)


def test_the_lab_page_can_use_search(open_page, lobby, tmp_path):
    with serving(lobby, scenario=str(brawl(tmp_path))) as site:
        page = open_page()
        page.goto(f"{site}/lab")
        page.fill("[name=games]", "2")
        page.select_option("[data-bot=red]", "search:5")
        page.click("button:text('Run')")
        with page.expect_popup() as popup:
            page.locator("text=Open the report").click(timeout=90_000)
        expect(popup.value.locator("main")).to_contain_text("search:5 bot")


def test_the_lab_page_shows_a_default_that_follows_another_setting(open_page, site):
    page = open_page()
    page.goto(f"{site}/lab?scenario=horde")
    for figure in ("dom", "cole"):
        page.uncheck(f"[data-setting=squad] [value={figure}]")
    expect(page.locator("[data-setting=length] select")).to_have_value("four")
    expect(page.locator("#fault")).to_be_hidden()


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ({"scenario": "mine.toml"}, "unknown scenario"),
        ({"bots": {"delta": "support.guests:Dabbler"}}, "unknown bot"),
        ({"bots": {"delta": "search:Mine"}}, "a whole number from 1"),
        ({"settings": {"map": "./mine.toml"}}, "unknown Map"),
        ({"settings": {"figures.drone": "./mine.toml"}}, "unknown setting"),
        ({"do": "compare", "vary": {"map": ["outpost", "./mine.toml"]}}, "unknown Map"),
        ({"do": "tune", "vary": {"map": ["./a.toml", "./b.toml"]}}, "unknown Map"),
        ({"do": "tune", "vary": {"first_wave": [1, 1_000_000]}}, "from 1 to 7"),
        ({"do": "compare", "vary": {"a": [1] * 30, "b": [1] * 30}}, "limit of 32"),
        ({"games": 10**6}, "100000"),
        ({"events": "mine.jsonl"}, "not permitted"),
    ],
)
def test_a_request_names_no_file_no_code_and_nothing_huge(client, order, fault):
    reply = client.post("/api/lab", json={"scenario": "horde"} | order)
    assert (reply.status_code, client.get("/api/lab").json()) == (400, [])
    assert fault in reply.json()["error"]
