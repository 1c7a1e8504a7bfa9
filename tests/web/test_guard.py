"""Who may ask what. The routes are listed again here, so that opening one takes two edits."""

import json
import re
import stat

import pytest
from starlette.websockets import WebSocketDisconnect
from support.companion import refereed
from support.web import KEYS, OWNER, PEOPLE, Table, client_for, figure, match_at, new_match

from fracas import BadInput
from fracas.match.match import Match
from fracas.match.positions import dice_state
from fracas.web import guard
from fracas.web.links import Keys, Link
from fracas.web.rates import Rates
from fracas.web.site import Site, public_origin

PIECES = [figure("x", "red", [0, 0]), figure("y", "blue", [4, 0])]
ANYONE = {"GET /join", "POST /api/join", "GET /board.css"}
WATCHING = ANYONE | {f"GET /games/{{id}}{page}" for page in ("", "/end", "/replay")}
VIEWS = ("", "/card", "/log", "/next", "/save", "/spot", "/steps", "/threats")
WATCHING |= {f"GET /api/games/{{id}}{part}" for part in VIEWS}
MOVES = ("", "/preview", "/hint", "/odds", "/tap")
PLAYING = WATCHING | {f"POST /api/games/{{id}}{part}" for part in MOVES}
PLAYING |= {"GET /api/games/{id}/corrections"}


def routes(client):
    paths = client.app.openapi()["paths"]
    return {f"{method.upper()} {path}" for path in paths for method in paths[path]}


def admitted(client, id):
    found = set()
    for route in routes(client):
        method, path = route.split()
        url = re.sub(r"{.*?}", "x", path.replace("{id}", id))
        if client.request(method, url, json={}, follow_redirects=False).status_code != 403:
            found.add(route)
    return found


@pytest.mark.parametrize(
    ("link", "allowed"),
    [
        (lambda id: None, ANYONE),
        (lambda id: Link("f" * 16, 0), ANYONE),
        (lambda id: Link(id), WATCHING),
        (lambda id: Link(id, 0), PLAYING),
    ],
    ids=["no link", "another game's", "spectator", "seat"],
)
def test_each_link_opens_its_own_routes_and_no_others(lobby, link, allowed):
    match = match_at(lobby, PIECES)
    client = client_for(lobby, link=link(match.id))
    client.app.get("/api/games/{id}/added-later")(lambda id: {})
    assert {"GET /", "GET /library", "POST /api/games/{id}/delete"} <= routes(client)
    assert admitted(client, match.id) == allowed
    assert [(it.id, Match(lobby.store, it.id).revision) for it in lobby.store.listings()] == [
        (match.id, 0)
    ]


def test_the_live_line_needs_a_link_and_the_right_origin(lobby):
    id = match_at(lobby, PIECES).id
    url = f"ws://127.0.0.1:8377/api/games/{id}/live"
    for link, headers in [(None, {}), (Link("f" * 16), {}), (OWNER, {"origin": "http://a.test"})]:
        client = client_for(lobby, link=link)
        with pytest.raises(WebSocketDisconnect), client.websocket_connect(url, headers=headers):
            pass
    with client_for(lobby, link=Link(id)).websocket_connect(url) as line:
        Table(client_for(lobby), id).say("end_turn")
        assert line.receive_json() == {"revision": 1}


@pytest.mark.parametrize(
    "path",
    ["/static/%2e%2e/guard.py", "/static/..", "/games/{}/../..", "/games/{}0", "/games/{}/%2e%2e/"],
)
def test_a_crooked_path_opens_nothing(lobby, path):
    id = match_at(lobby, PIECES).id
    assert client_for(lobby, link=Link(id, 0)).get(path.format(id)).status_code in (403, 404)


def test_an_address_grants_nothing(lobby):
    headers = {"x-forwarded-for": "127.0.0.1", "host": "localhost:8377"}
    assert client_for(lobby, link=None).get("/", headers=headers).status_code == 403


def test_a_token_is_good_for_its_own_claim_and_key_only():
    seat = Link("a" * 16, 1)
    token = KEYS.token(seat)
    assert KEYS.open(token) == seat
    signature = token.rpartition(".")[2]
    for other in (f"owner.{signature}", token.replace(".1.", ".0."), token[:-1], "", "owner.é"):
        assert KEYS.open(other) is None
    assert Keys(b"another").open(token) is None


def test_the_key_is_private_and_lasts(tmp_path):
    path = tmp_path / "links.key"
    assert Keys.kept_in(path).token(OWNER) == Keys.kept_in(path).token(OWNER)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_bytes(b"")
    with pytest.raises(BadInput, match=r"links\.key: this key is damaged"):
        Keys.kept_in(path)


def test_joining_sets_a_cookie_that_scripts_and_other_games_never_see(lobby):
    id, client = match_at(lobby, PIECES).id, client_for(lobby, link=None)
    assert client.post("/api/join", json={"token": "owner.guess"}).status_code == 403
    reply = client.post("/api/join", json={"token": KEYS.token(Link(id, 1))})
    assert reply.json() == {"page": f"/games/{id}"}
    for cookie in reply.headers.get_list("set-cookie"):
        assert re.search(rf"HttpOnly.*Path=(/api)?/games/{id}; SameSite=lax", cookie)
    assert client.get(f"/games/{id}").status_code == 200


def test_a_seat_answers_and_undoes_only_its_own(lobby):
    id = match_at(lobby, PIECES).id
    red = Table(client_for(lobby, link=Link(id, 0)), id)
    red.say("x", "B2")
    blue = Table(client_for(lobby, link=Link(id, 1)), id)
    assert (blue.view["awaits"], "data-say" in blue.view["controls"]) == ("friend", False)
    for command in ("say", "undo", "hand_over", "hand_over_once"):
        assert blue.post(command, words=["end_turn"]).status_code == 400
    assert Match(lobby.store, id).revision == 1
    red.do("undo")
    assert Match(lobby.store, id).game.pieces["x"].at == [0, 0]
    blue.do("concede")
    assert Match(lobby.store, id).game.result.winner == "red"


def test_the_owner_stops_playing_a_seat_once_a_friend_takes_it(lobby, client):
    id = match_at(lobby, PIECES, seats=dict(PEOPLE)).id
    token = {"token": KEYS.token(Link(id, 0))}
    client_for(lobby, link=None).post("/api/join", json=token)
    assert Table(client, id).post("say", words=["end_turn"]).status_code == 400
    client.post("/api/join", json=token)
    assert Table(client, id).say("end_turn")["awaits"] == "person"


def test_a_seat_cannot_have_its_opponent_set_up(lobby):
    id = new_match(lobby, "hunt", {"red": "person", "blue": "friend"}).id
    first = Match(lobby.store, id).asked
    table = Table(client_for(lobby, link=Link(id, ["red", "blue"].index(first))), id)
    assert table.do("hand_over")["awaits"] == "friend"
    assert Match(lobby.store, id).game.round == 0


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize("real_table", [False, True])
def test_nothing_that_a_guest_can_get_holds_a_token_or_the_dice(lobby, seat, real_table):
    id = (refereed(lobby) if real_table else match_at(lobby, PIECES)).id
    Table(client_for(lobby), id).say(*(["west"] if real_table else ["x", "y"]))
    client = client_for(lobby, link=Link(id, seat))
    query = "?seen=0&after=0&step=1&piece=" + ("marcus" if real_table else "x") + "&x=1&y=1"
    urls = [route[4:].format(id=id) for route in WATCHING if route.startswith("GET")]
    replies = [
        client.get(url + query) for url in urls if real_table or not url.endswith(("steps", "log"))
    ]
    assert {reply.status_code for reply in replies} == {200}
    sent = json.dumps([(reply.text, dict(reply.headers)) for reply in replies])
    match = Match(lobby.store, id)
    words = dice_state(match.game)[:3] + dice_state(match.game_after(0))[:3]
    links = [OWNER, Link(id), Link(id, 0), Link(id, 1)]
    for secret in ["seed", *map(str, words), *(KEYS.token(link)[-20:] for link in links)]:
        assert secret not in sent


def test_the_invite_page_has_each_seats_link_but_not_the_owners(lobby, client):
    id = new_match(lobby, seats={"delta": "greedy", "horde": "friend"}).id
    tokens = re.findall(r'/join#([^"]+)', client.get(f"/games/{id}/invite").text)
    assert list(map(KEYS.open, tokens)) == [Link(id, 1), Link(id)]


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("games.test", "https://games.test", 200),
        ("127.0.0.1:8377", "https://games.test", 200),
        ("127.0.0.2:8377", "http://127.0.0.2:8377", 200),
        ("games.test", "http://games.test", 403),
        ("games.test", "https://games.test:444", 403),
        ("games.test.example.test", "https://games.test", 403),
        ("127.0.0.2:8377", "http://127.0.0.2:9", 403),
        ("[", "http://[", 403),
    ],
)
def test_a_shared_server_checks_host_and_origin_too(lobby, host, origin, status):
    site = Site(KEYS, "http://127.0.0.1:8377", ("https://games.test", "http://127.0.0.2:8377"))
    reply = client_for(lobby, site=site).get("/board.css", headers={"host": host, "origin": origin})
    assert reply.status_code == status


def test_a_public_url_is_an_origin_however_it_is_typed():
    assert public_origin(" HTTPS://Games.Test:443/ ") == "https://games.test"
    for bad in ("games.test", "https://games.test/fracas", "ftp://a.test", "https://a.test:x"):
        with pytest.raises(BadInput, match="--public-url"):
            public_origin(bad)


def test_an_allowance_runs_out_and_comes_back():
    now = [0.0]
    rates = Rates(lambda: now[0])
    assert sum(rates.allow("a", 4) for _ in range(100)) == 40
    assert rates.allow("b", 4)
    now[0] = 2
    assert sum(rates.allow("a", 4) for _ in range(100)) == 8


def test_a_link_that_asks_too_often_is_refused_and_no_other_is(lobby, monkeypatch):
    monkeypatch.setattr(guard, "GUEST_RATE", 0.125)
    id = match_at(lobby, PIECES).id
    client = client_for(lobby, link=Link(id))
    assert [client.get(f"/games/{id}").status_code for _ in range(2)] == [200, 429]
    client.cookies = client_for(lobby, link=Link(id, 0)).cookies
    assert client.get(f"/games/{id}").status_code == 200
