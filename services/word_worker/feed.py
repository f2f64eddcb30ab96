"""One request to the operator's feed of daily words."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from http import HTTPStatus

import requests

from services.word_worker import outgoing
from services.word_worker.outgoing import RequestFailed
from shared.core.settings import Settings

TIMEOUT = 10.0


class NotPublished(RequestFailed):
    pass


class Throttled(RequestFailed):
    def __init__(self, status: int, seconds: float | None) -> None:
        super().__init__(f"it answered {status}, asking for a pause")
        self.seconds = seconds


@dataclass(frozen=True)
class Feed:
    url: str = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    path: str
    """The JSON field of the word, with dots between the levels."""
    timeout: float = TIMEOUT

    @classmethod
    def of(cls, settings: Settings) -> "Feed | None":
        if settings.remote_word_url is None:
            return None
        secrets = settings.remote_word_headers
        headers = {name: secret.get_secret_value() for name, secret in secrets.items()}
        return cls(settings.remote_word_url, headers, settings.remote_word_field)

    @property
    def is_dated(self) -> bool:
        return "{date}" in self.url

    def word(self, day: date, now: datetime) -> str:
        """The text that the feed gives for this date, which may or may not be a usable word."""

        def read(response: requests.Response, deadline: float) -> bytes:
            _check_status(response, now)
            return outgoing.body(response, deadline)

        url = self.url.replace("{date}", day.isoformat())
        request = requests.Request("GET", url, {"Accept": "application/json", **self.headers})
        return _field(outgoing.send(request, read, self.timeout), self.path)


def _check_status(response: requests.Response, now: datetime) -> None:
    status = response.status_code
    pause = outgoing.retry_after(response, now)
    if status == HTTPStatus.NOT_FOUND:
        raise NotPublished("it answered 404")
    if status == HTTPStatus.TOO_MANY_REQUESTS or (status >= 500 and pause is not None):
        raise Throttled(status, pause)
    if response.is_redirect:
        raise RequestFailed(f"it answered {status}, and redirects are not followed")
    if status != HTTPStatus.OK:
        raise RequestFailed(f"it answered {status}")


def _field(body: bytes, path: str) -> str:
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        raise RequestFailed("its reply is not JSON") from None
    for key in path.split("."):
        if isinstance(value, list):
            value = {str(index): item for index, item in enumerate(value)}
        value = value.get(key) if isinstance(value, dict) else None
    if not isinstance(value, str):
        raise RequestFailed(f"its reply has no text in the field {path!r}")
    return value
