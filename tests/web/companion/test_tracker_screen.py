"""The Tracker on a phone."""

import pytest
from playwright.sync_api import expect
from support.companion import Phone, Tracker, tracked
from support.web import lobby_in, serving

pytestmark = pytest.mark.slow

DONE = "#dock .row .primary"


def test_from_the_home_page_a_knock_out_takes_3_taps_and_a_change_of_wave_at_most_4(
    open_page, site
):
    phone = Phone(page := open_page(phone=True))
    page.goto(site)
    page.locator("[data-scenario=horde] >> text=Tracker").tap()
    page.fill("[name=Kantus]", "0")
    page.keyboard.press("Tab")
    page.locator("[data-by=mauler]").tap()
    expect(page.locator("label:has([name=Mauler])")).to_contain_text("Needs 2")
    page.fill("[name=Mauler]", "2")
    page.keyboard.press("Tab")
    phone.tap("text=Start the game", DONE, DONE, DONE, DONE)

    for knocked_out, (drone, face) in enumerate([("drone-1", 3), ("drone-2", 6)], 1):
        phone.taps = 0
        phone.tap(f"[data-hurt={drone}]", "#dock >> text=Knocked out", f"[data-face='{face}']")
        expect(page.locator(f"[data-tile={drone}]")).to_have_count(0)
        expect(page.locator("#camps")).to_contain_text(f"{knocked_out} Cog Gear")
        assert phone.taps <= 3

    phone.taps, told = 0, ""
    while "choose who acts" not in page.inner_text("#dock") and phone.taps < 9:
        told += page.inner_text("#dock")
        assert phone.small_targets() == []
        phone.tap(DONE)
    assert phone.taps <= 4
    assert all(step in told for step in ("heals 1", "2 free moves", "3 × Locust Drone", "Shotgun"))  # noqa: RUF001
    expect(page.locator("#clock")).to_contain_text("Wave 2 of 7")
    assert phone.barriers() == []

    page.goto(f"{site}/new/horde?companion=tracker")
    expect(page.locator("[name=Mauler]")).to_have_value("2")


def test_two_phones_share_a_game_through_a_reload_a_lock_and_a_restart(
    open_page, lobby, client, tmp_path
):
    match = tracked(lobby)
    page = Tracker(client, match.id).until("Delta Squad: choose").say("end_turn")
    page.until("Delta Squad: choose")
    first = Phone(open_page(phone=True))
    second = Phone(open_page(phone=True, link=None, color_scheme="dark"))
    with serving(lobby) as site:
        first.visit(site, match).tap("text=Menu")
        first.page.locator("text=Second phone").tap()
        expect(first.page.locator(".code svg").first).to_be_visible()
        second.page.goto(first.page.locator("input").first.input_value())
        first.visit(site, match)
        second.wait().tap("[data-tile=anya] .who", "text=Ranged attack", "[data-tile=drone-1] .who")
        expect(first.page.locator(".odds")).to_contain_text("6+")
        second.tap("[data-fact*=hindering]", "[data-face='6']")
        second.page.reload()
        expect(second.page.locator(".odds")).to_contain_text("7+")
        expect(second.page.locator(".thrown")).to_contain_text("6")
        assert second.barriers() == []
        first.page.context.set_offline(True)
    with serving(lobby_in(tmp_path, seed=2), int(site.rpartition(":")[2])):
        second.page.wait_for_timeout(2000)
        second.wait().tap("[data-face='1']")
        expect(second.page.locator("#dock")).to_contain_text("Locust Drone 1 takes 2 damage")
        first.page.context.set_offline(False)
        first.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(first.page.locator("[data-tile=drone-1] .health")).to_contain_text("3/4")
        first.wait().tap("text=Undo")
        expect(second.page.locator("[data-tile=drone-1] .health")).to_contain_text("1/4")


def test_a_double_tap_is_one_step_and_distances_are_in_the_player_s_unit(open_page, site, lobby):
    phone = Phone(page := open_page(phone=True)).visit(site, tracked(lobby, "hunt"))
    phone.tap("text=Menu")
    page.select_option("[data-preference=unit]", "cm")
    page.keyboard.press("Escape")
    # 24 BDD of 2 inches each.
    expect(page.locator("h1")).to_contain_text("Clear a table 121.9 cm from west to east")
    page.locator(DONE).dblclick(delay=100)
    phone.wait()
    expect(page.locator("h1")).to_contain_text("Creatures will come from")
    phone.tap("text=Steps")
    expect(page.locator("#sheet")).to_contain_text("Clear a table 121.9 cm")


def test_a_card_explains_its_powers_and_takes_corrections(open_page, site, lobby, client):
    match = tracked(lobby)
    Tracker(client, match.id).until("choose who acts")
    phone = Phone(page := open_page(phone=True)).visit(site, match)
    phone.tap("[data-tile=marcus] .who", "#sheet .tags >> text=Leadership")
    expect(page.locator("#sheet #tip")).to_contain_text("one more action")
    phone.tap("[aria-label='Action tokens: one more']")
    expect(page.locator("[data-tile=marcus] [role=img]")).to_have_accessible_name("1 action token")
    phone.tap("#sheet form button", "text=Menu", "[data-sheet=log]")
    expect(page.locator("#log")).to_contain_text("Marcus Fenix: Action tokens: 0 → 1.")
