"""What the server refuses, and what it keeps to itself."""

import json
import socket
import subprocess

import httpx2
import pytest
from support.programs import FRACAS, environment, run
from support.web import Table, client_for, new_match

from fracas.formats import content
from fracas.match.match import Match
from fracas.match.positions import dice_state
from fracas.web import server

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"origin": "http://127.0.0.1:8377"}, 200),
        ({"host": "localhost:8377"}, 200),
        ({"host": "example.test"}, 403),
        ({"host": "127.0.0.1.example.test"}, 403),
        ({"origin": "http://example.test"}, 403),
        ({"origin": "http://127.0.0.1:9"}, 403),
        ({"origin": "null"}, 403),
        ({"content-type": "text/plain"}, 415),
    ],
)
def test_only_its_own_pages_can_start_a_game(lobby, client, headers, status):
    reply = client.post("/api/games", json={"scenario": "duel"}, headers=headers)
    assert reply.status_code == status
    assert len(lobby.store.listings()) == (status == 200)


def test_a_request_has_a_size_limit(client):
    assert client.post("/api/games", json={"scenario": "x" * 70_000}).status_code == 413
    headers = {"content-type": "application/json"}
    assert client.post("/api/games", content=iter([b"{}"]), headers=headers).status_code == 411


@pytest.mark.parametrize("body", ["", "{", "[]", "[" * 30_000, '{"scenario": 3}', "\udcff"])
def test_a_malformed_request_gets_a_message(client, body):
    data, headers = body.encode(errors="surrogateescape"), {"content-type": "application/json"}
    reply = client.post("/api/games", content=data or b" ", headers=headers)
    assert reply.status_code == 400
    assert reply.json()["error"]


@pytest.fixture
def own_scenario(tmp_path):
    """A duel whose map is a file beside it, and whose names are markup."""
    (tmp_path / "yard.toml").write_bytes((content.SHIPPED / "maps/warren.toml").read_bytes())
    drone = (content.SHIPPED / "figures/drone.toml").read_text(encoding="utf-8")
    (tmp_path / "imp.toml").write_text(drone.replace("Locust Drone", MARKUP), encoding="utf-8")
    path = tmp_path / "own.toml"
    path.write_text(
        f"""
        title = "{MARKUP}"
        rules = "grid"
        figures = {{ imp = "imp.toml" }}
        sides.red = {{ title = "{MARKUP}", goal = "{MARKUP}", force = ["imp"], actions = 1 }}
        sides.blue = {{ force = ["imp"], actions = 1 }}
        settings.map = {{ path = "map", default = "yard.toml", content = "map" }}
        """,
        encoding="utf-8",
    )
    return path


def test_no_request_can_name_a_file_or_a_class(lobby, own_scenario):
    client, file = client_for(lobby, str(own_scenario)), str(own_scenario.with_name("yard.toml"))
    for game in (
        {"scenario": str(own_scenario)},
        {"scenario": "duel", "settings": {"map": file}},
        {"scenario": "own-file", "settings": {"map": file}},
        {"scenario": "own-file", "settings": {"figures.imp": file}},
        {"scenario": "own-file", "settings": {"map": ["yard.toml"]}},
        {"scenario": "hunt", "settings": {"red_army": file}},
        {"scenario": "duel", "settings": {"red_force": [file]}},
        {"scenario": "duel", "seats": {"red": "support.guests:Guest"}},
    ):
        reply = client.post("/api/games", json=game)
        assert (reply.status_code, reply.json()["error"][:7]) == (400, "unknown"), game
    assert not lobby.store.listings()


def test_a_scenario_from_the_command_line_plays_and_its_text_stays_text(lobby, own_scenario):
    client = client_for(lobby, str(own_scenario))
    game = {"scenario": "own-file", "settings": {"map": "yard.toml"}}
    id = client.post("/api/games", json=game).json()["id"]
    table = Table(client, id)
    views = [table.view]
    while not Match(lobby.store, id).game.round:
        views.append(table.do("hand_over" if table.view["awaits"] == "person" else "hurry"))
    views += [table.do("concede"), client.get(f"{table.url}/card?piece=imp-1").json()]
    pages = ("/", "/new/own-file", f"/games/{id}", f"/games/{id}/end")
    for text in [client.get(page).text for page in pages] + [json.dumps(views)]:
        assert "&lt;img src=x" in text
        assert "<img src=x" not in text


def test_editing_a_scenarios_files_does_not_alter_a_running_game(lobby, own_scenario):
    client = client_for(lobby, str(own_scenario))
    id = client.post("/api/games", json={"scenario": "own-file"}).json()["id"]
    before = Match(lobby.store, id).setup.document
    for name in ("own.toml", "imp.toml", "yard.toml"):
        own_scenario.with_name(name).write_text("title = 'Another'", encoding="utf-8")
    assert Match(lobby.store, id).setup.document == before


def test_bad_settings_name_the_cause(client):
    game = {"scenario": "horde", "settings": {"squad": ["anya", "dom"]}}
    assert "needs 3 or 5" in client.post("/api/check", json=game).json()["error"]


def test_nothing_sent_about_a_live_game_holds_the_generator(lobby, client):
    id = new_match(lobby).id
    table = Table(client, id)
    sent = [table.view, table.do("hand_over"), table.do("hurry")]
    sent += [client.get(url).text for url in ("/", f"/games/{id}", f"{table.url}?step=1")]
    match = Match(lobby.store, id)
    words = dice_state(match.game)[:3] + dice_state(match.game_after(0))[:3]
    for secret in ["seed", "generator", *map(str, words)]:
        assert secret not in json.dumps(sent)


def test_a_repeated_answer_applies_once(lobby, client):
    id = new_match(lobby).id
    table = Table(client, id)
    table.say("west")
    assert [table.post("say", words=[square]).status_code for square in ("A5", "A6")] == [200, 409]
    assert sum(piece.at is not None for piece in Match(lobby.store, id).game.pieces.values()) == 1


def test_a_person_cannot_answer_for_a_bot(lobby, client):
    table = Table(client, new_match(lobby, seats={"delta": "greedy", "horde": "person"}).id)
    assert table.post("say", words=["west"]).json() == {"error": "It is not your move."}


def test_a_missing_game_is_a_page_that_says_so(client):
    reply = client.get("/games/0123")
    assert reply.status_code == 404
    assert "no such game" in reply.text


def test_with_no_port_given_a_busy_one_is_passed_over():
    with server.listen(None) as first, server.listen(None) as second:
        assert first.getsockname()[0] == "127.0.0.1"
        assert first.getsockname()[1] != second.getsockname()[1]


@pytest.mark.slow
def test_a_busy_port_is_a_clear_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run([*FRACAS, "play", "--no-browser", "--port", port, "--data", tmp_path])
    assert done.returncode == 2
    assert f"port {port}: it is in use" in done.stderr


@pytest.mark.slow
def test_the_command_serves_the_scenario_that_it_names(tmp_path):
    command = [*FRACAS, "play", "duel", "--no-browser", "--port", "0", "--data", str(tmp_path)]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True) as play:
        try:
            origin, token = play.stdout.readline().split()[-1].split("/join#")
            with httpx2.Client(base_url=origin, trust_env=False, timeout=60) as client:
                page = client.post("/api/join", json={"token": token}).json()["page"]
                assert "Start the game" in client.get(page).text
        finally:
            play.kill()
    assert (tmp_path / "games.sqlite").exists()
