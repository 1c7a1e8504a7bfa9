"""`fracas play`."""

from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.options import DataFolder

if TYPE_CHECKING:
    from fracas.web.site import Site


def play(
    scenario: Annotated[
        str | None, typer.Argument(help="A shipped scenario or a file, to open its set-up screen.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default, the first free one from 8377."),
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let other machines on your network join, by link.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy in front of Fracas.")
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Listen here only. By default 127.0.0.1, or with --share all."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the link, and open nothing.")
    ] = False,
    data: DataFolder = None,
) -> None:
    """Open the table in a browser. Only those who have a link can use it."""
    import threading
    import webbrowser
    from contextlib import closing, suppress

    from fracas.formats.library import use_data_folder
    from fracas.match.lobby import Lobby
    from fracas.match.store import Store
    from fracas.match.thinking import Pool
    from fracas.web import server
    from fracas.web.app import create_app
    from fracas.web.catalogue import Catalogue
    from fracas.web.links import Keys, Link
    from fracas.web.site import LOOPBACK, public_origin

    folder = use_data_folder(data)
    catalogue = Catalogue(scenario)
    public = None if public_url is None else public_origin(public_url)
    host = host or (server.EVERYWHERE if share else LOOPBACK)
    with (
        server.listen(port, host) as listener,
        closing(Store(folder / "games.sqlite")) as store,
        closing(Pool()) as pool,
    ):
        address, port = listener.getsockname()
        site = server.site_at(address, port, Keys.kept_in(folder / "links.key"), share, public)
        app = create_app(Lobby(store, pool=pool), catalogue, site)
        url = site.url(Link(), site.local)
        typer.echo(f"Fracas is at {url}")
        if site.shared:
            _show_shared(site, site.url(Link()))
        elif share:
            typer.echo("This machine is on no network, so no other can reach it.")
        typer.echo(f"Games are kept in {folder}. Press Ctrl-C to stop.")
        if not no_browser:
            # Some browsers hold up whoever starts them.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run(app, listener)


def _show_shared(site: "Site", url: str) -> None:
    import sys

    import segno

    typer.echo(f"On your other devices, open {url}")
    # Half blocks make the code small, but only UTF-8 is sure to have them.
    segno.make(url).terminal(sys.stdout, compact=sys.stdout.encoding.lower() == "utf-8")
    if site.shared[1:]:
        typer.echo(f"It also answers at {', '.join(site.shared[1:])}")
    typer.echo(
        "That is the owner's link, so keep it to yourself. To play with a friend, start a game"
        " with a friend's seat, and send the link that its Invite page shows."
    )
