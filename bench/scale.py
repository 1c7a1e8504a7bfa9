"""`make scale`: each feature through each interface, at the usual size and at ten times that."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

import tomli_w
from support import web

import fracas
from bench import watchdog
from bench.enlarged import GAMES
from bench.library import invented
from fracas import draw
from fracas.formats import library
from fracas.formats.assembly import load_setup
from fracas.match.lobby import Lobby
from fracas.match.match import Match

T = TypeVar("T")
SIZES = (1, 10)
SIMULATED = 4
SAMPLED_ANSWERS = 400
USUAL_GAMES = 100
USUAL_FIGURES = 700
MOST_HELP_MS = 300


class Clock:
    """Processor time in milliseconds, by feature."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.times: dict[str, float] = {}

    def once(self, feature: str, work: Callable[[], T], per: Callable[[], int] = lambda: 1) -> T:
        start = time.process_time()
        result = work()
        self.times[feature] = 1000 * (time.process_time() - start) / max(per(), 1)
        return result

    def often(self, feature: str, work: Callable[[], T]) -> T:
        """The median of three, so that neither a first import nor a cache decides it."""
        samples = []
        for _ in range(3):
            result = self.once(feature, work)
            samples.append(self.times[feature])
        self.times[feature] = median(samples)
        return result

    def command(self, feature: str, *arguments: object) -> None:
        command = [sys.executable, "-m", "fracas", *map(str, arguments)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, process.returncode, used = os.wait4(process.pid, 0)
        if process.returncode:
            raise RuntimeError(f"{command} failed")
        self.times[f"fracas {feature}"] = 1000 * (used.ru_utime + used.ru_stime)


def command_line(clock: Clock, file: Path) -> None:
    page, batch = clock.folder / "page.html", [file, "-n", SIMULATED, "--seed", 1, "--workers", 1]
    clock.command("check", "check", file)
    clock.command("new", "new", clock.folder / "copy.toml", "--from", file)
    clock.command("sheet", "sheet", file, "-o", page)
    clock.command("sim", "sim", *batch)
    clock.command("sim --report", "sim", *batch, "--report", page, "--events", f"{page}.jsonl")
    clock.command("compare", "compare", *batch, "--vary", "title=one,other")


def python(clock: Clock, file: Path) -> None:
    clock.often("new_game", lambda: fracas.new_game(file, 1))
    for name in ("random", "greedy", "scripted"):
        _simulate(clock, file, name)
    game, chooser = fracas.new_game(file, 1), fracas.bot("scripted", 1)

    def play(answers: int) -> None:
        for _ in range(answers):
            if game.question:
                game.answer(chooser.choose(game))

    while game.round < 2:
        play(1)
    twin, rng = game.copy(), random.Random(1)
    clock.often("copy, and read its question", lambda: game.copy().question)
    clock.often("the board as SVG", lambda: draw.svg(game))
    clock.once("a random answer", lambda: _wander(twin, rng), lambda: SAMPLED_ANSWERS)
    while game.question:
        play(1)
    save = clock.folder / "save.json"
    clock.often("save a finished game", lambda: game.save(save))
    clock.often("load it", lambda: fracas.load(save))


def _simulate(clock: Clock, file: Path, name: str) -> None:
    bots = dict.fromkeys(fracas.new_game(file).sides, name)
    bots.pop("wild", None)
    results = fracas.simulate(file, SIMULATED, 1, bots=bots, workers=1)
    clock.times[f"simulate, an action of {name}"] = 1000 * results.cpu_seconds / results.actions


def _wander(start: fracas.Game, rng: random.Random) -> None:
    game = start.copy()
    for _ in range(SAMPLED_ANSWERS):
        game = game if game.question else start.copy()
        assert game.question
        game.answer(rng.choice(game.question.options))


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
    _a_persons_turn(pages, json.loads(branch)["id"])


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


def measure(subject: str, times: int, interfaces: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ[library.DATA_VARIABLE] = folder
        clock = Clock(Path(folder))
        if subject in GAMES:
            file = Path(folder, "scenario.toml")
            file.write_text(tomli_w.dumps(GAMES[subject](times)), encoding="utf-8")
            for interface in interfaces:
                INTERFACES[interface](clock, file)
        else:
            collection(clock, times)
    return clock.times | {"peak memory of any process, MB": watchdog.peak_megabytes()}


INTERFACES = {one.__name__: one for one in (command_line, python, browser)}
SUBJECTS = (*GAMES, "collection")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--subject", action="append", choices=SUBJECTS, help="by default, all")
    parser.add_argument("--interface", action="append", choices=INTERFACES, help="by default, all")
    given = parser.parse_args()
    for subject in given.subject or SUBJECTS:
        # A process for each size, since a peak of memory cannot be reset.
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            work = partial(measure, subject, interfaces=given.interface or [*INTERFACES])
            usual, large = pool.map(work, SIZES)
        print(f"\n| {subject}, ms | usual | tenfold | ratio |\n|---|--:|--:|--:|")
        for feature, small in usual.items():
            great = large[feature]
            print(f"| {feature} | {small:,.3f} | {great:,.3f} | {great / small:.1f} |")
    clock, helps = Clock(Path()), list[float]()
    for _ in range(5):
        clock.command("--help", "--help")
        helps += clock.times.values()
    print(f"\n`fracas --help`: {median(helps):.0f} ms, against a target of {MOST_HELP_MS}.")
    sys.exit(median(helps) >= MOST_HELP_MS)


if __name__ == "__main__":
    main()
