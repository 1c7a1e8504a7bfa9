"""Listening, on this machine only."""

import errno
import socket

import uvicorn
from fastapi import FastAPI

from fracas.core.errors import BadInput

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8377, 8397)


def listen(port: int | None) -> socket.socket:
    """On the port given, or else on the first of the usual ones that is free."""
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            return socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
    raise BadInput(f"cannot listen on port {port}: {cause}. Give another --port, or none.")


def address(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}"


def server_for(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", lifespan="off"))
