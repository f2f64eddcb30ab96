"""One request to the operator's feed of daily words.

The address and the headers may hold a key, and a reply may echo them. So a failure is described
in our own words, never with the text of an exception or of the reply.
"""

import json
import logging
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import requests
import urllib3

from shared.core.settings import Settings

LARGEST_REPLY = 65_536
TIMEOUT = 10.0

# urllib3 logs whole addresses.
logging.getLogger("urllib3").setLevel(logging.CRITICAL)


class FeedFailed(Exception):
    """Its message is safe to log."""


class NotPublished(FeedFailed):
    pass


class Throttled(FeedFailed):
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
        # requests times each read, not the whole, so a server that drips would hold the worker.
        reply: Future[bytes] = Future()
        threading.Thread(target=self._settle, args=(reply, day, now), daemon=True).start()
        try:
            return _field(reply.result(self.timeout), self.path)
        except TimeoutError:
            raise FeedFailed("it took too long") from None

    def _settle(self, reply: Future[bytes], day: date, now: datetime) -> None:
        try:
            reply.set_result(self._download(day, now))
        except FeedFailed as failure:
            reply.set_exception(failure)
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            reply.set_exception(FeedFailed(f"the request failed ({type(error).__name__})"))

    def _download(self, day: date, now: datetime) -> bytes:
        deadline = time.monotonic() + self.timeout
        request = requests.Request(
            "GET",
            self.url.replace("{date}", day.isoformat()),
            headers={"Accept": "application/json", "User-Agent": "Parlour", **self.headers},
        ).prepare()
        # The adapter, unlike a session, neither follows a redirect, which would carry the key to
        # another host, nor reads a redirect's body, however large.
        with requests.Session() as session:
            # The operator's proxy and certificates, if any.
            local = session.merge_environment_settings(request.url, {}, None, None, None)
            response = session.get_adapter(self.url).send(
                request,
                stream=True,
                timeout=self.timeout,
                verify=local["verify"] or True,
                proxies=local["proxies"],
            )
            with response:
                _check_status(response, now)
                return _body(response, deadline)


def _check_status(response: requests.Response, now: datetime) -> None:
    status = response.status_code
    pause = _retry_after(response.headers.get("Retry-After", ""), now)
    if status == HTTPStatus.NOT_FOUND:
        raise NotPublished("it answered 404")
    if status == HTTPStatus.TOO_MANY_REQUESTS or (status >= 500 and pause is not None):
        raise Throttled(status, pause)
    if response.is_redirect:
        raise FeedFailed(f"it answered {status}, and redirects are not followed")
    if status != HTTPStatus.OK:
        raise FeedFailed(f"it answered {status}")


def _retry_after(value: str, now: datetime) -> float | None:
    if value.strip().isdecimal():
        return float(value)
    try:
        moment = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - now).total_seconds()


def _body(response: requests.Response, deadline: float) -> bytes:
    body = b""
    while piece := response.raw.read1(LARGEST_REPLY, decode_content=True):
        body += piece
        if len(body) > LARGEST_REPLY:
            raise FeedFailed(f"its reply is over {LARGEST_REPLY // 1024} kB")
        if time.monotonic() > deadline:
            raise FeedFailed("it took too long")
    return body


def _field(body: bytes, path: str) -> str:
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        raise FeedFailed("its reply is not JSON") from None
    for key in path.split("."):
        if isinstance(value, list):
            value = {str(index): item for index, item in enumerate(value)}
        value = value.get(key) if isinstance(value, dict) else None
    if not isinstance(value, str):
        raise FeedFailed(f"its reply has no text in the field {path!r}")
    return value
