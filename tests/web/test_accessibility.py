"""By keys alone, by touch alone, by ear and without colour, in a real browser."""

import re
from itertools import cycle

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support.browsing import Player
from support.web import figure, match_at, model, table_match

from fracas.web.lessons import STEPS

pytestmark = pytest.mark.slow

PIECES = [figure("x", "red", [0, 0]), figure("z", "red", [0, 3]), figure("y", "blue", [5, 0])]
WIDE = ["." * 24] * 16


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never comes to {selector}")


@pytest.mark.parametrize("lesson", STEPS)
def test_a_whole_game_by_keys_alone(open_page, site, lobby, lesson):
    page = open_page()
    page.goto(site)
    player = Player(page, lobby)
    for button in (f"[data-post$={lesson}]", "[data-do=hand_over]"):
        tab_to(page, button)
        player.press("Enter")
    while not player.game.result:
        for option, _ in player.one_move():
            words = page.eval_on_selector_all(
                ".options button", "all => all.map(b => b.dataset.say)"
            )
            if str(option) in words[:9]:
                player.press(str(words.index(str(option)) + 1))
            else:
                page.keyboard.press("/")
                page.keyboard.insert_text(str(option))
                player.press("Enter", "Escape")
    expect(page.locator(".result h1")).to_contain_text("wins")
    tab_to(page, "[data-post$=rematch]")


def tap_board(player, point):
    """Shows the whole board first if the point is out of view, as a player would."""
    page, box = player.page, player.page.locator("#board").bounding_box()
    x, y = player.pixel(*point)
    if not (0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]):
        page.tap("[data-zoom='0']")
    page.touchscreen.tap(*player.pixel(*point))
    if page.is_visible("#toast:has-text('Tap again')"):
        assert player.pixel(1, 0)[0] - player.pixel(0, 0)[0] > 43.9
        page.touchscreen.tap(*player.pixel(*point))
    player.wait()


@pytest.mark.parametrize("lesson", STEPS)
def test_a_whole_game_by_touch_alone(open_page, site, lobby, lesson):
    page = open_page(phone=True)
    page.goto(site)
    player = Player(page, lobby)
    for button in (f"[data-post$={lesson}]", "[data-do=hand_over]"):
        page.tap(button)
        player.wait()
    corners = cycle([8, 80])
    while not player.game.result:
        for option, point in player.one_move():
            if point:
                tap_board(player, point)
            else:
                # Two quick taps on one spot count as one.
                corner = {"x": next(corners), "y": 20}
                page.locator(f'[data-say="{option}"]').first.tap(position=corner)
                player.wait()
    expect(page.locator(".result h1")).to_contain_text("wins")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_pinch_zooms_and_a_near_miss_selects_and_an_attack_shows_its_odds(open_page, site, lobby):
    page = open_page(phone=True)
    player = Player(page, lobby).visit(site, match_at(lobby, PIECES, WIDE))
    fingers = page.context.new_cdp_session(page)

    def pinch(*gaps):
        for kind, gap in zip(("touchStart", "touchMove", "touchMove"), gaps, strict=True):
            points = [{"x": 195 + side * gap, "y": 300, "id": side + 1} for side in (-1, 1)]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return player.pixel(1, 0)[0] - player.pixel(0, 0)[0]

    before = pinch(40, 40, 40)
    assert pinch(40, 60, 80) == pytest.approx(2 * before, rel=0.01)
    assert pinch(150, 60, 10) < 390 / 24
    x, y = player.pixel(0.5, 0.5)
    page.touchscreen.tap(x + 21, y)
    expect(page.locator(".selected")).to_have_attribute("data-piece", "x")
    expect(page.locator(".badge")).to_have_text("58%")
    page.touchscreen.tap(*player.pixel(5.5, 0.5))
    expect(page.locator("#reading")).to_contain_text("58% to hit")
    assert player.game.actions == 0
    page.touchscreen.tap(*player.pixel(5.5, 0.5))
    expect(page.locator("#log")).to_contain_text("x shoots at y")


def test_a_screen_reader_is_told_the_board_the_cursor_and_each_event(open_page, site, lobby):
    page = open_page()
    player = Player(page, lobby).visit(site, match_at(lobby, PIECES, ["..h......."] * 6))
    told = page.get_by_role("log")
    expect(page.get_by_role("list", name="Pieces on the board")).to_contain_text(
        "y, Blue, F1, health 5 of 5"
    )
    player.press("n", "ArrowRight", "ArrowRight")
    expect(told).to_contain_text("C1, hindering. C1: can attack y (58%) · in cover from 1 of 1 gun")
    player.press("Enter")
    expect(told).to_contain_text("x moves to C1.")
    player.press("r")
    expect(told).to_contain_text("x, Red, C1, health 5 of 5, action tokens 1")


def test_threats_hints_and_playing_on_from_a_replay(open_page, site, lobby):
    page = open_page()
    pieces = [PIECES[0], figure("y", "blue", [5, 0], clicks=1)]
    player = Player(page, lobby).visit(site, match_at(lobby, pieces))
    player.press("t", "h")
    expect(page.locator("#board .threats .border")).to_have_count(1)
    expect(page.locator("#hint")).to_contain_text("x, Ranged attack, y")
    player.press("t")
    expect(page.locator("#board .threats")).to_have_count(0)
    page.click("#hint button")
    player.wait()
    assert player.game.actions == 1
    first = player.id
    with lobby.match(first) as match:
        if not match.game.result:
            match.concede()
    page.click(".result >> text=Replay")
    page.wait_for_selector("#scrubber")
    player.wait()
    page.click("text=Play on from here")
    page.wait_for_selector("#controls h1")
    assert (player.id != first, player.game.actions, player.game.result) == (True, 0, None)


def lightness(colour):
    """The relative luminance of `rgb(r, g, b)`, as WCAG defines it."""
    red, green, blue = (((int(v) / 255 + 0.055) / 1.055) ** 2.4 for v in re.findall(r"\d+", colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_sides_differ_in_shape_and_the_players_in_lightness(open_page, site, lobby):
    models = model("x", "red", [9, 9]), model("y", "blue", [2, 2]), model("z", "wild", [20, 9])
    page = Player(open_page(), lobby).visit(site, table_match(lobby, *models)).page
    bases = [page.locator(f"[data-piece={id}] .base") for id in "xyz"]
    assert len({base.get_attribute("d") for base in bases}) == 3
    red, blue, _ = (lightness(base.evaluate("e => getComputedStyle(e).fill")) for base in bases)
    assert (red + 0.05) / (blue + 0.05) > 2.5


@pytest.mark.parametrize(("scheme", "phone"), [("light", False), ("dark", True)])
def test_axe_finds_nothing_serious_on_any_page(open_page, site, lobby, scheme, phone):
    page, faults = open_page(phone=phone, color_scheme=scheme), []
    player = Player(page, lobby)

    def check():
        options = {"resultTypes": ["violations"], "iframes": False}
        faults.extend(
            f"{page.url} {fault['id']} {node['target']} {node['failureSummary']}"
            for fault in Axe().run(page, options=options).response["violations"]
            for node in fault["nodes"]
            if fault["impact"] in ("serious", "critical")
        )

    dial = [figure("x", "red", [0, 0], "charge", "toughness", click=2), PIECES[2]]
    matches = [match_at(lobby, dial, seats={"red": "person", "blue": "friend"})]
    matches += [table_match(lobby, model("x", "red", [10, 10]), model("y", "blue", [14, 10]))]
    for match in matches:
        player.visit(site, match).press("n", "t", "h")
        page.wait_for_selector("#hint")
        check()
    page.click("text=Menu")
    check()
    with lobby.match(match.id) as over:
        over.concede()
    page.wait_for_selector(".result")
    game = f"/games/{match.id}"
    for path in [
        *("/", "/new/horde", "/new/hunt", "/lab", "/library", "/library/edit", "/join", "/nowhere"),
        *(f"{game}/end", f"{game}/replay", f"/games/{matches[0].id}/invite"),
    ]:
        page.goto(site + path)
        page.wait_for_selector("[aria-busy=true]", state="detached")
        check()
    assert faults == []


def test_the_first_page_is_under_300_kb(open_page, site):
    page, sizes = open_page(), []
    page.on("response", lambda response: sizes.append(len(response.body())))
    page.goto(site, wait_until="networkidle")
    assert 10_000 < sum(sizes) < 300_000
