"""The grid, in a real browser."""

import pytest
from playwright.sync_api import expect
from support.browsing import Player
from support.web import figure, lobby_in, match_at, new_match, serving

from fracas.web.controls import SET_UP

pytestmark = pytest.mark.slow

PIECES = [figure("x", "red", [0, 0]), figure("z", "red", [0, 3]), figure("y", "blue", [5, 0])]


def test_a_person_plays_delta_to_the_end_then_replays_and_rematches(open_page, site, lobby):
    page = open_page()
    player = Player(page, lobby).start(site, "horde", {"horde": "greedy"}, length="three")
    player.play_to_the_end()
    assert {"area", "place", "piece", "target", "free_move"} <= player.kinds
    winner = {"delta": "Delta Squad", "horde": "The Horde"}[player.game.result.winner]
    expect(page.locator("h1")).to_have_text(f"{winner} wins")
    expect(page.locator(".records tbody tr")).to_have_count(len(player.game.pieces))
    expect(page.locator(".result")).to_contain_text("Best so far")

    first = player.id
    player.click("text=Replay")
    expect(page.locator(".piece")).to_have_count(0)
    page.locator("#scrubber").press("End")
    expect(page.locator("#log")).to_contain_text(f"{winner} wins")
    player.click("text=Leave")
    page.click("text=Rematch")
    page.wait_for_selector("#table[aria-busy=false]")
    assert (player.id != first, player.game.settings["length"]) == (True, "three")


def test_a_person_plays_the_horde_to_the_end(open_page, site, lobby):
    seats = {"delta": "greedy", "horde": "person"}
    player = Player(open_page(), lobby).start(site, "horde", seats, first_wave=7)
    player.play_to_the_end()
    assert {"place", "piece", "target"} <= player.kinds
    expect(player.page.locator(".figures")).to_contain_text("Wave reached7")


def test_a_game_goes_on_in_the_same_tab_after_a_restart(open_page, lobby, tmp_path):
    page = open_page()
    with serving(lobby) as site:
        page.goto(site)
        player = Player(page, lobby)
        player.click("text=Play as Delta Squad")
        player.click("text=Place them all for me")
        player.play_one_move()
        events = list(player.game.events)
    page.locator(".closer").first.click()
    expect(page.locator("#toast")).to_contain_text("not answering")
    player.lobby = lobby_in(tmp_path, seed=2)
    with serving(player.lobby, int(site.rpartition(":")[2])):
        expect(page.locator("#toast")).to_be_hidden()
        player.wait()
        assert player.game.events == events
        player.play_one_move()
        page.goto(site)
        player.click("text=Continue")
        assert len(player.game.events) > len(events)
    player.lobby.store.close()


def test_the_shop_sells_a_weapon_that_the_figure_then_carries(open_page, site, lobby):
    match = new_match(lobby)
    match.game.referee.battle.sides[0].loot = 2
    match.hand_over(SET_UP, for_everyone=False)
    player = Player(open_page(), lobby).visit(site, match)
    player.page.locator("[data-say=buy_emergency_kit]").click(force=True)
    expect(player.page.locator("#toast")).to_contain_text("It costs 3")
    player.click("[data-say=buy_hammerburst]")
    player.click("[data-piece=dom]")
    player.click("text=Done shopping")
    assert player.game.pieces["dom"].items == ["hammerburst"]
    expect(player.page.locator("#status")).to_contain_text("1 Cog Gear")
    player.click("[data-piece=dom]")
    expect(player.page.locator("[data-say=hammerburst]")).to_be_visible()


def test_the_length_follows_the_squad_until_the_player_sets_it(open_page, site):
    page = open_page()
    page.goto(f"{site}/new/horde")
    page.uncheck("[name=cole]")
    expect(page.locator("#fault")).to_contain_text("3 or 5")
    page.uncheck("[name=dom]")
    expect(page.locator("[data-setting=length] select")).to_have_value("four")
    page.click("text=Start the game")
    page.click("text=Place them all for me")
    expect(page.locator(".clock")).to_contain_text("Wave 1 of 4")


def test_keys_and_typed_moves_are_enough(open_page, site, lobby):
    player = Player(open_page(), lobby).visit(site, match_at(lobby, PIECES))
    player.press("n", "n", "ArrowRight", "ArrowRight", "ArrowDown", "Enter")
    assert player.game.pieces["z"].at == [2, 4]
    player.press("u")
    assert player.game.pieces["z"].at == [0, 3]
    player.press("/", *"x y", "Enter")
    expect(player.page.locator("#log")).to_contain_text("x shoots at y")
    player.press("Escape", "e")
    assert player.game.question.side == "blue"


def test_dragging_moves_a_piece_and_the_wheel_zooms(open_page, site, lobby):
    player = Player(open_page(pace="fast"), lobby).visit(site, match_at(lobby, PIECES))
    mouse = player.page.mouse
    mouse.move(*player.pixel(0.5, 3.5))
    mouse.down()
    mouse.move(*player.pixel(3.5, 4.5), steps=5)
    mouse.up()
    expect(player.page.locator("#log")).to_contain_text("z moves to D5")
    player.click("[data-zoom='0']")
    width = player.pixel(1, 0)[0] - player.pixel(0, 0)[0]
    mouse.move(*player.pixel(5, 3))
    mouse.wheel(0, -200)
    player.page.wait_for_function(
        f"() => 40 * document.querySelector('#board svg').getScreenCTM().a > {width * 1.2}"
    )


def test_on_a_phone_a_first_tap_previews_and_everything_fits(open_page, site, lobby):
    page = open_page(phone=True, reduced_motion="reduce", pace="fast")
    player = Player(page, lobby).visit(site, match_at(lobby, PIECES))
    page.tap(".pieces [data-say=z]")
    player.wait()
    page.touchscreen.tap(*player.pixel(2.5, 3.5))
    expect(page.locator("#reading")).to_contain_text("C4: can attack y")
    assert player.game.pieces["z"].at == [0, 3]
    page.touchscreen.tap(*player.pixel(2.5, 3.5))
    expect(page.locator("#log")).to_contain_text("z moves to C4")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    for button in page.locator("button:visible").all():
        assert min(button.bounding_box()[key] for key in ("width", "height")) >= 44


def test_the_hard_bot_can_be_picked_and_played(open_page, site, lobby):
    page = open_page(pace="fast")
    page.goto(f"{site}/new/duel")
    levels = page.locator("[data-seat=blue] option").all_inner_texts()
    assert [level.split()[0] for level in levels[-3:]] == ["Easy", "Normal", "Hard"]
    player = Player(page, lobby).start(site, "duel", {"blue": "search"})
    while player.game.round < 2:
        player.click("[data-do=hand_over], [data-say=end_turn]")
    player.click("[data-do=hint]")
    page.wait_for_selector("#hint >> text=Play it")
    assert "search bot" in page.inner_text("body")
    assert not [event for event in player.game.events if event["type"] == "note"]


def test_two_bots_can_be_watched_and_paused(open_page, site, lobby):
    page = open_page(pace="fast")
    page.goto(f"{site}/new/duel")
    page.select_option("[data-seat=red]", "greedy")
    page.click("text=Start the game")
    page.wait_for_selector("#dice:visible")
    player = Player(page, lobby)
    player.click("[data-do=pause]")
    events = len(player.game.events)
    page.wait_for_timeout(400)
    assert len(player.game.events) == events
    page.click("text=Menu")
    page.select_option("[data-preference=pace]", "instant")
    page.keyboard.press("Escape")
    page.click("text=Resume")
    expect(page.locator(".result h1")).to_contain_text("wins", timeout=120_000)


def test_holding_ends_at_contact_and_a_conceded_wave_can_be_retried(open_page, site, lobby):
    page = open_page()
    player = Player(page, lobby).start(site, "horde", {"horde": "greedy"}, first_wave=2)
    player.click("text=Place them all for me")
    player.click("text=Hold until contact")
    assert player.game.round > 1
    assert not any(e["type"] == "action" and e["side"] == "delta" for e in player.game.events)
    assert not any(e["type"] == "wave_ended" for e in player.game.events)
    page.click("text=Menu")
    page.click("#concede")
    expect(page.locator(".result")).to_contain_text("Delta Squad conceded")
    page.click("text=Retry wave 2")
    page.wait_for_selector("#table[aria-busy=false]")
    assert (player.game.result, player.game.round) == (None, 1)
