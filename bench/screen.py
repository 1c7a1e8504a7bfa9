"""`python -m bench.screen`: the cost of a drag, of odds, and of the area that a piece can reach."""

import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import cast

from playwright.sync_api import CDPSession, Page, sync_playwright

import fracas
from bench.players import Browser, Server
from bench.reporting import ENGINE
from fracas.core.questions import Question
from fracas.grid import odds as grid_odds
from fracas.grid.strike import Strike
from fracas.table import odds, regions
from fracas.table.state import TableState

MOST_FRAME_MS = 8
MOST_ODDS_MS = 50
CROWDED = {"scenario": "hunt", "settings": {"points": 5000}}
FRAMES = 120
WORK = ("ScriptDuration", "LayoutDuration", "RecalcStyleDuration")


def cpu_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def forty_dice() -> list[float]:
    guns = [{"range": 6, "dice": dice, "traits": ["rending"]} for dice in (18, 18, 4)]
    pieces = [
        {"id": "a", "side": "red", "at": [5, 5], "weapons": guns},
        {"id": "x", "side": "blue", "at": [9, 5], "wounds": 20, "traits": ["regeneration"]},
    ]
    battle = cast(TableState, fracas.position({"rules": "table", "pieces": pieces}).referee.battle)
    work = partial(odds.preview, battle, battle.model(0), battle.model(1), battle.model(0).at)
    return [cpu_ms(work) for _ in range(20)]


def in_play(scenario: str, kind: str) -> list[float]:
    """At each such question of three scripted games."""
    times = []
    for seed in range(3):
        game, bot = fracas.new_game(scenario, seed), fracas.bot("scripted", seed)
        referee = game.referee
        referee.battle.answers.asks_all = True
        while (asked := referee.question) is not None:
            if asked.topic.kind == kind and (work := _work_at(game, asked)):
                times.append(cpu_ms(work))
            game.answer(bot.choose(game))
    return times


def _work_at(game: fracas.Game, asked: Question) -> Callable[[], object] | None:
    if isinstance(battle := game.referee.battle, TableState):
        return partial(regions.region, battle, asked)
    is_first = isinstance(asked.about, Strike) and asked.default() == asked.at(0)
    return partial(grid_odds.forecast, game.referee, asked, asked.at(0)) if is_first else None


def work_so_far(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return 1000 * float(sum(one["value"] for one in metrics if one["name"] in WORK))


def drag(page: Page) -> list[float]:
    """Each frame has one move of the pointer, and the preview that comes back for it."""
    page.keyboard.press("n")
    page.wait_for_selector("#table[aria-busy=false] .selected")
    box = page.locator(".selected").bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 20, y + 20)
    times = []
    for frame in range(FRAMES):
        before = work_so_far(session)
        with page.expect_response("**/preview"):
            page.mouse.move(x + frame - FRAMES / 2, y + 30)
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        times.append(work_so_far(session) - before)
    return times


def dragging(folder: Path) -> tuple[int, list[float]]:
    server = Server(folder)
    try:
        id = Browser(server, server.token).ask("/api/games", CROWDED)["id"]
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.set_default_timeout(120_000)
            page.add_init_script("localStorage.setItem('fracas.pace', 'instant')")
            page.goto(f"http://{server.address}/join#{server.token}")
            page.wait_for_selector(".scenarios")
            page.goto(f"http://{server.address}/games/{id}")
            page.click("[data-do=hand_over]")
            page.wait_for_selector("#table[aria-busy=false] [data-do=hint]")
            return page.locator(".piece").count(), drag(page)
    finally:
        server.kill()


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        pieces, frames = dragging(Path(folder))
    rows = [
        (f"a frame of a drag among {pieces} pieces", frames, MOST_FRAME_MS),
        ("odds of 40 dice, Rending and Regeneration", forty_dice(), MOST_ODDS_MS),
        ("odds of an attack in Horde Mode", in_play("horde", "target"), None),
        ("the reachable area in The Hunt", in_play("hunt", "destination"), None),
    ]
    print(f"CPU time in ms, {ENGINE}: median, p95, most")
    missed = False
    for name, times, limit in rows:
        p95 = quantiles(times, n=20)[-1]
        missed |= limit is not None and p95 >= limit
        aim = f"  (target {limit})" if limit else ""
        print(f"{name:<45}{median(times):7.1f}{p95:7.1f}{max(times):7.1f}{aim}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
