"""The open table and the shared blocks, in a real browser."""

import pytest
from playwright.sync_api import expect
from support.browsing import Player
from support.web import model, table_match

pytestmark = pytest.mark.slow


def test_a_person_plays_a_hunt_from_the_first_terrain_to_the_end(open_page, site, lobby):
    player = Player(open_page(), lobby).start(site, "hunt", points=250)
    player.play_to_the_end()
    assert {"terrain", "terrain_place", "zone", "place", "destination", "target"} <= player.kinds
    game = player.game
    assert (game.round, game.result.reason in ("most_items", "tie")) == (7, True)
    for side, heading in zip(("red", "blue"), player.page.locator("h2").all(), strict=False):
        held = sum(len(piece.items) for piece in game.pieces.values() if piece.side == side)
        expect(heading).to_contain_text(f"Body count: {held}")


@pytest.mark.parametrize(
    ("scenario", "settings"), [("last_stand", {"first_wave": 5}), ("cull", {"rounds": 3})]
)
def test_the_scenarios_that_are_files_alone_play(open_page, site, lobby, scenario, settings):
    player = Player(open_page(), lobby).start(site, scenario, **settings)
    player.click("[data-do=hand_over]")
    for _ in range(4):
        player.play_one_move()
    while not player.game.result:
        player.click(".closer")
    expect(player.page.locator(".result h1")).to_contain_text("wins")


def test_the_ruler_is_live_while_dragging_in_the_unit_chosen(open_page, site, lobby):
    match = table_match(lobby, model("x", "red", [10, 10]), model("y", "blue", [22, 22]))
    page = open_page()
    player = Player(page, lobby).visit(site, match)
    page.click("text=Menu")
    page.select_option("[data-preference=unit]", "in")
    page.keyboard.press("Escape")
    page.mouse.move(*player.pixel(10, 10))
    page.mouse.down()
    page.mouse.move(*player.pixel(11, 10))
    page.wait_for_selector(".selected")
    player.wait()
    page.mouse.move(*player.pixel(11.5, 12))
    expect(page.locator("#reading")).to_have_text("5.0 in · open to 1 gun")
    page.mouse.up()
    expect(page.locator("#log")).to_contain_text("x moves to 11.5,12")


def test_the_creatures_turn_is_animated(open_page, site, lobby):
    pieces = model("x", "red", [10, 10]), model("y", "blue", [2, 2]), model("z", "wild", [20, 10])
    page = open_page(pace="slow")
    player = Player(page, lobby).visit(site, table_match(lobby, *pieces))
    player.click(".closer")
    page.keyboard.press("e")
    page.wait_for_selector(".shot.hunt", state="attached")
    player.click("#board")
    expect(page.locator("#log")).to_contain_text("z hunts x")


def test_an_army_is_built_within_the_points_limit_and_takes_the_field(open_page, site, lobby):
    page = open_page()
    page.goto(f"{site}/new/hunt")
    page.select_option("[data-setting=red_army] > select", label="Build your own…")
    expect(page.locator(".budget output")).to_contain_text("to spare")
    page.click("text=Add a piece")
    recruit = page.locator(".troop").last
    recruit.locator("[data-key=name]").first.fill("Giant")
    recruit.locator("[data-key=wounds]").fill("9")
    recruit.locator("[data-trait=flying]").check()
    expect(page.locator(".budget output")).to_contain_text("over")
    expect(page.locator("text=Start the game")).to_be_disabled()
    page.locator(".troop summary").first.click()
    page.locator("text=Remove this piece").first.click()
    expect(page.locator(".budget output")).to_contain_text("to spare")
    player = Player(page, lobby)
    player.click("text=Start the game")
    player.click("text=Set everything up for me")
    player.page.hover(".pieces button:has-text('Giant')")
    expect(page.locator("#card")).to_contain_text("Flying")
    expect(page.locator("#card")).to_contain_text("9/9")
