"""What a failed request is told: JSON for a script, and a page for a person."""

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from fracas.match.match import Late
from fracas.match.store import Missing, Stale, StoreError
from fracas.web.rendering import render

STATUSES: dict[type[Exception], int] = {Missing: 404, Stale: 409, Late: 409, StoreError: 503}


def explain(request: HTTPConnection, error: Exception) -> Response:
    status, message = STATUSES.get(type(error), 400), str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        message = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"error": message}, status)
    visitor = request.scope.get("visitor")
    page = render("error.html", message=message, is_guest=not (visitor and visitor.is_owner))
    return HTMLResponse(page, status)
