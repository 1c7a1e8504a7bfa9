"""Listening."""

import errno
import gc
import socket
import sys
from ipaddress import IPv4Address

import ifaddr
import uvicorn
from fastapi import FastAPI

from fracas.core.errors import BadInput
from fracas.web.links import Keys
from fracas.web.site import LOOPBACK, Site

EVERYWHERE = "0.0.0.0"
USUAL_PORTS = range(8377, 8397)
LARGEST_MESSAGE = 1000


def listen(port: int | None, host: str = LOOPBACK) -> socket.socket:
    """On the port given, or else on the first of the usual ones that is free."""
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), backlog=1024)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL or isinstance(error, socket.gaierror):
                raise BadInput(f"--host {host}: not an IPv4 address of this machine") from None
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        else:
            # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BadInput(f"cannot listen on port {port}: {cause}. Give another --port, or none.")


def site_at(host: str, port: int, keys: Keys, share: bool, public: str | None) -> Site:
    hosts = network_addresses() if host == EVERYWHERE else [host] * share
    shared = ([public] if public else []) + [f"http://{name}:{port}" for name in hosts]
    return Site(keys, f"http://{LOOPBACK if host == EVERYWHERE else host}:{port}", tuple(shared))


def network_addresses() -> list[str]:
    """Those of a home network come first, ahead of containers' and tunnels'."""
    found = [IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def run(app: FastAPI, listener: socket.socket) -> None:
    """For a process that does nothing else."""
    # A request gives up the interpreter at each query, and would wait 5 ms each time to go on.
    sys.setswitchinterval(0.001)
    # A full collection stops every game, so spare it the modules, and make it rare.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    server_for(app).run([listener])


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        lifespan="off",
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)
