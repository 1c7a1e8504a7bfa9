"""Only this server's own pages, on this machine, may use it."""

from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from fastapi.responses import JSONResponse

HOSTS = ("127.0.0.1", "localhost")
LARGEST_REQUEST = 64_000
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
        "frame-ancestors 'none'; form-action 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


async def guard(request: Request, serve: Callable[[Request], Awaitable[Response]]) -> Response:
    response = _refusal(request) or await serve(request)
    response.headers.update(HEADERS)
    return response


def _refusal(request: Request) -> Response | None:
    headers = request.headers
    host = headers.get("host", "")
    if host.partition(":")[0].lower() not in HOSTS:
        return _error(403, f"This server answers only to {' and '.join(HOSTS)}.")
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return _error(403, "A page of another site cannot use this server.")
    if request.method in ("GET", "HEAD"):
        return None
    # Another site can post a form unasked, but not JSON.
    if headers.get("content-type", "").partition(";")[0] != "application/json":
        return _error(415, "Send application/json.")
    length = headers.get("content-length", "")
    if "transfer-encoding" in headers or not length.isdecimal():
        return _error(411, "Send a Content-Length.")
    if int(length[:12]) > LARGEST_REQUEST:
        return _error(413, f"A request may be {LARGEST_REQUEST} bytes at most.")
    return None


def _error(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)
