"""The web application."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from fracas.core.errors import FracasError
from fracas.match.lobby import Lobby
from fracas.match.store import Missing, Stale, StoreError
from fracas.web.catalogue import Catalogue
from fracas.web.commands import commands
from fracas.web.guard import guard
from fracas.web.pages import pages
from fracas.web.rendering import render

STATUSES: dict[type[Exception], int] = {Missing: 404, Stale: 409, StoreError: 503}


def create_app(lobby: Lobby, catalogue: Catalogue) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.middleware("http")(guard)
    app.include_router(pages(lobby, catalogue))
    app.include_router(commands(lobby, catalogue))
    app.mount("/static", StaticFiles(packages=[("fracas.web", "static")]))
    for kind in (FracasError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    return app


def _explain(request: Request, error: Exception) -> Response:
    status, message = STATUSES.get(type(error), 400), str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        message = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
    if request.url.path.startswith("/api/"):
        return JSONResponse({"error": message}, status)
    return HTMLResponse(render("error.html", message=message), status)
