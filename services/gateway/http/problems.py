"""Every failure as a problem: JSON for the API, and a page for a browser that asked for one."""

import logging
from http import HTTPStatus

from apiflask import HTTPError
from flask import Flask, Response, render_template, request
from pydantic import BaseModel, Field
from redis.exceptions import RedisError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from services.gateway.http.context import site
from shared.core import errors
from shared.storage import health

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER = 2

STATUSES = {
    errors.Invalid: 422,
    errors.TooLarge: 413,
    errors.Unidentified: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooMany: 429,
    errors.Unavailable: 503,
}

OF_HTTP = {
    404: ("not_found", "There is nothing at this address."),
    405: ("wrong_method", "This address does not take that method."),
    408: ("too_slow", "The request took too long to arrive. Check your connection."),
    413: ("too_large", "That is more than this address takes."),
}


class Problem(BaseModel):
    status: int
    code: str = Field(description="For programs.")
    detail: str = Field(description="A sentence for a person.")


def install(app: Flask) -> None:
    app.register_error_handler(errors.Refusal, _refused)
    app.register_error_handler(HTTPError, _malformed)
    app.register_error_handler(HTTPException, _of_http)
    app.register_error_handler(RedisError, _without_redis)
    app.register_error_handler(Exception, _unforeseen)


def problem(status: int, code: str, detail: str, retry_after: int = RETRY_AFTER) -> Response:
    if request.path.startswith(("/api/", "/readyz", "/healthz", "/metrics", "/static/")):
        body = Problem(status=status, code=code, detail=detail).model_dump_json()
        response = Response(body, status, mimetype=MEDIA_TYPE)
    else:
        title = HTTPStatus(status).phrase.capitalize()
        page = render_template("site/error.html", status=status, title=title, detail=detail)
        response = Response(page, status)
    if status in (429, 503):
        response.headers["Retry-After"] = str(retry_after)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _refused(refusal: errors.Refusal) -> Response:
    status = next(status for kind, status in STATUSES.items() if isinstance(refusal, kind))
    retry_after = refusal.retry_after if isinstance(refusal, errors.TooMany) else RETRY_AFTER
    return problem(status, refusal.code, refusal.detail, retry_after)


def _malformed(error: HTTPError) -> Response:
    """APIFlask reports faults as {where: {field: [message]}}; the first is enough."""
    (fields,) = error.detail.values()
    field, (message, *_) = next(iter(fields.items()))
    message = message.removeprefix("Value error, ").rstrip(".")
    detail = f"{message}." if field == "_schema" else f"{field[:40]}: {message}."
    return problem(422, "bad_request", detail)


def _of_http(error: HTTPException) -> Response:
    status = error.code or 400
    response = problem(status, *OF_HTTP.get(status, ("bad_request", "The request is malformed.")))
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(error.valid_methods or ())
    return response


def _without_redis(error: RedisError) -> Response:
    trouble = health.explain(error, site().settings)
    reason = trouble.for_host if trouble else type(error).__name__
    log.warning("Redis failed %s: %s", _subject(), reason)
    if trouble:
        retry_after = RETRY_AFTER if trouble is health.LOADING else 30
        return problem(503, trouble.code, trouble.for_players, retry_after)
    return problem(503, "unavailable", "The site cannot reach its storage. Try again in a moment.")


def _unforeseen(error: Exception) -> Response:
    log.error("failed %s", _subject(), exc_info=error)
    return problem(500, "internal_error", "Something went wrong on our side. Try again.")


def _subject() -> str:
    """The route and the game, but not the path, which may hold a code."""
    game_id = (request.view_args or {}).get("game_id")
    return f"{request.method} {request.url_rule}" + (f" id={game_id!r:.40}" if game_id else "")
