import shutil
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright
from support.web import OWNER, client_for, cookies_for, lobby_in, serving


@pytest.fixture
def lobby(tmp_path):
    lobby = lobby_in(tmp_path)
    with closing(lobby.store):
        yield lobby


@pytest.fixture
def client(lobby):
    return client_for(lobby)


@pytest.fixture
def site(lobby):
    with serving(lobby) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=next(found, None))


@pytest.fixture
def open_page(browser):
    """Opens pages, and fails the test if a script on any of them does."""
    contexts, errors = [], []

    def open_page(phone=False, pace="instant", link=OWNER, **options):
        size = {"width": 390, "height": 844} if phone else {"width": 1440, "height": 900}
        contexts.append(browser.new_context(viewport=size, has_touch=phone, **options))
        contexts[-1].add_init_script(f"localStorage.setItem('fracas.pace', '{pace}')")
        for name, value in cookies_for(link).items():
            contexts[-1].add_cookies([{"name": name, "value": value, "url": "http://127.0.0.1"}])
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
