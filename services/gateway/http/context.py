"""What a route reaches for: the site, and this process's own parts."""

from dataclasses import dataclass

from flask import current_app

from services.gateway.http.hub import Hub
from services.gateway.http.request_metrics import RequestMetrics
from services.gateway.translations.catalog import Catalog
from shared.site import Site


@dataclass(frozen=True)
class Parts:
    site: Site
    hub: Hub
    request_metrics: RequestMetrics
    catalogs: dict[str, Catalog]


def parts() -> Parts:
    found: Parts = current_app.extensions["parlour"]
    return found


def site() -> Site:
    return parts().site
