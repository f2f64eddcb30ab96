"""The subjects' static files, compressed once and cached for good under a hash of their contents.

One hash covers all the files and stands before their paths, so that modules and style sheets can
name each other by plain relative paths, with no build step.
"""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, request

FOLDER = Path(__file__).parents[1]
TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}
WORTH_COMPRESSING = 512


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in FOLDER.glob("*/static/**/*") if path.is_file())
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _edition() -> str:
    return hashlib.sha256(repr(_files()).encode()).hexdigest()[:12]


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


def install(app: Flask) -> None:
    app.jinja_env.globals["asset"] = address
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.add_url_rule("/static/<edition>/<path:name>", "static", _serve)


def address(name: str) -> str:
    if name not in _files():
        raise LookupError(f"There is no static file called {name}.")
    return f"{request.script_root}/static/{_edition()}/{name}"


def _serve(edition: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    kind = TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    response = Response(_files()[name], mimetype=kind or "application/octet-stream")
    if _takes_gzip(response):
        _set_gzipped(response, _compressed(name))
    # A page from before an upgrade still gets its files, but must not keep them under the old hash.
    if edition == _edition():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


def compress(page: Response) -> None:
    if _takes_gzip(page):
        _set_gzipped(page, gzip.compress(page.get_data(), compresslevel=6))


def _takes_gzip(response: Response) -> bool:
    response.vary.add("Accept-Encoding")
    large = (response.content_length or 0) >= WORTH_COMPRESSING
    return large and request.accept_encodings["gzip"] > 0 and not response.content_encoding


def _set_gzipped(response: Response, data: bytes) -> None:
    response.set_data(data)
    response.content_encoding = "gzip"
