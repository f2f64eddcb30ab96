"""Counts this process's requests, and adds them to the site's totals a few times a second."""

import threading
from collections import Counter
from contextlib import suppress

from flask import Request, Response
from redis import ResponseError

from shared.jobs import counters
from shared.site import Site


class RequestMetrics:
    def __init__(self) -> None:
        self._counts: Counter[counters.Labels] = Counter()
        self._flushing = threading.Lock()

    def count(self, request: Request, response: Response) -> None:
        # Labels come from the route, never from the request, so that there are only so many.
        rule = request.url_rule
        method, route = (request.method, rule.rule) if rule else ("other", "other")
        self._counts[method, route, str(response.status_code)] += 1

    def flush(self, site: Site) -> None:
        # Counts that a full or read-only Redis refuses are kept for later, so /metrics still works.
        with self._flushing, suppress(ResponseError):
            if sent := self._counts.copy():
                counters.add(
                    site.redis, {(counters.REQUESTS, labels): n for labels, n in sent.items()}
                )
                self._counts.subtract(sent)
                self._counts = +self._counts
