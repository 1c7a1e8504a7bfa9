"""The web application."""

from functools import partial

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from fracas.core.errors import FracasError
from fracas.match.lobby import Lobby
from fracas.web.aids import aids
from fracas.web.catalogue import Catalogue
from fracas.web.commands import commands
from fracas.web.companion.routes import companion
from fracas.web.diagnosis import SYMPTOMS, diagnose
from fracas.web.errors import explain
from fracas.web.guard import Guard
from fracas.web.lab.routes import lab
from fracas.web.library.picking import picking_routes
from fracas.web.library.routes import library_routes
from fracas.web.live import live
from fracas.web.pages import pages
from fracas.web.sharing import sharing
from fracas.web.site import Site
from fracas.web.transfers import transfers


def create_app(lobby: Lobby, catalogue: Catalogue, site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=1)
    app.add_middleware(Guard, site=site)
    first_page = f"/new/{catalogue.named.key}" if catalogue.named else "/"
    app.include_router(sharing(lobby, site, first_page))
    app.include_router(pages(lobby, catalogue))
    app.include_router(commands(lobby, catalogue))
    app.include_router(lab(catalogue))
    app.include_router(library_routes())
    app.include_router(picking_routes(catalogue))
    app.include_router(live(lobby))
    app.include_router(transfers(lobby))
    app.include_router(aids(lobby))
    app.include_router(companion(lobby))
    app.mount("/static", StaticFiles(packages=[("fracas.web", "static")]))
    for kind in (FracasError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, explain)
    for symptom in SYMPTOMS:
        app.add_exception_handler(symptom, partial(diagnose, lobby))
    return app
