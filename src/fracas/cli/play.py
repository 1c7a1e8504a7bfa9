"""`fracas play`."""

from pathlib import Path
from typing import Annotated

import typer


def play(
    scenario: Annotated[
        str | None, typer.Argument(help="A shipped scenario or a file, to open its set-up screen.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default, the first free one from 8377."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address, and open nothing.")
    ] = False,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where games are kept.", show_default=False)
    ] = None,
) -> None:
    """Open the table in a browser. It can be reached from this machine only."""
    import threading
    import webbrowser
    from contextlib import closing, suppress

    from platformdirs import user_data_path

    from fracas.match.lobby import Lobby
    from fracas.match.store import Store
    from fracas.web import server
    from fracas.web.app import create_app
    from fracas.web.catalogue import Catalogue

    catalogue = Catalogue(scenario)
    folder = data or user_data_path("fracas", appauthor=False)
    with server.listen(port) as listener, closing(Store(folder / "games.sqlite")) as store:
        app = create_app(Lobby(store), catalogue)
        page = f"/new/{catalogue.named.key}" if catalogue.named else "/"
        url = server.address(listener) + page
        typer.echo(f"Fracas is at {url}\nGames are kept in {folder}. Press Ctrl-C to stop.")
        if not no_browser:
            # Some browsers hold up whoever starts them.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.server_for(app).run([listener])
