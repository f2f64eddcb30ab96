"""The subjects' static files, compressed once and cached for good under a hash of their contents.

One hash covers all the files and stands before their paths, so that modules and style sheets can
name each other by plain relative paths, with no build step. A language's code may follow the hash:
each script then begins with the translations of its own messages, so a page loads no others.
"""

import gzip
import hashlib
import json
import mimetypes
import re
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, request

from services.gateway.http import languages
from services.gateway.http.context import parts
from services.gateway.translations import extraction
from services.gateway.translations.catalog import ENGLISH, Catalog

FOLDER = Path(__file__).parents[1]
TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}
WORTH_COMPRESSING = 512
# Comments that have their lines to themselves. They are a quarter of a page's weight.
COMMENT = re.compile(rb"^ *(//[^\n]*|/\*((?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)
LEARN = 'import { learn } from "../../site/static/translation.js"; learn(%s);'


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in FOLDER.glob("*/static/**/*") if path.is_file())
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _edition(catalog: Catalog) -> str:
    contents = [*_files().values(), *(file.read_bytes() for file in catalog.files)]
    digest = hashlib.sha256(b"".join(contents) + repr(list(_files())).encode()).hexdigest()[:12]
    return digest if catalog.code == ENGLISH else f"{digest}-{catalog.code}"


@cache
def _content(name: str, catalog: Catalog) -> bytes:
    content = _files()[name]
    if name.endswith((".js", ".css")):
        content = COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
    if name.endswith(".js") and catalog.translations:
        keys = (each.key for each in extraction.marked_in(name, content))
        if known := catalog.for_script(keys):
            content = (LEARN % json.dumps(known, ensure_ascii=False)).encode() + content
    return content


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def install(app: Flask) -> None:
    app.jinja_env.globals["asset"] = address
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.add_url_rule("/static/<edition>/<path:name>", "static", _serve)


def address(name: str) -> str:
    if name not in _files():
        raise LookupError(f"There is no static file called {name}.")
    return f"{request.script_root}/static/{_edition(languages.current())}/{name}"


def _serve(edition: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    kind = TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    catalogs = parts().catalogs
    catalog = catalogs.get(edition.partition("-")[2], catalogs[ENGLISH])
    content = _content(name, catalog)
    response = Response(content, mimetype=kind or "application/octet-stream")
    if _takes_gzip(response):
        _set_gzipped(response, _compressed(content))
    # A page from before an upgrade still gets its files, but must not keep them under the old hash.
    if edition == _edition(catalog):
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
