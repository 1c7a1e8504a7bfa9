import pytest
from playwright.sync_api import expect
from support.browsing import Player
from support.owned import ARMY_TEXT, BBCODE, as_text, collect, hcmap, saved, special, unit

pytestmark = pytest.mark.slow

TRANSFER = """([text, how]) => {
    const data = new DataTransfer();
    if (how === "drop") data.items.add(new File([text], "dropped.json"));
    else data.setData("text/plain", text);
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    document.body.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, options));
}"""


@pytest.fixture(autouse=True)
def _patience():
    expect.set_options(timeout=30_000)


def started(page, lobby):
    player = Player(page, lobby)
    player.click("text=Start the game")
    return player.game.referee.battle.setup.document


def test_drop_paste_choose_search_and_look(open_page, site, tmp_path):
    page = open_page()
    page.goto(site)
    page.click("a:text('Library')")
    expect(page.locator("#results")).to_contain_text("Marcus Fenix")
    page.evaluate(TRANSFER, [as_text(hcmap("....", "....")), "drop"])
    expect(page.locator("#reports")).to_contain_text("given one at each end")
    expect(page.locator("#detail .picture svg")).to_be_visible()
    page.evaluate(TRANSFER, [BBCODE, "paste"])
    expect(page.locator("#detail")).to_contain_text("place Señor Moth beside any light object")
    page.set_input_files("#files", [saved(tmp_path, "[{"), saved(tmp_path, ARMY_TEXT, "list.txt")])
    expect(page.locator("#reports .warning")).to_contain_text("cut off")
    expect(page.locator("#detail")).to_contain_text("(100 in its list)")

    page.click("label:text('Figures')")
    page.fill("[name=keyword]", "monster")
    page.fill("[name=least]", "60")
    page.select_option("[name=power]", "probability_control")
    page.fill("[name=text]", "mo")
    expect(page.locator("#results strong")).to_have_text(["Señor Moth"])
    page.click("#results a")
    page.click("text=Remove")
    expect(page.locator("#total")).to_have_text("0 found")


def test_a_stand_in_is_replaced_by_keyboard_and_restored(open_page, site, lobby):
    page = open_page()
    page.goto(f"{site}/new/horde")
    page.click("label:has-text('Marcus Fenix') .stand-in")
    expect(page.locator("#fault")).to_contain_text("Type the first click")
    page.keyboard.type("11 gray 12 18 brown 4\n10 = 11 17 = 3 out")
    expect(page.locator("#card td.power-black")).to_have_text("3")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#detail")).to_contain_text("Restore the stand-in")

    page.goto(f"{site}/new/horde")
    marcus = started(page, lobby)["figures"]["marcus"]
    assert [click["speed"] for click in marcus["dial"]] == [11, 10]
    assert (marcus["stand_in"], marcus["throws"], marcus["team"]) == (False, ["frag"], "cog")

    page.goto(f"{site}/library#figure/marcus")
    page.click("text=Restore the stand-in")
    expect(page.locator("#detail")).to_contain_text("Replace with the printed dial")


def test_an_import_takes_a_stand_ins_place_and_edits_are_kept(open_page, site, tmp_path):
    page, export = open_page(), saved(tmp_path, [unit()])
    page.goto(f"{site}/library")
    page.set_input_files("#files", export)
    page.click("a:text('Edit')")
    page.fill("[name=name]", "My Sentry")
    page.click("button:has-text('Save')")
    page.select_option("[data-copy]", "drone")
    page.click("button:has-text('Save')")
    expect(page.locator("#detail")).to_contain_text("Restore the stand-in")
    expect(page.locator("#results strong:text('My Sentry')")).to_have_count(2)
    page.set_input_files("#files", export)
    page.click("text=Overwrite my edits")
    expect(page.locator("#results strong:text('My Sentry')")).to_have_count(1)


def test_substitutes_on_a_phone(open_page, site, lobby):
    rust = special("trait", "Rust", "It squeaks.")
    collect([unit(special_powers=[rust]), unit("zz002", "Tin Titan", point_values=[200])])
    page = open_page(phone=True)
    page.goto(f"{site}/new/horde")
    picker = page.locator("[data-substitute=drone]")
    picker.locator("summary").tap()
    picker.locator("input").fill("tin")
    expect(picker.locator("button:has-text('Tin Titan')")).to_contain_text("200 points, over 34")
    picker.locator("button:has-text('Tin Sentry')").tap()
    expect(picker.locator("summary")).to_contain_text("Tin Sentry")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    drone = started(page, lobby)["figures"]["drone"]
    assert (drone["name"], drone["throws"]) == ("Tin Sentry", ["frag"])


def test_a_force_is_built_with_feats_within_the_points(open_page, site, lobby):
    collect(unit())
    page = open_page()
    page.goto(f"{site}/new/duel")
    red = page.locator("[data-setting=red_force]")
    for left in (4, 3, 2, 1, 0):
        red.locator("[data-drop='']").first.click()
        expect(red.locator("[data-member]")).to_have_count(left)
    red.locator("summary").click()
    red.locator(".finder input").fill("sentry")
    for count in (1, 2):
        red.locator(".finder input").press("Enter")
        expect(red.locator("[data-member]")).to_have_count(count)
    second = red.locator("[data-member='1'] select")
    expect(second.locator("[value=pounce]")).to_be_disabled()
    second.select_option("fortitude")
    expect(red.locator("output")).to_contain_text("85 of 400 points")
    second.select_option("armor_piercing")
    expect(red.locator("output")).to_contain_text("Feats: 35 of 40")
    second.select_option("protected")
    expect(page.locator("#fault")).to_contain_text("43 points, over the 40")
    red.locator("[data-drop=fortitude]").click()
    side = started(page, lobby)["sides"]["red"]
    assert side["force"] == ["zz001_tin_sentry_30"] * 2
    assert side["feats"] == [f"{side['force'][0]}#2:{f}" for f in ("armor_piercing", "protected")]
