"""Where the server can be reached, and so which Host and Origin headers are its own."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from fracas.core.errors import BadInput
from fracas.web.links import Keys, Link

LOOPBACK = "127.0.0.1"
DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Site:
    keys: Keys
    local: str
    """The origin for a browser on this machine."""
    shared: tuple[str, ...] = ()
    """The origins for other machines. Invitations use the first."""

    @property
    def names(self) -> set[str | None]:
        return {LOOPBACK, "localhost", *map(host_name, (self.local, *self.shared))} - {None}

    def url(self, link: Link, origin: str | None = None) -> str:
        """The token is the fragment, which a browser puts in no request line and no Referer."""
        return f"{origin or (*self.shared, self.local)[0]}/join#{self.keys.token(link)}"

    def is_own(self, origin: str, host: str) -> bool:
        """A name that is public over TLS is not also trusted without it."""
        if f"https://{host}" in self.shared:
            return origin == f"https://{host}"
        return origin == f"http://{host}" or origin in self.shared


def host_name(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None


def public_origin(url: str) -> str:
    """As a browser would write it in an Origin header."""
    try:
        parts = urlsplit(url.strip().lower())
        port, authority = parts.port, parts.netloc.encode("idna").decode()
    except ValueError as error:
        raise BadInput(f"--public-url {url}: {error}") from None
    extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in authority
    if parts.scheme not in DEFAULT_PORTS or not parts.hostname or extras:
        raise BadInput(
            f"--public-url {url}: give a scheme and a host with no path, such as"
            " https://games.example.org"
        )
    if port == DEFAULT_PORTS[parts.scheme]:
        authority = authority.rpartition(":")[0]
    return f"{parts.scheme}://{authority}"
