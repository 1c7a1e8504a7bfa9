"""A real `fracas play` on loopback, and players who use it as its page does."""

import gzip
import json
import random
import re
import subprocess
import sys
import time
from contextlib import suppress
from html import unescape
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from websockets.sync.client import ClientConnection, connect

from fracas.core.documents import Document
from fracas.draw.markup import UNIT

SCENARIOS = ("horde", "hunt")
BUTTON = re.compile(r'<button class="([^"]*)" data-say="([^"]*)"(?! aria-disabled)')
PIECE = re.compile(r'class="piece (\w+)" transform="translate\((\S+) (\S+)\)" data-piece="([^"]*)"')


class Server:
    def __init__(self, folder: Path) -> None:
        command = ["fracas", "play", "--no-browser", "--port", "0", "--data", str(folder)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", *command], stdout=subprocess.PIPE, text=True
        )
        assert self.process.stdout
        link = urlsplit(self.process.stdout.readline().split()[-1])
        self.address, self.token = link.netloc, link.fragment

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()


class Browser:
    def __init__(self, server: Server, token: str) -> None:
        self.address = server.address
        self.connection = HTTPConnection(server.address, timeout=120)
        self.cookie = ""
        self.fetch("/api/join", {"token": token})

    def fetch(self, path: str, body: Document | None = None) -> bytes:
        headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        data = None if body is None else json.dumps(body).encode()
        method = "GET" if body is None else "POST"
        self.connection.request(method, path, data, headers | {"Cookie": self.cookie})
        reply = self.connection.getresponse()
        content = reply.read()
        if reply.getheader("Content-Encoding"):
            content = gzip.decompress(content)
        if reply.status != 200:
            raise RuntimeError(f"{method} {path}: {reply.status} {content[:200]!r}")
        self.cookie = reply.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return content

    def ask(self, path: str, body: Document | None = None) -> Document:
        reply: Document = json.loads(self.fetch(path, body))
        return reply

    def new_game(self, number: int) -> tuple[str, str]:
        """As the owner. Returns its id and the token of its first seat."""
        id = self.ask("/api/games", {"scenario": SCENARIOS[number % len(SCENARIOS)]})["id"]
        return id, re.findall(r'/join#([^"]+)', self.fetch(f"/games/{id}/invite").decode())[0]


class Player(Browser):
    """Plays a seat against the scripted bot: attacks if it can, and otherwise wanders."""

    def __init__(self, server: Server, id: str, token: str, chance: random.Random) -> None:
        super().__init__(server, token)
        self.url = f"/api/games/{id}"
        self.chance = chance
        self.view = self.ask(self.url)

    def listen(self) -> ClientConnection:
        url = f"ws://{self.address}{self.url}/live"
        return connect(url, additional_headers={"Cookie": self.cookie}, proxy=None, max_queue=None)

    def wait_for(self, news: ClientConnection) -> None:
        """Until there is something to show."""
        with suppress(TimeoutError):
            while not self.view["is_behind"]:
                if json.loads(news.recv(1))["revision"] > self.view["revision"]:
                    return

    def set_up(self) -> None:
        while self.view["awaits"] == "bot" or "hand_over" in self.view["controls"]:
            self.act()

    def act(self) -> bool:
        """Answers, or looks whether the bot has moved. Returns whether it answered."""
        if self.view["awaits"] == "person":
            self.answer()
            return True
        time.sleep(0.01)
        self.catch_up(skips=True)
        return False

    def catch_up(self, skips: bool) -> None:
        after = "" if skips else f"&after={self.view['step']}"
        self.view = self.ask(f"{self.url}/next?seen={self.view['seen']}{after}")

    def answer(self) -> None:
        shown = {key: self.view[key] for key in ("revision", "draft")}
        self.view = self.ask(self.url, shown | self._choice())

    def ask_odds(self) -> None:
        """The page does, once it has drawn a view that has targets."""
        if 'class="piece target"' in self.view["board"]:
            self.ask(f"{self.url}/odds", {key: self.view[key] for key in ("revision", "draft")})

    def _choice(self) -> Document:
        controls, chance = self.view["controls"], self.chance
        if 'data-do="hand_over"' in controls:
            return {"do": "hand_over"}
        pieces = PIECE.findall(self.view["board"])
        buttons = [(style, unescape(word)) for style, word in BUTTON.findall(controls)]
        words: list[object] = [id for mark, _, _, id in pieces if mark == "target"]
        may_move = self.view["wants_place"] or "move" in [word for _, word in buttons]
        if not words and may_move and (chance.random() < 0.8 or not buttons):
            words = [
                [float(at) / UNIT + chance.uniform(-2, 2) for at in (x, y)]
                for mark, x, y, _ in pieces
                if mark == "selected"
            ]
        words = words or [id for mark, _, _, id in pieces if mark == "ready"]
        words = words or [word for style, word in buttons if "closer" in style]
        words = words or [word for _, word in buttons]
        anywhere = [chance.uniform(0, 24), chance.uniform(0, 24)]
        return {"do": "say", "words": [chance.choice(words or [anywhere])]}
