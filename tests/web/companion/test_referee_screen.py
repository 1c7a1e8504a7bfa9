"""The Referee on a phone, and all that it shares with the Tracker."""

import random

import pytest
from playwright.sync_api import expect
from support.companion import Phone, refereed, tap_on
from support.web import lobby_in, serving

import fracas
from fracas.match.companion_match import CompanionMatch

pytestmark = pytest.mark.slow


def reach(match, holds):
    bot, chance = fracas.bot("greedy", seed=1), random.Random(1)
    while not holds(match):
        tap_on(match, bot, chance)
    return match


def has_called_a_move(match):
    return match.is_held and any(event["type"] == "moved" for event in match.report)


def stored(lobby, match):
    return CompanionMatch(lobby.store, match.id)


def test_it_starts_from_the_home_page_and_calls_the_bot_s_figures(open_page, site):
    phone = Phone(page := open_page(phone=True))
    page.goto(site)
    page.locator("[data-scenario=horde] >> text=Referee").tap()
    phone.tap("text=Start the game", "text=Place them all for me")
    expect(page.locator(".report")).to_contain_text("Place Marcus Fenix on ")
    expect(page.locator(".report")).to_contain_text("Place Locust Drone 1 on ")
    assert phone.barriers() == []


def test_a_move_is_called_in_the_player_s_unit_and_drawn(open_page, site, lobby):
    match = reach(refereed(lobby, "hunt", "app"), has_called_a_move)
    phone = Phone(page := open_page(phone=True)).visit(site, match)
    call = page.locator(".report .deed", has_text="Move ").first
    length = float(call.inner_text().split(" by ")[1].split()[0])
    expect(page.locator("#board .trail")).not_to_have_count(0)
    phone.tap("text=Menu")
    page.select_option("[data-preference=unit]", "in")
    expect(call).to_contain_text(f" by {2 * length:g} inch")


def test_a_double_tap_is_one_step_and_the_step_can_be_reopened(open_page, site, lobby):
    match = reach(refereed(lobby), lambda match: match.is_held)
    phone = Phone(page := open_page(phone=True)).visit(site, match)
    call = page.locator(".report .deed").first.inner_text()
    page.locator("[data-tap=go_on]").dblclick(delay=60)
    phone.wait()
    now = stored(lobby, match)
    assert now.stop_before(now.last_step) == match.last_step
    phone.tap("text=Steps")
    expect(page.locator("#sheet")).to_contain_text(call)
    assert phone.barriers() == []
    phone.tap("text=Undo to here")
    expect(page.locator("#controls")).to_contain_text(call)


def test_a_piece_is_put_right_with_a_line_in_the_log(open_page, site, lobby):
    match = reach(refereed(lobby), lambda match: match.is_held and match.game.round)
    phone = Phone(page := open_page(phone=True)).visit(site, match)
    phone.tap("text=Correct", "[data-group=marcus] summary")
    phone.tap("[data-of=marcus] [aria-label='Click: one more']")
    expect(page.locator("#log")).to_contain_text("Corrected by hand. Marcus Fenix: Click: 1 → 2.")
    assert phone.barriers() == []
    phone.tap("[data-of=marcus] [data-relocate]", "[data-zoom='0']")
    square = page.evaluate("""() => {
        const matrix = document.querySelector("#board svg").getScreenCTM();
        const point = new DOMPoint(40 * 5.5, 40 * 0.5).matrixTransform(matrix);
        return [point.x, point.y];
    }""")
    page.touchscreen.tap(*square)
    expect(page.locator("#log")).to_contain_text("→ F1.")
    assert stored(lobby, match).game.pieces["marcus"].at == [5, 0]


def test_real_dice_are_typed_after_a_restart(open_page, lobby, tmp_path):
    match = reach(refereed(lobby), lambda m: m.awaits_dice and m.game.question.dice == 2)
    phone = Phone(page := open_page(phone=True))
    with serving(lobby) as site:
        phone.visit(site, match)
    again = lobby_in(tmp_path, seed=2)
    with serving(again, int(site.rpartition(":")[2])):
        page.reload()
        phone.wait().tap("[data-face='5']", "[data-face='2']")
        fresh = stored(again, match).game.events[len(match.game.events) :]
    assert next(event for event in fresh if event["type"] == "rolled")["dice"] == [5, 2]
