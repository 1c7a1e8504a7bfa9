"""Matches and servers for the tests of the browser table."""

import atexit
import threading
from contextlib import contextmanager
from functools import cache

from fastapi.testclient import TestClient

import fracas
from fracas.formats.assembly import load_setup
from fracas.match.lobby import Lobby
from fracas.match.match import Match, summarise
from fracas.match.positions import position_of
from fracas.match.store import Step, Store
from fracas.match.thinking import Pool
from fracas.web import server
from fracas.web.app import create_app
from fracas.web.catalogue import Catalogue
from fracas.web.links import Keys, Link
from fracas.web.site import Site

KEYS = Keys(b"a key for tests")
SITE = Site(KEYS, "http://127.0.0.1:8377")
OWNER = Link()
PEOPLE = {"red": "person", "blue": "person"}


def lobby_in(folder, seed=1):
    return Lobby(Store(folder / "games.sqlite"), seed)


def new_match(lobby, scenario="horde", seats=None, **settings):
    return Match(lobby.store, lobby.start(load_setup(scenario, settings), seats or {}))


def figure(id, side, at, *powers, clicks=5, damage=2, **more):
    click = {"speed": 4, "attack": 10, "defense": 17, "damage": damage, "powers": list(powers)}
    return {"id": id, "side": side, "at": at, "range": 6, "dial": [click] * clicks} | more


def match_at(lobby, pieces, rows=("." * 10,) * 6, seats=PEOPLE, **more):
    """A stored match that starts from a position on the grid."""
    return stored(lobby, {"rules": "grid", "map": list(rows), "pieces": pieces} | more, seats)


def stored(lobby, position, seats=PEOPLE):
    game = fracas.position(position, seed=5)
    id = f"{len(lobby.store.listings()):016x}"
    steps = [Step(position_of(game), game.referee.settled_events())]
    lobby.store.create(id, game.referee.battle.setup.document, summarise(game, seats), steps)
    return Match(lobby.store, id)


def cookies_for(link):
    return {} if link is None else {KEYS.cookie_name(link): KEYS.token(link)}


def client_for(lobby, scenario=None, link=OWNER, site=SITE):
    app = create_app(lobby, Catalogue(scenario), site)
    app.state.lobby = lobby
    return TestClient(app, base_url=site.local, cookies=cookies_for(link))


class Table:
    """Talks to the server as the page does."""

    def __init__(self, client, id):
        self.client = client
        self.id = id
        self.url = f"/api/games/{id}"
        self.view = client.get(self.url).json()

    def post(self, do, **more):
        body = {"do": do, "revision": self.view["revision"], "draft": self.view["draft"]}
        return self.client.post(self.url, json=body | more)

    def do(self, do, **more):
        if do in ("advance", "hurry"):
            return self.let_bots_move()
        reply = self.post(do, **more)
        assert reply.status_code == 200, reply.text
        self.view = reply.json()
        return self.view

    def let_bots_move(self):
        """Without a real server there is no pool, so bots move only when a test says."""
        with self.client.app.state.lobby.match(self.id) as match:
            match.advance()
        self.view = self.client.get(f"{self.url}/next?seen={self.view['seen']}").json()
        return self.view

    def say(self, *words, **more):
        return self.do("say", words=words, **more)

    def ask(self, what):
        """For `odds` or a `hint`."""
        body = {"revision": self.view["revision"], "draft": self.view["draft"]}
        reply = self.client.post(f"{self.url}/{what}", json=body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def preview(self, *point):
        body = {"revision": self.view["revision"], "draft": self.view["draft"], "point": point}
        return self.client.post(f"{self.url}/preview", json=body).json()


@cache
def shared_pool():
    pool = Pool()
    atexit.register(pool.close)
    return pool


@contextmanager
def serving(lobby, port=0, scenario=None):
    """A real server on loopback. Yields its address."""
    with server.listen(port) as listener:
        site = server.site_at(*listener.getsockname(), KEYS, share=False, public=None)
        running = server.server_for(create_app(lobby, Catalogue(scenario), site))
        thread = threading.Thread(target=running.run, args=[[listener]])
        lobby.pool = lobby.pool or shared_pool()
        thread.start()
        try:
            yield site.local
        finally:
            running.should_exit = True
            thread.join()
            lobby.pool = None


def model(id, side, at, **more):
    """The reference piece: a base 0.5 BDD across, move 3, and a gun of range 6."""
    weapons = [{"range": 6, "dice": 2}, {"dice": 2}]
    return {"id": id, "side": side, "at": at, "wounds": 3, "weapons": weapons} | more


def table_match(lobby, *pieces, **more):
    return stored(lobby, {"rules": "table", "pieces": pieces} | more)
