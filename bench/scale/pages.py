"""The server's answers, and the browser's work on them."""

import json
import random
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright
from support import web
from support.companion import tap_on

import fracas
from bench.library import invented
from bench.scale.clock import Clock
from fracas.formats.assembly import load_setup
from fracas.match.lobby import Lobby
from fracas.match.match import Match
from fracas.match.seats import Companion

USUAL_GAMES = 100
USUAL_FIGURES = 700
TAPS = 100


class Pages:
    """The server in this process, so that its time can be told from the browser's."""

    def __init__(self, clock: Clock, file: Path | None = None) -> None:
        self.clock = clock
        self.lobby = web.lobby_in(clock.folder)
        self.client = web.client_for(self.lobby, file and str(file))

    def ask(self, feature: str, address: str, body: object = None) -> bytes:
        method = "GET" if body is None else "POST"
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = {"content-type": "application/json"}
        reply = self.clock.often(
            feature, lambda: self.client.request(method, address, content=data, headers=headers)
        )
        if reply.status_code != 200:
            raise RuntimeError(f"{feature}: {reply.text[:300]}")
        return bytes(reply.content)

    def draw(self, addresses: dict[str, str]) -> None:
        """The time of the page's own thread, until it is ready for input."""
        with web.serving(self.lobby) as site, sync_playwright() as playwright:
            chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            context = chromium.new_context(viewport={"width": 1440, "height": 900})
            context.add_cookies(
                [
                    {"name": k, "value": v, "url": site}
                    for k, v in web.cookies_for(web.OWNER).items()
                ]
            )
            for name, address in addresses.items():
                page = context.new_page()
                session = context.new_cdp_session(page)
                session.send("Performance.enable", {"timeDomain": "threadTicks"})
                page.goto(site + address)
                page.wait_for_selector("[aria-busy=true]", state="detached")
                metrics = session.send("Performance.getMetrics")["metrics"]
                (seconds,) = (one["value"] for one in metrics if one["name"] == "TaskDuration")
                self.clock.times[f"Chromium opens the {name}"] = 1000 * seconds
                page.close()


def browser(clock: Clock, file: Path) -> None:
    pages, setup = Pages(clock, file), load_setup(file)
    seats = {setup.factions[side].name: "scripted" for side in setup.players}
    pages.ask("the set-up screen", "/new/own-file")
    started = pages.ask("start a game", "/api/games", {"scenario": "own-file", "seats": seats})
    id = json.loads(started)["id"]
    with pages.lobby.match(id) as match:
        clock.once("a bot's step, stored", lambda: _finish(match), lambda: match.last_step)
    steps = match.last_step
    clock.often("open a stored game", lambda: _open(Lobby(pages.lobby.store), id))
    pages.ask("a step of the replay", f"/api/games/{id}?step={steps - 1}")
    pages.ask("the end screen", f"/games/{id}/end")
    pages.ask("upload a game", "/api/saves", pages.ask("download a game", f"/api/games/{id}/save"))
    branch = pages.ask("play on from a step", f"/api/games/{id}/play_on", {"step": steps * 2 // 3})
    _a_persons_turn(pages, live := json.loads(branch)["id"])
    _at_a_real_table(pages, pages.lobby.start(setup, {}, Companion("referee")))
    screens = {"table": live, "replay": f"{id}/replay", "end screen": f"{id}/end"}
    pages.draw({name: f"/games/{address}" for name, address in screens.items()})


def _at_a_real_table(pages: Pages, id: str) -> None:
    bot, chance = fracas.bot("greedy", 1), random.Random(1)
    with pages.lobby.match(id) as match:
        pages.clock.once(
            "a tap in the Referee",
            lambda: [tap_on(match, bot, chance) for _ in range(TAPS)],
            lambda: TAPS,
        )
    pages.ask("the Referee's page", f"/api/games/{id}")


def _finish(match: Match) -> None:
    while match.awaits_bot:
        match.advance()


def _open(lobby: Lobby, id: str) -> None:
    with lobby.match(id):
        pass


def _a_persons_turn(pages: Pages, id: str) -> None:
    """Follows the hints for some moves, and keeps the slowest of each request."""
    table, clock = web.Table(pages.client, id), pages.clock
    slowest: dict[str, float] = {}
    for _ in range(12):
        while table.view["awaits"] == "bot":
            table.let_bots_move()
        if table.view["awaits"] != "person":
            break
        pages.ask("the table", table.url)
        pages.ask("threats", f"{table.url}/threats")
        for word in clock.once("a hint", lambda: table.ask("hint"))["words"]:
            clock.once("odds", lambda: table.ask("odds"))
            clock.once("a preview", lambda: table.preview(9, 9))
            clock.once("a click", lambda: table.say(word))  # noqa: B023
            slowest = {one: max(ms, slowest.get(one, 0)) for one, ms in clock.times.items()}
    clock.times |= slowest


def collection(clock: Clock, times: int) -> None:
    """Saved games, and figures in the library."""
    export, rng = clock.folder / "units.json", random.Random(1)
    export.write_text(json.dumps([invented(n, rng) for n in range(USUAL_FIGURES * times)]))
    clock.command("import", "import", export)
    pages, setup = Pages(clock), load_setup("horde")
    for _ in range(USUAL_GAMES * times):
        id = pages.lobby.start(setup, {})
    web.Table(pages.client, id).do("concede")
    pages.ask("the home page", "/")
    pages.ask("the end screen", f"/games/{id}/end")
    pages.ask("the set-up screen", "/new/duel")
    pages.ask("search the library", "/api/library?text=red+fox")
    pages.ask("pick a figure", "/api/pick/duel/figures?text=red")
    pages.draw({"home page": "/", "library": "/library"})
