"""One request to another site, bounded in time and size.

The address and the headers may hold a key, and a reply may echo them. So a failure is described
in our own words, never with the text of an exception or of the reply.
"""

import logging
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TypeVar

import requests
import urllib3

T = TypeVar("T")

LARGEST_REPLY = 65_536
NETWORK_ERRORS = (OSError, ValueError, urllib3.exceptions.HTTPError)

# urllib3 logs whole addresses.
logging.getLogger("urllib3").setLevel(logging.CRITICAL)


class RequestFailed(Exception):
    """Its message is safe to log."""


def send(
    request: requests.Request, read: Callable[[requests.Response, float], T], timeout: float
) -> T:
    """What `read` makes of the response. It is also given the deadline, for `body`."""
    reply: Future[T] = Future()

    def settle() -> None:
        try:
            reply.set_result(_exchange(request, read, timeout))
        except RequestFailed as failure:
            reply.set_exception(failure)
        except NETWORK_ERRORS as error:
            reply.set_exception(RequestFailed(f"the request failed ({type(error).__name__})"))

    # requests times each read, not the whole, so a server that drips would hold the worker.
    threading.Thread(target=settle, daemon=True).start()
    try:
        return reply.result(timeout)
    except TimeoutError:
        raise RequestFailed("it took too long") from None


def _exchange(
    request: requests.Request, read: Callable[[requests.Response, float], T], timeout: float
) -> T:
    deadline = time.monotonic() + timeout
    prepared = request.prepare()
    prepared.headers.setdefault("User-Agent", "Parlour")
    # The adapter, unlike a session, neither follows a redirect, which would carry the key to
    # another host, nor reads a redirect's body, however large.
    with requests.Session() as session:
        # The operator's proxy and certificates, if any.
        local = session.merge_environment_settings(prepared.url, {}, None, None, None)
        response = session.get_adapter(request.url).send(
            prepared,
            stream=True,
            timeout=timeout,
            verify=local["verify"] or True,
            proxies=local["proxies"],
        )
        with response:
            return read(response, deadline)


def body(response: requests.Response, deadline: float) -> bytes:
    content = b""
    while piece := response.raw.read1(LARGEST_REPLY, decode_content=True):
        content += piece
        if len(content) > LARGEST_REPLY:
            raise RequestFailed(f"its reply is over {LARGEST_REPLY // 1024} kB")
        if time.monotonic() > deadline:
            raise RequestFailed("it took too long")
    return content


def retry_after(response: requests.Response, now: datetime) -> float | None:
    """The pause that the response asks for in its header, in seconds."""
    value = response.headers.get("Retry-After", "")
    try:
        moment = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return seconds(value)
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - now).total_seconds()


def seconds(text: str) -> float | None:
    return float(text) if re.fullmatch(r"\s*\d+(\.\d+)?\s*", text) else None
