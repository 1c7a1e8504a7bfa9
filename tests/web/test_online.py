"""Two browsers and a spectator; a real server process; a real proxy."""

import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx2
import pytest
from playwright.sync_api import expect
from support.browsing import Player
from support.programs import FRACAS, PROJECT, environment, output
from support.web import figure, match_at

pytestmark = pytest.mark.slow

PIECES = [figure("x", "red", [0, 0]), figure("y", "blue", [4, 0])]
SOON = {"timeout": 60_000}


def invitations(page):
    return [field.input_value() for field in page.locator(".invitations input").all()]


def test_moves_and_undos_reach_every_screen_and_a_link_brings_a_seat_back(open_page, site, lobby):
    match = match_at(lobby, PIECES, seats={"red": "person", "blue": "friend"})
    owner, friend, spectator = open_page(), open_page(link=None), open_page(link=None)
    sent = []
    friend.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    owner.goto(f"{site}/games/{match.id}/invite")
    _, seat, watching = invitations(owner)
    for page, link in ((friend, seat), (spectator, watching)):
        page.goto(link)
        expect(page.locator("#controls")).to_contain_text("Waiting for", **SOON)
    red = Player(owner, lobby).visit(site, match)

    def everyone_sees(piece, place):
        for page in (owner, friend, spectator):
            token = page.locator(f"#board [data-piece={piece}]")
            expect(token).to_have_attribute("aria-label", re.compile(f", {place},"), **SOON)

    red.press("/", *"x B2", "Enter")
    everyone_sees("x", "B2")
    red.click("[data-do=undo]")
    everyone_sees("x", "A1")
    red.click("[data-say=end_turn]")
    friend.goto(site)
    friend.goto(seat)
    friend.wait_for_selector("[data-say=end_turn]")
    Player(friend, lobby).press("/", *"y F3", "Enter")
    everyone_sees("y", "F3")
    assert not owner.locator("[data-say]").count() + spectator.locator("[data-say]").count()
    assert seat.partition("#")[2] not in friend.url + friend.content() + str(sent)


def test_a_save_goes_down_and_up_by_the_buttons(open_page, site, lobby):
    player = Player(open_page(), lobby).visit(site, match_at(lobby, PIECES))
    player.press("/", *"x B2", "Enter")
    first, page = player.id, player.page
    page.click("text=Menu")
    with page.expect_download() as download:
        page.click("text=Download")
    page.goto(site)
    page.set_input_files("#upload", download.value.path())
    player.wait()
    assert (player.id != first, player.game.pieces["x"].at) == (True, [1, 1])


@contextmanager
def playing(folder, *options):
    """Yields what it printed on starting. It must print nothing more."""
    command = [*FRACAS, "play", "--no-browser", "--data", str(folder), *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment(PYTHONIOENCODING="utf-8"), **pipes) as play:
        try:
            printed = ""
            while "Ctrl-C" not in printed and (line := play.stdout.readline()):
                printed += line
            yield printed
        finally:
            play.terminate()
        assert play.stdout.read() == ""


def test_sharing_prints_a_link_and_a_code_and_the_link_outlives_the_server(tmp_path):
    options = "--share", "--host", "127.0.0.1", "--port", "0"
    with playing(tmp_path, *options) as printed:
        token = re.search(r"open http://127.0.0.1:\d+/join#(\S+)", printed)[1]
        assert printed.count("█") > 100
    with playing(tmp_path, *options) as printed:
        origin = re.search(r"open (\S+)/join", printed)[1]
        with httpx2.Client(base_url=origin, trust_env=False, timeout=60) as client:
            assert client.get("/library").status_code == 403
            client.post("/api/join", json={"token": token})
            assert client.get("/library").status_code == 200


def test_killing_the_server_loses_no_answer():
    report = output([sys.executable, "-m", "bench.kills", "--kills", "3"], cwd=PROJECT)
    assert int(re.match(r"3 kills: all (\d+) acknowledged", report)[1]) > 3


@contextmanager
def nginx(folder, port, behind):
    """With the configuration that the manual gives."""
    manual = (PROJECT / "docs/hosting.md").read_text(encoding="utf-8")
    server = re.search(r"```nginx\n(.*?)```", manual, re.S)[1]
    server = server.replace("listen 443", f"listen 127.0.0.1:{port}").replace("8377", behind)
    server = server.replace("/etc/ssl/fracas", str(folder))
    paths = [f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi")]
    paths += [f"{kind}_temp_path {folder};" for kind in ("uwsgi", "scgi")]
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f" http {{ access_log {folder}/access.log; {' '.join(paths)} {server} }}"
    )
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    output([*request.split(), "-keyout", "key.pem", "-out", "fullchain.pem"], cwd=folder)
    command = ["nginx", "-c", folder / "nginx.conf", "-e", folder / "error.log"]
    with subprocess.Popen(command) as proxy:
        try:
            yield
        finally:
            proxy.terminate()


@pytest.mark.skipif(not (shutil.which("nginx") and shutil.which("openssl")), reason="needs nginx")
def test_a_game_is_played_through_nginx_with_tls(open_page, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    public = f"https://localhost:{port}"
    with playing(tmp_path, "duel", "--port", "0", "--public-url", public) as printed:
        behind = re.search(r"127.0.0.1:(\d+)", printed)[1]
        with nginx(tmp_path, port, behind):
            owner, friend = (open_page(link=None, ignore_https_errors=True) for _ in range(2))
            owner.goto(re.search(r"open (\S+)", printed)[1])
            owner.select_option("[data-seat=blue]", "friend")
            owner.click("text=Start the game")
            owner.wait_for_selector(".invitations")
            links = invitations(owner)
            friend.goto(links[1])
            friend.wait_for_selector("#table[aria-busy=false]")
            owner.click("text=Go to the table")
            owner.click("text=Menu")
            owner.click("#concede")
            expect(friend.locator(".result")).to_contain_text("Blue wins", **SOON)
            assert all(cookie["secure"] for cookie in friend.context.cookies())
    logged = (tmp_path / "access.log").read_text() + (tmp_path / "error.log").read_text()
    assert "/api/join" in logged
    assert not [link for link in [*links, printed.split()[3]] if link[-20:] in logged]
