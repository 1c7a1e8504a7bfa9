"""A scenario as one printable page, which needs no server."""
