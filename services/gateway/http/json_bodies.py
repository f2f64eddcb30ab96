"""Reading a request's JSON, with pydantic's parser, which is strict about broken text."""

from contextlib import nullcontext
from typing import Any

import gevent
from flask import Request
from pydantic_core import from_json
from werkzeug.exceptions import RequestTimeout

from shared.core.errors import Invalid
from shared.core.messages import t

# A route that takes more sets `request.max_content_length` before it reads the body.
LARGEST_BODY = 64 * 1024
# No route takes nearly so many, and each wrong one would be described.
MOST_FIELDS = 50
# Seconds for a body to arrive; a larger one than usual has `UPLOAD_PATIENCE`.
PATIENCE = 10
UPLOAD_PATIENCE = 30


class JSONRequest(Request):
    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        """The body's object. No body at all is as good as `{}`."""
        data = self.body()
        try:
            body = from_json(data, allow_inf_nan=False) if data.strip() else {}
        except ValueError:
            raise Invalid("bad_json", t("The body is not valid JSON in UTF-8.")) from None
        if not isinstance(body, dict):
            raise Invalid("bad_json", t("The body must be a JSON object."))
        if len(body) > MOST_FIELDS:
            raise Invalid("bad_request", t("The body has more fields than any route takes."))
        return body

    def body(self) -> bytes:
        is_upload = (self.content_length or self.max_content_length or 0) > LARGEST_BODY
        patience = UPLOAD_PATIENCE if is_upload else PATIENCE
        on_gevent = "gunicorn.socket" in self.environ
        with gevent.Timeout(patience, RequestTimeout()) if on_gevent else nullcontext():
            data = self.get_data()
        # A chunked body is cut off at the limit, and refused only if more is asked for.
        if self.content_length is None and len(data) == self.max_content_length:
            self.stream.read(1)
        return data
