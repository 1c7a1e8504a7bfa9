"""Secret links. Each token is a claim signed with the one key, so none needs storing."""

import base64
import hmac
import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from fracas.core.errors import BadInput

KEY_BYTES = 32
SIGNATURE_BYTES = 18
CLAIM = re.compile(r"owner|(?P<game>[0-9a-f]{16})\.(?:watch|(?P<seat>[0-9]))")


@dataclass(frozen=True)
class Link:
    """The owner's has no game, and a spectator's has no seat."""

    game: str | None = None
    seat: int | None = None

    @property
    def claim(self) -> str:
        if self.game is None:
            return "owner"
        return f"{self.game}.{'watch' if self.seat is None else self.seat}"

    @property
    def cookie_paths(self) -> list[str]:
        """A browser sends a game's cookies to that game only, however many it has been in."""
        return ["/"] if self.game is None else [f"/games/{self.game}", f"/api/games/{self.game}"]


class Keys:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        # Cookies ignore ports, so two servers on one machine need different names for theirs.
        self.cookie_prefix = f"fracas-{self._sign('cookies')[:8]}-"

    @classmethod
    def kept_in(cls, path: Path) -> "Keys":
        """The file is made on first use, and only its owner can read it."""
        try:
            if not path.exists():
                with NamedTemporaryFile(dir=path.parent, delete=False) as file:
                    file.write(secrets.token_bytes(KEY_BYTES))
                    file.flush()
                    os.fsync(file.fileno())
                os.replace(file.name, path)
            secret = path.read_bytes()
        except OSError as error:
            raise BadInput(f"{path}: cannot keep the links' key here ({error.strerror})") from None
        if len(secret) != KEY_BYTES:
            raise BadInput(f"{path}: this key is damaged. Delete it, and send out new links.")
        return cls(secret)

    def token(self, link: Link) -> str:
        return f"{link.claim}.{self._sign(link.claim)}"

    def cookie_name(self, link: Link) -> str:
        return self.cookie_prefix + link.claim

    def open(self, token: str) -> Link | None:
        """None unless this key signed it."""
        claim, _, signature = token.rpartition(".")
        found = CLAIM.fullmatch(claim)
        if not (
            found and signature.isascii() and hmac.compare_digest(signature, self._sign(claim))
        ):
            return None
        return Link(found["game"], None if found["seat"] is None else int(found["seat"]))

    def _sign(self, claim: str) -> str:
        digest = hmac.digest(self._secret, claim.encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:SIGNATURE_BYTES]).decode()
